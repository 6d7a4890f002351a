"""What a passage is about: its keywords, its topics, and the entries nearest to it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from acrostic_tui._subject.keywords import BROAD_AXES, Reading, word_traits
from acrostic_tui._subject.rules import Rule
from acrostic_tui._subject.topics import load_topics
from acrostic_tui._subject.vectors import STEPS, Floats, Table, unit
from solver import GOOD_SCORE

_NEAREST = 40  # topics that are weighed though no word speaks for them
_CORE = 30  # nearest entries, which are taken to be the subject
_EMPHASIS = 1.5  # the power of a word's chance, so that many unlikely words do not outweigh one


class Gist(NamedTuple):
    """Its vectors are stretched."""

    rows: list[int]  # of its words, in the table
    keyness: Floats  # each word's chance of naming the subject
    whole: Floats
    closeness: Floats  # of every row of the table
    core: Floats  # a row for each entry
    topics: Floats  # the chance of every topic
    votes: Floats  # for every topic, the keyness of the words that speak for it

    @property
    def shares(self) -> Floats:
        return _shares(self.keyness)


def gist_of(table: Table, reading: Reading, for_words: Rule, for_topics: Rule) -> Gist:
    rows, whole = [*reading.words.values()], table.stretched(reading.meaning)
    keyness = for_words.chances(word_traits(table, reading)) if rows else np.zeros(0, np.float32)
    aim = unit(whole) + unit(_shares(keyness) @ table.stretched(table.vectors[rows]))
    closeness = table.closeness(unit(aim * table.stretch))
    core = nearest(np.where(table.scores >= GOOD_SCORE, closeness, -1), _CORE)[:_CORE]
    numbers, traits = topic_traits(table, reading, keyness)
    topics, votes = np.zeros((2, len(load_topics().names)), np.float32)
    topics[numbers] = for_topics.chances(traits)
    np.add.at(votes, load_topics().of_row[rows], keyness[:, None])
    votes[0] = 0
    return Gist(
        rows, keyness, whole, closeness, table.stretched(table.vectors[core]), topics, votes
    )


def topic_traits(
    table: Table, reading: Reading, keyness: Floats
) -> tuple[NDArray[np.intp], Floats]:
    """Return the topics that a passage may have, with a row of traits for each."""
    topics, rows = load_topics(), [*reading.words.values()]
    words, whole = table.stretched(table.vectors[rows]), table.stretched(reading.meaning)
    aims = np.array([whole, table.stretched(keyness**2 @ table.vectors[rows])])
    near = aims @ topics.vectors.T.astype(np.float32) / STEPS**2
    named = topics.of_row[rows]
    wider = topics.broader[named[:, 1]]
    nearest = np.argsort(-near.sum(axis=0), kind="stable")[:_NEAREST]
    numbers = np.setdiff1d(np.concatenate([named.ravel(), wider.ravel(), nearest]), [0])
    # By word and topic: whether the word names it, has it first, has it later, or is within it.
    ties = [
        (some[:, :, None] == numbers).any(axis=1)
        for some in (named[:, :1], named[:, 1:2], named[:, 2:], wider)
    ]
    speaks = ties[0] | ties[1] | ties[2]
    in_label = np.isin(rows, [*table.words_in(reading.label).values()])
    vectors = topics.vectors[numbers].astype(np.float32)
    closeness = (words @ vectors.T).clip(min=0) / STEPS**2
    votes, is_plain = keyness @ speaks, ~table.is_phrase[rows]
    traits = (
        *(np.sqrt(keyness @ tie) for tie in ties),
        *(np.log1p(tie[is_plain].sum(axis=0)) for tie in ties),
        (keyness[:, None] * speaks).max(axis=0, initial=0),
        votes / max(votes.max(), 0.01),
        np.log1p(table.weights[rows] @ speaks),
        speaks[in_label].any(axis=0),
        ties[0][in_label].any(axis=0),
        *near[:, numbers],
        *(near[:, numbers] - near.max(axis=1, keepdims=True)),
        (np.sqrt(keyness)[:, None] * closeness).max(axis=0, initial=0),
        np.sqrt(keyness @ (closeness * ~speaks) ** 2),
        np.log(topics.sizes[numbers], dtype=np.float32),
        np.log(topics.usual[numbers]),
        np.full(len(numbers), keyness.sum()),
        vectors[:, :BROAD_AXES] / STEPS,
    )
    return numbers, np.column_stack(traits).astype(np.float32)


def nearest(closeness: Floats, count: int) -> NDArray[np.intp]:
    """Return the places of the closest, in order, with any that tie for last."""
    if len(closeness) <= count:
        return np.argsort(-closeness, kind="stable")
    places = np.flatnonzero(closeness >= np.partition(closeness, -count)[-count])
    return places[np.argsort(-closeness[places], kind="stable")]


def _shares(keyness: Floats) -> Floats:
    return np.asarray(keyness**_EMPHASIS / max((keyness**_EMPHASIS).sum(), 1e-9), np.float32)
