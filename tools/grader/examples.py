"""The graded quotes. The lists have none of their text, which is found again in the books."""

import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from acrostic_tui._books.grader import Reading
from acrostic_tui._books.merit import Judge
from acrostic_tui._books.pages import Pages, Run
from acrostic_tui._books.prose import Prose
from acrostic_tui._readers.book import Book
from tools.wordlist.labelled import read_lines

GRADES_PATH = Path(__file__).with_name("grades.txt")
CALLS_PATH = Path(__file__).with_name("close_calls.txt")
_LONGEST = 520  # characters, of a passage that was graded


class Label(NamedTuple):
    grade: int
    fault: str
    struck: frozenset[int]  # the places of the words that were cut

    def printed(self, uncut: str) -> str:
        prose = Prose(uncut)
        return prose.printed({*range(len(prose.words))} - self.struck)


class Example(NamedTuple):
    run: Run
    quote: str
    label: Label
    rules: float  # their verdict, which the networks add to
    reading: Reading
    key: str


def key_of(uncut: str) -> str:
    return f"{zlib.crc32(uncut.encode()):08x}{len(uncut):03}"


def read_labels(file: Path) -> dict[str, Label]:
    labels = {}
    for key, verdict, *cuts in map(str.split, read_lines(file)):
        ends = (cut.split("-") for cut in cuts)
        struck = frozenset(p for both in ends for p in range(int(both[0]), int(both[-1]) + 1))
        labels[key] = Label(int(verdict[0]), verdict[1:], struck)
    return labels


def examples_in(book: Book, labels: dict[str, Label]) -> list[Example]:
    judge, examples = Judge(pages := Pages(book)), {}
    for number in range(len(book.paragraphs)):
        for start, end, uncut in spans_of(pages.sentences(number)):
            if label := labels.get(key := key_of(uncut)):
                run, quote = Run(number, start, end), label.printed(uncut)
                rules, reading = judge.read(run, quote)
                small = reading._replace(traits=reading.traits.astype(np.float16))
                examples[key] = Example(run, quote, label, rules, small, key)
    return [*examples.values()]


def spans_of(sentences: list[str]) -> Iterator[tuple[int, int, str]]:
    """Each run that could have been graded: its start, its end and its text."""
    for start in range(len(sentences)):
        for end in range(start + 1, len(sentences) + 1):
            if len(run := " ".join(sentences[start:end])) > _LONGEST:
                break
            yield start, end, run
