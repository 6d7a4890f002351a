"""The small networks that turn traits into chances. `tools.wordlist.aptness` fits them."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from acrostic_tui._subject.vectors import Floats

RULES_PATH = Path(__file__).parent / "data" / "rules.npz"


class Rule(NamedTuple):
    hidden: Floats
    hidden_bias: Floats
    out: Floats
    out_bias: Floats

    def chances(self, traits: Floats) -> Floats:
        """Return one for each row of traits."""
        logits = np.maximum(traits @ self.hidden + self.hidden_bias, 0) @ self.out + self.out_bias
        return np.asarray((1 + np.tanh(logits / 2)) / 2, np.float32)


class Rules(NamedTuple):
    words: Rule  # whether a word of a passage names its subject
    topics: Rule  # whether the passage is about a topic
    entries: Rule  # whether an entry is apt to it


@cache
def load_rules(with_model: bool) -> Rules:
    reader = "model" if with_model else "table"
    with np.load(RULES_PATH) as file:
        return Rules._make(
            Rule._make(file[f"{reader}.{rule}.{part}"].astype(np.float32) for part in Rule._fields)
            for rule in Rules._fields
        )
