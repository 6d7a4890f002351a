"""The graded quotes of many books, as the arrays that a network is trained on."""

from collections import Counter
from collections.abc import Container, Sequence

import numpy as np
import torch

from acrostic_tui._books.grader import MIDDLING, Glossary, plain_token
from tools.grader.examples import Example

# Beside its grade, a network learns to say whether a quote is fit, and why not, which sharpens it.
_FAULTS = "cdb"
VERDICTS = 2 + len(_FAULTS)

_COMMON = 5000
_STRICTNESS = 0.45  # in grades: how much lower a quote is marked among the close calls
_RULES_SAY = (1, 2, *(0 for _ in _FAULTS))  # in each verdict
_LEAST_SPREAD = 0.1  # a trait that is hardly ever seen must not be magnified


class Lessons:
    """Each list on the `shelf` is from one book. `calls` has the keys of the close calls."""

    def __init__(self, shelf: Sequence[list[Example]], calls: Container[str]) -> None:
        self.examples = examples = [example for book in shelf for example in book]
        self.books = np.repeat(np.arange(len(shelf)), [*map(len, shelf)])
        self.is_close = np.array([example.key in calls for example in examples])
        readings = [example.reading for example in examples]

        self.common, self.own_traits = _common_in(shelf), Glossary(Counter()).traits([]).shape[1]
        numbers = {token: number for number, token in enumerate(self.common)}
        tokens = (plain_token(token) for reading in readings for token in reading.tokens)
        self.numbers = torch.tensor([numbers.get(token, len(numbers)) for token in tokens])
        self.traits = torch.from_numpy(np.concatenate([reading.traits for reading in readings]))
        self.sizes = np.array([len(reading.tokens) for reading in readings])
        self.starts = self.sizes.cumsum() - self.sizes

        self.names = sorted(readings[0].whole)
        wholes = torch.tensor([[float(r.whole[name]) for name in self.names] for r in readings])
        self.means, self.spreads = wholes.mean(0), wholes.std(0).clamp(min=_LEAST_SPREAD)
        self.wholes = (wholes - self.means) / self.spreads

        labels = [example.label for example in examples]
        self.by_rules = torch.tensor([[e.rules * say for say in _RULES_SAY] for e in examples])
        self.wanted = torch.tensor(
            [
                [grade - MIDDLING, grade > MIDDLING, *(fault == each for each in _FAULTS)]
                for grade, fault, _ in labels
            ]
        ).float()
        self.wanted[self.is_close, 0] += _STRICTNESS
        # Not all the close calls have their faults named.
        is_named = (grade > MIDDLING or bool(fault) for grade, fault, _ in labels)
        self.is_known = torch.tensor([[True, *[each] * len(_FAULTS)] for each in is_named]).float()


def _common_in(shelf: Sequence[list[Example]]) -> list[str]:
    """By the books that have a token as well as its uses, so that no book's names are learned."""
    books = [Counter(plain_token(t) for e in book for t in e.reading.tokens) for book in shelf]
    uses, spread = Counter[str](), Counter[str]()
    for book in books:
        uses.update(book)
        spread.update(book.keys())
    return sorted(uses, key=lambda token: (-uses[token] * spread[token], token))[:_COMMON]
