"""Another constructor's list, as additions to the built-in one. See docs/input-files.md."""

import re
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from acrostic_tui._dictionary.spacing import Spacer
from acrostic_tui._dictionary.taste import GRIM, left_out, load_rules
from acrostic_tui._system.messages import join_names
from solver import GOOD_SCORE, Entry, Lexicon

Scores = NDArray[np.int32]

_FALLBACK, _FILLER, _LIVELY = 30, 40, 70
_HIGHEST = 75  # nobody here has read them
_PHRASE_POINTS = 5
_HAND_PICKED = 3000  # entries; a list this short holds only what its owner likes
_ENOUGH_SHARED = 200  # entries, to compare scales by
_SCALES_DIFFER = 15  # points
_CROSSWORDESE = re.compile(
    r"(?i)^.{,4}$|^[^aeiouy]{4}|[^aeiouy ]{5}|^(?:an?|and|of|or|to) \S+$"
    r"| (?:an?|and|as|at|for|from|of|or|the|to|with)$"
)
_ENDINGS = [rule.split(">") for rule in ("S>", "ES>", "IES>Y", "ED>", "ED>E", "ING>", "ING>E")]


def newcomers(ours: Lexicon, theirs: Lexicon) -> Lexicon:
    """Return the entries that only `theirs` has, spaced, screened and scored as ours are."""
    our_rows, their_rows = _shared(ours, theirs)
    scores = _on_our_scale(theirs.scores, theirs.scores[their_rows], ours.scores[our_rows])
    scores[their_rows] = 0
    rows = np.flatnonzero(scores >= _FILLER).tolist()
    return Lexicon(_vetted(ours, theirs, dict(zip(rows, scores[rows].tolist(), strict=True))))


def clash_of_scales(under: Lexicon, over: Lexicon, names: tuple[str, str]) -> str | None:
    """What goes wrong when one list is laid over the other, if their scores mean other things."""
    if min(len(under), len(over)) < _HAND_PICKED / 3:
        return None
    (low, top), (over_low, over_top) = (
        np.percentile(each.scores[each.scores > 0], [25, 99]) if each.scores.any() else (0, 0)
        for each in (under, over)
    )
    if abs(top - over_top) < _SCALES_DIFFER and abs(low - over_low) < 2 * _SCALES_DIFFER:
        return None
    under_rows, over_rows = _shared(under, over)
    was, now = under.scores[under_rows], over.scores[over_rows]
    lowered = np.count_nonzero((was >= top - _SCALES_DIFFER) & (now <= was - _SCALES_DIFFER))
    raised = np.count_nonzero((was < _FALLBACK) & (now >= GOOD_SCORE))
    is_buried = max(over_top - _SCALES_DIFFER, over_low) >= top
    effects = [
        *[f"{lowered:,} of the best entries drop"] * bool(lowered),
        *[f"{raised:,} of the worst rise to {GOOD_SCORE} or more"] * bool(raised),
        *[f"what only {names[0]} has will hardly be used"] * bool(is_buried),
    ]
    return (
        f"{names[1]} (up to {over.scores.max()}) and {names[0]} (up to {under.scores.max()}) are "
        f"scored on different scales, so {join_names(effects) or 'they do not compare'}. "
        "Merging a list avoids that: use --merge, or L in the app."
    )


def _shared(first: Lexicon, second: Lexicon) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Return the rows in each of the entries that both have."""
    letters = second.letters.astype(first.letters.dtype)  # a longer one is cut, and matches none
    rows = first.letters.searchsorted(letters).clip(max=len(first) - 1)
    found = np.flatnonzero(
        (first.letters[rows] == letters) & (first.lengths[rows] == second.lengths)
    )
    return rows[found], found


def _on_our_scale(scores: Scores, theirs: Scores, ours: Scores) -> Scores:
    """Among the shared entries, each of their scores has a rank: it becomes ours of that rank."""
    if len(scores) <= _HAND_PICKED or len(theirs) < _ENOUGH_SHARED:
        top = max(scores.max(), 1)
        stretched = scores * (1 if GOOD_SCORE <= top <= 100 else 100 / top)
        liked = _LIVELY if len(scores) <= _HAND_PICKED else GOOD_SCORE
        mapped = np.where(stretched >= GOOD_SCORE, stretched.clip(min=liked), stretched)
    else:
        theirs = np.sort(theirs)
        ranks = (theirs.searchsorted(scores) + theirs.searchsorted(scores, side="right")) // 2
        mapped = np.sort(ours)[ranks.clip(max=len(ours) - 1)].clip(max=_HIGHEST)
    return np.asarray(mapped * (scores > 0), np.int32)


def _vetted(ours: Lexicon, theirs: Lexicon, scores: dict[int, int]) -> Iterator[Entry]:
    blocked, grim, refused = load_rules("blocked"), load_rules("grim"), left_out()
    known = dict(zip(ours.letters.astype(str).tolist(), ours.scores.tolist(), strict=True))
    sample = [theirs[row].text for row in range(0, len(theirs), len(theirs) // 1000 + 1)]
    has_spaces = 50 * sum(" " in text for text in sample) > len(sample)
    is_in_capitals = 2 * sum(map(str.isupper, sample)) > len(sample)
    spacer, every = Spacer(ours), theirs.letters.astype(str).tolist()
    for row, score in scores.items():
        text, letters, bases = theirs[row].text, every[row], _bases(every[row])
        text = text.lower() if is_in_capitals else text
        spacing = spacer.space(letters.lower()) if text.isalpha() else None
        reading = spacing.text if spacing else text
        if spacing and spacing.is_sure and not has_spaces:
            text = reading
        readings = {text, reading}
        base_scores = [known[base] for base in bases if base in known]
        if letters in refused or (refused.intersection(bases) and not base_scores):
            continue
        if any(blocked.matches(each, bases) for each in readings):
            continue
        if max(base_scores, default=99) <= GRIM or any(grim.matches(r, bases) for r in readings):
            score = GRIM
        elif len(theirs) > _HAND_PICKED and base_scores:  # It is an inflection.
            score = min(score, GOOD_SCORE, max(base_scores))
        elif len(theirs) > _HAND_PICKED:
            score = _graded(text, reading, score)
        yield Entry(text, score)


def _graded(text: str, reading: str, score: int) -> int:
    """A crossword needs abbreviations and fragments for its corners, and an acrostic does not."""
    if _CROSSWORDESE.search(reading):
        return min(score, _FILLER)
    return score + _PHRASE_POINTS * (1 if " " in text else -1) * (
        score > GOOD_SCORE + _PHRASE_POINTS
    )


def _bases(letters: str) -> list[str]:
    """Return the words that these letters may be an inflection of."""
    stems = (letters.removesuffix(end) + rest for end, rest in _ENDINGS if letters.endswith(end))
    return [stem for stem in stems if len(stem) > 2]
