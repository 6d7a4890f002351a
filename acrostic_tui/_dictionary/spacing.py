"""Putting the spaces back in a phrase that has lost them: ONTHATNOTE.

A wrong "(2 wds.)" misleads a solver, so a reading is sure only if no other comes close, and each of
its gaps is one that English does not close up.
"""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from acrostic_tui._dictionary.roots import known_words
from solver import GOOD_SCORE, Entry, letters_of

_PIECE_COST = 10  # less a word's commonness, as in roots.py
_MOST_COST_PER_LETTER = 1.9
_MARGIN = 2  # by which a sure reading beats the next
_RARELY_CLOSED = 0.25
_SHORT_WORDS = "a i am an as at be by do go he hi if in is it me my no of oh on or so to up us we"
_CONTRACTIONS = (
    "I'm I've I'd it'll you're you've you'll you'd he's she's we've we'd they're they've they'll "
    "that's what's who's there's here's where's how's isn't aren't wasn't weren't don't doesn't "
    "didn't can't won't couldn't wouldn't shouldn't haven't hasn't ain't I'll"
)
_RARE_COST = 9
_NEVER_LAST = ("a", "i", "an", "the", "or", "and", "im", "am", "ness", "have")
_PREFIXES = ("a", "as", "be", "for", "in", "id", "im")


class Spacing(NamedTuple):
    text: str
    is_sure: bool


class Spacer:
    """Learns from a spaced list how its words are spelled, and which of them form compounds."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        known = known_words()
        self._costs = {
            word: _PIECE_COST - commonness
            for word, commonness in known.items()
            if len(word) > 3 or (len(word) == 3 and commonness >= 3)
        }
        self._costs |= {word: _PIECE_COST - known.get(word, 6) for word in _SHORT_WORDS.split()}
        self._spellings: dict[str, str] = {}
        self._pairs: set[tuple[str, str]] = set()
        self._open: Counter[tuple[str, int]] = Counter()  # by word, and its side of the gap
        self._closed: Counter[tuple[str, int]] = Counter()
        for text, score in entries:
            self._learn(text, score)
        self._spellings["i"] = "I"
        for spelling in _CONTRACTIONS.split():
            self._spellings[word := _plain(spelling)] = spelling
            self._costs[word] = 4
        del self._spellings["ill"]
        self._starts = {word[:end] for word in self._costs for end in range(1, len(word) + 1)}

    def space(self, letters: str) -> Spacing | None:
        """Space some lower-case letters. Return None if they are one word, or no known words."""
        if letters in self._costs:
            return None
        if letters.endswith("s") and (singular := self._spellings.get(letters[:-1])):
            return Spacing(singular + "s", True) if re.search("[ -]", singular) else None
        readings = self._readings(letters)
        if not readings or readings[0][0] > _MOST_COST_PER_LETTER * len(letters):
            return None
        (cost, words), *others = readings
        is_clear = all(other - cost >= _MARGIN for other, _ in others)
        is_sure = is_clear and words[-1] not in _NEVER_LAST and self._has_sure_gaps(words)
        return Spacing(self._spelled(words), is_sure)

    def _learn(self, text: str, score: int) -> None:
        words = [*map(_plain, text.split())]
        if len(words) > 1 or score >= GOOD_SCORE - 10:
            self._spellings["".join(words)] = text
        for pair in pairwise(words):
            self._pairs.add(pair)
            self._open.update(zip(pair, (0, 1), strict=True))
        for word in words[:1] * (len(words) == 1):
            for cut in range(2, len(word) - 1):
                if (head := word[:cut]) in self._costs and (tail := word[cut:]) in self._costs:
                    self._closed.update(((head, 0), (tail, 1)))

    def _readings(self, letters: str) -> list[tuple[int, tuple[str, ...]]]:
        """Return the two cheapest ways to read the letters as words."""
        best: list[list[tuple[int, tuple[str, ...]]]] = [[] for _ in range(len(letters) + 1)]
        best[0].append((0, ()))
        for start in range(len(letters)):
            if not (before := sorted(best[start])[:2]):
                continue
            for end in range(start + 1, len(letters) + 1):
                if (word := letters[start:end]) not in self._starts:
                    break
                if cost := self._costs.get(word):
                    best[end] += [(total + cost, (*words, word)) for total, words in before]
        return sorted(best[-1])[:2]

    def _has_sure_gaps(self, words: tuple[str, ...]) -> bool:
        gaps, length = [*pairwise(words)], sum(map(len, words))
        if any(gap[1] == "i" and gap not in self._pairs for gap in gaps):
            return False
        if len(words) > 2:
            are_known = max(map(self._costs.__getitem__, words)) < _RARE_COST
            signs = sum(map(self._is_open, gaps)) + ("'" in self._spelled(words))
            return are_known and 2 * length >= 5 * len(words) and signs > 1
        is_prefixed = words[0] in _PREFIXES and gaps[0] not in self._pairs
        return length > 6 and not is_prefixed and self._is_open(gaps[0])

    def _is_open(self, pair: tuple[str, str]) -> bool:
        def closing(side: tuple[str, int]) -> float:
            return (self._closed[side] + 0.3) / (self._closed[side] + self._open[side] + 1.5)

        shares = [closing(side) for side in zip(pair, (0, 1), strict=True)]
        return pair in self._pairs or (
            max(shares) < 2 * _RARELY_CLOSED and min(shares) < _RARELY_CLOSED
        )

    def _spelled(self, words: tuple[str, ...]) -> str:
        """Join the words, with the capitals and marks of the longest runs that the list has."""
        parts, start = [], 0
        while start < len(words):
            for end in range(len(words), start, -1):
                spelling = self._spellings.get("".join(words[start:end]), "")
                if (
                    end == start + 1
                    or len(re.split("[ -]" if end - start > 2 else " ", spelling)) == end - start
                ):
                    break
            is_title = end == start + 1 and " " in spelling
            parts.append(words[start] if is_title or not spelling else spelling)
            start = end
        return re.sub(r"^ill(?= \S+ )", "I'll", " ".join(parts))


def _plain(word: str) -> str:
    return word if word.isalpha() and word.islower() else letters_of(word).lower()
