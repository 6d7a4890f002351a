"""Word's docx, as it reads with every tracked change accepted."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from acrostic_tui._puzzle.emphasis import Run
from acrostic_tui._readers.documents.document import Block, Document, Role
from acrostic_tui._readers.marks import LOWERED, RAISED
from acrostic_tui._system.archives import Archive, local_name, parse_xml, stream_xml
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_BOOK_BYTES
from acrostic_tui._system.text import UNREADABLE, one_line, printable

SIGN = rb"PK\x03\x04.*word/document\d*\.xml"  # Word Online puts a number in the name.

# Of the two ways in which Word stores an emoji, the `Choice` is skipped and the fallback is read.
_UNSEEN = {"del", "moveFrom", "drawing", "pict", "Choice", "rt", "rPrChange", "pPrChange", "tabs"}
_CHANGES = {"ins", "del", "moveFrom", "moveTo"}
_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_SHIFTS = {"superscript": RAISED, "subscript": LOWERED}
_WINGDINGS = dict(zip(b"JKL\xdf\xe0\xe7\xe8\xf3\xfb\xfc", "☺😐☹←→⇐⇒⇔✗✓", strict=True))
_OFF = ("0", "false", "off")
_MOST_BLANKS = 1000  # More empty paragraphs than this in a row mean nothing more.


@dataclass
class Line:
    """A paragraph. If it is in a table, `cell` has the numbers of the table, row and column."""

    runs: list[Run] = field(default_factory=list)
    style: str = ""
    cell: tuple[int, int, int] | None = None
    comments: list[str] = field(default_factory=list)  # their ids
    is_changed: bool = False

    @property
    def text(self) -> str:
        return printable("".join(run.text for run in self.runs)).strip()


class WordFile:
    def __init__(self, data: bytes) -> None:
        self._archive = Archive(data, MAX_BOOK_BYTES)

    def lines(self) -> list[Line]:
        if not (body := self._part("word/document")):
            raise InputError("it is a Word document with no text.")
        stream_xml(body, reader := _Reader())
        return reader.lines

    def comments(self) -> dict[str, str]:
        """Return each comment's text, by its id."""
        return {
            comment.get("id", ""): one_line(" ".join("".join(p.itertext()) for p in comment))
            for comment in parse_xml(self._part("word/comments") or b"<none/>")
        }

    def roles(self) -> dict[str, Role | None]:
        """Return what each style marks, by its id. Word translates the ids, but not the names."""
        roles: dict[str, Role | None] = {}
        for style in parse_xml(self._part("word/styles") or b"<none/>").iter("style"):
            values = {child.tag: child.get("val", "") for child in style.iter()}
            role = _role_named(
                values.get("name", ""), roles.get(values.get("basedOn", ""), Role.PROSE)
            )
            roles[style.get("styleId", "")] = (
                role if values.get("outlineLvl", "9") == "9" else Role.HEADING
            )
        return roles

    def title_and_author(self) -> tuple[str, str]:
        properties = parse_xml(self._part("docProps/core") or b"<none/>")
        title, author = properties.findtext("title", ""), properties.findtext("creator", "")
        return one_line(title), one_line(author)

    def _part(self, stem: str) -> bytes:
        names = (name for name in self._archive.names if re.fullmatch(rf"{stem}\d*\.xml", name))
        return next(map(self._archive.read, names), b"")


def read_docx(data: bytes) -> Document:
    file = WordFile(data)
    roles = file.roles()
    blocks = [
        Block(line.text, role)
        for line in file.lines()
        if line.text and (role := roles.get(line.style, _role_named(line.style, Role.PROSE)))
    ]
    return Document(blocks, *file.title_and_author())


def _role_named(style: str, inherited: Role | None) -> Role | None:
    if re.match(r"(?i)toc|caption|footnote", style):
        return None
    if re.match(r"(?i)heading|title|subtitle", style):
        return Role.HEADING
    return Role.INSET if "quote" in style.lower() else inherited


def _symbol(font: str, code: str) -> str:
    """Return the character that Insert Symbol put in, from a font with its own numbers."""
    number = int(code, 16) if re.fullmatch(r"[\dA-Fa-f]{1,4}", code) else 0xF000
    if font == "Symbol":
        from reportlab.pdfbase.rl_codecs import RL_Codecs  # It is slow to import.

        RL_Codecs.register()
        return bytes([number % 256]).decode("symbol", "replace")
    if font == "Wingdings":
        return _WINGDINGS.get(number % 256, UNREADABLE)
    return UNREADABLE if 0xE000 <= number <= 0xF8FF else chr(number)


class _Reader:
    """lxml tells it of each tag in turn, so only the text takes memory."""

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self._line, self._blanks, self._runs_on = Line(), 0, False
        self._open = [""]
        self._unseen = 0  # How many of the open tags hide what is in them.
        self._format: dict[str, str] = {}  # of the run
        self._cell, self._row_is_deleted = [0, 0, 0], False
        self._cells_open = 0

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        parent = self._open[-1]
        self._open.append(tag := local_name(tag))
        if tag == "p":
            return
        values = {local_name(name): value for name, value in attributes.items()}
        if tag == "commentReference":
            self._line.comments.append(values.get("id", ""))
        self._line.is_changed |= tag in _CHANGES
        if tag in ("del", "moveFrom") and not self._unseen:
            self._runs_on |= self._open[-3:-1] == ["pPr", "rPr"]  # The paragraph's mark is deleted.
            self._row_is_deleted |= parent == "trPr"
        self._unseen += tag in _UNSEEN
        if not self._unseen:
            self._take(tag, parent, values)

    def _take(self, tag: str, parent: str, values: Mapping[str, str]) -> None:
        if tag == "r":
            self._format = {}
        elif parent == "rPr":
            self._format[tag] = values.get("val", "on")
        elif tag == "pStyle":
            self._line.style = values.get("val", "")
        elif tag == "sym":
            self._add(_symbol(values.get("font", ""), values.get("char", "")))
        elif tag in _CHARACTERS:
            self._add(_CHARACTERS[tag])
        elif tag in ("tbl", "tr", "tc"):
            self._cell[("tbl", "tr", "tc").index(tag)] += 1
            self._cells_open += tag == "tc"

    def data(self, text: str) -> None:
        if self._open[-1] == "t" and not self._unseen:
            self._add(text.translate(_SHIFTS.get(self._format.get("vertAlign", ""), {})))

    def end(self, tag: str) -> None:
        tag = self._open.pop()
        if tag in _UNSEEN:
            self._unseen -= 1
        elif self._unseen:
            return
        elif tag == "p":
            self._end_line()
        elif tag == "tr":
            self._row_is_deleted = False
        elif tag == "tc":
            self._cells_open -= 1

    def close(self) -> None:
        self._end_line()

    def _add(self, text: str) -> None:
        if self._format.get("vanish", "0") in _OFF and not self._row_is_deleted:
            is_italic = self._format.get("i", "0") not in _OFF
            self._line.runs.append(Run(text, is_italic or self._format.get("rStyle") == "Emphasis"))

    def _end_line(self) -> None:
        line, runs_on, self._runs_on = self._line, self._runs_on, False
        self._blanks = 0 if line.runs or line.comments else self._blanks + 1
        if self._blanks <= _MOST_BLANKS and not (runs_on and not self._cells_open):
            table, row, column = self._cell
            line.cell = (table, row, column) if self._cells_open else None
            self.lines.append(line)
            self._line = Line()
