"""What the grader is told of a book's best passages, to part the close calls among them.

The rules and a glance read a quote alone. This also reads it against its book: what stands around
it, and whether its words are the book's own business or were chosen for the occasion.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache, cached_property, partial
from itertools import pairwise
from math import log
from statistics import fmean
from typing import NamedTuple

import numpy as np

from acrostic_tui._books.grader import (
    FEW_USES,
    LEAST_SIZE,
    USUAL_FRESH,
    USUAL_WORN,
    Glossary,
    Reading,
    meanings_in,
    tokens_of,
)
from acrostic_tui._books.grammar import word_set
from acrostic_tui._books.quotability import USUAL_WORDS, Appraiser, standing
from acrostic_tui._books.usage import words_in
from acrostic_tui._subject.vectors import Floats, load_table, unit

_MANY_USES = 8  # of a word, in the whole book
_RARITY_WEIGHT, _NOT_OWN = 0.7, -9.0  # in telling how much more often than usual it has a word
_USUAL_COUNTS = {"fresh": USUAL_FRESH, "worn": USUAL_WORN, "the book's own": -3.17}
_KINDS = ("past", "present", "scenic", "reflective", "archaic", "unknown", "we or you")
_COHESIVE = 0.3  # the closeness of two sentences that follow well
_OPENING_WORDS = 8
_STEM = 6  # letters, which two forms of a word are taken to share
_CONDITIONS = word_set("if when whenever")
_HE_OR_SHE = word_set("he she him her his")
_MARKS = {"exclaims": "!", "asks": "?", "semicolons": ";", "colons": ":", "commas": ","}
_SUPERLATIVE = re.compile(r"\b(?:most|best|worst|only|\w{4,}est)\b")


class Setting(NamedTuple):
    """Where a quote stands in its book."""

    before: Sequence[str]  # a few sentences
    after: Sequence[str]
    paragraph_size: int
    uncut_size: int  # in characters, like the paragraph's
    places: Mapping[str, bool]  # such as whether it opens its paragraph


class _Line:
    """One sentence. Less is asked of a quote's neighbours than of its own."""

    def __init__(self, text: str, appraiser: Appraiser) -> None:
        self._appraiser, self.text, self.written = appraiser, text, words_in(text)
        worth = appraiser.worth_of(self.written)
        self.worth = worth * USUAL_WORDS / max(len(self.written), USUAL_WORDS / 2)

    def count(self, kind: str) -> float:
        return self._appraiser.count(kind, self.written)

    @cached_property
    def tense(self) -> int:
        present, past = self.count("present"), self.count("past")
        return (present > past) - (past > present)

    @cached_property
    def stems(self) -> set[str]:
        return {*_stems(tokens_of(self.text))}

    @cached_property
    def rows(self) -> dict[str, int]:
        """In the table of vectors, of its words that say something."""
        rows = ((word, self._appraiser.row_of(word)) for word in self.written)
        return {word: row for word, row in rows if row is not None}

    @cached_property
    def meaning(self) -> Floats:
        table, rows = load_table(), [*self.rows.values()]
        return unit(table.weights[rows] @ table.vectors[rows])


class SecondLook:
    """For one book. Each sentence is read once, though it is in many passages."""

    def __init__(self, appraiser: Appraiser, glossary: Glossary) -> None:
        self._uses, self._size = appraiser.uses, max(appraiser.uses.total(), 1)
        self._lines, self._glossary = cache(partial(_Line, appraiser=appraiser)), glossary

    def read(self, sentences: Sequence[str], setting: Setting) -> Reading:
        quote = " ".join(sentences)
        lines, before, after = (
            [*map(self._lines, texts)] for texts in (sentences, setting.before, setting.after)
        )
        whole = (
            {f"{kind} words": sum(line.count(kind) for line in lines) for kind in _KINDS}
            | {"cut away": max(1 - len(quote) / max(setting.uncut_size, 1), 0)}
            | _wording(quote, lines)
            | _build(lines)
            | self._diction(lines)
            | _context(setting, before, after)
        )
        traits = self._glossary.traits(tokens := tokens_of(quote))
        ties = _ties(tokens, *meanings_in(traits), before, after)
        return Reading(tokens, np.hstack([traits, ties, _bearings(tokens)]), whole)

    def _diction(self, lines: list[_Line]) -> dict[str, float]:
        uses, costs = self._uses, load_table().costs
        telling = [
            (max(uses[word], 1), float(costs[row]))
            for line in lines
            for word, row in line.rows.items()
            if word.islower()
        ] or [(1, float(costs.max()))]
        own = sorted(
            log(count / self._size) + _RARITY_WEIGHT * rarity if count > _MANY_USES else _NOT_OWN
            for count, rarity in telling
        )
        written = (word for line in lines for word in line.written if word[1:2].isalpha())
        return {
            "rarity": fmean(rarity for _, rarity in telling),
            "fresh": fmean(count <= FEW_USES for count, _ in telling),
            "worn": fmean(log(count / self._size) for count, _ in telling),
            "the book's own": fmean(own[-2:]),
            "has a name": any(uses[word] > 2 * uses[word.lower()] for word in written),
        } | (_USUAL_COUNTS if self._size < LEAST_SIZE else {})


