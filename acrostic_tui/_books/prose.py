"""Prose as sentences and words, and how it is printed with some of the words cut."""

import re
from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from sentencex import segment

from acrostic_tui._system.text import one_line

ELLIPSIS = "…"

_TOKEN = re.compile(r"[^\s—]*—+[\"”]?(?!\w)|[^\s—]*—+|[^\s—]+")
_PARTS = re.compile(r"((?:[^\w\[$£]|\[(?!\w\]))*)(.*?)((?:[^\w%]|_)*)", re.DOTALL)
_QUOTATION_MARKS = re.compile('["“”]')
_PAIRS = {'"': '"', "“": "”", "(": ")"}
_PAUSES = re.compile(r"\s*(?:[,;:—–]|--|(?<= )-(?= ))\s*")
_GOES_ON = re.compile(r"[\s\"“(]*[a-z,;:—]")
_TAG = re.compile(r"[A-Z]\w* (?:said|asked|cried|yelled|shouted|replied|exclaimed|called)\b")
_ASKING = re.compile(
    r"(?i)wh\w+|how|(?:am|is|are|was|were|do|does|did|has|have|can|could|shall|should|will|would)(?:n.t)?"
)
_LONGEST_WORD = 200


def sentences_of(paragraph: str) -> list[str]:
    """Joined with spaces, they are the paragraph again."""
    # The splitter would take a whole quotation for one sentence.
    bare = _QUOTATION_MARKS.sub("", paragraph)
    words, sentences, used = paragraph.split(" "), list[str](), 0
    ends, spaces = set(), 0
    for piece in segment("en", bare):
        spaces += piece.count(" ")
        if piece.endswith(" "):
            ends.add(spaces)
    for end in sorted(ends | {len(words)}):
        sentence = " ".join(words[used:end])
        is_tag = (
            sentences and sentences[-1].endswith(('!"', '?"', "!”", "?”")) and _TAG.match(sentence)
        )
        if sentences and (
            is_tag or _GOES_ON.match(sentence) or not any(map(str.isalpha, sentence))
        ):
            sentences[-1] += f" {sentence}"
        elif sentence:
            sentences.append(sentence)
        used = end
    return sentences


class Word(NamedTuple):
    lead: str
    text: str
    trail: str  # with the space after it, if there is one
    sentence: int

    @property
    def written(self) -> str:
        return self.lead + self.text + self.trail


class Pair(NamedTuple):
    """Quotation marks or parentheses. One whose other half is not in the prose runs to its edge."""

    first: int
    last: int
    opening: str
    closing: str


