"""Finds the entries that would offend or upset, by WordNet's labels."""

import re

from tools.wordlist.senses import Sense, WordNet

_OFFENSIVE_USAGE = frozenset({"obscenity", "ethnic slur", "disparagement"})
_OFFENSIVE_GLOSS = re.compile(
    r"\b(offensive (term|name|slang)|obscene|vulgar slang|slur)s?\b"
    r"|derogatory|disparaging (term|name)"
)
# A first sense under one of these is no breakfast reading.
_GRIM_KINDS = frozenset(
    {
        "illness", "pathology", "mental illness", "tumor", "birth defect", "sexual activity",
        "reproductive organ", "body waste", "homicide", "slaying", "terrorist", "terrorism",
        "terrorist organization", "Nazi", "instrument of torture", "instrument of execution",
        "capital punishment", "weapon of mass destruction", "hard drug", "sex offender",
    }
)  # fmt: skip


def is_offensive(text: str, wordnet: WordNet) -> bool:
    """Whether WordNet marks the first sense, or half the senses, of an entry or its base."""
    marked = [_offends(sense, wordnet) for sense in _senses(text, wordnet)]
    return bool(marked) and (marked[0] or 2 * sum(marked) >= len(marked))


def is_grim(text: str, wordnet: WordNet) -> bool:
    """Whether most senses of an entry, or of its base, are of sickness, killing, sex or waste."""
    marked = [_is_grim_kind(sense, wordnet) for sense in _senses(text, wordnet)]
    return bool(marked) and marked[0] and 2 * sum(marked) > len(marked)


def _senses(text: str, wordnet: WordNet) -> list[Sense]:
    forms = [text, *wordnet.bases(text)]
    return next(filter(None, map(wordnet.senses_of, forms)), [])


def _offends(sense: Sense, wordnet: WordNet) -> bool:
    usages = (name for usage in wordnet.linked(sense, ";u") for name in usage.spellings)
    return not _OFFENSIVE_USAGE.isdisjoint(usages) or bool(_OFFENSIVE_GLOSS.search(sense.gloss))


def _is_grim_kind(sense: Sense, wordnet: WordNet) -> bool:
    return sense.part == "noun" and (
        not _GRIM_KINDS.isdisjoint(sense.spellings)
        or any(_is_grim_kind(kind, wordnet) for kind in wordnet.linked(sense, "@", "@i"))
    )
