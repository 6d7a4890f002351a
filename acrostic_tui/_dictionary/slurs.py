"""Slurs and obscenities in prose, and the words with which it speaks of a people."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

_DATA = Path(__file__).parent / "data"
_TOKEN = re.compile(r"[^\W\d_]+|[^\w\s-]|--")
_ACCENTS = re.compile("[\u0300-\u036f]")
_LONGEST = 3  # words in a rule
_INNOCENT = "innocent"


class Term(NamedTuple):
    """A word as it is written, or a mark, with the kinds that the rules give it."""

    text: str
    kinds: frozenset[str]


def has_slur(prose: str) -> bool:
    return any(term.kinds & {"slur", "obscenity"} for term in terms_in(prose))


def terms_in(prose: str) -> list[Term]:
    """A phrase gives its kinds to its last word, but an innocent one clears all its words."""
    texts = _TOKEN.findall(_ACCENTS.sub("", unicodedata.normalize("NFD", prose)))
    words = [text.lower() for text in texts]
    kinds = [*map(_kinds_of, words)]
    for place, size, found in sorted(_phrases_in(words), key=lambda each: _INNOCENT in each[2]):
        if _INNOCENT in found:
            kinds[place : place + size] = [frozenset()] * size
        else:
            kinds[place + size - 1] |= found
    return [*map(Term, texts, kinds)]


def _phrases_in(words: list[str]) -> Iterator[tuple[int, int, frozenset[str]]]:
    rules, openings = _rules(), _openings()
    for place, word in enumerate(words):
        for size in range(2, min(_LONGEST, len(words) - place) + 1) if word in openings else ():
            phrase = "_".join(words[place : place + size])
            if found := rules.get(phrase) or rules.get(phrase.removesuffix("s")):
                yield place, size, found


@cache
def _kinds_of(word: str) -> frozenset[str]:
    forms = (word, word.removesuffix("s"), *(word[:end] + "*" for end in range(2, len(word) + 1)))
    kinds = frozenset(kind for form in forms for kind in _rules().get(form, ()))
    return frozenset() if _INNOCENT in kinds else kinds


@cache
def _openings() -> frozenset[str]:
    return frozenset(rule.partition("_")[0] for rule in _rules() if "_" in rule)


@cache
def _rules() -> dict[str, frozenset[str]]:
    rules, kind = defaultdict[str, frozenset[str]](frozenset), ""
    for name in ("slurs.txt", "peoples.txt"):
        for line in (_DATA / name).read_text("ascii").splitlines():
            if line.startswith("["):
                kind = line.strip("[]")
            elif not line.startswith("#"):
                for rule in line.split():
                    rules[rule] |= {kind}
    return dict(rules)
