"""HTML and Markdown, less their notes, menus and other furniture."""

import re
from html.parser import HTMLParser

from acrostic_tui._readers.documents.document import Block, Document, Role
from acrostic_tui._system.text import one_line

_BLOCKS = frozenset(
    [
        "address",
        "article",
        "aside",
        "blockquote",
        "body",
        "caption",
        "center",
        "dd",
        "div",
        "dl",
        "dt",
        "figcaption",
        "figure",
        "footer",
        "h1",
        "h2",
        "h3",
        "h4",
        "h5",
        "h6",
        "header",
        "hgroup",
        "hr",
        "li",
        "main",
        "nav",
        "ol",
        "p",
        "pre",
        "section",
        "table",
        "td",
        "th",
        "tr",
        "ul",
    ]
)
_VOID = frozenset(
    [
        "area",
        "base",
        "br",
        "col",
        "embed",
        "hr",
        "img",
        "input",
        "link",
        "meta",
        "source",
        "track",
        "wbr",
    ]
)
_UNSEEN = frozenset(
    ["button", "math", "noscript", "rt", "script", "select", "style", "svg", "template", "title"]
)
_FURNITURE = frozenset(["aside", "caption", "figcaption", "form", "nav"])
_NOTES = re.compile(
    r"(?<![a-z])(?:(?:foot|end|rear|side)?notes?|noteref|fnanchor|footnote-ref|pagebreak|pagenum|"
    r"reference|mw-editsection|toc|pg-boilerplate|titlepage|imprint|colophon|copyright-page|"
    r"loi|index|bibliography|acknowledgments|glossary|halftitlepage)(?![a-z])"
)
_INSETS = re.compile(r"epigraph|blockquote|extract|(?<![a-z])(?:poem|verse|song)(?![a-z])")
_NOTE_MARK = re.compile(r"\s*[\[(]?(?:\d{1,3}|[a-z]|[*†‡§]+)[\])]?\s*")
_DEEPEST = 200
# The parser looks to the end of the text for each tag that is never closed.
_STRAY_OPENING = re.compile(r"<(?![/!?]?[A-Za-z][^<>]{0,5000}>)")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)


def read_html(text: str) -> Document:
    reader = _Reader()
    reader.feed(_STRAY_OPENING.sub("&lt;", _COMMENT.sub("", text)))
    reader.close()
    reader.end_block()
    return reader.document


def read_markdown(text: str) -> Document:
    from markdown_it import MarkdownIt

    front = re.match(r"---\n(.{0,5000}?\n)(?:---|\.\.\.)\n", text, re.DOTALL)
    labels = re.findall(r"(?im)^(title|author): *[\"']?(.*?)[\"']? *$", front[1] if front else "")
    text = re.sub(
        r"(?m)^\[\^[^\]\s]{1,40}\]:.*(?:\n {2,}\S.*)*|\[\^[^\]\s]{1,40}\]",
        "",
        text[front.end() if front else 0 :],
    )
    parser = MarkdownIt("commonmark", {"breaks": True}).enable("table")
    document = read_html(re.sub(r"(?s)<pre><code class=.*?</pre>", "", parser.render(text)))
    named = {label.lower(): value for label, value in labels}
    document.title, document.author = named.get("title", ""), named.get("author", "")
    return document


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.document = Document([])
        self._open: list[tuple[str, Role | None]] = []  # None for what is left out
        self._parts: list[str] = []
        self._superscript = 0  # where in the parts it began

    @property
    def _role(self) -> Role | None:
        return self._open[-1][1] if self._open else Role.PROSE

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value or "" for name, value in attrs}
        if tag == "meta":
            self._take_meta(values.get("name", "").lower(), values.get("content", ""))
        if tag == "br" and self._role:
            self._parts.append("\n")
        if tag in _BLOCKS:
            if (
                self._open
                and self._open[-1][0] in ("p", "li")
                and (tag == "p" or tag == self._open[-1][0])
            ):
                self.handle_endtag(self._open[-1][0])
            self.end_block()
        if tag not in _VOID and len(self._open) < _DEEPEST:
            self._open.append((tag, self._role_of(tag, values)))
        if tag == "sup":
            self._superscript = len(self._parts)

    def handle_endtag(self, tag: str) -> None:
        if tag == "sup" and _NOTE_MARK.fullmatch("".join(self._parts[self._superscript :][:9])):
            del self._parts[self._superscript :]
        if tag in _BLOCKS:
            self.end_block()
        if any(name == tag for name, _ in self._open):
            while self._open.pop()[0] != tag:
                pass

    def handle_data(self, data: str) -> None:
        inner = self._open[-1][0] if self._open else ""
        if inner == "title":
            self.document.title = self.document.title or one_line(data)
        elif self._role:
            self._parts.append(data if inner == "pre" else re.sub(r"\s+", " ", data))

    def end_block(self) -> None:
        for part in "".join(self._parts).split("\n\n") if self._parts else ():
            if text := "\n".join(filter(None, map(one_line, part.split("\n")))):
                self.document.blocks.append(Block(text, self._role or Role.PROSE))
        self._parts.clear()

    def _role_of(self, tag: str, values: dict[str, str]) -> Role | None:
        kinds = " ".join(values.get(name, "") for name in ("class", "epub:type", "role")).lower()
        is_whole_page = tag in ("html", "body", "main", "article") and "epub:type" not in values
        if not self._role or tag in _UNSEEN or tag in _FURNITURE or "hidden" in values:
            return None
        if not is_whole_page and _NOTES.search(kinds):
            return None
        if re.fullmatch("h[1-6]|hgroup", tag) or self._role is Role.HEADING:
            return Role.HEADING
        return Role.INSET if tag == "blockquote" or _INSETS.search(kinds) else self._role

    def _take_meta(self, name: str, content: str) -> None:
        if name in ("author", "dc.creator"):
            self.document.author = self.document.author or one_line(content)
        elif name == "dc.title":
            self.document.title = one_line(content)
