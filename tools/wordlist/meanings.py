"""What each familiar entry means, in a few words: as written for it, or else from WordNet."""

import re

from tools.wordlist.senses import Sense, WordNet

_LONGEST = 80  # characters
_ASIDE = re.compile(r"\s*\([^()]*\)")
_BREAK = re.compile(r", | (?=(?:who|whose|which|that|especially|usually|often|with|and|or|as) )")
_PARTS_BY_ENDING = {"s": ("noun", "verb"), "er": ("adj",), "est": ("adj",), "men": ("noun",)}


def meaning_in_wordnet(text: str, wordnet: WordNet) -> str | None:
    """The commonest sense of `text`, or of what it is a form of: "(kestrel) small falcon"."""
    if senses := wordnet.senses_of(text):
        return shortened(_commonest(text, senses, wordnet).gloss)
    ending = next((end for end in _PARTS_BY_ENDING if text.endswith(end)), "")
    parts = _PARTS_BY_ENDING.get(ending, ("verb", "noun", "adj"))
    for base in wordnet.bases(text):
        if senses := [sense for sense in wordnet.senses_of(base) if sense.part in parts]:
            return f"({base}) {shortened(_commonest(base, senses, wordnet).gloss)}"
    return None


def shortened(gloss: str) -> str:
    """The first clause or two, without asides, cut where a phrase ends."""
    clauses = [clause.strip() for clause in _ASIDE.sub("", gloss).replace("`", "'").split(";")]
    text, *rest = [*filter(None, clauses)] or [gloss.strip("() ")]
    if rest and len(text) + len(rest[0]) < _LONGEST - 20:
        text += f"; {rest[0]}"
    if len(text) > _LONGEST:
        ends = [m.start() for m in _BREAK.finditer(text) if _LONGEST // 2 <= m.start() <= _LONGEST]
        text = text[: ends[-1]] if ends else text[:_LONGEST].rpartition(" ")[0] + "..."
    return text.rstrip(" ,:")


def _commonest(text: str, senses: list[Sense], wordnet: WordNet) -> Sense:
    """The first sense in the part of speech that is most used."""
    return max(senses, key=lambda sense: wordnet.uses.get((text.lower(), sense.part), 0))
