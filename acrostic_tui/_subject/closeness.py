"""How apt each entry is to a subject, and so how much it is wanted. See docs/subject.md."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from acrostic_tui._dictionary.labels import rows_for
from acrostic_tui._subject import aptness, pieces
from acrostic_tui._subject.encoder import Encoder
from acrostic_tui._subject.gist import Gist, gist_of, nearest
from acrostic_tui._subject.keywords import Reading
from acrostic_tui._subject.rules import Rule, load_rules
from acrostic_tui._subject.vectors import Floats, Table, load_habits, load_table, unit
from solver import GOOD_SCORE, Lexicon, letters_of

# Much more would outweigh the solver's dislike of a flaw.
STRENGTHS = {"light": 60.0, "normal": 150.0, "strong": 200.0}  # The most points that each adds.
USUAL_STRENGTH = "normal"
MARKED = 0.7  # the least chance of being apt that gets the mark

_WEIGHED = 2000  # likeliest entries; the others have next to no chance
# Among a whole fill, a reader passes more than among the close calls that were labelled: half of
# the entries whose chance is a quarter.
_CHANCES, _BONUSES = (0.02, 0.08, 0.15, 0.25, 0.45, 0.7), (0, 0.12, 0.38, 0.6, 0.82, 1)
_MODEL_SHARE = 0.85  # the rest is the table's reading, which is better at a rare word
# To the solver our own grades count for less, or every quote would get the same few gems.
_SCORES, _WORTHS = (50, 60, 70, 85, 100), (38, 58, 62, 63.5, 64.2)
_DULL, _LIVELY, _DULL_SHARE = 50, 62, 0.65  # scores, and how much of the bonus the dullest get
_UNHEARD, _UNHEARD_SHARE = 10, 0.75  # the cost, in the table, of what is hardly ever said
_UNHEARD_LOSS = 7.0  # points, so that variety does not come from the obscure
_NEWCOMER_SHARE = 0.7  # of a habit, so that about a fifth of answers come from a large merged list
_LOOKALIKE, _LOOKALIKE_SHARE = 5, 0.3  # first letters shared with a word of the quote
_GUESSED_SHARE = 0.9  # of the closeness and the chance that an entry's pieces give it
_RANDOM_MEAN, _MOST_RANDOM = 3.5, 6  # of the points given at random; the second is in means
# Points off an entry that the bank has no clue for. Another list's lose less, or would go unused.
_UNCLUED_LOSS, _OTHERS_UNCLUED_LOSS = 8.0, 2.0
_KEYWORDS = 4


@dataclass(frozen=True, eq=False)
class Subject:
    """What a puzzle is about. The arrays are by row of `lexicon`."""

    lexicon: Lexicon
    keywords: tuple[str, ...]  # none, if no word of it is known
    closeness: Floats
    chances: Floats  # of being apt; none, for a lookalike of a word of the quote
    merits: Floats  # added to scores, to say how much each entry is wanted
    bonuses: Floats  # the same for the solver, which is also made to vary its choice

    def chance_of(self, text: str) -> float:
        row = self.lexicon.row_of(text)
        return 0 if row is None else float(self.chances[row])

    def has(self, text: str) -> bool:
        return self.chance_of(text) >= MARKED


class _Match(NamedTuple):
    """A lexicon in the table's terms."""

    rows: NDArray[np.intp]  # -1 for the entries that the table lacks
    lacking: NDArray[np.intp]
    pieces: NDArray[np.int32]  # of those
    hashes: NDArray[np.uint32]  # of every entry's letters


