"""The bank of clues."""

import os
import time
import zlib
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from acrostic_tui._clues import bank
from acrostic_tui._dictionary import labels
from acrostic_tui._store.puzzle_file import read_puzzle
from tools.benchmark.cases import Row, Suite, quote_file
from tools.benchmark.child import run

_QUOTES = 7


def rows(suite: Suite) -> Iterator[Row]:
    files = [*bank.FOLDER.glob("*.txt"), labels.PATH]
    packed = sum(len(zlib.compress(file.read_bytes())) for file in files)
    yield "The bank and its labels, packed as in the wheel", f"{packed / 1e6:.1f} MB"
    page, lookups, readings = Path(os.environ["ACROSTIC_HOME"], "p.html"), [], []
    for quote in map(quote_file, suite.standard[:_QUOTES]):
        run("make", quote, "-o", page)
        answers = read_puzzle(page.with_suffix(".acrostic"))[0].answers
        bank.clues_for.cache_clear()
        lookups.append(_seconds_for(map(bank.clues_for, answers)))
        readings.append(_seconds_for(bank.every_entry()))
    yield (
        "Looking up a puzzle's clues; reading the whole bank",
        f"{1000 * median(lookups):.1f} ms; {1000 * median(readings):.0f} ms",
    )


def _seconds_for(work: Iterator[object]) -> float:
    start = time.perf_counter()
    list(work)
    return time.perf_counter() - start
