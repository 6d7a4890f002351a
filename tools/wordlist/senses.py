"""WordNet, read whole: the senses of each lemma, and the forms of each word."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

PARTS = ("noun", "verb", "adj", "adv")

_PART_OF = {"n": "noun", "v": "verb", "a": "adj", "s": "adj", "r": "adv"}
# An inflected ending, and what the base form has in its place.
_ENDINGS = {
    "noun": "s: ses:s xes:x zes:z ches:ch shes:sh oes:o men:man ies:y",
    "verb": "s: ies:y ses:s xes:x zes:z ches:ch shes:sh oes:o ed:e ed: ing:e ing:",
    "adj": "er:e er: est:e est: ier:y iest:y",
}

SenseKey = tuple[str, str]  # part of speech, and offset in its data file


class Link(NamedTuple):
    """A pointer to another sense. `source` and `target` count its spellings from 1; 0 is all."""

    symbol: str
    to: SenseKey
    source: int
    target: int


@dataclass(frozen=True)
class Sense:
    part: str
    topic: int  # WordNet's lexicographer file
    spellings: tuple[str, ...]
    links: tuple[Link, ...]
    gloss: str


@dataclass(frozen=True)
class WordNet:
    senses: dict[SenseKey, Sense]
    lemmas: dict[str, list[Sense]]  # in lower case; nouns first, commonest sense first
    irregular: dict[str, list[str]]
    uses: Counter[tuple[str, str]]  # of each lemma in each part of speech, in a tagged corpus

    def senses_of(self, spelling: str) -> list[Sense]:
        """The senses spelled just so: "japan" is not "Japan"."""
        return [s for s in self.lemmas.get(spelling.lower(), []) if spelling in s.spellings]

    def linked(self, sense: Sense, *symbols: str) -> list[Sense]:
        return [self.senses[link.to] for link in sense.links if link.symbol in symbols]

    def bases(self, word: str) -> list[str]:
        """What `word` may be an inflection of, likeliest first."""
        if word in self.irregular:
            return [base for base in self.irregular[word] if base != word]
        guesses = (
            (word.removesuffix(old) + new, part)
            for part, rules in _ENDINGS.items()
            for old, new in (rule.split(":") for rule in rules.split())
            if word.endswith(old) and not word.endswith("ss")
        )
        found = (b for b, part in guesses if any(s.part == part for s in self.senses_of(b)))
        return [base for base in dict.fromkeys(found) if len(base) > 2 or base in ("go", "do")]


def read_wordnet(folder: Path) -> WordNet:
    senses: dict[SenseKey, Sense] = {}
    lemmas: dict[str, list[Sense]] = defaultdict(list)
    irregular: dict[str, list[str]] = defaultdict(list)
    for part in PARTS:
        for line in _records(folder / f"data.{part}"):
            senses[part, line[:8]] = _parse_sense(part, line)
        for fields in map(str.split, _records(folder / f"index.{part}")):
            offsets = fields[-int(fields[2]) :]
            lemmas[fields[0].replace("_", " ")] += (senses[part, offset] for offset in offsets)
        for form, *bases in map(str.split, _records(folder / f"{part}.exc")):
            irregular[form] += bases
    uses: Counter[tuple[str, str]] = Counter()
    for key, _, count in map(str.split, _records(folder / "cntlist.rev")):
        lemma, _, kind = key.partition("%")
        uses[lemma.replace("_", " "), (*PARTS, "adj")[int(kind[0]) - 1]] += int(count)
    return WordNet(senses, dict(lemmas), dict(irregular), uses)


def _records(file: Path) -> list[str]:
    """The lines of a file, without the licence at its head."""
    return [line for line in file.read_text("latin-1").splitlines() if not line.startswith(" ")]


def _parse_sense(part: str, line: str) -> Sense:
    head, _, gloss = line.partition(" | ")
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    spellings = (re.sub(r"\(\w+\)$", "", word).replace("_", " ") for word in fields[4:end:2])
    pointers = (fields[at : at + 4] for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4))
    links = (
        Link(symbol, (_PART_OF[kind], offset), int(ends[:2], 16), int(ends[2:], 16))
        for symbol, offset, kind, ends in pointers
    )
    definition = gloss.partition('"')[0].strip(" ;")
    return Sense(part, int(fields[1]), tuple(spellings), tuple(links), definition)
