"""What parts the close calls at the top of a book's ranking.

The rules and the grader read a quote alone. This also reads it against its book: what stands
around it, and whether its words are the book's own business or were chosen for the occasion.
`python -m tools.grader.close_calls` finds the weights.
"""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from math import log
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from acrostic_tui._books.grammar import word_set
from acrostic_tui._books.quotability import Appraiser, standing, words_in
from acrostic_tui._subject.vectors import Floats, load_table, unit

WEIGHTS_PATH = Path(__file__).parent / "data" / "second_look.json"

_FEW_USES, _MANY_USES = 2, 8  # of a word, in the whole book
_USUAL_WORDS = 38
_COHESIVE = 0.3  # the closeness of two sentences that follow well
_OPENING_WORDS = 8
_CONDITIONS = word_set("if when whenever")
_HE_OR_SHE = word_set("he she him her his")
_MARKS = {"exclaims": "!", "asks": "?", "semicolons": ";", "colons": ":", "commas": ","}
_SUPERLATIVE = re.compile(r"\b(?:most|best|worst|only|\w{4,}est)\b")


class Setting(NamedTuple):
    """Where a quote stands in its book."""

    before: Sequence[str]  # a few sentences
    after: Sequence[str]
    paragraph_size: int
    places: Mapping[str, bool]  # such as whether it opens its paragraph


class _Line(NamedTuple):
    """One sentence."""

    words: list[str]  # in lower case
    kinds: Counter[str]  # the sum of its words' traits
    rows: list[int]  # of the words that say something
    meaning: Floats
    uses: list[tuple[int, float]]  # of each such word in the book, and its rarity in the language
    names: int
    worth: float  # by the rules, for a usual length
    standing: float


class SecondLook:
    """For one book. Each sentence is read once, though it is in many passages."""

    def __init__(self, appraiser: Appraiser) -> None:
        self._appraiser, self._size = appraiser, max(appraiser.uses.total(), 1)
        self._lines = cache(self._read)

    def traits(self, sentences: Sequence[str], grade: float, setting: Setting) -> dict[str, float]:
        lines = [*map(self._lines, sentences)]
        traits: dict[str, float] = {"always": 1, "grade": grade}
        for line in lines:
            for kind, amount in line.kinds.items():
                traits[f"{kind} words"] = traits.get(f"{kind} words", 0) + amount
        return (
            traits
            | _wording(" ".join(sentences), lines)
            | _build(lines)
            | self._diction(lines)
            | self._context(lines, setting)
        )

    def _diction(self, lines: list[_Line]) -> dict[str, float]:
        """A word that the book harps on is part of its story, which a solver has not read."""
        uses = [use for line in lines for use in line.uses] or [(1, 0.0)]
        own = sorted(
            log(count / self._size) + 0.7 * rarity if count > _MANY_USES else -9
            for count, rarity in uses
        )
        return {
            "rarity": fmean(rarity for _, rarity in uses),
            "fresh": fmean(count <= _FEW_USES for count, _ in uses),
            "worn": fmean(log(count / self._size) for count, _ in uses),
            "the book's own": fmean(own[-2:]),
            "has a name": any(line.names for line in lines),
        }

    def _context(self, lines: list[_Line], setting: Setting) -> dict[str, float]:
        before, after = ([*map(self._lines, side)] for side in (setting.before, setting.after))
        said = {row for line in before for row in line.rows}
        return {
            **setting.places,
            "paragraph size": log(max(setting.paragraph_size, 1)),
            "worth before": fmean(line.worth for line in before) if before else 0,
            "worth after": fmean(line.worth for line in after) if after else 0,
            "present around": sum(_tense(line) for line in (*before, *after)),
            "next stands": after[0].standing if after else 0,
            "said before": len(said.intersection(lines[0].rows)),
        }

    def _read(self, sentence: str) -> _Line:
        appraiser, table = self._appraiser, load_table()
        words, rows = words_in(sentence), appraiser.rows_in(sentence)
        kinds = Counter[str]()
        for word in words:
            kinds.update(appraiser.traits.get(word, {}))
        uses = appraiser.uses
        appraisal = appraiser.appraise(sentence)
        return _Line(
            [word.lower() for word in words],
            kinds,
            rows,
            unit(table.weights[rows] @ table.vectors[rows]),
            [
                (max(uses[word], 1), float(table.costs[row]))
                for word in words
                if word.islower() and (row := appraiser.row_of(word)) is not None
            ],
            sum(word[1:2].isalpha() and uses[word] > 2 * uses[word.lower()] for word in words),
            appraisal.worth * _USUAL_WORDS / max(appraisal.words, _USUAL_WORDS / 2),
            standing(sentence),
        )


def correction(traits: Mapping[str, float], weights: Mapping[str, float] | None = None) -> float:
    """In grades: what to add to the verdict of the rules and the grader."""
    weights = weights or _load_weights()
    return sum(weights.get(trait, 0) * amount for trait, amount in traits.items())


def _wording(quote: str, lines: list[_Line]) -> dict[str, float]:
    words = [word for line in lines for word in line.words]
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
        "last takes up": any({*last.rows} & {*line.rows} for line in lines[:-1]),
        "first stands": first.standing,
        "last stands": 0 if is_one else last.standing,
        "short first": len(first.words) < _OPENING_WORDS + 2,
        "short last": len(last.words) < _OPENING_WORDS + 2,
        "first is present": _tense(first),
        "last is present": _tense(last),
        "least worth": min(line.worth for line in lines),
    }


def _tense(line: _Line) -> int:
    """1 if it says how things are, and -1 if it tells what happened."""
    present, past = line.kinds["present"], line.kinds["past"]
    return (present > past) - (past > present)


@cache
def _load_weights() -> dict[str, float]:
    return dict(json.loads(WEIGHTS_PATH.read_bytes()))
