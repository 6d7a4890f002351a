"""Exports, and a booklet."""

import os
import shutil
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from acrostic_tui._exports.registry import FORMATS
from acrostic_tui._puzzle.document import Puzzle
from tools.benchmark.cases import Row, Suite, quote_file
from tools.benchmark.child import run

_BOOKLET, _DIFFERENT = 100, 10  # puzzles
_CLUE = "A clue of about the usual length, with *A Title* in it"


def rows(suite: Suite) -> Iterator[Row]:
    saved = [_clued(puzzle) for puzzle in suite.standard[:_DIFFERENT]]
    yield "Slowest export, standard quote", slowest_export(suite.standard[0])
    page = run("export", saved[0], "-o", "-", "--format", "html").output
    yield "The playable page", f"{len(page) / 1000:.0f} KB"
    (folder := Path(os.environ["ACROSTIC_HOME"], "booklet")).mkdir()
    for number, path in enumerate(islice(cycle(saved), _BOOKLET)):
        shutil.copy(path, folder / f"{number:03}.acrostic")
    usual, large = (
        run("booklet", folder, "-o", "-", *options)
        for options in ((), ("--trim", "6x9", "--large-print"))
    )
    yield (
        f"A booklet of {_BOOKLET}: Letter; large print at 6x9",
        f"{usual.seconds:.1f} s; {large.seconds:.1f} s",
    )


def slowest_export(puzzle: Puzzle) -> str:
    saved = _clued(puzzle)
    runs = {
        name: [run("export", saved, "-o", "-", "--format", name) for _ in range(3)]
        for name in FORMATS
    }
    seconds, name = max((median(r.seconds for r in each), name) for name, each in runs.items())
    return f"{seconds:.2f} s ({name}), {max(r.megabytes for r in runs[name]):.0f} MB"


def _clued(puzzle: Puzzle) -> Path:
    quote = quote_file(puzzle)
    (clues := quote.with_name("clues.txt")).write_text(f"{_CLUE}\n" * len(puzzle.initials))
    run("fill", quote, "-o", saved := quote.with_suffix(".acrostic"))
    run("fill", saved, "--clues", clues, "-o", saved)
    return saved
