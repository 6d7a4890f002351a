"""What was noted of each entry as it was clued: its field, and whom it suits. It is model-labelled.

A line of data/labels.txt is an entry's letters, its field, and its flags: k if a child of ten knows
it, s if it would sour a celebration, and - for neither. The bank has just these entries.
"""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from acrostic_tui._dictionary.audience import Audience
from acrostic_tui._dictionary.roots import commonness_of, roots_by_word
from acrostic_tui._dictionary.sorted_lines import line_beginning, mapped
from acrostic_tui._dictionary.taste import load_rules
from solver import Lexicon, letters_of

PATH = Path(__file__).parent / "data" / "labels.txt"
FIELDS = (
    "nature", "food", "place", "history", "myth", "books", "words", "art", "music", "screen",
    "sport", "science", "work", "home", "travel", "people", "general",
)  # fmt: skip

_EVERYDAY = 3  # The commonness from which a child is taken to know a word that has no label.
_MOST_HARD_WORDS = 0.1  # of a passage's content words, for children
_LONGEST_SENTENCE = 22  # words, on average, likewise


class Label(NamedTuple):
    field: str
    is_known_to_children: bool
    is_sour: bool


@lru_cache(maxsize=1 << 14)
def label_of(text: str) -> Label | None:
    with mapped(PATH) as lines:
        parts = line_beginning(lines, f"{letters_of(text)} ").split()
    return Label(parts[1], "k" in parts[2], "s" in parts[2]) if parts else None


@lru_cache(maxsize=4)
def rows_for(lexicon: Lexicon, audience: Audience = Audience.GENERAL) -> NDArray[np.bool_]:
    """Mark the rows that the bank has clues for, and that suit the audience."""
    letters, _, flags = _columns()
    if audience is not Audience.GENERAL:
        is_kind = np.strings.find(flags, b"s") < 0
        is_known = np.strings.find(flags, b"k") >= 0
        letters = letters[is_known if audience is Audience.CHILDREN else is_kind]
    chosen = np.zeros(len(lexicon), np.bool_)
    if lexicon:
        rows = lexicon.letters.searchsorted(letters.astype(lexicon.letters.dtype))
        chosen[rows[lexicon.letters.take(rows, mode="clip") == letters]] = True
    return chosen


def have_fields(letters: NDArray[np.bytes_]) -> NDArray[np.bool_]:
    """Mark the entries that belong to some field, as "tugboat" does and "somewhat" does not."""
    known, fields, _ = _columns()
    rows = known.searchsorted(letters.astype(known.dtype)).clip(max=len(known) - 1)
    return np.asarray((known[rows] == letters) & (fields[rows] != b"general"))


def sour_words(prose: str) -> list[str]:
    """Return the words that are grim, or would sour a celebration."""
    grim = load_rules("grim")
    return [
        word
        for root, word in roots_by_word(prose).items()
        if not _sour_roots().isdisjoint((root, word.lower()))
        or grim.matches(word, [root])
        or ((label := _label_in_prose(word, root)) and label.is_sour)
    ]


def suits(prose: str, audience: Audience) -> bool:
    """Tell whether a passage is fit for the audience."""
    if audience is not Audience.CHILDREN:
        return audience is Audience.GENERAL or not sour_words(prose)
    words = roots_by_word(prose)
    hard = [
        word for root, word in words.items() if not any(map(_is_known_to_children, (word, root)))
    ]
    # A story for children may have a witch or a quarrel, but only in words that they know.
    sour = sour_words(prose)
    return (
        len(hard) <= _MOST_HARD_WORDS * len(words)
        and len(prose.split()) <= _LONGEST_SENTENCE * max(len(re.findall("[.!?]+", prose)), 1)
        and len(sour) <= 1
        and not any(word in hard or load_rules("grim").matches(word) for word in sour)
    )


def _is_known_to_children(word: str) -> bool:
    label = label_of(word)
    return label.is_known_to_children if label else commonness_of(word) >= _EVERYDAY


def _label_in_prose(word: str, root: str) -> Label | None:
    return label_of(word) or label_of(root)


@cache
def _sour_roots() -> frozenset[str]:
    """The plainest words are not in the bank, and so have no labels."""
    return frozenset(PATH.with_name("sour.txt").read_text("ascii").partition("\n")[2].split())


@cache
def _columns() -> tuple[NDArray[np.bytes_], ...]:
    cells = PATH.read_bytes().split()
    return tuple(np.array(cells[column::3], np.bytes_) for column in range(3))
