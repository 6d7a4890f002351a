"""HTML, less its notes, menus and other furniture."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from lxml.html.defs import block_tags

from acrostic_tui._dictionary.roots import is_word
from acrostic_tui._readers.documents.document import Block, Document, Role
from acrostic_tui._readers.marks import LOWERED, RAISED
from acrostic_tui._system.archives import stream_html
from acrostic_tui._system.text import decode, one_line

SIGN = r"(?i)\s*(?:<\?xml[^>]*>\s*)?(?:<!--.{0,2000}?-->\s*)?<(?:!doctype html|html|head|body)[\s>]"

_SECTIONS = {"article", "body", "figcaption", "figure", "footer", "header", "hgroup", "section"}
_BLOCKS = (block_tags | _SECTIONS | {"aside", "main", "nav"}) - {"del", "ins"}
_LEFT_OUT = re.compile(
    "aside|button|caption|del|figcaption|math|nav|noscript|rt|script|select|style|svg|template|title"
)
# Each of these is matched with a whole class or type, so that "has-toc" is no table of contents.
_APPARATUS = re.compile(
    r"(?:\w+:|doc-|pg-|mw-|x-ebookmaker-)?"
    r"(?:(?:foot|end|rear|side)?notes?|fnanchor|references|editsection|toc|boilerplate|loi|index|"
    r"(?:half)?titlepage|imprint|colophon|copyright|bibliography|acknowledgments|glossary|caption|"
    r"pagebreak|(?:page|line|verse|l|v)[-_]?(?:no|num|number)|speaker|dramatis-personae|"
    r"stage[-_]?(?:dir|direction)?)"
    r"(?:[-_]?(?:\d+|text|ref|reference|list|entry|item|label|link|anchor|page))?"
)
_HEADINGS = re.compile(r"(?:\w+:)?(?:bridgehead|argument|chap(?:ter)?[-_]?(?:title|head|summary))")
_INSETS = re.compile(r"epigraph|blockquote|extract|(?<![a-z])(?:poem|verse|song)(?![a-z])")
_NOTE_MARK = re.compile(r"[\[(](?:note )?\w{1,3}[\])]|[*†‡§]+")
_CAPITAL = re.compile(r"(?i:(?:drop[ -]?cap\w*|initial|letter|capital)\W*)*\[?([“\"‘']?[A-Z])\]?")
_LONGEST_VERSE = 100  # characters in a line


class _Tag(NamedTuple):
    name: str
    role: Role | None  # It is None if what is in the tag is left out.
    start: int = 0  # How many parts of the paragraph came before it.
    is_line: bool = False  # It may be one line of verse.


def read_html(data: bytes) -> Document:
    return html_document(decode(data))


def html_document(text: str) -> Document:
    stream_html(text, reader := _Reader())
    return reader.document


class _Reader:
    """lxml tells it of each tag in turn, so no tree is built."""

    def __init__(self) -> None:
        self.document = Document()
        self._open = [_Tag("", Role.PROSE)]
        self._parts: list[str] = []
        self._lines: list[Block] = []  # Short blocks in a row, which may be a stanza.
        self._capital = ""  # The letter in a picture that stands before the next words.
        self._is_linked = False  # The last words were in a link.

    def start(self, tag: str, values: Mapping[str, str]) -> None:
        outer = self._open[-1].role
        name, content = values.get("name", "").lower(), one_line(values.get("content", ""))
        if tag == "meta" and name in ("author", "dc.creator"):
            self.document.author = self.document.author or content
        elif tag == "meta" and name == "dc.title":
            self.document.title = content
        elif tag == "br" and outer:
            self._parts.append("\n")
        elif tag == "img" and outer and not any(map(str.strip, self._parts[:9])):
            self._capital = (
                found[1] if (found := _CAPITAL.fullmatch(values.get("alt", "")[:40])) else ""
            )
        elif tag in _BLOCKS:
            self._end_block()
        is_line = tag == "div" or (tag == "p" and "line" in values.get("class", "").split())
        self._open.append(_Tag(tag, _role_of(tag, values, outer), len(self._parts), is_line))

    def end(self, tag: str) -> None:
        start = self._open[-1].start
        if tag in ("sup", "sub"):
            self._parts[start:] = [self._shifted(tag, "".join(self._parts[start:]), start)]
        elif tag == "title" and not self.document.title:
            self.document.title, self._parts = one_line("".join(self._parts)), []
        elif tag in _BLOCKS and not self._end_block():
            self._end_stanza()
        self._open.pop()

    def data(self, text: str) -> None:
        tag = self._open[-1]
        if tag.role or (tag.name == "title" and not self.document.title):
            self._parts.append(text if tag.name == "pre" else re.sub(r"\s+", " ", text))
            self._is_linked = any(each.name == "a" for each in self._open[-3:])

    def close(self) -> None:
        self._end_block()
        self._end_stanza()

    def _shifted(self, tag: str, text: str, start: int) -> str:
        """Raised or lowered text as it is read: Mʳ is Mr, and the mark of a note is nothing."""
        if tag == "sub":
            return text.translate(LOWERED)
        mark, before = text.strip(), "".join(self._parts[max(start - 3, 0) : start])[-20:]
        ends_a_short_form = re.search(r"(?:\d|\b[A-Z][a-z]{0,4}|\b[a-z]{1,2})$", before)
        is_lettered = len(mark) == 1 and mark.isalpha() and not ends_a_short_form
        is_note = _NOTE_MARK.fullmatch(mark) or is_lettered or (self._is_linked and len(mark) < 4)
        return "" if is_note else text.translate(RAISED)

    def _end_block(self) -> bool:
        """End the paragraph, and tell whether it had any words."""
        tag, parts = self._open[-1], "".join(self._parts).split("\n\n")
        self._parts.clear()
        texts = ["\n".join(filter(None, map(one_line, part.split("\n")))) for part in parts if part]
        for text in filter(None, texts):
            block = Block(_with_capital(self._capital, text), tag.role or Role.PROSE)
            self._capital = ""
            if tag.is_line and len(text) <= _LONGEST_VERSE and block.role is not Role.HEADING:
                self._lines.append(block)
            else:
                self._end_stanza()
                self.document.blocks.append(block)
        return any(texts)

    def _end_stanza(self) -> None:
        """Short paragraphs of prose end in stops, as many lines of verse do not."""
        lines, self._lines = self._lines, []
        running_on = sum(not re.search(r"[.!?…—][\"”’')]*$", line.text) for line in lines[:-1])
        if running_on and 3 * running_on >= len(lines) - 1:
            lines = [Block("\n".join(line.text for line in lines), lines[0].role)]
        self.document.blocks += lines


def _with_capital(capital: str, text: str) -> str:
    """Some books have the letter in the text too, and hide it behind the picture."""
    word = re.split(r"\W", text[:40])[0]
    if not capital or not (word.islower() or word.isupper()) or word[0] == capital[-1]:
        return text
    stands_alone = capital[-1] in "AIO" and not is_word(capital[-1].lower() + word.lower())
    return capital + " " * (stands_alone and is_word(word.lower())) + text


def _role_of(tag: str, values: Mapping[str, str], outer: Role | None) -> Role | None:
    if not outer or _LEFT_OUT.fullmatch(tag) or "hidden" in values:
        return None
    is_whole_page = tag in ("html", "body", "main", "article")
    names = ("epub:type",) if is_whole_page else ("class", "epub:type", "role")
    kinds = " ".join(values.get(name, "") for name in names).lower().split()
    if any(map(_APPARATUS.fullmatch, kinds)) or (tag == "td" and "z3998:persona" in kinds):
        return None
    is_heading = re.fullmatch("h[1-6]|hgroup", tag) or any(map(_HEADINGS.fullmatch, kinds))
    if is_heading or outer is Role.HEADING:
        return Role.HEADING
    return Role.INSET if tag == "blockquote" or any(map(_INSETS.search, kinds)) else outer
