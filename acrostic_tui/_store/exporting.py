"""From the puzzle document to a file for solvers."""

import re
from collections.abc import Sequence
from pathlib import Path

from acrostic_tui._clues.drafting import hints_for
from acrostic_tui._exports.registry import FORMATS, Export, Part, render
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.layout import lay_out, what_is_left
from acrostic_tui._puzzle.warnings import missing_clue_warning
from acrostic_tui._system.config import PAPERS
from acrostic_tui._system.dates import today
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.folders import preview_folder
from acrostic_tui._system.text import one_line
from acrostic_tui._system.writing import write_atomically
from solver import letters_of

SERIES_TITLE = "Double Acrostics"


def export(puzzle: Puzzle, format: str, paper: str = PAPERS[0], part: Part = Part.USUAL) -> Export:
    """Export a puzzle. An unfinished fill gives only the answer list, with "E?" for a gap."""
    if part is not Part.USUAL and format not in ("pdf", "text"):
        raise InputError("Only PDF and text can have the puzzle or its solution alone.")
    if FORMATS[format].is_numbered:
        return render(lay_out(puzzle, hints_for(puzzle)), format, paper, part)
    lines = (
        f"{puzzle.answers[slot]}\n" if puzzle.is_filled or slot in puzzle.pins else f"{initial}?\n"
        for slot, initial in enumerate(puzzle.initials)
    )
    return Export("".join(lines).encode(), () if puzzle.is_filled else (what_is_left(puzzle),))


def booklet(
    puzzles: Sequence[Puzzle],
    title: str,
    byline: str | None,
    paper: str,
    large: bool = False,
    names: Sequence[str] = (),
) -> Export:
    """Make a booklet, by default with the puzzles' shared byline. Warnings use the `names`."""
    from acrostic_tui._exports.pdf.booklet import Booklet, as_booklet  # It is slow to import.

    numbered = [*map(lay_out, puzzles)]
    bylines = {each.byline for each in numbered}
    byline = one_line(byline) if byline is not None else bylines.pop() if len(bylines) == 1 else ""
    warnings = (
        f"{names[place] if names else f'Puzzle {place + 1}'}: {warning}"
        for place, warning in enumerate(map(missing_clue_warning, numbered))
        if warning
    )
    return Export(
        as_booklet(numbered, Booklet(one_line(title), byline, paper, large)), (*warnings,)
    )


def usual_stem(puzzle: Puzzle) -> str:
    """Return a name for an export, which a solver will see: the title, or else the date."""
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", puzzle.title.lower()))
    stem = "-".join(letters_of(word).lower() if word.isalpha() else word for word in words)
    stem = re.sub("-+", "-", stem)[:60].strip("-")
    is_reserved = re.fullmatch(r"con|prn|aux|nul|(?:com|lpt)\d", stem)  # by Windows
    return f"acrostic-{stem or today()}" if is_reserved or not stem else stem


def write_preview(puzzle: Puzzle, id: str) -> Path:
    """Write the playable page where a browser can read it, and return its path."""
    path = preview_folder() / f"{re.sub('[^a-z0-9]', '', id)[:12]}.html"
    write_atomically(path, export(puzzle, "html").content, make_folder=True)
    return path
