"""The best ways to cut a passage to fit. Words are only ever taken out."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, islice, pairwise
from typing import NamedTuple

import numpy as np

from acrostic_tui._books.cuts import Cut, cuts_in
from acrostic_tui._books.gaps import Gaps
from acrostic_tui._books.prose import Prose
from acrostic_tui._books.quotability import points_back, standing
from acrostic_tui._puzzle.wording import count_squares
from acrostic_tui._subject.vectors import STEPS, Floats, load_table, unit
from solver import MAX_ENTRY_LETTERS, count_letters, letters_of

_MOST_CUTS = 5  # in one sentence
_GROWN = 40  # wordings of a sentence that are cut again
_BAND = 5  # squares; the search keeps a few trims of each length, to within this
_PER_BAND = 3
_MOST_KINDS = 900  # of trim, at any point of the search
_ELLIPSIS_COST = 0.25
_SKIP_COST = 1.5  # for sentences left out between two that are kept
_SPLICE_COST = 0.5  # for a sentence that loses its opening, after the first
_POINT_COST = 1.2  # for losing the end of the passage, which is most often its point
_BREAK_COST = 1.0  # and for breaking off, more so just before a "but"
_OPENING_COST = 0.4
_JUMP_COST, _COHESIVE = 1.6, 0.35  # for a skip between parts with less closeness than that
_STRANGER_COST = 0.7  # for "the ship", when the ship's first mention has gone
_POINTER_COST = 1.8  # for "these ships" or "for instance", when what came just before has gone
_MOST_TRIMS = 60
_SENSE_COST = 4.0  # for losing all that the passage is about
_LEANING = 3.0  # for each point of standing that a sentence lacks, once the one before has gone


class Trim(NamedTuple):
    kept: tuple[int, ...]
    cost: float


class _Piece(NamedTuple):
    """Some of a passage, from its start. `rare` counts each rare letter of the credit."""

    cost: float
    squares: int
    letters: int
    rare: tuple[int, ...]
    kept: tuple[int, ...]


def trims_of(
    prose: Prose,
    credit: str,
    letters: range,
    max_squares: int,
    *,
    keeps_ends: bool = False,
    stop: Callable[[], bool] | None = None,
) -> list[Trim]:
    """Those that have the credit's letters, and so many `letters`, the best first.

    If `keeps_ends`, some of the first sentence stays, and some of the last.
    """
    trimmer = _Trimmer(prose, credit, max_squares)
    pieces = [_Piece(0, -1, 0, (0,) * len(trimmer.needs), ())]
    for number, sentence in enumerate(prose.sentences):
        if stop and stop():
            return []
        wordings = trimmer.wordings(sentence)
        grown = [*trimmer.extended(pieces, wordings, sentence)]
        if not (keeps_ends and number in (0, len(prose.sentences) - 1)):
            grown += pieces
        pieces = _best_of_each_kind(grown, sentence)
    fitting = sorted(
        p for p in pieces if p.kept and p.letters in letters and p.rare == trimmer.needs
    )
    wanted = count_letters(credit)
    trims = (
        Trim(piece.kept, piece.cost + _SENSE_COST + trimmer.loose_ends(piece.kept))
        for piece in fitting
        if wanted <= count_letters("".join(prose.words[place].text for place in piece.kept))
        and trimmer.gaps.allows(range(piece.kept[-1] + 1, len(prose.words)))
        and trimmer.gaps.keeps_speakers(piece.kept)
    )
    return sorted(islice(trims, _MOST_TRIMS), key=lambda trim: trim.cost)


def rare_letters(prose: Prose, credit: str, max_squares: int) -> Counter[str]:
    """Those of the credit that a trim could well lose."""
    text = prose.written(range(len(prose.words)))
    supply, share = count_letters(text), min(max_squares / max(len(text), 1), 1)
    needs = count_letters(credit).items()
    spare = sorted((supply[letter] * share - count, letter, count) for letter, count in needs)
    return Counter({letter: count for left, letter, count in spare[:5] if left < 1.5})


class _Trimmer:
    def __init__(self, prose: Prose, credit: str, max_squares: int) -> None:
        self._prose, self._max_squares = prose, max_squares
        self.gaps = Gaps(prose)
        rare = rare_letters(prose, credit, max_squares)
        self.needs = tuple(rare.values())
        letters = [letters_of(word.text) for word in prose.words]
        self._meanings, self._stems = _meanings(letters), [word.rstrip("S")[:6] for word in letters]
        columns: list[Sequence[float]] = [
            _importance(self._meanings),
            [count_squares(word.text) + 1 if word.text != "&" else 0 for word in prose.words],
            [*map(len, letters)],
            *([word.count(letter) for word in letters] for letter in rare),
        ]
        self._sums = [[0, *accumulate(column)] for column in columns]

    def wordings(self, sentence: range) -> list[tuple[_Piece, float]]:
        """The sentence whole and cut in its best ways, each with what it costs to begin there."""
        # A cut at either end is part of a longer gap, which is judged when it is known.
        cuts = [
            cut
            for cut in cuts_in(self.gaps.sentences[self._prose.words[sentence.start].sentence])
            if cut.start == 0
            or cut.end == len(sentence)
            or self.gaps.allows(sentence[cut.start : cut.end])
        ]
        level: list[tuple[Cut, ...]] = [()]
        found: dict[tuple[Cut, ...], _Piece] = {(): self._piece(sentence, ())}
        for _ in range(_MOST_CUTS):
            grown = {
                tuple(sorted((*some, cut)))
                for some in level
                for cut in cuts
                if _can_join(some, cut)
            }
            pieces = {some: self._piece(sentence, some) for some in sorted(grown)}
            found |= pieces
            level = sorted(pieces, key=lambda some: _rate(pieces[some], found[()]))[:_GROWN]
        best = _best_of_each_kind(
            (p for p in found.values() if p.squares <= self._max_squares + 1), sentence
        )
        openings = {piece.kept[:8]: piece for piece in best}
        leanings = {key: self._leaning(piece) for key, piece in openings.items()}
        return [(piece, leanings[piece.kept[:8]]) for piece in best]

    def extended(
        self, pieces: list[_Piece], wordings: list[tuple[_Piece, float]], sentence: range
    ) -> Iterator[_Piece]:
        previous = self._prose.words[sentence.start - 1].sentence if sentence.start else None
        for piece in pieces:
            follows_on = bool(piece.kept) and self._prose.words[piece.kept[-1]].sentence == previous
            for wording, leaning in wordings:
                if (squares := piece.squares + wording.squares) > self._max_squares:
                    continue
                if not self.gaps.allows(
                    range(piece.kept[-1] + 1 if piece.kept else 0, wording.kept[0])
                ):
                    continue
                cost = piece.cost + wording.cost
                if not piece.kept:
                    cost += leaning + _OPENING_COST * (previous is not None)
                elif not follows_on:
                    cost += (
                        _SKIP_COST
                        + leaning / 2
                        + _SPLICE_COST * (wording.kept[0] != sentence.start)
                    )
                elif piece.kept[-1] != sentence.start - 1 or wording.kept[0] != sentence.start:
                    cost += leaning / 3 + _SPLICE_COST * (wording.kept[0] != sentence.start)
                rare = tuple(map(min, map(int.__add__, piece.rare, wording.rare), self.needs))
                yield _Piece(
                    cost, squares, piece.letters + wording.letters, rare, piece.kept + wording.kept
                )

    def loose_ends(self, kept: tuple[int, ...]) -> float:
        """The cost of what can be seen only in a whole trim."""
        words, stems = self._prose.words, self._stems
        cost = _POINT_COST * (kept[-1] != len(words) - 1)
        if kept[-1] + 1 in self._prose.sentences[words[kept[-1]].sentence]:
            cost += _BREAK_COST * (1 + (words[kept[-1] + 1].text.lower() in ("but", "yet")))
        for sentence in self._prose.sentences[1:]:
            if sentence.start - 1 not in kept:
                text = "".join(words[place].written for place in kept if place in sentence)
                cost += _POINTER_COST * points_back(text)
        for index, (place, following) in enumerate(pairwise(kept), 1):
            if words[following].sentence > words[place].sentence + 1:
                before, after = (
                    unit(self._meanings[[*part]].sum(axis=0))
                    for part in (kept[:index], kept[index:])
                )
                cost += _JUMP_COST * max(1 - float(before @ after) / _COHESIVE, 0)
            if words[place].text.lower() in ("the", "this", "that", "these", "those", "such"):
                named = {
                    stems[p]
                    for p in (following, *kept[index + 1 : index + 2])
                    if self._meanings[p].any()
                }
                is_new = named.isdisjoint(stems[p] for p in kept[:index])
                cost += _STRANGER_COST * (is_new and not named.isdisjoint(stems[:place]))
        return cost

    def _piece(self, sentence: range, cuts: tuple[Cut, ...]) -> _Piece:
        edges = [0, *(edge for cut in cuts for edge in cut[:2]), len(sentence)]
        runs = [
            sentence[start:end]
            for start, end in zip(edges[::2], edges[1::2], strict=True)
            if end > start
        ]
        sense, squares, letters, *rare = (
            sum(sums[run.stop] - sums[run.start] for run in runs) for sums in self._sums
        )
        ellipses = len(runs) - (runs[-1].stop == sentence.stop)
        cost = sum(cut.cost for cut in cuts) + _ELLIPSIS_COST * ellipses - _SENSE_COST * sense
        kept = tuple(place for run in runs for place in run)
        return _Piece(
            cost, int(squares), int(letters), tuple(map(min, map(int, rare), self.needs)), kept
        )

    def _leaning(self, piece: _Piece) -> float:
        opening = "".join(self._prose.words[place].written for place in piece.kept[:14])
        return -_LEANING * min(standing(opening[:1].upper() + opening[1:]), 0)


def _meanings(letters: list[str]) -> Floats:
    """Each word's vector, as long as the word is telling."""
    table = load_table()
    rows = table.rows_of(np.array([word[:MAX_ENTRY_LETTERS] for word in letters], np.bytes_))
    weights = table.weights[rows] * (rows >= 0) / np.float32(STEPS)
    return np.asarray(table.vectors[rows] * weights[:, None], np.float32)


