"""What a key costs in the real app, with a column for each contestant."""

import json
import os
import random
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from statistics import median

import solver
from acrostic_tui._puzzle.document import Puzzle
from solver import letters_of, slot_label
from tools.benchmark.cases import Row, Suite, milliseconds, quote_file
from tools.benchmark.child import command_line
from tools.benchmark.contest import Contestant, Tally, contestants, empty_cache
from tools.benchmark.terminal import Terminal

_STARTS, _FIRST_STARTS = 4, 2
_PUZZLES, _CLUES, _CLUES_OF_AN_ANSWER = 1000, 1_000_000, 500
_TYPED = "What a cat may do at noon"
_BLANKS = 3  # clues to type; the others are written already
_KEY_SECONDS = 0.12  # a quick typist's, and long enough for each character to be saved
_DOWN, _UP = "\x1b[B", "\x1b[A"


def rows(suite: Suite) -> Iterator[Row]:
    with contestants(suite.beside) as entered:
        yield "Measure", *(each.name for each in entered)
        for section in (_typing, _moving, _first_start):
            yield from section(suite, entered, Tally(entered))


def _typing(suite: Suite, entered: list[Contestant], tally: Tally) -> Iterable[Row]:
    """The time is the whole process's, so it includes saving, the solver and the cursor's blink."""
    puzzle = suite.standard[0]
    answers = solver.solve(suite.builtin.problem(puzzle)).answers
    with tempfile.TemporaryDirectory() as folder:
        library = _library(suite, entered[0], answers, Path(folder))
        for place, each in enumerate(entered):
            home = shutil.copytree(library, Path(folder, f"home{place}"))
            file = _saved(home / "typed.acrostic", puzzle, answers, _BLANKS)
            app = each.open_app(file, ACROSTIC_HOME=str(home))
            app.seconds_until("✓")
            app.press("c")
            app.seconds_until("left to write")
            for _ in range(_BLANKS):
                app.rest(0.5)
                before = app.cpu_seconds()
                for character in _TYPED:
                    app.press(character)
                    app.rest(_KEY_SECONDS)
                tally.add(each, cpu=(app.cpu_seconds() - before) / len(_TYPED))
                app.press("\r")
            app.quit("\x03")
            if [*json.loads(file.read_bytes())["clues"].values()].count(_TYPED) != _BLANKS:
                raise RuntimeError(f"{each.name} did not save what was typed.")
    title = f"A character typed in a clue, with {_PUZZLES:,} puzzles and {_CLUES:,} clues"
    yield tally.row(title, "cpu", lambda spent: f"{1000 * median(spent):.1f} ms of CPU")


def _moving(suite: Suite, entered: list[Contestant], tally: Tally) -> Iterable[Row]:
    for puzzle in suite.standard[:_STARTS]:
        for each in entered:
            app = each.open_app(quote_file(puzzle))
            app.seconds_until("Filled")
            tally.add(each, keys=[*islice(_moves(app), 16)])  # while it judges candidates
            app.press("i")
            app.seconds_until("Searching")
            tally.add(each, keys=[*islice(_moves(app), 16)])  # while it searches on both cores
            app.quit()
    yield tally.row("A move to the next slot while the solver runs", "keys", milliseconds)


def _first_start(suite: Suite, entered: list[Contestant], tally: Tally) -> Iterable[Row]:
    for puzzle in suite.standard[:_FIRST_STARTS]:
        for each in entered:
            with empty_cache() as empty:
                app = each.open_app(quote_file(puzzle), NUMBA_CACHE_DIR=empty)
                app.seconds_until("Answers")
                moves = _moves(app)
                keys = [*islice(moves, 10)]
                tally.add(each, early=keys)
                while not app.has_shown("✓"):
                    keys.append(next(moves))
                tally.add(each, keys=keys)
                app.quit()
    yield tally.row("The first ten moves of the first start ever", "early", milliseconds)
    yield tally.row(
        "Every move until its first verdict",
        "keys",
        lambda keys: f"{milliseconds(keys)}, longest {1000 * max(keys):.0f} ms",
    )


def _moves(app: Terminal) -> Iterator[float]:
    for press in count():
        slot = 1 - press % 2
        app.press(_DOWN if slot else _UP)
        seconds = app.seconds_until(f"Candidates for {slot_label(slot)}:")
        time.sleep(0.05)
        yield seconds


def _library(suite: Suite, oldest: Contestant, answers: Sequence[str], folder: Path) -> Path:
    """Return a home with made-up puzzles and clues, which every version can read."""
    chance, home, table = random.Random(0), folder / "home", folder / "clues.tsv"
    texts = [entry.text for entry in suite.builtin.lexicon]
    for number in range(_PUZZLES):
        fill = chance.sample(texts, 24)
        puzzle = Puzzle(" ".join(fill), "".join(letters_of(text)[0] for text in fill))
        _saved(folder / f"{number}.acrostic", puzzle, fill)
    clued = [*answers] * _CLUES_OF_AN_ANSWER
    clued += chance.choices(texts, k=_CLUES - len(clued))
    with table.open("w", encoding="utf-8") as lines:
        lines.write("answer\tclue\n")
        lines.writelines(f"{text}\t{' '.join(chance.choices(texts, k=2))}\n" for text in clued)
    subprocess.run(
        command_line("library", "add", table, *folder.glob("*.acrostic")),
        cwd=oldest.folder,
        env=os.environ | {"ACROSTIC_HOME": str(home)},
        capture_output=True,
        check=True,
    )
    return home


def _saved(path: Path, puzzle: Puzzle, answers: Sequence[str], blanks: int = 0) -> Path:
    """Write the fill in the first format, with clues for all but the first `blanks` answers."""
    fields = {
        "format": "acrostic",
        "version": 1,
        "quote": puzzle.quote,
        "credit": puzzle.credit,
        "suggestions": {slot_label(s): {"text": a, "score": 50} for s, a in enumerate(answers)},
        "clues": {letters_of(a): f"One way to fill {len(a)} squares" for a in answers[blanks:]},
    }
    path.write_text(json.dumps(fields), encoding="utf-8")
    return path
