"""What comes along when a quote is copied from a page, a site, an e-reader or a PDF.

Each function gives the text without one kind of it, and adds what it took to `dropped`.
"""

import html
import re
from itertools import compress

from acrostic_tui._dictionary.roots import is_word
from acrostic_tui._lists.layers import load_layer
from acrostic_tui._lists.names import BUILTIN
from acrostic_tui._system.text import excerpt, printable

_TAG_NAMES = (
    "a abbr b big blockquote br cite code div em figcaption figure font footer h[1-6] hr i img li "
    "mark ol p q s section small span strong sub sup u ul wbr"
)
_TAG = re.compile(
    rf"(?i)</?({_TAG_NAMES.replace(' ', '|')})(?:\s[^<>]{{0,1000}}=[^<>]{{0,1000}}|\s*/?)>"
)
_NOTE_IN_HTML = re.compile(
    r"(?is)<sup\b[^<>]{0,300}>(?:<[^<>]{1,300}>|[\s\d\[\]*†]|&#9[13];){1,40}?</sup>"
)
_ENTITY = re.compile(r"&(?:[A-Za-z]{2,10}\d{0,2}|#\d{1,7}|#[xX][\da-fA-F]{1,6});")
_MARKDOWN = (
    (re.compile(r"(?m)^[ \t]{0,3}(?:>[ \t]?)+|^(?:```\w*|[-*_]{3,})[ \t]*$"), ""),
    (
        re.compile(
            r"!?\[([^\[\]\n]{0,200})\]\((?:https?:|"
            r"[/#.])[^\s()]{0,300}(?:\([^\s()]{0,99}\))?(?: \"[^\"\n]{0,99}\")?\)"
        ),
        r"\1",
    ),
    (
        re.compile(r"(?<![\w*\\])(\*{1,3}|__)(?![\s*_])([^*_]{1,2000}?)(?<!\s)\1(?![\w*])"),
        r"\2",
    ),
    (re.compile(r"(?m)\\([*_\[\]#.!-]|$)"), r"\1"),
)
_AFTER_A_WORD = r"(?:(?<=[^\W\d]{4})|(?<=[.,;:!?”\")]))"
_NOTE_MARK = re.compile(
    rf"\[(?:\^\w{{1,20}}|(?:note |nb )?\d{{1,3}})\]|{_AFTER_A_WORD}(?:[⁰¹²³⁴-⁹]+|[†‡]|"
    rf"\[[a-z]\](?!\w))"
    r"|(?<=[a-z]{2}[.,;!?”\"])\d{1,2}(?=\s|$)|(?<=[a-z][.,;!?])\*(?=\s|$)"
)
_NOTE = re.compile(r"(?:\[\^?\w{1,3}\]:?|[⁰¹²³⁴-⁹†‡]+)\s*\S")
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
_BROKEN_WORD = re.compile(r"(?<![^\W\d])([^\W\d]{1,30})[-‐]( *\n *| )([^\W\d]{1,30})")


def without_markup(text: str, dropped: list[str]) -> str:
    if _TAG.search(text):
        dropped.append("HTML tags")
        text = re.sub(r"(?i)(<br\s*/?>)[ \t]*\n", r"\1", _NOTE_IN_HTML.sub("", text))
        text = _TAG.sub(_in_place_of_tag, text)
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    # Twice, for what was escaped twice, and for italics within bold.
    text = plain = printable(_ENTITY.sub(lambda entity: html.unescape(entity[0]), text))
    for pattern, replacement in (*_MARKDOWN, _MARKDOWN[2]):
        plain = pattern.sub(replacement, plain)
    if plain == text:
        return text  # where _this_ is only a typist's underlining
    dropped.append("Markdown's marks")
    return re.sub(r"(?<!\w)_(?!\s)([^_]{1,2000}?)(?<!\s)_(?!\w)", r"\1", plain)


def without_footnotes(text: str, dropped: list[str]) -> str:
    first, *rest = text.split("\n")
    notes = [line for line in rest if _NOTE.match(line.strip())] if _NOTE_MARK.search(text) else []
    is_marked = _NOTE_MARK.search(
        "\n".join(line for line in (first, *rest) if not _NOTE.match(line.strip()))
    )
    if not is_marked:
        return text
    dropped += ["footnote marks", *map(excerpt, notes[:3])]
    return _NOTE_MARK.sub(
        "", "\n".join([first, *(line for line in rest if not _NOTE.match(line.strip()))])
    )


def without_notices(text: str, dropped: list[str]) -> str:
    """Tags, likes, links and page numbers, each on a line of its own."""
    lines = _PAGE_NUMBER.sub("\n", text).split("\n")
    dropped += ["a page number"] * bool(_PAGE_NUMBER.search(text))
    is_notice = [len(line) < 500 and bool(_NOTICE.fullmatch(line.strip())) for line in lines]
    if any(is_notice):
        is_notice = [
            was or bool(_BUTTON.fullmatch(line.strip()))
            for was, line in zip(is_notice, lines, strict=True)
        ]
    dropped += [excerpt(line) for line in compress(lines, is_notice)]
    return "\n".join(line for line, goes in zip(lines, is_notice, strict=True) if not goes)


def with_words_joined(text: str, dropped: list[str]) -> str:
    """Of the words broken at a line's end, a real compound keeps its hyphen."""

    def mend(broken: re.Match[str]) -> str:
        head, gap, tail = broken.groups()
        has_parts = is_word(head) and is_word(tail) and min(len(head), len(tail)) > 1
        listed = load_layer(BUILTIN).lexicon.find(head + tail)
        is_one = listed.text.isalpha() if listed else is_word(head + tail)
        is_in_chain = "-" in (
            text[broken.start() - 1 : broken.start()],
            text[broken.end() : broken.end() + 1],
        )
        if gap == " ":  # the line's end has been lost, or this is "pre- and post-"
            joins = is_one and not has_parts
        else:
            joins = is_one or not (listed or is_in_chain or is_word(tail) or len(head) == 1)
        if not joins or (tail[0].isupper() and not head.isupper()):
            return broken[0]
        dropped.append(f'the hyphen in "{head}-{tail}"')
        return head + tail

    return _BROKEN_WORD.sub(mend, text)


def _in_place_of_tag(tag: re.Match[str]) -> str:
    name = tag[1].lower()
    if re.fullmatch(r"h\d", name):
        return "\n\n" if tag[0][1] == "/" else "\n\n# "
    if name in ("p", "div", "blockquote", "footer", "figcaption", "section", "hr"):
        return "\n\n"
    return "\n" if name in ("br", "li") else ""
