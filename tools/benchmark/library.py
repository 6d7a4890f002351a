"""What the library costs: in the answers of a series, at the start, and for millions of clues."""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from pathlib import Path
from statistics import mean, median

from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.problem import problem_for
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._store.library.puzzles import Submission, add_puzzles
from acrostic_tui._work.attempt import attempt
from acrostic_tui._work.old_clues import old_clues
from acrostic_tui._work.vocabulary import with_library, with_subject
from solver import Budget, letters_of
from tools.benchmark.cases import Row, Suite, checked, milliseconds
from tools.benchmark.child import run
from tools.benchmark.subject import judged

_SERIES, _MANY, _CLUES = 52, 1000, 6_000_000
_FIRST_DAY = date(2020, 1, 5)
_START = """
import sys, time
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._work.vocabulary import load_vocabulary, with_library
puzzle = Puzzle(*sys.argv[1:])
words, began = load_vocabulary(puzzle), time.perf_counter()
words = with_library(words, puzzle)
words.bonuses, words.last_used("a"), words.series and words.series.notice(*sys.argv[1:])
print(time.perf_counter() - began)
"""


def rows(suite: Suite) -> Iterator[Row]:
    for heeded in (False, True):
        with _new_home():
            yield _series_row(suite, heeded)
    with _new_home():
        yield _start_row(suite)
    with _new_home() as home:
        yield from _collection_rows(suite, home)


@contextmanager
def _new_home() -> Iterator[Path]:
    usual = os.environ["ACROSTIC_HOME"]
    with tempfile.TemporaryDirectory() as home:
        os.environ["ACROSTIC_HOME"] = home
        try:
            yield Path(home)
        finally:
            os.environ["ACROSTIC_HOME"] = usual


def _series_row(suite: Suite, heeded: bool) -> Row:
    made = []
    for week, puzzle in enumerate(suite.series[:_SERIES]):
        words = with_library(with_subject(Vocabulary(suite.builtin.lexicon), puzzle), puzzle)
        made.append(each := attempt(puzzle, words, Budget()))
        checked(problem_for(puzzle, words), each.puzzle.answers)
        if heeded:
            add_puzzles(
                [Submission(each.puzzle, str(week), Path(), _FIRST_DAY + timedelta(7 * week))]
            )
    uses = Counter(letters_of(answer) for each in made for answer in each.puzzle.answers)
    marked = mean(mark for each in made for mark in each.appraisal.on_subject)
    facts = [
        f"{uses.total() - len(uses)} repeats in {uses.total():,}",
        f"mean score {mean(each.appraisal.mean for each in made):.1f}",
        f"{marked:.1%} marked ◆",
    ]
    if suite.judge:
        cases = [
            {key: getattr(each.puzzle, key) for key in ("quote", "credit", "answers")}
            for each in made
        ]
        facts.append(judged(suite.judge, cases))
    return f"{len(made)} puzzles in turn, {'each' if heeded else 'none'} added", "; ".join(facts)


def _start_row(suite: Suite) -> Row:
    def seconds() -> float:
        command = [sys.executable, "-c", _START, suite.series[0].quote, suite.series[0].credit]
        return median(float(subprocess.check_output(command)) for _ in range(7))

    chance, without = random.Random(0), seconds()
    fills = (
        [entry.text for entry in chance.sample(suite.builtin.lexicon, 24)] for _ in range(_MANY)
    )
    add_puzzles(
        Submission(
            Puzzle(
                " ".join(fill), "".join(letters_of(a)[0] for a in fill), pins=dict(enumerate(fill))
            ),
            str(week),
            Path(),
            _FIRST_DAY + timedelta(week),
        )
        for week, fill in enumerate(fills)
    )
    return (
        f"Time spent on the library at a start: with {_MANY:,} puzzles; with none",
        f"{1000 * seconds():.0f} ms; {1000 * without:.1f} ms",
    )


def _collection_rows(suite: Suite, home: Path) -> Iterator[Row]:
    """Made up, in no order, with a few answers that have thousands of clues, as real ones do."""
    chance, path = random.Random(0), home / "clues.tsv"
    answers = [
        letters.decode() for letters in chance.sample([*suite.builtin.lexicon.letters], 100_000)
    ]
    words = [entry.text for entry in chance.sample(suite.builtin.lexicon, 5000)]
    weights = [1 / (rank + 200) for rank in range(len(answers))]
    with path.open("w", encoding="utf-8") as table:
        table.write("pubid\tyear\tanswer\tclue\n")
        for row, answer in enumerate(chance.choices(answers, weights, k=_CLUES)):
            clue = " ".join(chance.choices(words, k=2 + row % 2))
            table.write(f"pub{row % 7}\t{1950 + row % 71}\t{answer}\t{clue}\n")
    _, seconds, megabytes, _ = run("library", "add", path)
    size = (home / "data" / "clues" / "clues.sqlite").stat().st_size / 1e6
    yield (
        f"Taking in {_CLUES:,} clues ({path.stat().st_size / 1e6:.0f} MB): time; memory; on disk",
        f"{seconds:.0f} s; {megabytes:.0f} MB; {size:.0f} MB",
    )
    times = []
    for answer in (*chance.sample(answers, 200), *[answers[0]] * 5):
        began = time.perf_counter()
        found = old_clues(answer)
        times.append(time.perf_counter() - began)
    yield (
        f"Looking an answer up; the commonest, with {len(found.others):,} clues",
        f"{milliseconds(times[:-5])}; {1000 * median(times[-5:]):.1f} ms",
    )
