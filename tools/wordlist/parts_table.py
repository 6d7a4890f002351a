"""The table of parts of speech, for the words whose endings do not give theirs away."""

from collections import Counter

from acrostic_tui._dictionary.parts import guess_parts
from tools.wordlist.senses import WordNet
from tools.wordlist.sources import Sources

_COMMON_LEVEL = 50  # of SCOWL's
_LETTERS = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
_RARE_SHARE = 0.03  # a part with less of a word's uses than this is left out
_PARTICIPLES = ("en", "wn", "ne", "rn", "ain", "unk", "ung", "gun", "wum")


def build_parts(sources: Sources) -> list[str]:
    words = sorted(
        w for w, level in sources.words.items() if level <= _COMMON_LEVEL and w.islower()
    )
    found = ((word, _parts(word, sources.wordnet)) for word in words)
    return [f"{word} {parts}" for word, parts in found if parts and parts != guess_parts(word)]


def _parts(word: str, wordnet: WordNet) -> str:
    uses: Counter[str] = Counter()
    for base in (word, *wordnet.bases(word)):
        for part, senses in Counter(sense.part for sense in wordnet.senses_of(base)).items():
            if letter := _LETTERS[part] if base == word else _inflected(word, part):
                uses[letter] += 4 * wordnet.uses[base, part] + senses
    return "".join(
        part for part, count in uses.most_common() if count >= _RARE_SHARE * uses.total()
    )


def _inflected(word: str, part: str) -> str:
    if part == "adj":
        return "c" if word.endswith(("er", "est")) else ""
    if word.endswith("s"):
        return {"noun": "s", "verb": "z"}.get(part, "")
    if part == "verb":
        if word.endswith(("men", "ae", "i", "a")):
            return ""
        return "g" if word.endswith("ing") else "p" if word.endswith(_PARTICIPLES) else "d"
    return (
        "s"
        if part == "noun"
        and word.endswith(("men", "ren", "eet", "eeth", "ice", "ese", "ae", "i", "a"))
        else ""
    )
