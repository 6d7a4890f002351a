"""The export formats, and the one way in to all of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePath
from typing import Literal

from acrostic_tui._errors import InputError
from acrostic_tui._exports.apz import as_apz
from acrostic_tui._exports.ipuz import as_ipuz
from acrostic_tui._exports.jpz import as_jpz
from acrostic_tui._exports.model import NumberedPuzzle
from acrostic_tui._exports.text import as_text
from acrostic_tui._exports.warnings import clash_warning, missing_clue_warning
from acrostic_tui._exports.wording import plain

Paper = Literal["letter", "a4"]


@dataclass(frozen=True)
class Format:
    name: str
    extension: str
    description: str


@dataclass(frozen=True)
class Export:
    """The bytes of a file, and what the constructor should know before publishing it."""

    content: bytes
    warnings: tuple[str, ...] = ()


FORMATS: Mapping[str, Format] = {
    format.name: format
    for format in (
        Format("answers", ".answers", "The answers, one a line"),
        Format("text", ".txt", "The blank grid and the clues, as plain text"),
        Format("pdf", ".pdf", "A page to print, and the solution on another"),
        Format("jpz", ".jpz", "For solving apps; the best choice"),
        Format("apz", ".apz", "For the Crossword Nexus solver"),
        Format("ipuz", ".ipuz", "For solving apps that do not read JPZ"),
    )
}

_WRITERS: Mapping[str, Callable[[NumberedPuzzle], str]] = {
    "text": as_text,
    "jpz": as_jpz,
    "apz": as_apz,
    "ipuz": as_ipuz,
}


def format_for(path: str | PurePath) -> str:
    """The name of the format that a file's extension stands for."""
    path = PurePath(path)
    for format in FORMATS.values():
        if format.extension == path.suffix.lower():
            return format.name
    known = ", ".join(format.extension for format in FORMATS.values())
    raise InputError(f"Cannot tell the format of {plain(path.name)}: end it with one of {known}.")


def answer_list(answers: Sequence[str]) -> str:
    """One answer a line, as spelled."""
    return "".join(f"{plain(answer)}\n" for answer in answers)


def render(puzzle: NumberedPuzzle, format: str, paper: Paper = "letter") -> Export:
    """The puzzle in one of FORMATS. The same puzzle always gives the same bytes."""
    if format not in FORMATS:
        raise InputError(f"There is no format {format!r}: choose from {', '.join(FORMATS)}.")
    if format == "answers":
        return Export(answer_list([answer.spelling for answer in puzzle.answers]).encode())
    warnings = tuple(filter(None, (missing_clue_warning(puzzle), clash_warning(puzzle))))
    if format == "pdf":
        from acrostic_tui._exports.pdf.document import as_pdf  # ReportLab is slow to import

        content, print_warnings = as_pdf(puzzle, paper)
        return Export(content, warnings + print_warnings)
    return Export(_WRITERS[format](puzzle).encode(), warnings)
