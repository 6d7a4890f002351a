"""Every export format, and the one way in to all of them. It loads a format only to use it."""

from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from pathlib import PurePath
from typing import TYPE_CHECKING, Any

from acrostic_tui._text.config import PAPERS
from acrostic_tui._text.decoding import file_name
from acrostic_tui._text.errors import InputError

if TYPE_CHECKING:
    from acrostic_tui._puzzle.grid import NumberedPuzzle


@dataclass(frozen=True)
class Format:
    """`writer` names a function in this package, from a puzzle to its text.

    The writer of a format `on_paper` also takes the paper, and gives bytes and warnings.
    """

    name: str
    extension: str
    label: str
    description: str
    writer: str
    on_paper: bool = False
    for_solvers: bool = True  # and so needs a whole fill, and should have every clue
    suffix: str = ""  # for the usual file name, where the extension alone would be the quote file's


@dataclass(frozen=True)
class Export:
    """The bytes of a file, and what the constructor should know before publishing it."""

    content: bytes
    warnings: tuple[str, ...] = ()


_FORMATS = (
    Format(
        "answers",
        ".answers",
        "Answer list",
        "The answers, one a line",
        "answers.as_answers",
        for_solvers=False,
    ),
    Format(
        "text",
        ".txt",
        "Text",
        "The blank grid and the clues, as plain text",
        "text.as_text",
        suffix="-puzzle",
    ),
    Format(
        "pdf",
        ".pdf",
        "PDF",
        "A page to print, and the solution on another",
        "pdf.document.as_pdf",
        on_paper=True,
    ),
    Format("jpz", ".jpz", "JPZ", "For solving apps; the best choice", "jpz.as_jpz"),
    Format("apz", ".apz", "APZ", "For the Crossword Nexus solver", "apz.as_apz"),
    Format("ipuz", ".ipuz", "ipuz", "For solving apps that do not read JPZ", "ipuz.as_ipuz"),
)
FORMATS: Mapping[str, Format] = {format.name: format for format in _FORMATS}


def format_for(path: str | PurePath) -> str:
    """The name of the format that a file's extension stands for."""
    path = PurePath(path)
    for format in FORMATS.values():
        if format.extension == path.suffix.lower():
            return format.name
    known = ", ".join(format.extension for format in FORMATS.values())
    raise InputError(
        f"Cannot tell the format of {file_name(path.name)}: end it with one of {known}."
    )


def render(puzzle: "NumberedPuzzle", format: str, paper: str = PAPERS[0]) -> Export:
    """The puzzle in one of FORMATS. The same puzzle always gives the same bytes."""
    from acrostic_tui._puzzle.warnings import clash_warning, missing_clue_warning

    if (chosen := FORMATS.get(format)) is None:
        raise InputError(f"There is no format {format!r}: choose from {', '.join(FORMATS)}.")
    module, _, function = chosen.writer.rpartition(".")
    write: Any = getattr(import_module(f"{__package__}.{module}"), function)
    content, warnings = write(puzzle, paper) if chosen.on_paper else (write(puzzle).encode(), ())
    if chosen.for_solvers:
        warnings = (missing_clue_warning(puzzle), clash_warning(puzzle), *warnings)
    return Export(content, tuple(filter(None, warnings)))
