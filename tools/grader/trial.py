"""How well some merits rank the close calls of each book."""

from collections.abc import Iterator, Sequence

import numpy as np

from acrostic_tui._books.grader import MIDDLING
from tools.grader.examples import Example

_TOP = 10
_BAND = 0.2  # of merit


def report(examples: Sequence[Example], books: np.ndarray, merits: np.ndarray) -> Iterator[str]:
    grades = np.array([example.label.grade for example in examples])
    shelf = [np.flatnonzero(books == book) for book in np.unique(books)]
    tops = [_best([examples[p] for p in book[np.argsort(-merits[book])]]) for book in shelf]
    first, ten = (np.mean([np.mean(top[:count]) for top in tops]) for count in (1, _TOP))
    centred = (
        np.concatenate([a[book] - a[book].mean() for book in shelf]) for a in (merits, grades)
    )
    yield f"Correlation within a book: {np.corrcoef(*centred)[0, 1]:.2f}."
    yield f"Fit, in {len(shelf)} books: of the first {first:.0%}, of the top ten {ten:.0%}."
    for merit in np.arange(0.5, 1.4, _BAND):
        if (near := grades[abs(merits - merit) < _BAND / 2]).size:
            yield f"At a merit of {merit:.1f}: {np.mean(near > MIDDLING):.0%} fit, of {near.size}."


def _best(ranked: list[Example]) -> list[bool]:
    """Whether each is fit, of those that overlap no better one."""
    kept: list[Example] = []
    for example in ranked:
        if len(kept) < _TOP and not any(example.run.overlaps(other.run) for other in kept):
            kept.append(example)
    return [example.label.grade > MIDDLING for example in kept]
