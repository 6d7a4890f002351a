"""The commands that people wait for, as whole processes, with a column for each version."""

import shutil
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import median

from tools.benchmark.books import CREDIT, WORDS, book_of, check_found
from tools.benchmark.cases import Row, Suite, quote_file
from tools.benchmark.child import Run
from tools.benchmark.contest import Contestant, Tally, contestants, empty_cache

_QUOTES, _TURNS, _SERIES = 7, 3, 52


def rows(suite: Suite) -> Iterator[Row]:
    with contestants(suite.beside) as entered:
        entered = [each for each in entered if each.subject is not False]
        yield "Measure", *(each.name for each in entered)
        for section in (_one_puzzle, _finding, _series):
            yield from section(suite, entered, Tally(entered))


def _one_puzzle(suite: Suite, entered: list[Contestant], tally: Tally) -> Iterable[Row]:
    """Only the last version, which is this one, is sure to have `make`."""
    for turn, quote in enumerate(map(quote_file, suite.standard[:_QUOTES])):
        for each in entered:
            commands = {"fill": ["fill", quote]}
            if each is entered[-1]:
                commands["make"] = ["make", quote, "-o", quote.with_suffix(".html"), "--force"]
            for name, arguments in commands.items():
                tally.add(each, **{name: each.run(*arguments).seconds})
                if turn < _TURNS:
                    with empty_cache() as empty:
                        first = each.run(*arguments, NUMBA_CACHE_DIR=empty, ACROSTIC_HOME=empty)
                    tally.add(each, **{f"first {name}": first.seconds})
    for name, title in (("fill", "`fill`"), ("make", "`make` from a quote to a page")):
        yield tally.row(title, name, _seconds)
        yield tally.row("The first time ever", f"first {name}", _seconds)


def _finding(suite: Suite, entered: list[Contestant], tally: Tally) -> Iterable[Row]:
    for words, turns in ((WORDS, _TURNS), (10 * WORDS, 1)):
        arguments = "find", book_of(suite.book, words), "--credit", CREDIT, "--json", "--top", 20
        for each in entered * turns:
            done = _run_afresh(each, *arguments)
            check_found(done.output)
            tally.add(each, **{f"new{words}": done.seconds, f"peak{words}": done.megabytes})
            if words == WORDS:
                tally.add(each, again=each.run(*arguments).seconds)
        yield tally.row(f"`find`, the best 20 in {words:,} words", f"new{words}", _seconds)
        if words == WORDS:
            yield tally.row("The same book again", "again", _seconds)
        yield tally.row("Peak memory", f"peak{words}", lambda peaks: f"{max(peaks):.0f} MB")


def _series(suite: Suite, entered: list[Contestant], tally: Tally) -> Iterable[Row]:
    book, ours = book_of(suite.essays, WORDS), entered[-1]
    for _ in range(_TURNS):
        with tempfile.TemporaryDirectory() as folder:
            options = "--count", _SERIES, "--credit", CREDIT, "--json"
            done = _run_afresh(ours, "make", book, "-o", Path(folder, "series.pdf"), *options)
        if (made := len(done.output.splitlines())) != _SERIES:
            raise RuntimeError(f"The book gave only {made} puzzles.")
        tally.add(ours, series=done.seconds)
    title = f"`make --count {_SERIES}` from {WORDS:,} words to a booklet"
    yield tally.row(title, "series", _seconds)


def _run_afresh(each: Contestant, *arguments: object) -> Run:
    shutil.rmtree(Path(each.home, "cache", "books"), ignore_errors=True)
    return each.run(*arguments)


def _seconds(seconds: list[float]) -> str:
    return f"{median(seconds):.2f} s"
