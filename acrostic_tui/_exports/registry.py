"""Every export format, and the one way in to all of them. It loads a format only to use it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from pathlib import PurePath
from pkgutil import resolve_name

from acrostic_tui._puzzle.grid import NumberedPuzzle
from acrostic_tui._puzzle.warnings import clash_warning, missing_clue_warning
from acrostic_tui._system.config import PAPERS
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.text import file_name


class Part(StrEnum):
    USUAL = "usual"
    PUZZLE = "puzzle"
    SOLUTION = "solution"


@dataclass(frozen=True)
class Format:
    """`writer` names a function in this package, from a puzzle to its text or its bytes.

    The writer of a format `on_paper` also takes the paper and the part, and gives bytes and
    warnings.
    """

    name: str
    extension: str
    label: str
    description: str
    writer: str = ""
    on_paper: bool = False
    is_text: bool = True  # and so can go on the clipboard
    has_clues: bool = True
    suffix: str = ""  # for the usual file name, where another format has the same extension

    @property
    def is_numbered(self) -> bool:
        """Only the answer list has no writer, and needs no whole fill."""
        return bool(self.writer)


@dataclass(frozen=True)
class Export:
    """The bytes of a file, and what the constructor should know before publishing it."""

    content: bytes
    warnings: tuple[str, ...] = ()


_FORMATS = (
    Format("answers", ".answers", "Answer list", "The answers, one a line", has_clues=False),
    Format(
        "html",
        ".html",
        "Web page",
        "One file, to solve in any browser",
        "_exports.page.page:as_page",
    ),
    Format(
        "pdf",
        ".pdf",
        "PDF",
        "A page to print, and the solution on another",
        "_exports.pdf.document:as_pdf",
        on_paper=True,
        is_text=False,
    ),
    Format("jpz", ".jpz", "JPZ", "For solving apps; the best choice", "_interchange.jpz:as_jpz"),
    Format(
        "docx",
        ".docx",
        "Manuscript",
        "For an editor, in Word",
        "_exports.docx:as_docx",
        is_text=False,
    ),
    Format(
        "text",
        ".txt",
        "Text",
        "The blank grid and the clues, as plain text",
        "_exports.text:as_text",
        suffix="-puzzle",
    ),
    Format(
        "manuscript",
        ".txt",
        "Text manuscript",
        "For an editor, as plain text",
        "_exports.manuscript:as_manuscript",
        suffix="-manuscript",
    ),
    Format("apz", ".apz", "APZ", "For the Crossword Nexus solver", "_interchange.apz:as_apz"),
    Format(
        "ipuz",
        ".ipuz",
        "ipuz",
        "For solving apps that do not read JPZ",
        "_interchange.ipuz:as_ipuz",
    ),
    Format(
        "ipuz0",
        ".ipuz",
        "ipuz, from 0",
        "For GNOME Crosswords and Puzzazz",
        "_interchange.ipuz:as_ipuz_from_0",
        suffix="-gnome",
    ),
    Format(
        "svg",
        ".svg",
        "SVG",
        "The blank grid, for a designer",
        "_exports.svg:as_svg",
        has_clues=False,
    ),
)
FORMATS: Mapping[str, Format] = {format.name: format for format in _FORMATS}


def format_for(path: str | PurePath) -> str:
    """Return the name of the format that a file's extension stands for."""
    path = PurePath(path)
    for format in FORMATS.values():
        if format.extension == {".htm": ".html"}.get(suffix := path.suffix.lower(), suffix):
            return format.name
    known = ", ".join(dict.fromkeys(format.extension for format in FORMATS.values()))
    raise InputError(
        f"Cannot tell the format of {file_name(path.name)}: end it with one of {known}."
    )


def render(
    puzzle: NumberedPuzzle, format: str, paper: str = PAPERS[0], part: Part = Part.USUAL
) -> Export:
    """Return the puzzle in one of FORMATS. The same puzzle always gives the same bytes."""
    chosen = FORMATS[format]
    writer = "_exports.text:as_key" if (format, part) == ("text", Part.SOLUTION) else chosen.writer
    write = resolve_name(f"acrostic_tui.{writer}")
    content, warnings = write(puzzle, paper, part) if chosen.on_paper else (write(puzzle), ())
    if chosen.has_clues and part is not Part.SOLUTION:
        warnings = (missing_clue_warning(puzzle), clash_warning(puzzle), *warnings)
    return Export(content.encode() if chosen.is_text else content, tuple(filter(None, warnings)))
