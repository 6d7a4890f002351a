"""The roots of words, for finding dupes: two texts are dupes when they have a root in common.

Words are looked up in data/roots.txt, which `python -m tools.wordlist` builds. One that is not
there may be a phrase from a list without spaces, and is split into the likeliest known words.
"""

import re
from bisect import bisect_left
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from solver import MAX_ENTRY_LETTERS, letters_of

Roots = frozenset[str]

_TABLE = Path(__file__).parent / "data" / "roots.txt"

# Letters, with any combining accents and soft hyphens, and the apostrophes between them.
_LETTERS = r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f\xad])*"
_WORD = re.compile(rf"{_LETTERS}(?:['’‘`´]{_LETTERS})*")
_CONTRACTION = re.compile(r"(?:['’‘`´ʼ](?:s|d|m|ll|re|ve))+$", re.IGNORECASE)

# Commonness is log10 of uses in a billion words, so this less it is how surprising a piece is.
_PIECE_COST = 10
# Almost anything can be spelled with short rare words, so short pieces must be common.
_LEAST_FOR_THREE_LETTERS = 2
_TWO_LETTER_WORDS = frozenset({"go", "ox", "ax", "ad", "hi", "ho", "yo"})
_MOST_COST_PER_LETTER = 2.2


class _Known(NamedTuple):
    commonness: int
    roots: Roots


@lru_cache(maxsize=1 << 16)
def roots_of(text: str) -> Roots:
    """The roots of the content words of one answer, spaced or not: "home run" has home and run."""
    words = map(_plain, _WORD.findall(text))
    return frozenset().union(*map(_roots_of_word_or_phrase, words))


def roots_by_word(prose: str) -> dict[str, str]:
    """Each root in a quote, credit or clue, with the first word that has it, as it was typed.

    Prose has its spaces, so an unknown word is not split: there is no tin in Ustinov.
    """
    found: dict[str, str] = {}
    for typed in _WORD.findall(prose):
        for root in sorted(_roots_of_word(_plain(typed))):
            found.setdefault(root, typed)
    return found


def _plain(typed: str) -> str:
    return letters_of(_CONTRACTION.sub("", typed)).lower()


def _roots_of_word(word: str) -> Roots:
    if len(word) < 2:
        return frozenset()
    singular = word if word.endswith("ss") else word.removesuffix("s")
    known = _look_up(word) or _look_up(singular)
    return known.roots if known else frozenset([singular])


def _roots_of_word_or_phrase(word: str) -> Roots:
    whole = _roots_of_word(word)
    if not whole or len(word) > MAX_ENTRY_LETTERS or _look_up(word):
        return whole
    parts = _split(word)
    if parts is None:
        return whole
    # The whole stays a root, in case this is a name that prose has too.
    return parts | whole if parts else parts


def _split(letters: str) -> Roots | None:
    """The roots of the cheapest reading of `letters` as known words, if there is a fair one."""
    lines = _table()
    readings: dict[int, tuple[int, Roots]] = {0: (0, frozenset())}
    for start in range(len(letters)):
        if start not in readings:
            continue
        cost, roots = readings[start]
        row = 0
        for end in range(start + 1, len(letters) + 1):
            piece = letters[start:end]
            row = bisect_left(lines, piece, row)
            if row == len(lines) or not lines[row].startswith(piece):
                break
            if lines[row][len(piece)] != " " or not _is_fair(piece, known := _parse(lines[row])):
                continue
            total = cost + _PIECE_COST - known.commonness
            if end not in readings or total < readings[end][0]:
                readings[end] = total, roots | known.roots
    best = readings.get(len(letters))
    return best[1] if best and best[0] <= _MOST_COST_PER_LETTER * len(letters) else None


def _is_fair(piece: str, known: _Known) -> bool:
    if len(piece) < 3:
        return not known.roots or piece in _TWO_LETTER_WORDS
    return len(piece) > 3 or known.commonness >= _LEAST_FOR_THREE_LETTERS


def _look_up(word: str) -> _Known | None:
    lines = _table()
    row = bisect_left(lines, word)
    return _parse(lines[row]) if row < len(lines) and lines[row].startswith(word + " ") else None


@lru_cache(maxsize=1 << 14)
def _parse(line: str) -> _Known:
    """Read "sunny 3 sun", "sun 4" (its own root) or "the 7 -" (no root)."""
    word, commonness, *roots = line.split()
    return _Known(int(commonness), frozenset(roots or [word]) - {"-"})


@cache
def _table() -> list[str]:
    """The sorted lines. Searching them as they are spares the wait for a dictionary."""
    return _TABLE.read_text("ascii").splitlines()
