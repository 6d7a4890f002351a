"""The table of roots: each known word, how common it is, and the roots that it is made from.

Spelling only proposes a parent. Unless the affix is a safe one, WordNet or the word's sound must
agree, which keeps CORNER from CORN and CARPET from CAR.
"""

import re
from collections.abc import Iterable, Iterator

from tools.wordlist.labelled import FOLDER, read_lines
from tools.wordlist.senses import PARTS, Sense
from tools.wordlist.sources import Sources

_KNOWN_LEVEL = 60
_PIECE_LEVEL = 35
_AFFIX_COMMONNESS = 3
_SAFE_SUFFIXES = ["ness", "less", "ful", "fully", "like", "ly", "hood", "ship"]
_ADJECTIVE_SUFFIXES = ["y", "ish", "ous", "ic", "able", "erly"]
_SUFFIXES = (
    "y", "er", "or", "est", "ally", "ish", "ist", "ism", "ic", "ical", "al", "ial", "en", "ous",
    "ious", "ive", "able", "ible", "ably", "ment", "ance", "ence", "ant", "ent", "ity", "ty", "ion",
    "ation", "ition", "ize", "ify", "age", "ery", "ry", "ary", "ure", "ess", "ee", "ie", "let",
    "ling", "some", "dom", "ward", "wards", "th", "an", "ian", "ern", "ette", "ster", "eer", "ed",
    "ing",
)  # fmt: skip
_RARE_SUFFIXES = ("c", "ac", "le")
_LONG_STEM = 6  # letters
_TELLING_USE = 5.0  # A word that is said less than this says something about a definition.
_PREFIXES = (
    "un", "re", "dis", "mis", "non", "pre", "in", "im", "il", "ir", "en", "em", "be", "de", "anti",
    "semi", "mid", "super", "sub", "inter",
)  # fmt: skip
# Words in their own right, but mostly something else at one end of a longer word.
_FALSE_HEADS = frozenset(["con", "pro", "per", "imp", "cur", "don", "pen"])
_FALSE_TAILS = frozenset([*_SUFFIXES, "ate", "ion", "red", "led", "tic", "rant", "pant", "gent"])
_PARTICLES = frozenset(["after", "down", "off", "out", "over", "under", "up", "away", "through"])
_WEAK_PARTICLES = frozenset({"in", "on", "by"})
_UNSTRESSED_VOWELS = frozenset({"AH", "IH", "ER"})
_SHORT_CLOSED = re.compile("[^aeiou]*[aeiou][^aeiouwxy]")  # hop, which must double its p


def build_roots(sources: Sources, extra_words: Iterable[str]) -> list[str]:
    """Sorted lines such as "sunlight 3 light sun". A word that is its own root names none."""
    finder = RootFinder(sources, extra_words)
    lines = []
    for word in finder.known:
        roots = finder.roots(word)
        commonness = int(sources.speech.zipf(word))
        if not roots:
            commonness = max(commonness, _AFFIX_COMMONNESS)
        named = [] if roots == {word} else sorted(roots) or ["-"]
        lines.append(" ".join([word, str(commonness), *named]))
    return sorted(lines)


