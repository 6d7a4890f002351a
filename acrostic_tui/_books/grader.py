"""The grade that an editor would give a quote, as some small trained networks expect it.

Each reads a word with its neighbours, which rules cannot. `python -m tools.grader` trains them.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from math import log
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from acrostic_tui._dictionary.parts import parts_of
from acrostic_tui._dictionary.taste import GRIM
from acrostic_tui._subject.vectors import STEPS, Floats, load_table
from solver import MAX_ENTRY_LETTERS, letters_of

WEIGHTS_PATH = Path(__file__).parent / "data" / "grader.npz"
SPANS = (1, 2, 4)  # how far away a token's neighbours are, layer by layer
PLACES = 12  # the opening tokens, whose place is known to the networks
MIDDLING = 3  # on a scale of five
CHARACTER_USES = 8  # from which a name is of the book, and not of the world
FEW_USES = 2  # of a word, in the whole book
# A short book's counts of its words tell little, so it is taken to be like any other.
LEAST_SIZE = 20_000  # words
USUAL_FRESH, USUAL_WORN = 0.22, -9.09  # the share of words with few uses; a word's log share

_TOKEN = re.compile(r"[^\W_]+|['’](?:s|t|re|ve|ll|m|d)\b|\S")
_BATCH = 24  # quotes, whose states fit in the processor's cache
_PLAIN_MARKS = str.maketrans("’‘“”", "''\"\"")
_PARTS = "nsvzdpgacr"
_LIVELY, _SOLID = 70, 60
_VECTOR_LENGTH = 4  # so that a token's meaning weighs about as much as its other traits


class Reading(NamedTuple):
    """What the networks are told of a quote."""

    tokens: list[str]
    traits: Floats  # a row for each token: the `Glossary`'s traits, and then its ties
    whole: Mapping[str, float]


@dataclass(frozen=True, eq=False)
class Networks:
    """The weights, with one network after another on the first axis. Their grades are averaged."""

    by_token: Floats  # for each common token, and then for all others
    by_place: Floats
    by_trait: Floats
    mixing: Floats  # for each span: from the left neighbour, the token, and the right neighbour
    mixing_bias: Floats
    overall: Floats  # from the maximum over all tokens, into the last mixing
    hidden: Floats  # from the mean and the maximum over all tokens, and the traits of the whole
    hidden_bias: Floats
    grade: Floats
    grade_bias: Floats

    def grades(
        self, sizes: Sequence[int], numbers: NDArray[np.intp], traits: Floats, wholes: Floats
    ) -> Floats:
        """Of quotes with so many tokens, whose `numbers` and `traits` follow one another."""
        # Each quote has a row. The blanks after it are kept at zero, so they add nothing.
        places, counts = np.arange(max(sizes) + max(SPANS)), np.array(sizes)
        is_token = places < counts[:, None]
        nets, _, width = self.by_token.shape
        rows = np.zeros((nets, *is_token.shape, width), np.float32)
        rows[:, is_token] = self.by_token[:, numbers] + traits @ self.by_trait
        rows += self.by_place[:, None, places.clip(max=PLACES - 1)]
        state = rows.reshape(nets, -1, width)
        rows[:, ~is_token] = 0
        for layer, span in enumerate(SPANS):
            left, own, right = self.mixing[:, layer].swapaxes(0, 1)
            mixed = state @ own + self.mixing_bias[:, layer, None]
            mixed[:, span:] += state[:, :-span] @ left
            mixed[:, :-span] += state[:, span:] @ right
            if span == SPANS[-1]:
                mixed.reshape(rows.shape)[:] += (rows.max(axis=2) @ self.overall)[:, :, None]
            state += np.maximum(mixed, 0, out=mixed)
            rows[:, ~is_token] = 0
        means = (is_token / counts[:, None]).astype(np.float32)[:, None] @ rows
        pooled = np.dstack([means[:, :, 0], rows.max(axis=2), np.tile(wholes, (nets, 1, 1))])
        hidden = np.maximum(pooled @ self.hidden + self.hidden_bias[:, None], 0)
        return np.asarray((hidden @ self.grade[..., None]).mean(0)[:, 0] + self.grade_bias.mean())


class Weights(NamedTuple):
    common: list[str]  # the tokens that have a state of their own
    wholes: list[str]  # the traits of a whole quote, in order
    glance: Networks  # told only of each token by itself, and trained to foresee the others
    close: Networks


class Glossary:
    """The traits of a book's tokens, each worked out once."""

    def __init__(self, uses: Counter[str]) -> None:
        self._uses, self._size = uses, uses.total()
        self._rows = {".": 0}
        self._traits = self._traits_of(["."])

    def traits(self, tokens: Sequence[str]) -> Floats:
        """A row for each: what it means, what kind of word it is, and how the book uses it."""
        if new := [token for token in dict.fromkeys(tokens) if token not in self._rows]:
            start, end = len(self._rows), len(self._rows) + len(new)
            if end > len(self._traits):
                self._traits = np.pad(self._traits, [(0, end), (0, 0)])
            self._traits[start:end] = self._traits_of(new)
            self._rows.update(zip(new, range(start, end), strict=True))
        return self._traits[[*map(self._rows.__getitem__, tokens)]]

    def _traits_of(self, tokens: Sequence[str]) -> Floats:
        table = load_table()
        keys = [letters_of(t)[:MAX_ENTRY_LETTERS] if t.isalpha() else "" for t in tokens]
        rows = table.rows_of(np.array(keys, np.bytes_))
        scores, weights = table.scores[rows], table.weights[rows]
        ranks = scores >= _LIVELY, scores >= _SOLID, scores == GRIM, rows >= 0
        meanings = table.vectors[rows] * np.float32(_VECTOR_LENGTH / STEPS)
        wear = np.array([*map(self._wear, tokens)]) * (weights > 0)[:, None]
        listed = np.column_stack((weights, meanings, table.costs[rows] / 10, *ranks, wear))
        written = [*map(self._as_written, tokens)]
        return np.hstack([listed * (rows >= 0)[:, None], written], dtype=np.float32)

    def _wear(self, token: str) -> tuple[float, float]:
        """A word that the book harps on is part of its story, which a solver has not read."""
        if self._size < LEAST_SIZE:
            return 0, USUAL_FRESH
        count = self._uses.get(token.lower(), 0) + self._uses.get(token.capitalize(), 0)
        return (log((count + 1) / self._size) - USUAL_WORN) / 2, count <= FEW_USES

    def _as_written(self, token: str) -> list[float]:
        uses, lower, is_capital = self._uses, token.lower(), token[0].isupper()
        is_name = is_capital and len(token) > 1 and uses[token] > 2 * uses[lower]
        part = parts_of(lower)[0] if token.isalpha() else ""
        return [
            is_capital,
            is_name,
            is_name and uses[token] >= CHARACTER_USES,
            token[0].isdigit(),
            min(len(token), MAX_ENTRY_LETTERS) / 10,
            *[part == each for each in _PARTS],
        ]


