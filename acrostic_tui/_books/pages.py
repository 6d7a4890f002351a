"""A book as sentences, and where some of them stand in it."""

from functools import cache
from itertools import accumulate
from typing import NamedTuple

from acrostic_tui._books.prose import sentences_of
from acrostic_tui._puzzle.document import Origin
from acrostic_tui._readers.book import Book

_CONTEXT = 500  # characters on either side


class Run(NamedTuple):
    """Sentences of one paragraph."""

    paragraph: int
    start: int
    end: int

    def overlaps(self, other: "Run") -> bool:
        return (
            self.paragraph == other.paragraph and self.start < other.end and other.start < self.end
        )

    def covers(self, other: "Run") -> bool:
        return self.overlaps(other) and self.start <= other.start and other.end <= self.end


class Pages:
    """A paragraph is split when it is first asked for."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self.sentences = cache(lambda number: sentences_of(book.paragraphs[number].text))

    def within(self, run: Run) -> list[str]:
        return self.sentences(run.paragraph)[run.start : run.end]

    def uncut(self, *runs: Run) -> str:
        return " ".join(sentence for run in runs for sentence in self.within(run))

    def before(self, run: Run) -> list[str]:
        return [*self._beside(run.paragraph, -1), *self.sentences(run.paragraph)[: run.start]]

    def after(self, run: Run) -> list[str]:
        return [*self.sentences(run.paragraph)[run.end :], *self._beside(run.paragraph, 1)]

    def origin(self, *runs: Run) -> Origin:
        """Of runs that follow one another."""
        return Origin(
            self.book.paragraphs[runs[0].paragraph].work.credit,
            self.book.place_of(runs[0].paragraph),
            self.uncut(*runs),
            " ".join(_nearest(self.before(runs[0])[::-1])[::-1]),
            " ".join(_nearest(self.after(runs[-1]))),
        )

    def _beside(self, number: int, step: int) -> list[str]:
        paragraphs, other = self.book.paragraphs, number + step
        here = paragraphs[number]
        is_near = 0 <= other < len(paragraphs) and paragraphs[other][1:3] == here[1:3]
        return self.sentences(other) if is_near and not here.is_highlight else []


def _nearest(sentences: list[str]) -> list[str]:
    sizes = accumulate(map(len, sentences), initial=0)
    return [
        s
        for s, size in zip(sentences, sizes, strict=False)
        if size < _CONTEXT and len(s) < 3 * _CONTEXT
    ]
