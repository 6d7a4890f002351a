"""The words of a clue that give an answer away."""

import re
from functools import lru_cache

from acrostic_tui._dictionary.roots import commonness_of, roots_by_word, roots_of, words_of
from solver import letters_of

_SHORTEST_PART = 3  # letters
_LONGEST_RUN = 8  # words


def giveaway(clue: str, answer: str) -> str | None:
    """The word of a clue that is its answer, a relative of it, or a part of it: DAY in SUNDAY."""
    roots, parts = roots_of(answer), _parts_of(answer)
    for root, word in roots_by_word(clue).items():
        if root in roots or word.lower() in parts:
            return word
    return answer if answer and not forms_of_answer(answer).isdisjoint(runs_in(clue)) else None


@lru_cache(maxsize=1024)
def forms_of_answer(answer: str) -> frozenset[str]:
    """Return the letters of an answer, and of its plural or singular and its like."""
    letters = letters_of(answer)
    stem = letters.removesuffix("S") if len(letters) > 4 and not letters.endswith("SS") else letters
    endings = ("S", "ES", "D", "ED", "ING") if len(stem) > 3 else ("S",)
    return frozenset({letters, letters + "ES", stem, *(stem + ending for ending in endings)})


@lru_cache(maxsize=1024)
def runs_in(clue: str) -> frozenset[str]:
    """Return the letters of each run of whole words."""
    words = [letters for word in re.split(r"[^\w'’]+", clue) if (letters := letters_of(word))]
    ends = range(len(words) + 1)
    return frozenset(
        "".join(words[start:end])
        for start in ends
        for end in ends[start + 1 : start + 1 + _LONGEST_RUN]
    )


@lru_cache(maxsize=1024)
def _parts_of(answer: str) -> frozenset[str]:
    """Return the halves of each word that reads as two, whether or not it was made from them."""
    return frozenset(
        half
        for word in words_of(answer)
        for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
        if all(commonness_of(half) > 2 and roots_of(half) for half in (word[:cut], word[cut:]))
        for half in (word[:cut], word[cut:])
    )
