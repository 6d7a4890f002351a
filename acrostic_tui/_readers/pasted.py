"""What comes along when a quote is copied from a page, a site, an e-reader or a PDF.

Each function gives the text without one kind of clutter, and adds what it took to `dropped`.
"""

import html
import re
from itertools import filterfalse

from acrostic_tui._readers.documents.web import html_document
from acrostic_tui._readers.marks import without_raised_numbers
from acrostic_tui._system.text import excerpt, printable

_MARKUP = {
    "HTML tags": re.compile(
        r"(?i)</?(?:[abipqsu]|abbr|blockquote|br|cite|div|em|font|footer|h[1-6]|li|mark|small|"
        r"span|strong|su[bp])(?:\s[^<>]{0,1000}=[^<>]{0,1000}|\s*/?)>"
    ),
    # An _underlined_ word alone is only a typist's way.
    "Markdown's marks": re.compile(
        r"(?m)^ {0,3}>|\]\((?:https?:|[/#.])|\\[*_\[\]#.!-]|"
        r"(?<![\w*\\])(\*{1,3}|__)(?![\s*_])[^*_]{1,2000}?(?<!\s)\1(?![\w*])"
    ),
}
_ENTITY = re.compile(r"&(?:[A-Za-z]{2,10}\d{0,2}|#\d{1,7}|#[xX][\da-fA-F]{1,6});")
_AFTER_A_WORD = r"(?:(?<=[^\W\d]{4})|(?<=[.,;:!?”\")]))"
_NOTE_MARK = re.compile(
    rf"\[(?:\^\w{{1,20}}|(?:note |nb )?\d{{1,3}})\]|{_AFTER_A_WORD}(?:[†‡]|"
    rf"\[[a-z]\](?!\w))"
    r"|(?<=[a-z]{2}[.,;!?”\"])\d{1,2}(?=\s|$)|(?<=[a-z][.,;!?])\*(?=\s|$)"
)
_NOTE = re.compile(r"\n *(?:\[\^?\w{1,3}\]:?|[⁰¹²³⁴-⁹†‡]++) *\S.*")
_NOTICE = re.compile(
    r"(?i)tags?:.*|(?:[\d,.]+k? (?:likes?|shares?|comments?|views|people liked it)\W*)+(?:like)?|"
    r"(?:(?:read more(?: at)?|source|via|retrieved from|link|url):?\s*)?<?(?:https?://|www\.)\S+|"
    r"(?:this (?:material|content) may be protected|all rights reserved|sent from my|"
    r"shared (?:via|from)|"
    r"(?:start )?read(?:ing)? (?:this|it) (?:book )?(?:for free|on \w+:)|copyright(?: ©| \d)|©).*|"
    r"(?:kindle|kobo|nook) edition\.?|(?:#\w+\s*){2,}|(?:page|p\.|pp\.|location|loc\.) ?[\d–-]+\.?|"
    r"(?:(?:like|share|tweet|save|copy|pin it|copy quote|share this quote)\W*){2,}"
)
_BUTTON = re.compile(r"(?i)like|share|tweet|copy|save|read more")
_PAGE_NUMBER = re.compile(r"(?<=[^\s.!?”\"])\n+[ \t]*\d{1,4}[ \t]*\n+(?=[ \t]*[a-z])")


def without_clutter(text: str, dropped: list[str]) -> str:
    return _without_notices(_without_footnotes(without_markup(text, dropped), dropped), dropped)


def without_markup(text: str, dropped: list[str]) -> str:
    if kinds := [kind for kind, sign in _MARKUP.items() if sign.search(text)]:
        from markdown_it import MarkdownIt  # It is slow to import.

        dropped += kinds
        parser = MarkdownIt("zero", {"breaks": True, "html": True})
        parser.enable(
            ["blockquote", "emphasis", "entity", "escape", "html_inline", "link", "newline"]
        )
        # The stars of M*A*S*H are no emphasis, and the line's end after <br> is no second break.
        text = re.sub(r"(?<=\w)\*(?=\w)", r"\\*", re.sub(r"(?i)(<br\s*/?>) *\n", r"\1", text))
        text = html_document(parser.render(text).replace("figcaption", "footer")).text
    return printable(_ENTITY.sub(lambda entity: html.unescape(entity[0]), text))


def _without_footnotes(text: str, dropped: list[str]) -> str:
    body = _NOTE.sub("", text)
    if (bare := _NOTE_MARK.sub("", without_raised_numbers(body))) == body:
        return text
    dropped += ["footnote marks", *map(excerpt, _NOTE.findall(text)[:3])]
    return bare


def _without_notices(text: str, dropped: list[str]) -> str:
    """Drop tags, likes, links and page numbers that have a line of their own."""
    text, pages = _PAGE_NUMBER.subn("\n", text)
    lines = text.split("\n")
    notices = [line for line in lines if len(line) < 500 and _NOTICE.fullmatch(line.strip())]
    notices += [line for line in lines if notices and _BUTTON.fullmatch(line.strip())]
    dropped += ["a page number"] * pages + [*map(excerpt, notices)]
    return "\n".join(filterfalse({*notices}.__contains__, lines))
