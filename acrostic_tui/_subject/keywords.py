"""Which words of a passage name its subject."""

import re
from typing import NamedTuple

import numpy as np

from acrostic_tui._dictionary.labels import have_fields
from acrostic_tui._subject.topics import load_topics
from acrostic_tui._subject.vectors import STEPS, Floats, Table, unit

_OPENING = 40  # characters, over which a word's credit for coming first falls by a factor of e
BROAD_AXES = 32  # enough to tell things and pursuits from manners and asides
_STEM = 6  # letters, which two forms of a word are taken to share
_SPOKEN_OF = re.compile(r"(\w+) (?:is|are|was|were|has|have|had)\b")


class Reading(NamedTuple):
    """A passage and its label, which is its title or a subject in words. Either may be empty."""

    passage: str
    label: str
    words: dict[str, int]  # as `Table.words_in` gives them
    meaning: Floats  # of the whole


def word_traits(table: Table, reading: Reading) -> Floats:
    """Return a row of traits for each word, of which there must be one."""
    rows = [*reading.words.values()]
    in_label = np.isin(rows, [*table.words_in(reading.label).values()])
    vectors = table.vectors[rows] / np.float32(STEPS)
    central = vectors @ reading.meaning
    # A phrase is near its own words, which says nothing.
    parts = [{*word.lower().split()} for word in reading.words]
    apart = np.array([[one.isdisjoint(other) for other in parts] for one in parts])
    echoed = (vectors @ vectors.T * apart * table.topicality[rows]).max(axis=1) / STEPS
    places = np.array([reading.passage.find(word.split()[0]) for word in reading.words])
    titled = unit((table.topicality[rows] * in_label) @ vectors)
    spoken_of = {*_SPOKEN_OF.findall(reading.passage)}
    topics = load_topics()
    named = topics.of_row[rows]
    is_shared = (named[:, None, :, None] == named[:, None]) & (named[:, None, :, None] > 0)
    sharing = is_shared.any(axis=3) & apart[:, :, None]  # by word, other word, and topic
    traits = (
        np.log1p(sharing.any(axis=2).sum(axis=1)),
        np.log1p(sharing[:, :, :2].sum(axis=1)),
        np.log1p(topics.sizes[named[:, :2]], dtype=np.float32),
        np.log(topics.usual[named[:, :2]]),
        [min(reading.passage.count(word[:_STEM]), 3) for word in reading.words],
        np.full(len(rows), np.log(len(rows))),
        table.is_name[rows],
        central,
        central - central.max(),
        echoed,
        np.exp(-places / _OPENING) * (places >= 0),
        [word.split()[-1] in spoken_of for word in reading.words],
        in_label,
        vectors @ titled * ~in_label,
        have_fields(table.letters[rows]),
        table.crowding[rows] / STEPS,
        table.is_phrase[rows],
        table.weights[rows],
        table.topicality[rows] / np.sqrt(table.weights[rows]) / STEPS,
        vectors[:, :BROAD_AXES],
    )
    return np.column_stack(traits).astype(np.float32)
