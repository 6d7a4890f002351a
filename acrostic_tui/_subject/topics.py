"""The table of topics, which is model-labelled. `tools.wordlist.topics` builds it.

Each entry has a few topics: those of the quotes that it would be apt to. A passage's own words have
them too, so "oak" and "acorn" both speak for trees, and so for SAPLING. A pitcher speaks for
baseball, and not for golf, however near the two are in kind.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from acrostic_tui._subject.vectors import Floats

TOPICS_PATH = Path(__file__).parent / "data" / "topics.npz"
MOST_TOPICS = 4  # of an entry

Numbers = NDArray[np.uint16]  # of topics. 0 is none


@dataclass(frozen=True, eq=False)
class Topics:
    names: NDArray[np.bytes_]
    of_row: Numbers  # for each row of the table: the topic that it names, and then its own
    is_borrowed: NDArray[np.bool_]  # for each row, whether those are only its root's
    broader: Numbers  # for each topic, its own
    vectors: NDArray[np.int8]  # stretched
    sizes: NDArray[np.uint16]  # how many entries have each
    usual: Floats  # the share of all passages in which a word speaks for each


@cache
def load_topics() -> Topics:
    with np.load(TOPICS_PATH) as arrays:
        return Topics(**arrays)