class RootFinder:
    def __init__(self, sources: Sources, extra_words: Iterable[str]) -> None:
        self._sources = sources
        self._wordnet = sources.wordnet
        self._roots: dict[str, frozenset[str]] = {
            word: frozenset()
            for line in read_lines(FOLDER / "function-words.txt")
            for word in line.split()
        }
        for word, *roots in map(str.split, read_lines(FOLDER / "roots.txt")):
            self._roots[word] = frozenset(roots or [word])
        self._words = {w for w, level in sources.words.items() if level <= _KNOWN_LEVEL}
        names = (name for name, level in sources.names.items() if level <= _KNOWN_LEVEL)
        spellings = {*self._words, *names, *extra_words}
        self.known = sorted({word.lower() for word in spellings if len(word) > 1} | {*self._roots})
        self._names = {word.lower() for word in spellings} - {*filter(str.islower, spellings)}

    def roots(self, word: str) -> frozenset[str]:
        if word not in self._roots:
            self._roots[word] = frozenset([word])  # ends any cycle
            parents = (
                self._inflected_from(word) or self._derived_from(word) or self._compounded_of(word)
            )
            self._roots[word] = frozenset().union(*map(self.roots, parents)) or frozenset([word])
        return self._roots[word]

    def _inflected_from(self, word: str) -> list[str]:
        if word in self._names:
            is_plural = word[-1] == "s" and word[:-1] in self._names and not self._senses(word)
            return [word[:-1]] if is_plural else []
        bases = self._wordnet.bases(word)
        if word not in self._wordnet.irregular:
            if word.endswith(("er", "est")) and self._senses(word):
                return []
            if not word.endswith("s"):
                bases = [base for base in bases if not _SHORT_CLOSED.fullmatch(base)]
        if not bases and not self._senses(word):
            bases = [base for ending in ("s", "ed", "ing") for base in self._stems(word, ending)]
        return self._commonest(base for base in bases if base in self._words)

    def _derived_from(self, word: str) -> list[str]:
        linked, told = self._linked(word), self._told(word)
        vouched = linked | told
        stems = [s for suffix in _SUFFIXES for s in self._stems(word, suffix) if s in vouched]
        if word in self._names:
            return self._commonest(s for s in linked if _is_parent(s, word) and s in self._names)
        stems += (stem for suffix in _SAFE_SUFFIXES for stem in self._stems(word, suffix))
        stems += (stem for stem in linked if _is_parent(stem, word))
        # INSOMNIAC is defined without INSOMNIA, but both are defined by sleep.
        likely = [s for end in _RARE_SUFFIXES for s in self._stems(word, end) if len(s) > 4]
        likely += (s for end in _SUFFIXES for s in self._stems(word, end) if len(s) >= _LONG_STEM)
        stems += (s for s in likely if word.startswith(s) and self._are_defined_alike(s, word))
        if any(sense.part == "adj" for sense in self._senses(word)):
            # SUNNY is defined without the sun, but an adjective like this is rarely a coincidence.
            zipf = self._sources.speech.zipf
            sources = (s for suffix in _ADJECTIVE_SUFFIXES for s in self._stems(word, suffix))
            stems += (stem for stem in sources if zipf(stem) > zipf(word))
        if not self._senses(word):
            stems += (stem for suffix in _SUFFIXES for stem in self._stems(word, suffix))
        for prefix in filter(word.startswith, _PREFIXES):
            rest = word.removeprefix(prefix)
            safe = (prefix in ("un", "non", "mis") and len(rest) > 3) or not self._senses(word)
            if len(rest) > 2 and rest in self._words and (safe or rest in vouched):
                stems.append(rest)
        return self._commonest(stems)

    def _compounded_of(self, word: str) -> list[str]:
        if word in self._names:
            return []
        splits = [(word[:cut], word[cut:]) for cut in range(2, len(word) - 1)]
        good = [pair for pair in splits if self._is_compound(word, *pair)]
        zipf = self._sources.speech.zipf
        return list(max(good, key=lambda pair: min(map(zipf, pair)), default=()))

    def _is_compound(self, word: str, head: str, tail: str) -> bool:
        if head in _FALSE_HEADS or tail in _FALSE_TAILS:
            return False
        if not (self._is_piece(head) and self._is_piece(tail)):
            # The NOG of EGGNOG is rare, so the definition must have the EGG.
            return any(
                self._is_content(rest) and self._is_content(piece) and piece in self._told(word)
                for piece, rest in ((head, tail), (tail, head))
            )
        content = [piece for piece in (head, tail) if piece not in _PARTICLES | _WEAK_PARTICLES]
        forms = {form for piece in content for form in (piece, *self._wordnet.bases(piece))}
        if forms & self._told(word) or not _PARTICLES.isdisjoint((head, tail)):
            return True
        if len(content) < 2:
            return False
        whole, first, last = map(self._sources.speech.sounds.get, (word, head, tail))
        if whole is None or first is None or last is None:
            return min(len(head), len(tail)) > 3 or not self._senses(word)
        stressed = _UNSTRESSED_VOWELS.isdisjoint(last.split())
        if min(len(head), len(tail)) > 3 and stressed:
            return whole.endswith(last)  # the D of "windshield" is silent
        return whole == f"{first} {last}" and (stressed or len(tail) > 3)

    def _is_piece(self, piece: str) -> bool:
        return piece in _PARTICLES | _WEAK_PARTICLES or (
            self._sources.words.get(piece, 99) <= _PIECE_LEVEL and self._is_content(piece)
        )

    def _is_content(self, piece: str) -> bool:
        return len(piece) > 2 and piece in self._sources.words and bool(self.roots(piece))

    def _stems(self, word: str, suffix: str) -> Iterator[str]:
        """The words that could take `suffix` and be spelled `word`."""
        stem = word.removesuffix(suffix)
        if stem == word or len(stem) < 2:
            return
        guesses = [stem[:-1] + "y"] if stem[-1] == "i" else []
        if suffix[0] in "aeiouy":
            guesses.append(stem + "e")
            if len(stem) > 2:
                guesses += [stem + "y", stem[:-1]] if stem[-1] == stem[-2] else [stem + "y"]
        if suffix[0] not in "aeiouy" or not _SHORT_CLOSED.fullmatch(stem):
            guesses.append(stem)
        yield from (g for g in guesses if len(g) > 2 and g != word and g in self._words)

    def _senses(self, word: str) -> list[Sense]:
        """The two commonest senses in each part of speech: a LETTER is seldom one who lets."""
        senses = self._wordnet.senses_of(word.capitalize() if word in self._names else word)
        return [s for part in PARTS for s in [s for s in senses if s.part == part][:2]]

    def _linked(self, word: str) -> set[str]:
        """The words that WordNet gives as forms, sources or opposites of this one."""
        return {
            self._wordnet.senses[link.to].spellings[link.target - 1].lower()
            for sense in self._senses(word)
            for link in sense.links
            if link.symbol in ("+", "\\", "<", "!")
            and link.source
            and sense.spellings[link.source - 1].lower() == word
        }

    def _told(self, word: str) -> set[str]:
        """The words, and their bases, with which WordNet explains this one."""
        texts = []
        for sense in self._senses(word):
            kinds = self._wordnet.linked(sense, "@")
            texts += [sense.gloss, *(name for s in (sense, *kinds) for name in s.spellings)]
        told = set(re.findall("[a-z]+", " ".join(texts)))
        return told.union(*map(self._wordnet.bases, told))

    def _are_defined_alike(self, word: str, other: str) -> bool:
        shared = (self._told(word) | {word}) & self._told(other)
        zipf = self._sources.speech.zipf
        return any(len(each) > 3 and zipf(each) < _TELLING_USE for each in shared)

    def _commonest(self, words: Iterable[str]) -> list[str]:
        return sorted(words, key=lambda word: (-self._sources.speech.zipf(word), word))[:1]


def _is_parent(stem: str, word: str) -> bool:
    """Whether a linked word looks like the source of `word`, as "decide" does of "decision"."""
    return stem.isalpha() and stem[:3] == word[:3] and (len(stem), stem) < (len(word), word)
