"""The traits that tell whether an editor would call an entry apt.

Being near the passage as a whole is not enough, since much is near it only in kind. An apt entry
has one of the passage's topics, or is nearer to a keyword than such words usually are.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from acrostic_tui._subject.gist import Gist, nearest
from acrostic_tui._subject.keywords import BROAD_AXES
from acrostic_tui._subject.topics import Numbers, load_topics
from acrostic_tui._subject.vectors import STEPS, Floats, Table

_FELLOWS = 3  # of the core, to be near
_SHARPNESS = 4  # so that one very near word counts for more than several that are fairly near
_SHARE_POWER = 0.15  # a word with little share still counts, if the entry is very near it
_CHIEF_TOPICS = 8
_TOPIC_WEIGHT = 0.35  # beside closeness, in choosing the entries to weigh


class Entries(NamedTuple):
    vectors: Floats  # stretched
    rows: NDArray[np.intp]  # of the table: their own, or their chief pieces'
    is_phrase: NDArray[np.bool_]


def entries_at(table: Table, rows: NDArray[np.intp]) -> Entries:
    return Entries(table.stretched(table.vectors[rows]), rows, table.is_phrase[rows])


def entries_made_of(table: Table, pieces: NDArray[np.int32]) -> Entries:
    """Guess at entries that the table lacks, from their pieces."""
    weights = table.weights[pieces] * (pieces >= 0)
    vectors = table.stretched(np.einsum("ep,epa->ea", weights, table.vectors[pieces]))
    chief = pieces[np.arange(len(pieces)), weights.argmax(axis=1)]
    return Entries(vectors, chief.astype(np.intp), pieces[:, 1] >= 0)


def promise(gist: Gist) -> Floats:
    """Return for every row of the table a quick guess, which says whether it is worth weighing."""
    pulls = _TOPIC_WEIGHT * np.sqrt(gist.topics)
    by_topic: Floats = np.maximum.reduce([*map(pulls.take, load_topics().of_row.T[:4])])
    return gist.closeness + by_topic


def entry_traits(table: Table, gist: Gist, entries: Entries) -> Floats:
    """Return a row of traits for each entry."""
    rows = entries.rows
    traits = (
        *_by_meaning(table, gist, entries),
        *_by_topic(gist, entries, load_topics().of_row[rows]),
        load_topics().is_borrowed[rows],
        table.crowding[rows] / STEPS,
        table.is_name[rows],
        entries.is_phrase,
        table.costs[rows],
        table.scores[rows].clip(45, 75),
        table.weights[rows],
        entries.vectors[:, : BROAD_AXES // 2] / STEPS,
    )
    return np.column_stack(traits).astype(np.float32)


def _by_meaning(table: Table, gist: Gist, entries: Entries) -> tuple[NDArray[np.generic], ...]:
    # Where no word is known, the meaning of the whole stands in for one.
    words = table.stretched(table.vectors[gist.rows]) if gist.rows else gist.whole[None]
    shares, rows = (gist.shares, gist.rows) if gist.rows else (np.ones(1, np.float32), [0])
    to_words = _closeness(entries.vectors, words).clip(min=0)
    sources = np.array(rows)[(to_words * shares**_SHARE_POWER).argmax(axis=1)]
    to_core = np.sort(_closeness(entries.vectors, gist.core))
    return (
        (np.square(np.square(to_words)) @ shares) ** (1 / _SHARPNESS),
        to_words @ shares,
        to_words.max(axis=1),
        _closeness(entries.vectors, gist.whole[None]),
        to_core[:, -_FELLOWS - 1 : -1].mean(axis=1),  # the nearest may be itself
        table.crowding[sources] / STEPS,
        table.is_name[entries.rows] & table.is_name[sources],  # one golfer is much like another
    )


def _by_topic(gist: Gist, entries: Entries, named: Numbers) -> tuple[NDArray[np.generic], ...]:
    topics, chief = load_topics(), nearest(gist.topics, _CHIEF_TOPICS)[:_CHIEF_TOPICS]
    vectors, likelihoods = topics.vectors.astype(np.float32), gist.topics[chief]
    akin = (_closeness(vectors, vectors[chief]).clip(min=0) ** 2 @ likelihoods)[named] * (named > 0)
    within = gist.topics[topics.broader].max(axis=1)[named]
    chances, votes = np.sqrt(gist.topics)[named], np.sqrt(gist.votes)[named]
    best = named[np.arange(len(named)), (chances + 0.1 * votes).argmax(axis=1)]
    to_chief = _closeness(entries.vectors, vectors[chief]).clip(min=0)
    return (
        chances[:, :3],
        np.sort(chances)[:, -2:],
        np.square(chances).sum(axis=1),
        votes[:, :2],
        votes.max(axis=1),
        (votes > 0).sum(axis=1),
        akin[:, 1],
        akin.max(axis=1),
        akin.sum(axis=1) / (named > 0).sum(axis=1).clip(min=1),
        within[:, 1],
        within.max(axis=1),
        np.log1p(topics.sizes[best], dtype=np.float32),
        np.log(topics.usual[best]),
        _closeness(vectors, gist.whole[None])[named[:, 1]],
        np.einsum("ea,ea->e", entries.vectors, vectors[best]) / STEPS**2,
        (named[:, 1:] > 0).sum(axis=1),
        np.log1p(topics.sizes[named[:, 0]], dtype=np.float32),
        to_chief**2 @ likelihoods,
        np.tile(likelihoods[[0, 2]], (len(named), 1)),
    )


def _closeness(many: Floats, few: Floats) -> Floats:
    """Of each to each. Whole steps make it the same on every machine."""
    return np.asarray(many @ few.T / STEPS**2)
