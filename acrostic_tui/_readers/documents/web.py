"""HTML and Markdown, less their notes, menus and other furniture."""

import re
from collections.abc import Mapping

from lxml import etree
from lxml.html.defs import block_tags

from acrostic_tui._readers.documents.document import Block, Document, Role
from acrostic_tui._system.text import decode, one_line

SIGN = r"(?i)\s*(?:<\?xml[^>]*>\s*)?(?:<!--.{0,2000}?-->\s*)?<(?:!doctype html|html|head|body)[\s>]"

_SECTIONS = {"article", "body", "figcaption", "figure", "footer", "header", "hgroup", "section"}
_BLOCKS = (block_tags | _SECTIONS) - {"del", "ins"}
_LEFT_OUT = re.compile(
    "aside|button|caption|figcaption|form|math|nav|noscript|rt|script|select|style|svg|template|"
    "title"
)
_NOTES = re.compile(
    r"(?<![a-z])(?:(?:foot|end|rear|side)?notes?|noteref|fnanchor|footnote-ref|pagebreak|pagenum|"
    r"reference|mw-editsection|toc|pg-boilerplate|titlepage|imprint|colophon|copyright-page|"
    r"loi|index|bibliography|acknowledgments|glossary|halftitlepage)(?![a-z])"
)
_INSETS = re.compile(r"epigraph|blockquote|extract|(?<![a-z])(?:poem|verse|song)(?![a-z])")
_NOTE_MARK = re.compile(r"\s*[\[(]?(?:\d{1,3}|[a-z]|[*†‡§]+)[\])]?\s*")


def read_html(data: bytes) -> Document:
    return html_document(decode(data))


def html_document(text: str) -> Document:
    reader = _Reader()
    etree.fromstring(
        f"{text} ".encode(), etree.HTMLParser(target=reader, encoding="utf-8", huge_tree=True)
    )
    return reader.document


def read_markdown(data: bytes) -> Document:
    from markdown_it import MarkdownIt  # It is slow to import.

    front = re.match(r"(?s)---\n(.{0,5000}?\n)(?:---|\.\.\.)\n", text := decode(data))
    labels = re.findall(r"(?im)^(title|author): *[\"']?(.*?)[\"']? *$", front[1] if front else "")
    footnotes = r"(?m)^\[\^[^\]\s]{1,40}\]:.*(?:\n {2,}\S.*)*|\[\^[^\]\s]{1,40}\]"
    parser = MarkdownIt("commonmark", {"breaks": True}).enable("table")
    parser.add_render_rule("fence", lambda *_: "")
    document = html_document(
        parser.render(re.sub(footnotes, "", text[front.end() if front else 0 :]))
    )
    named = {label.lower(): value for label, value in labels}
    document.title, document.author = named.get("title", ""), named.get("author", "")
    return document


class _Reader:
    """lxml tells it of each tag in turn, so no tree is built."""

    def __init__(self) -> None:
        self.document = Document()
        # Each open tag, its role or None if it is left out, and where in the parts it began.
        self._open: list[tuple[str, Role | None, int]] = [("", Role.PROSE, 0)]
        self._parts: list[str] = []

    def start(self, tag: str, values: Mapping[str, str]) -> None:
        name, content = values.get("name", "").lower(), values.get("content", "")
        if tag == "meta" and name in ("author", "dc.creator"):
            self.document.author = self.document.author or one_line(content)
        elif tag == "meta" and name == "dc.title":
            self.document.title = one_line(content)
        elif tag == "br" and self._open[-1][1]:
            self._parts.append("\n")
        elif tag in _BLOCKS:
            self.close()
        self._open.append((tag, _role_of(tag, values, self._open[-1][1]), len(self._parts)))

    def end(self, tag: str) -> None:
        if tag == "sup" and _NOTE_MARK.fullmatch("".join(self._parts[self._open[-1][2] :][:9])):
            del self._parts[self._open[-1][2] :]
        elif tag == "title" and not self.document.title:
            self.document.title, self._parts = one_line("".join(self._parts)), []
        elif tag in _BLOCKS:
            self.close()
        self._open.pop()

    def data(self, data: str) -> None:
        tag, role, _ = self._open[-1]
        if role or (tag == "title" and not self.document.title):
            self._parts.append(data if tag == "pre" else re.sub(r"\s+", " ", data))

    def close(self) -> None:
        for part in "".join(self._parts).split("\n\n") if self._parts else ():
            if text := "\n".join(filter(None, map(one_line, part.split("\n")))):
                self.document.blocks.append(Block(text, self._open[-1][1] or Role.PROSE))
        self._parts.clear()


def _role_of(tag: str, values: Mapping[str, str], outer: Role | None) -> Role | None:
    kinds = " ".join(values.get(name, "") for name in ("class", "epub:type", "role")).lower()
    is_whole_page = tag in ("html", "body", "main", "article") and "epub:type" not in values
    is_note = not is_whole_page and _NOTES.search(kinds)
    if not outer or is_note or _LEFT_OUT.fullmatch(tag) or "hidden" in values:
        return None
    if re.fullmatch("h[1-6]|hgroup", tag) or outer is Role.HEADING:
        return Role.HEADING
    return Role.INSET if tag == "blockquote" or _INSETS.search(kinds) else outer
