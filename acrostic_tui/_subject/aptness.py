"""The chance that an editor would call an entry apt. `tools.wordlist.aptness` fits the weights.

Being near the passage as a whole is not enough, since much is near it only in kind. An apt entry is
near one of the words that name the subject, and nearer than such words usually are.
"""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from acrostic_tui._subject.keywords import Reading
from acrostic_tui._subject.vectors import STEPS, Floats, Table, unit
from solver import GOOD_SCORE

RULES_PATH = Path(__file__).parent / "data" / "rules.json"

_CORE = 30  # nearest entries, which are taken to be the subject
_FELLOWS = 3  # of the core, to be near
_SHARPNESS = 4  # so that one very near word counts for more than several that are fairly near
_SHARE_POWER = 0.15  # a word with little share still counts, if the entry is very near it
_PRODUCTS = 1500  # at a time: more would wake BLAS's threads, which costs more than all the sums


class Rule(NamedTuple):
    words: Floats  # the weights of `word_traits`
    entries: Floats  # and of `Topic.traits`


class Entries(NamedTuple):
    vectors: Floats  # stretched
    crowding: NDArray[np.uint8]
    is_name: NDArray[np.bool_]
    is_phrase: NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Topic:
    """What a passage is about. Its vectors are stretched."""

    closeness: Floats  # of every row of the table
    words: Entries
    shares: Floats  # of the words
    whole: Floats
    core: Floats  # a row for each entry

    def traits(self, entries: Entries) -> Floats:
        """Return a row of traits for each entry."""
        near = products(entries.vectors, np.vstack([self.whole, self.core]))
        to_words = products(entries.vectors, self.words.vectors).clip(min=0)
        source = (to_words * self.shares**_SHARE_POWER).argmax(axis=1)
        sharply = np.einsum("ij,j", to_words**_SHARPNESS, self.shares)
        traits = (
            sharply ** (1 / _SHARPNESS),
            to_words.max(axis=1),
            near[:, 0],
            np.sort(near[:, 1:])[:, -_FELLOWS - 1 : -1].mean(axis=1),  # the nearest may be itself
            entries.crowding / STEPS,
            self.words.crowding[source] / STEPS,
            entries.is_name,
            entries.is_name & self.words.is_name[source],  # one golfer is much like another
            entries.is_phrase,
        )
        return np.column_stack(traits).astype(np.float32)


def topic_of(table: Table, reading: Reading, shares: Floats) -> Topic:
    """Where no word is known, the meaning of the whole stands in for one."""
    words, whole = entries_at(table, [*reading.words.values()]), table.stretched(reading.meaning)
    if not reading.words:
        no, usual = np.zeros(1, np.bool_), np.median(table.crowding, keepdims=True)
        words, shares = Entries(whole[None], usual.astype(np.uint8), no, no), np.ones(1, np.float32)
    aim = unit(whole) + unit(shares @ words.vectors)
    closeness = table.closeness(unit(aim * table.stretch))
    rows = nearest(np.where(table.scores >= GOOD_SCORE, closeness, -1), _CORE)[:_CORE]
    return Topic(closeness, words, shares, whole, table.stretched(table.vectors[rows]))


def entries_at(table: Table, rows: NDArray[np.intp] | list[int]) -> Entries:
    vectors = table.stretched(table.vectors[rows])
    return Entries(vectors, table.crowding[rows], table.is_name[rows], table.is_phrase[rows])


def entries_made_of(table: Table, pieces: NDArray[np.int32]) -> Entries:
    """Guess at entries that the table lacks, from their pieces."""
    weights = table.weights[pieces] * (pieces >= 0)
    vectors = table.stretched(np.einsum("ep,epa->ea", weights, table.vectors[pieces]))
    chief = pieces[np.arange(len(pieces)), weights.argmax(axis=1)]
    return Entries(vectors, table.crowding[chief], table.is_name[chief], pieces[:, 1] >= 0)


def nearest(closeness: Floats, count: int) -> NDArray[np.intp]:
    """Return the places of the closest, in order, with any that tie for last."""
    if len(closeness) <= count:
        return np.argsort(-closeness, kind="stable")
    places = np.flatnonzero(closeness >= np.partition(closeness, -count)[-count])
    return places[np.argsort(-closeness[places], kind="stable")]


def products(many: Floats, few: Floats) -> Floats:
    """Return the closeness of each to each. Whole steps make it the same on every machine."""
    runs = np.array_split(many, len(many) * len(few) // _PRODUCTS + 1)
    return np.asarray(np.concatenate([run @ few.T for run in runs]) / STEPS**2)


@cache
def load_rule(with_model: bool) -> Rule:
    rule = json.loads(RULES_PATH.read_text("ascii"))["model" if with_model else "table"]
    return Rule(*(np.array(rule[name], np.float32) for name in Rule._fields))
