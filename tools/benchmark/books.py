"""Books to measure on; stopping a search of one, and trimming its passages."""

import itertools
import json
import os
import random
import signal
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from acrostic_tui._readers.books import read_book
from solver import check_fill, missing_from_quote
from tools.benchmark.cases import Row, Suite, sample_passages
from tools.benchmark.child import command_line, run

WORDS = 200_000
CREDIT = "Old Salt, The Harbor Notes"


def rows(suite: Suite) -> Iterator[Row]:
    arguments = "find", book_of(suite.book, 10 * WORDS), "--credit", CREDIT
    waits = [_seconds_to_stop(arguments, after) for after in (0.7, 1.5, 3, 6)]
    yield f"Ctrl-C during `find` in {10 * WORDS:,} words", f"at most {max(waits):.2f} s"
    yield _trim_row(suite, _paragraphs(suite.book))


def book_of(source: str | None, words: int) -> Path:
    """Its paragraphs again and again, if there are too few."""
    path = Path(os.environ["ACROSTIC_HOME"], "book.txt")
    with path.open("w", encoding="utf-8") as book:
        for paragraph in itertools.cycle(_paragraphs(source)):
            book.write(f"{paragraph}\n\n")
            if (words := words - len(paragraph.split())) <= 0:
                break
    return path


def _paragraphs(source: str | None) -> list[str]:
    if source:
        return [paragraph.text for paragraph in read_book(source).paragraphs]
    chance, quotes = random.Random(0), [quote for quote, _ in sample_passages()]
    return [" ".join(chance.sample(quotes, 3)) for _ in range(2000)]


def _seconds_to_stop(arguments: tuple[object, ...], after: float) -> float:
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command_line(*arguments), stdout=quiet, stderr=quiet) as process:
        time.sleep(after)
        began = time.perf_counter()
        process.send_signal(signal.SIGINT)
    return time.perf_counter() - began


def _trim_row(suite: Suite, paragraphs: list[str]) -> Row:
    cases = [(text, CREDIT) for text in paragraphs if 350 < len(text) < 700][:20]
    if suite.published:
        published = map(json.loads, Path(suite.published).read_text("utf-8").splitlines())
        cases = [(case["passage"], case["credit"]) for case in published if case.get("passage")]
    path, runs = Path(os.environ["ACROSTIC_HOME"], "long.txt"), []
    for passage, credit in cases:
        if not missing_from_quote(passage, credit):
            path.write_text(f"{passage}\n\n{credit}\n", "utf-8")
            runs.append(run("trim", path, "--json"))
            check_found(runs[-1].output)
    seconds = [each.seconds for each in runs]
    return (
        f"`trim`, {len(cases)} uncut passages: those with a trim; time to list up to 10",
        f"{sum(each.succeeded for each in runs)}; median {median(seconds):.1f} s, worst "
        f"{max(seconds):.1f} s",
    )


def check_found(output: bytes) -> None:
    for result in map(json.loads, output.splitlines()):
        answers = [answer["text"] for answer in result["answers"]]
        if check_fill(result["quote"], result["credit"], answers) or result["squares"] > 216:
            raise RuntimeError(f"A false result: {result}")
