"""How good a quote some sentences make: whether they stand alone, and have something to say.

The score is a sum of traits, each with its weight. It adds up by the sentence, so it can sift a
whole book for the grader, and it knows faults too gross for the grader to have been trained on.
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import repeat
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from acrostic_tui._books.grader import CHARACTER_USES
from acrostic_tui._books.grammar import Tag, word_set
from acrostic_tui._books.prose import ELLIPSIS, Prose
from acrostic_tui._books.sentence import LINKS, SAYING, Sentence
from acrostic_tui._books.usage import Usage, words_in
from acrostic_tui._dictionary.parts import parts_of
from acrostic_tui._dictionary.roots import roots_of
from acrostic_tui._subject.vectors import STEPS, load_table
from solver import MAX_ENTRY_LETTERS, letters_of

# For each word of a kind, in a quote of usual length.
_WORD_WEIGHTS = {
    "general": 0.13, "reflective": 0.09, "scenic": 0.12, "lively": 0.04, "present": 0.06,
    "a": 0.04, "we or you": 0.02, "first person": -0.02, "third person": -0.06, "past": -0.04,
    "long": -0.03, "technical": -0.05, "errand": -0.03, "arguing": -0.03, "measure": -0.14,
    "number": -0.25, "pointing": -0.18, "connective": -0.08, "saying": -0.12, "honorific": -0.4,
    "character": -0.2, "archaic": -0.05, "unknown": -0.05, "grim": -0.26, "time": -0.05,
}  # fmt: skip
# For the first sentence, or one that follows a cut.
_OPENING_WEIGHTS = {
    "link": -1.0, "pronoun": -0.6, "pointer": -0.6, "early pronoun": -0.22, "early pointer": -0.25,
    "setting": -0.2, "fragment": -1.5,
}  # fmt: skip
_SENTENCE_WEIGHTS = {"speech": -0.06, "bracket": -0.15, "shouting": -0.1, "unended": -2.5}
_QUOTE_WEIGHTS = {
    "subject": 0.13, "echo": 0.13, "simile": 0.15, "contrast": 0.08, "unexplained": -0.2,
    "that one": -0.26, "verbless": -0.1, "cuts": -0.15, "open quotation": -1.0,
}  # fmt: skip

USUAL_WORDS = 38
_KINDS = {
    "general": "always never every everyone everybody nobody nothing most life man men "
    "people world "
    "often things those who whoever ever all",
    "present": "is are has does can cannot may makes seems",
    "past": "was were had did",
    "third person": "he she him his her hers",
    "first person": "i me my mine myself",
    "we or you": "we us our ourselves you your yourself",
    "pointing": "this these here such latter former now today yesterday tomorrow above aforesaid",
    "connective": "also however therefore thus again then besides moreover hence accordingly too",
    "saying": " ".join(SAYING),
    "honorific": "mr mrs miss dr sir lord lady captain chapter",
    "archaic": "thee thou thy thine ye hath doth art hast shalt tis twas aye nay ere",
    "a": "a an",
    "time": "morning afternoon evening next last third second presently hour week o'clock",
    "measure": "feet miles inches yards north south east west northern southern side part parts "
    "species length height distance two three four five six twenty thirty hundred thousand",
}
_KIND_OF = {word: kind for kind, words in _KINDS.items() for word in words.split()}
# Words of each leaning, which stand for all that are near them.
_ANCHORS = {
    "reflective": "soul truth wisdom beauty happiness love virtue dream imagination sorrow joy",
    "scenic": "sky stars wind sunlight storm moon dawn sea waves clouds birds song",
    "technical": (
        "diameter elevation latitude specimen formation surface measurement region portion"
    ),
    "errand": "letter tomorrow money visit dinner promise business arrangement evening reply",
    "arguing": "argument doctrine theory principle conclusion evidence assertion controversy",
}
_BRACKET = re.compile(r"[(&/{<|=@\[](?!(?<=\[)\w\])")  # but not as in "[T]he"
_SHOUTING = re.compile(r"[A-Z][A-Z][A-Z]")
_PRONOUNS = word_set("he she they his her their him them its")
_POINTERS = word_set(
    "this these those that such here another other others latter former both same also "
    "too else either neither again"
)
_GENERIC = word_set(
    "a an every no all most we if when people men there nothing never to one some you nobody life"
)
_NOT_OPENINGS = word_set("yes no nor or because which not only even especially say")
_PEOPLE = re.compile(r"man\b|who\b|child|one\b|body|person|\w{3}(?:er|or|ist)\b|nature|ship")
_EMPTY_IT = re.compile(r"(?i)\W*it\b[^,;:.]{0,45}?\b(?:to|that|how|when|if|who|whether)\b")
_POINTS_BACK = re.compile(
    r"(?i)\b(?:these|such(?! as| an?\b| that)|for (?:instance|example)|i mean|"
    r"the (?:same|latter|former)|"
    r"(?<=\w )there(?! (?:is|are|was|were|be|ha|wi|wo|ma|mu|ca|co|se))(?!['’]))\b"
)
_LIVELY, _GRIM = 70, 20


class Appraisal(NamedTuple):
    """Of one sentence."""

    words: int
    worth: float  # of its words
    marks: float  # of its punctuation


class Appraiser:
    """For the sentences of one text, which shows what its names are."""

    def __init__(self, usage: Usage) -> None:
        self.uses = uses = usage.uses
        self._words = usage.words
        keys = [word[:-2] if word.endswith(("'s", "’s")) else word for word in uses]
        letters = np.array([*map(letters_of, keys)], f"S{MAX_ENTRY_LETTERS}")
        rows = load_table().rows_of(letters)
        self._traits = _word_traits(uses, rows)
        self._places = {word: place for place, word in enumerate(uses)}
        self._rows: list[int] = np.where(load_table().weights[rows] > 0, rows, -1).tolist()
        worths = sum(weight * self._traits[kind] for kind, weight in _WORD_WEIGHTS.items())
        self._worths: dict[str, float] = dict(zip(uses, np.asarray(worths).tolist(), strict=True))
        self._of_piece = cache(self._count_and_worth)

    def appraise(self, sentence: str) -> Appraisal:
        counts, worths = zip(*map(self._of_piece, sentence.split() or [""]), strict=True)
        marks = _total(_sentence_traits(sentence), _SENTENCE_WEIGHTS)
        return Appraisal(sum(counts), sum(worths), marks)

    def worth_of(self, words: list[str]) -> float:
        return sum(map(self._worths.get, words, repeat(0.0)))

    def count(self, kind: str, words: list[str]) -> float:
        """How many of them are of a kind. A word may be only partly scenic, say."""
        return float(
            self._traits[kind][[self._places[w] for w in words if w in self._places]].sum()
        )

    def _count_and_worth(self, piece: str) -> tuple[int, float]:
        words = self._words.get(piece) or words_in(piece)
        return len(words), self.worth_of(words)

    def score(self, quote: str, sentences: Sequence[str]) -> float:
        """In full, of a quote as it is printed."""
        whole = _total(self._quote_traits(quote), _QUOTE_WEIGHTS)
        return rough_score([*map(self.appraise, sentences)]) + standing(sentences[0]) + whole

    def rows_in(self, text: str) -> list[int]:
        """In the table of vectors, of the words that say something."""
        return [row for row in map(self.row_of, words_in(text)) if row is not None]

    def row_of(self, word: str) -> int | None:
        place = self._places.get(word, self._places.get(word.lower()))
        return None if place is None or self._rows[place] < 0 else self._rows[place]

    def _quote_traits(self, quote: str) -> dict[str, float]:
        table, rows = load_table(), self.rows_in(quote)
        distinct = [*dict.fromkeys(rows)]
        vectors, weights = table.vectors[distinct] / np.float32(STEPS), table.weights[distinct]
        # Words about one thing add up to more than words at random do.
        length = np.linalg.norm(weights @ vectors) / max(float(np.linalg.norm(weights)), 1)
        words, prose = [word.lower() for word in words_in(quote)], Prose(quote)
        first, *_ = parsed = [Sentence(prose, places) for places in prose.sentences]
        return {
            "unexplained": bool(_unexplained_pronoun(words)),
            "that one": any(
                text in ("that", "those") and _points(first, place)
                for place, text in enumerate(first.texts)
            ),
            "verbless": sum(Tag.FINITE not in sentence.tags for sentence in parsed),
            "cuts": quote.count(ELLIPSIS),
            "simile": bool(re.search(r"\b(?:like an?|as if|as \w+ as)\b", quote)),
            "contrast": bool(re.search(r"\b(?:not|never|no)\b.*\bbut\b|; but\b", quote)),
            "subject": min(float(length) - 1.4, 0.5),
            "echo": min(len(rows) - len(distinct), 3),
            "open quotation": quote.count('"') % 2 or quote.count("“") != quote.count("”"),
        }


def rough_score(appraisals: Sequence[Appraisal]) -> float:
    """All that can be told by adding up sentences, but for how the first one stands."""
    words, worth, marks = map(sum, zip(*appraisals, strict=True))
    return float(worth * USUAL_WORDS / max(words, 1) + marks)


def standing(sentence: str) -> float:
    """How well a sentence does without the one before it."""
    return _total(_opening_traits(sentence), _OPENING_WEIGHTS)


def points_back(sentence: str) -> bool:
    """Whether anything in it plainly stands for what was said before."""
    return bool(_POINTS_BACK.search(sentence)) or _unexplained_pronoun(
        [word.lower() for word in words_in(sentence)]
    ) not in (None, "it")


def _opening_traits(sentence: str) -> dict[str, float]:
    typed = words_in(sentence[:90])[:12] or [""]
    first, *rest = [word.lower().replace("’", "'").partition("'")[0] for word in typed]
    is_it = first == "it" and not _EMPTY_IT.match(sentence)
    is_defining = first == "those" and bool({"who", "of"} & {*rest[:2]})
    is_noun_next = bool(rest) and sentence.lstrip('"“')[len(first) : len(first) + 1] == " "
    return {
        "link": first in LINKS or (first in _NOT_OPENINGS and not (first == "no" and is_noun_next)),
        "pronoun": first in _PRONOUNS or is_it,
        "pointer": (first in _POINTERS and not is_defining) or sentence.startswith("There,"),
        "early pronoun": not (_PRONOUNS | {"it"}).isdisjoint(rest[:5])
        and first not in _GENERIC - {"if", "when", "we"},
        "early pointer": not (
            _POINTERS - {"that", "those"} | {"however", "therefore", "then", "thus"}
        ).isdisjoint(rest),
        "setting": first in ("after", "at", "on", "as", "presently", "soon", "next", "suddenly"),
        "fragment": typed[0][:1].islower(),
    }


def _sentence_traits(sentence: str) -> dict[str, float]:
    end = sentence.rstrip("\"”’') ")[-1:]
    return {
        "speech": '"' in sentence.strip('"') or "“" in sentence[1:] or "”" in sentence[:-1],
        "bracket": bool(_BRACKET.search(sentence)),
        "unended": end not in ".?!…",
        "shouting": bool(_SHOUTING.search(sentence)),
    }


def _unexplained_pronoun(words: list[str]) -> str | None:
    """The first, if it comes before any noun that it could stand for."""
    place = next((p for p, word in enumerate(words) if word in _PRONOUNS or word == "it"), None)
    if place is None or (words[place] == "it" and {"to", "that"} & {*words[place : place + 8]}):
        return None
    pronoun, before = words[place], words[:place]
    if pronoun in _KINDS["third person"].split():
        return None if _PEOPLE.search(" ".join(before)) else pronoun
    wanted = "s" if pronoun.startswith("the") else "n"
    has_noun = any(parts_of(word)[0] == wanted and roots_of(word) for word in before)
    return None if has_noun or {"people", "those", "men"} & {*before} else pronoun


def _points(sentence: Sentence, place: int) -> bool:
    """Whether a "that" or "those" is as in "that morning", with nothing after it to say which."""
    following = sentence.tags[place + 1 : place + 5]
    is_defined = Tag.RELATIVE in following or "of" in sentence.texts[place + 1 : place + 2]
    return sentence.tags[place] is Tag.DETERMINER and not is_defined


def _word_traits(uses: Counter[str], rows: NDArray[np.intp]) -> dict[str, NDArray[Any]]:
    """How much each word is of each kind. `rows` are theirs in the table of vectors."""
    table, lowers = load_table(), [word.lower().replace("’", "'") for word in uses]
    scores = np.where(rows < 0, -1, table.scores[rows].astype(int))
    kinds = np.array([*map(_kind_of, uses, lowers, scores.tolist(), repeat(uses))], np.str_)
    traits = {kind: kinds == kind for kind in _WORD_WEIGHTS}
    is_plain = (kinds == "") & (scores > 0)
    parts = np.array([parts_of(lower)[0] for lower in lowers], np.str_)
    anchors = [table.from_words([*table.words_in(words).values()]) for words in _ANCHORS.values()]
    closeness = np.einsum("aj,wj->aw", anchors, table.vectors[rows].astype(np.float32)) / STEPS
    others = {
        "past": parts == "d",
        "present": parts == "z",
        "lively": scores >= _LIVELY,
        "grim": scores <= _GRIM,
        "long": np.fromiter(map(len, uses), int) > 9,
        **dict(zip(_ANCHORS, 3 * (closeness - 0.1).clip(min=0) * table.weights[rows], strict=True)),
    }
    return traits | {kind: np.where(is_plain, each, traits[kind]) for kind, each in others.items()}


def _kind_of(word: str, lower: str, score: int, uses: Counter[str]) -> str:
    """The one kind of a word that can be of no other, or "" for a plain word."""
    if kind := _KIND_OF.get(lower) or _KIND_OF.get(lower.partition("'")[0]):
        return kind
    if not word[0].isalpha():
        return "number"
    if word[0].isupper() and uses[word] > 2 * uses[bare := lower.removesuffix("'s")] and score:
        return "character" if uses[word[: len(bare)]] >= CHARACTER_USES else "name"
    return "unknown" if score < 0 and "'" not in word and len(word) > 2 else ""


def _total(traits: dict[str, float], weights: dict[str, float]) -> float:
    return sum(weights[trait] * amount for trait, amount in traits.items() if amount)