def _ties(
    tokens: list[str], weights: Floats, meanings: Floats, before: list[_Line], after: list[_Line]
) -> Floats:
    """Where else each token is said. "The bird" needs its context if one has just been named."""
    stems = _stems(tokens)
    is_same = np.array(stems)[:, None] == np.array(stems)
    is_echo, is_echoed = np.tril(is_same, -1).any(axis=1), np.triu(is_same, 1).any(axis=1)
    around = (set[str]().union(*(line.stems for line in side)) for side in (before, after))
    is_around = ([stem in side for stem in stems] for side in around)
    is_telling = weights > 0
    closeness = meanings @ meanings.T * (is_telling & is_telling[:, None] & ~is_same)
    columns = [
        *(weights * each for each in (*is_around, is_echo, is_echoed)),
        is_echo,
        # Scaled to about the spread of the others.
        2 * np.tril(closeness).max(axis=1),
        5 * closeness @ weights / max(weights.sum(), 1),
    ]
    return np.array(columns, np.float32).T


def _bearings(tokens: list[str]) -> Floats:
    """Whether each is in the first sentence or the last, and how far through the quote it is."""
    stops = np.cumsum([0, *(token in ".?!" for token in tokens[:-1])])
    last = max((place for place, token in enumerate(tokens) if token.isalnum()), default=0)
    columns = [stops == 0, stops >= stops[last], np.arange(len(tokens)) / len(tokens)]
    return np.array(columns, np.float32).T


def _stems(tokens: list[str]) -> list[str]:
    return [token[:_STEM].lower() for token in tokens]


def _context(setting: Setting, before: list[_Line], after: list[_Line]) -> dict[str, float]:
    return {
        **setting.places,
        "paragraph size": log(max(setting.paragraph_size, 1)),
        "worth before": fmean(line.worth for line in before) if before else 0,
        "worth after": fmean(line.worth for line in after) if after else 0,
        "next stands": standing(after[0].text) if after else 0,
    }


def _wording(quote: str, lines: list[_Line]) -> dict[str, float]:
    words = [word.lower() for line in lines for word in line.written]
    # Nothing in "the door" says which, as it does in "the door of a barn".
    bare = [p for p, word in enumerate(words) if word == "the" and "of" not in words[p + 2 : p + 4]]
    return {
        **{name: min(quote.count(mark), 6) for name, mark in _MARKS.items()},
        "quotes": '"' in quote or "“" in quote,
        "begins with a cut": quote.lstrip('"“').startswith(("[", "…")),
        "the": len(bare),
        "early the": sum(place < _OPENING_WORDS for place in bare),
        "early it": "it" in words[:_OPENING_WORDS],
        "repeats": len(words) - len({*words}),
        "condition": not _CONDITIONS.isdisjoint(words[:1]),
        "he or she": not _HE_OR_SHE.isdisjoint(words),
        "I": "i" in words,
        "you": "you" in words,
        "and": words.count("and"),
        "than": "than" in words,
        "superlative": bool(_SUPERLATIVE.search(quote)),
    }


def _build(lines: list[_Line]) -> dict[str, float]:
    """A sentence that is there only to make up the length is a loose end."""
    first, last, is_one = lines[0], lines[-1], len(lines) == 1
    closeness = (float(one.meaning @ two.meaning) for one, two in pairwise(lines))
    return {
        "sentences": min(len(lines), 4),
        "one sentence": is_one,
        "cohesion": min(closeness, default=_COHESIVE),
        "last takes up": any({*last.rows.values()} & {*line.rows.values()} for line in lines[:-1]),
        "last stands": 0 if is_one else standing(last.text),
        "short first": len(first.written) < _OPENING_WORDS + 2,
        "short last": len(last.written) < _OPENING_WORDS + 2,
        "first is present": first.tense,
        "last is present": last.tense,
    }