@lru_cache(maxsize=2)
def find_subject(
    lexicon: Lexicon,
    prose: str,
    quote: str,
    strength: str,
    model: Path | None,
    merged: Lexicon | None = None,
) -> Subject:
    """The subject of `prose`, for a puzzle on `quote`, as read by `model` or by the table alone.

    `merged` has the entries from merged lists, whose scores count as the built-in ones do.
    """
    table, match = load_table(), _match(lexicon)
    passage = quote if prose.startswith(quote) else ""
    reading, rules = read(passage, prose[len(passage) :], model), load_rules(bool(model))
    keywords: tuple[str, ...] = ()
    closeness, chances = np.zeros((2, len(lexicon)), np.float32)
    if reading.words or model:
        gist = gist_of(table, reading, rules.words, rules.topics)
        keywords = _keywords(reading.words, gist.keyness)
        closeness = _by_entry(gist.closeness, table, match)
        chances = _chances(gist, rules.entries, table, match)
    alike = _begins_alike(table.words_in(quote), lexicon)
    wanted = np.flatnonzero(chances > _CHANCES[0])
    taste = _liveliness(lexicon.scores[wanted], table, match.rows[wanted])
    taste *= np.where(alike[wanted], _LOOKALIKE_SHARE, 1)
    merits = np.zeros(len(lexicon), np.float32)
    merits[wanted] = np.interp(chances[wanted], _CHANCES, _BONUSES) * taste
    merits *= STRENGTHS[strength]
    bonuses = merits + _evening_out(lexicon, merged) + _random_points(match.hashes, quote)
    return Subject(
        lexicon,
        keywords,
        closeness,
        chances * ~alike,
        merits.round(2).astype(np.float32),
        bonuses.round(2).astype(np.float32),
    )


def read(passage: str, label: str, model: Path | None) -> Reading:
    """Find the words and the meaning of a passage with its title, or of a subject in words."""
    prose = f"{passage} {label.strip()}".strip()
    return Reading(passage, label, load_table().words_in(prose), meaning_of_prose(prose, model))


def _chances(gist: Gist, rule: Rule, table: Table, match: _Match) -> Floats:
    """Return each entry's chance of being apt."""
    promise = aptness.promise(gist)
    by_table, rows = np.zeros_like(promise), nearest(promise, _WEIGHED)
    by_table[rows] = rule.chances(
        aptness.entry_traits(table, gist, aptness.entries_at(table, rows))
    )
    chances = np.where(match.rows >= 0, by_table[match.rows], np.float32(0))
    if len(match.lacking):
        guesses = _by_entry(promise, table, match)[match.lacking]
        split = np.flatnonzero(guesses > _GUESSED_SHARE * promise[rows[-1]])
        split = split[nearest(guesses[split], _WEIGHED)]
        entries = aptness.entries_made_of(table, match.pieces[split])
        traits = aptness.entry_traits(table, gist, entries)
        chances[match.lacking[split]] = _GUESSED_SHARE * rule.chances(traits)
    return chances.round(3)


def table_worths(table: Table) -> NDArray[np.float64]:
    """Return what each of the built-in list's entries is worth to the solver, before any habit."""
    return np.asarray(_worths(table.scores) - _UNHEARD_LOSS * (table.costs >= _UNHEARD))


def _worths(scores: NDArray[np.integer[Any]]) -> NDArray[np.float64]:
    graded = scores.clip(_SCORES[0], _SCORES[-1])
    return np.asarray(np.interp(graded, _SCORES, _WORTHS) + scores - graded)


@lru_cache(maxsize=1)
def _evening_out(lexicon: Lexicon, merged: Lexicon | None) -> Floats:
    """Return the points from each score to its worth. The constructor's scores count in full."""
    table, rows = load_table(), _match(lexicon).rows
    is_ours = (rows >= 0) & (table.scores[rows] == lexicon.scores)
    worths = np.where(is_ours, (table_worths(table) - load_habits())[rows], lexicon.scores)
    worths -= np.where(is_ours, _UNCLUED_LOSS, _OTHERS_UNCLUED_LOSS) * ~rows_for(lexicon)
    if merged:
        rows = lexicon.letters.searchsorted(merged.letters.astype(lexicon.letters.dtype))
        rows = rows[lexicon.scores[rows] == merged.scores]
        worths[rows] = _worths(lexicon.scores[rows]) - _likely_habits(lexicon, rows, is_ours)
    return np.asarray(worths - lexicon.scores, np.float32)


def _likely_habits(lexicon: Lexicon, rows: NDArray[np.intp], is_ours: NDArray[np.bool_]) -> Floats:
    """Guess each row's habit from our lively entries of the same initial and length."""
    kinds = lexicon.letters.astype("S1").view(np.uint8) * np.int32(100) + lexicon.lengths
    solid = is_ours & (lexicon.scores >= _LIVELY)
    habits, size = load_habits()[_match(lexicon).rows[solid]], kinds.max() + 1
    means = np.bincount(kinds[solid], habits, size) / np.bincount(kinds[solid], None, size).clip(
        min=1
    )
    return np.asarray(_NEWCOMER_SHARE * means[kinds[rows]], np.float32)