class Prose:
    def __init__(self, *parts: str) -> None:
        """No sentence runs from one of the `parts` into the next."""
        self.words: list[Word] = []
        self.sentences: list[range] = []
        for sentence in (s for part in parts for s in sentences_of(one_line(part))):
            start = len(self.words)
            self.words += _words_of(sentence, len(self.sentences))
            if len(self.words) > start:
                self.sentences.append(range(start, len(self.words)))

    @cached_property
    def pairs(self) -> list[Pair]:
        pairs, waiting = list[Pair](), dict[str, int]()
        for place, word in enumerate(self.words):
            for mark in word.lead:
                if mark in _PAIRS:
                    waiting.setdefault(mark, place)
            for opening, closing in _PAIRS.items():
                if closing in word.trail and not (opening == "(" and opening in word.text):
                    start = pairs[-1].last + 1 if pairs and pairs[-1].last < place else 0
                    pairs.append(Pair(waiting.pop(opening, start), place, opening, closing))
        last = len(self.words) - 1
        return pairs + [Pair(first, last, mark, _PAIRS[mark]) for mark, first in waiting.items()]

    @cached_property
    def quoted(self) -> frozenset[int]:
        quotations = (pair for pair in self.pairs if pair.opening != "(")
        return frozenset(place for pair in quotations for place in range(pair.first, pair.last + 1))

    def part(self, places: range) -> "Prose":
        """Some whole sentences, as prose of their own."""
        part, first = Prose(), self.words[places.start].sentence
        part.words = [
            w._replace(sentence=w.sentence - first) for w in self.words[places.start : places.stop]
        ]
        part.sentences = [
            range(s.start - places.start, s.stop - places.start)
            for s in self.sentences
            if s.start in places
        ]
        return part

    def written(self, places: range) -> str:
        return "".join(self.words[place].written for place in places).strip()

    def printed(self, kept: Collection[int]) -> str:
        """An ellipsis marks each cut, but for whole sentences at either end, and a bracket marks
        a new capital. Quotation marks stay paired, or go if they would enclose it all.
        """
        places = sorted(kept)
        words = dict(zip(places, map(self._unpaired, places), strict=True))
        for before, place, after in zip([None, *places], places, [*places[1:], None], strict=False):
            words[place] = self._closed(self._opened(words[place], place, before), place, after)
        for pair in self._pairs_kept(places):
            inside = [place for place in places if pair.first <= place <= pair.last]
            first, last = inside[0], inside[-1]
            words[first] = words[first]._replace(lead=_reopened(words[first].lead, pair.opening))
            words[last] = words[last]._replace(trail=self._reclosed(words[last].trail, last, pair))
        printed = "".join(word.written for word in words.values()).strip()
        return re.sub(r"(?<=[.?!]) [.… ]+$", "", printed)

    def _unpaired(self, place: int) -> Word:
        word, marks = self.words[place], self._marks.get(place, "")
        lead, trail = (
            "".join(c for c in part if c not in marks) for part in (word.lead, word.trail)
        )
        return word._replace(lead=lead, trail=trail)

    @cached_property
    def _marks(self) -> dict[int, str]:
        marks: dict[int, str] = {}
        for pair in self.pairs:
            for place in (pair.first, pair.last):
                marks[place] = marks.get(place, "") + pair.opening + pair.closing
        return marks

    def _pairs_kept(self, places: list[int]) -> list[Pair]:
        """The inner ones first."""
        kept = {*places}
        pairs = [p for p in self.pairs if not kept.isdisjoint(range(p.first, p.last + 1))]
        speeches = [pair for pair in pairs if pair.opening != "("]
        has_reply = any(one.last + 1 == two.first for one, two in pairwise(speeches))
        if kept <= self.quoted and not has_reply:
            pairs = [pair for pair in pairs if pair not in speeches]
        pairs = [p for p in pairs if p in speeches or p.first > places[0] or p.last < places[-1]]
        return sorted(pairs, key=lambda pair: pair.last - pair.first)

    def _opened(self, word: Word, place: int, before: int | None) -> Word:
        if before is not None and self.words[before].sentence == word.sentence:
            return word
        is_headless = place != self.sentences[word.sentence].start
        if is_headless and word.text[0].islower():
            word = word._replace(text=f"[{word.text[0].upper()}]{word.text[1:]}")
        elif is_headless and before is None:
            return word._replace(lead=f"{ELLIPSIS} {word.lead}")
        is_marked = before is None or before == place - 1 or not self._ends_sentence(before)
        return word if is_marked else word._replace(lead=f"{ELLIPSIS} {word.lead}")

    def _closed(self, word: Word, place: int, after: int | None) -> Word:
        if after == place + 1 or self._ends_sentence(place):
            return word
        bare = _PAUSES.sub("", word.trail).replace(ELLIPSIS, "").replace("...", "").strip()
        if after is not None and self.words[after].sentence == word.sentence:
            stop = re.search("[;:]", word.trail + self.words[after - 1].trail)
            return word._replace(trail=f"{bare}{stop[0] if stop else ''} {ELLIPSIS} ")
        sentence = self.sentences[word.sentence]
        asks = "?" in self.words[sentence[-1]].trail and _ASKING.fullmatch(
            self.words[sentence[0]].text
        )
        stop_mark = "" if re.search("[?!]", bare) else "?" if asks else "."
        return word._replace(trail=f"{bare}{ELLIPSIS}{stop_mark} ")

    def _reclosed(self, trail: str, place: int, pair: Pair) -> str:
        """The closing mark goes where it was, if the word's other marks are as they were."""
        original = self.words[place].trail
        if place == pair.last and pair.closing in original:
            before = "".join(c for c in original.partition(pair.closing)[0] if c in trail)
            at = len(before) if trail.startswith(before) else 0
        else:
            at = len(trail.rstrip().removesuffix(f" {ELLIPSIS}"))
        return trail[:at] + pair.closing + trail[at:]

    def _ends_sentence(self, place: int) -> bool:
        return place == self.sentences[self.words[place].sentence][-1]


def as_printed(uncut: str) -> str:
    """With its quotation marks paired, or gone if they would enclose it all."""
    prose = Prose(uncut)
    return prose.printed(range(len(prose.words)))


def _reopened(lead: str, mark: str) -> str:
    gap = f"{ELLIPSIS} " * lead.startswith(f"{ELLIPSIS} ")
    return gap + mark + lead[len(gap) :]


def _words_of(sentence: str, number: int) -> Iterator[Word]:
    """Marks that stand alone go with the word before them."""
    held, lead = None, ""
    for token in _TOKEN.finditer(sentence):
        gap = " " if sentence[token.end() : token.end() + 1] in (" ", "") else ""
        parts = _PARTS.fullmatch(token[0]) if len(token[0]) < _LONGEST_WORD else None
        before, text, after = parts.groups() if parts else ("", token[0], "")
        if text or before == "&":
            if held:
                yield held
            held, lead = Word(lead + before * bool(text), text or before, after + gap, number), ""
        elif held:
            held = held._replace(trail=held.trail + token[0] + gap)
        else:
            lead += token[0] + gap
    if held:
        yield held