class Grader:
    """For the quotes of one book. A grade is what to add to the verdict of the rules."""

    def __init__(self, glossary: Glossary, weights: Weights | None = None) -> None:
        self._weights = weights = weights or load_weights()
        self._glossary = glossary
        numbers = {token: number for number, token in enumerate(weights.common)}
        self._number_of = cache(lambda token: numbers.get(plain_token(token), -1))

    def glance(self, quotes: Sequence[str]) -> list[float]:
        """Quick enough for thousands. None may be blank."""
        tokens = [*map(tokens_of, quotes)]
        order, grades = np.argsort([*map(len, tokens)]), np.empty(len(quotes))
        self._glossary.traits([*dict.fromkeys(chain(*tokens))])  # quicker all at once
        for start in range(0, len(order), _BATCH):
            batch = [tokens[place] for place in order[start : start + _BATCH]]
            joined, wholes = [*chain(*batch)], np.empty((len(batch), 0), np.float32)
            grades[order[start : start + _BATCH]] = self._weights.glance.grades(
                [*map(len, batch)], self._numbers(joined), self._glossary.traits(joined), wholes
            )
        return [*map(float, grades.round(3))]

    def grade(self, reading: Reading) -> float:
        tokens, traits, whole = reading
        wholes = np.array([[whole[name] for name in self._weights.wholes]], np.float32)
        [grade] = self._weights.close.grades([len(tokens)], self._numbers(tokens), traits, wholes)
        return round(float(grade), 3)

    def _numbers(self, tokens: list[str]) -> NDArray[np.intp]:
        return np.fromiter(map(self._number_of, tokens), np.intp)


def tokens_of(quote: str) -> list[str]:
    """Its words and marks."""
    plain = re.sub(r"\[(\w)\]", r"\1", quote) if "[" in quote else quote
    return _TOKEN.findall(plain.replace("--", "—"))


def plain_token(token: str) -> str:
    return token.lower().translate(_PLAIN_MARKS)


def meanings_in(traits: Floats) -> tuple[Floats, Floats]:
    """From the `Glossary`'s traits: how much each token says, and its vector."""
    return traits[:, 0], np.asarray(traits[:, _meaning_columns()] / _VECTOR_LENGTH, np.float32)


@cache
def load_weights() -> Weights:
    with np.load(WEIGHTS_PATH) as file:
        # Any change to the word list can turn the vectors' axes, so the weights are turned too.
        turn = load_table().axes.T @ file["axes"]

        def networks(kind: str) -> Networks:
            names = (name for name in file if name.startswith(kind))
            nets = Networks(**{n.removeprefix(kind): file[n].astype(np.float32) for n in names})
            nets.by_trait[:, _meaning_columns()] = turn @ nets.by_trait[:, _meaning_columns()]
            return nets

        common, wholes = file["common"].tolist(), file["wholes"].tolist()
        return Weights(common, wholes, networks("glance."), networks("close."))


def _meaning_columns() -> slice:
    return slice(1, 1 + load_table().vectors.shape[1])
