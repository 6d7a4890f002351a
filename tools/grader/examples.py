"""The graded quotes. grades.txt has none of their text, which is found again in the books."""

import zlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from acrostic_tui._books.grader import plain_token, tokens_of, traits_of
from acrostic_tui._books.prose import Prose, sentences_of
from acrostic_tui._books.quotability import count_uses
from acrostic_tui._readers.books import read_book
from tools.wordlist.labelled import read_lines

GRADES_PATH = Path(__file__).with_name("grades.txt")
_LONGEST = 520  # characters, of a passage that was graded


class Label(NamedTuple):
    grade: int
    fault: str
    struck: frozenset[int]  # the places of the words that were cut

    def printed(self, uncut: str) -> str:
        prose = Prose(uncut)
        return prose.printed({*range(len(prose.words))} - self.struck)


class Example(NamedTuple):
    quote: str
    label: Label
    tokens: list[str]
    traits: np.ndarray


class Shelved(NamedTuple):
    """One book's examples, and how often it uses each word."""

    examples: list[Example]
    uses: Counter[str]


def key_of(uncut: str) -> str:
    return f"{zlib.crc32(uncut.encode()):08x}{len(uncut):03}"


def read_labels(file: Path = GRADES_PATH) -> dict[str, Label]:
    labels = {}
    for key, verdict, *cuts in map(str.split, read_lines(file)):
        ends = (cut.split("-") for cut in cuts)
        struck = frozenset(p for both in ends for p in range(int(both[0]), int(both[-1]) + 1))
        labels[key] = Label(int(verdict[0]), verdict[1:], struck)
    return labels


def examples_in(file: Path, labels: dict[str, Label]) -> Shelved:
    paragraphs = [paragraph.text for paragraph in read_book(file).paragraphs]
    uses, examples = count_uses(paragraphs), []
    for uncut in dict.fromkeys(run for p in paragraphs for *_, run in spans_of(sentences_of(p))):
        if label := labels.get(key_of(uncut)):
            quote = label.printed(uncut)
            tokens = tokens_of(quote)
            traits = traits_of(tokens, uses).astype(np.float16)
            examples.append(Example(quote, label, [*map(plain_token, tokens)], traits))
    return Shelved(examples, uses)


def spans_of(sentences: list[str]) -> Iterator[tuple[int, int, str]]:
    """Each run that could have been graded: its start, its end and its text."""
    for start in range(len(sentences)):
        for end in range(start + 1, len(sentences) + 1):
            if len(run := " ".join(sentences[start:end])) > _LONGEST:
                break
            yield start, end, run