def _keywords(words: dict[str, int], shares: Floats) -> tuple[str, ...]:
    """Return the most telling words, less those that are only part of a phrase."""
    phrases = [f" {word} " for word in words if " " in word]
    whole = (w for w in words if not any(f" {w} " in p and f" {w} " != p for p in phrases))
    share_of = dict(zip(words, shares, strict=True))
    return tuple(sorted(whole, key=lambda word: -share_of[word])[:_KEYWORDS])


def meaning_of_prose(prose: str, model: Path | None) -> Floats:
    table = load_table()
    rows = [*table.words_in(prose).values()]
    meaning = table.from_prose(rows) if rows else np.zeros_like(table.usual_words)
    if model:
        sentence = table.from_sentence(_read_by_model(prose, model))
        meaning = unit(_MODEL_SHARE * sentence + (1 - _MODEL_SHARE) * meaning)
    return meaning


@lru_cache(maxsize=8)
def _read_by_model(prose: str, model: Path) -> Floats:
    # The encoder is not kept, so that its 45 MB go back at once.
    return np.asarray(Encoder(model).encode([prose])[0])


@lru_cache(maxsize=1)
def _match(lexicon: Lexicon) -> _Match:
    table, letters = load_table(), lexicon.letters
    rows = table.rows_of(letters)
    lacking = np.flatnonzero(rows < 0)
    quads = letters.astype("S16").view("<u4").reshape(-1, 4)
    hashes = quads @ np.array([0x9E3779B1, 0x85EBCA77, 0xC2B2AE3D, 0x27D4EB2F], np.uint32)
    return _Match(rows, lacking, pieces.split(letters[lacking], table), hashes)


def _by_entry(by_table: Floats, table: Table, match: _Match) -> Floats:
    """An entry that the table lacks has the closeness of the sum of its pieces."""
    closeness = by_table[match.rows]
    weights = table.weights[match.pieces] * (match.pieces >= 0)
    lengths = np.sqrt(np.square(weights).sum(axis=1)).clip(min=1)
    guesses = (weights * by_table[match.pieces]).sum(axis=1) / lengths
    # But a guess is never the very best: SEA LEGS is more than SEA and LEGS.
    best = (by_table[match.pieces] * (weights > 0)).max(axis=1)
    closeness[match.lacking] = _GUESSED_SHARE * np.minimum(guesses, best)
    return closeness


def _begins_alike(words: Iterable[str], lexicon: Lexicon) -> NDArray[np.bool_]:
    """The model takes spelling for meaning: LITHE for "lit", and LINKEDIN for "linking"."""
    alike = np.zeros(len(lexicon), np.bool_)
    for start in (letters_of(word)[:_LOOKALIKE] for word in words if " " not in word):
        first, last = lexicon.letters.searchsorted(
            np.array([start, f"{start}["], lexicon.letters.dtype)
        )
        alike[first:last] = True
    return alike


def _liveliness(listed: NDArray[np.integer[Any]], table: Table, rows: NDArray[np.intp]) -> Floats:
    """Each entry's share of the bonus. Our grades stand in where a list calls all good words 50."""
    ours = np.where(rows < 0, (_DULL + _LIVELY) / 2, table.scores[rows])
    scores = np.where(listed == GOOD_SCORE, ours, listed)
    shares = np.interp(scores, [_DULL, _LIVELY], [_DULL_SHARE, 1])
    # The nearest entries are often the most specialised: NUMBAT, for a passage on hawks.
    known = np.interp(table.costs[rows], [_UNHEARD - 2, _UNHEARD], [1, _UNHEARD_SHARE])
    return np.asarray(shares * np.where(rows < 0, 1, known), np.float32)


def _random_points(hashes: NDArray[np.uint32], quote: str) -> Floats:
    """Return random points, fixed by quote and entry, so that quotes get different answers."""
    mixed = hashes ^ np.uint32(zlib.crc32(letters_of(quote).encode()))
    for shift, factor in ((16, 0x85EBCA6B), (13, 0xC2B2AE35)):
        mixed = (mixed ^ (mixed >> np.uint32(shift))) * np.uint32(factor)
    draws = (-np.log((mixed + 0.5) / 2**32)).clip(max=_MOST_RANDOM)
    return np.asarray(_RANDOM_MEAN * draws - _RANDOM_MEAN, np.float32)
