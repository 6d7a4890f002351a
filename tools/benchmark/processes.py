"""The commands as whole processes, from ordinary sizes up to the limits."""

import json
import os
import random
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from acrostic_tui._puzzle.document import Puzzle
from solver import check_fill, letters_of
from tools.benchmark.cases import Row, Suite, quote_file
from tools.benchmark.child import run
from tools.benchmark.publishing import slowest_export

_QUOTES = 5


def command_rows(suite: Suite) -> Iterator[Row]:
    puzzles = suite.standard[:_QUOTES]
    for words in {words.path: words for words in (suite.builtin, suite.words)}.values():
        runs = [run(quote_file(puzzle), words.path, module="classic") for puzzle in puzzles]
        for puzzle, done in zip(puzzles, runs, strict=True):
            _check(puzzle, done.output.decode().splitlines())
        result = f"{median(done.seconds for done in runs):.2f} s"
        yield f"`acrostic2`, {Path(words.path).stem}", result


def scale_rows(suite: Suite) -> Iterator[Row]:
    giant = _giant(suite, 2000, 240)
    done = run("fill", quote_file(giant), "--json")
    _check(giant, [answer["text"] for answer in json.loads(done.output)["answers"]])
    yield "`fill`, 2,000 letters and 240 answers", f"{done.seconds:.1f} s"
    yield "Slowest export of that", slowest_export(giant)
    path = _long_list(suite, 600_000)
    bare, first, again = (
        run("anagram", "x", "-w", name) for name in (_long_list(suite, 1), path, path)
    )
    yield (
        "Loading 600,000 entries: first; again",
        f"{first.seconds - bare.seconds:.1f} s; {again.seconds - bare.seconds:.2f} s",
    )
    done = run("fill", quote_file(suite.standard[0]), "-w", _long_list(suite, 3_000_000))
    result = f"{done.megabytes / 1000:.2f} GB, in {done.seconds:.0f} s"
    yield "`fill` with a new list of 3 million lines", result


def _giant(suite: Suite, letters: int, answers: int) -> Puzzle:
    """Real quotes and credits run together."""

    def cut(texts: list[str], count: int) -> str:
        text = " ".join(texts * count)[: 3 * count]
        while len(letters_of(text)) > count:
            text = text[: min(-1, count - len(letters_of(text)))]
        return text

    quotes, credits = zip(*((p.quote, p.credit) for p in suite.standard), strict=True)
    return Puzzle(cut(list(quotes), letters), cut(list(credits), answers))


def _long_list(suite: Suite, count: int) -> Path:
    """Made-up compounds of the built-in list's short words."""
    rng, path = random.Random(count), Path(os.environ["ACROSTIC_HOME"], f"{count}.dict")
    parts = [entry.text for entry in suite.builtin.lexicon if len(entry.text) < 8]
    lines = (
        f"{rng.choice(parts)} {rng.choice(parts)};{rng.randint(1, 99)}\n" for _ in range(count)
    )
    path.write_text("".join(lines), encoding="utf-8")
    return path


def _check(puzzle: Puzzle, answers: list[str]) -> None:
    if faults := check_fill(puzzle.quote, puzzle.credit, answers):
        raise RuntimeError(faults[0])