def _importance(meanings: Floats) -> list[float]:
    """Each word's share of what the passage is about."""
    nearness = (meanings @ unit(meanings.sum(axis=0))).clip(min=0)
    shares = 0.3 * np.linalg.norm(meanings, axis=1) + nearness
    return [*map(float, shares / max(shares.sum(), 1e-6))]


def _can_join(cuts: tuple[Cut, ...], new: Cut) -> bool:
    """Each cut counts on the words beside it, so only items of a list may be neighbours."""
    return all(
        max(cut.start - new.end, new.start - cut.end) >= (0 if cut.is_item and new.is_item else 3)
        for cut in cuts
    )


def _rate(piece: _Piece, whole: _Piece) -> float:
    return (piece.cost - whole.cost) / max(whole.squares - piece.squares, 1)


def _best_of_each_kind(pieces: Iterable[_Piece], sentence: range) -> list[_Piece]:
    """Those that have an end of the `sentence` are kinds apart, as they need no gap there."""
    kinds: Counter[object] = Counter()
    best = []
    for piece in sorted(pieces):
        ends = sentence.start in piece.kept, sentence[-1] in piece.kept
        kind = piece.squares // _BAND, piece.rare, ends
        kinds[kind] += 1
        if kinds[kind] <= _PER_BAND:
            best.append((kinds[kind], piece))
    return [piece for _, piece in sorted(best)[:_MOST_KINDS]]
