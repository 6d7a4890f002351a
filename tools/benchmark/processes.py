"""The app and the commands as whole processes, from ordinary sizes up to the limits."""

import json
import os
import random
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from acrostic_tui._puzzle.document import Puzzle
from solver import check_fill, letters_of, slot_label
from tools.benchmark.cases import Row, Suite, milliseconds, quote_file
from tools.benchmark.child import run
from tools.benchmark.publishing import slowest_export

_QUOTES = 5
_DOWN, _UP = "\x1b[B", "\x1b[A"


def app_rows(suite: Suite) -> Iterator[Row]:
    from tools.benchmark.terminal import Terminal

    def time_keys(app: Terminal, count: int) -> Iterator[float]:
        for press in range(count):
            slot = 1 - press % 2
            app.press(_DOWN if slot else _UP)
            yield app.seconds_until(f"Candidates for {slot_label(slot)}:")
            time.sleep(0.05)

    frames, fills, settles, keys, pins, peaks, quits = ([] for _ in range(7))
    for puzzle in suite.standard[:_QUOTES]:
        app = Terminal(quote_file(puzzle), "-w", suite.words.path)
        frames.append(app.seconds_until("Answers"))
        fills.append(app.seconds_until("weakest"))
        settles.append(app.seconds_until("Filled"))
        keys += time_keys(app, 20)  # while it judges candidates
        for pinned in (1, 0, 1, 0):
            app.press("p" if pinned else _UP + "p")  # a pin moves on to the next answer
            pins.append(app.seconds_until(f"{pinned} of {len(puzzle.initials)} pinned"))
            time.sleep(0.2)
        app.press("i")
        keys += time_keys(app, 20)  # while it searches on both cores
        peaks.append(app.megabytes())
        quits.append(app.quit())
    yield f"App, {Path(suite.words.path).stem}: first frame", f"{median(frames):.2f} s"
    yield "A fill on screen; settled", f"{median(fills):.2f} s; {median(settles):.2f} s"
    yield "A move to the next slot while the solver runs", milliseconds(keys)
    yield "A pin or unpin", milliseconds(pins)
    yield "Peak memory; time to quit", f"{max(peaks):.0f} MB; {median(quits):.2f} s"
    with tempfile.TemporaryDirectory() as empty:
        app = Terminal(quote_file(suite.standard[0]), NUMBA_CACHE_DIR=empty)
        began = time.perf_counter()
        app.seconds_until("compiling")
        keys = list(time_keys(app, 20))
        app.seconds_until("weakest")
        seconds = time.perf_counter() - began
        app.quit()
    yield (
        "First start ever: a fill; keys meanwhile",
        f"{seconds:.1f} s; {milliseconds(keys)}",
    )


def command_rows(suite: Suite) -> Iterator[Row]:
    puzzles = suite.standard[:_QUOTES]
    for words in (suite.builtin, suite.words):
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
