"""Self-counting pangrams: "This sentence has five 'a's, one 'b', … and one 'z'."

A count is a stem and a last word: 27 is "twenty" and "seven", 114 is "one hundred" and
"fourteen". A sentence's letters depend only on how often each of those is used, not on which
letter it counts. So the search samples likely sets of stems, and for each one tries every tally
of last words. Few words hold an X, a G or a U, so choosing how many sixes and sixteens there are
settles the count of X, which must then be among the words chosen. That cuts off most branches.
"""

import re
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver._kernels.pangram import (
    DEPTH,
    FREE,
    LAST_WORDS,
    SINGULAR,
    STEMS_AT,
    TEEN_ROOM,
    WIDTH,
    descend,
)
from solver._model.letters import ALPHABET, count_letters, letters_of
from solver._model.lexicon import count_row

_SMALL = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)  # fmt: skip
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_VALUES = {name: n for n, name in enumerate(_SMALL)} | {t: 10 * n for n, t in enumerate(_TENS, 2)}
_DIGIT = f"(?:{'|'.join(_SMALL[1:10])})"
_TO_99 = rf"(?:(?:{'|'.join(_TENS)})(?:[-‐‑–\s]+{_DIGIT})?|{'|'.join(_SMALL)})"
_TO_999 = rf"(?:(?:{_DIGIT}|a)\s+hundred(?:(?:\s+and)?\s+{_TO_99})?|{_TO_99})"
_NUMBER = rf"\d{{1,6}}|{_TO_999}(?:\s+thousand(?:(?:\s+and)?\s+{_TO_999})?)?"
_CLAIM = re.compile(rf"""\b({_NUMBER})\s+['"‘“`]?([a-z])['"’”]{{0,2}}s?(?!\w)""")
_JOINERS = ("and", "&", "and finally", "and lastly", "plus", "as well as")
_ADVERBS = ("exactly", "precisely")

_SAMPLES = 256  # sentences drawn in one slice
_DRAWS = 4  # slices of drawing in a round
_PATIENCE = 40  # rounds with no new stems, after which a wording is given up
_HEAD_START = 4  # rounds for the wording as given, before any other is tried
_MOST_ADDED = 200  # the counts add fewer than this many of any one letter


class Pangram(NamedTuple):
    """A true sentence, and each change of wording that it took, as in '"&" for "and"'."""

    sentence: str
    changes: tuple[str, ...] = ()


class Miscount(NamedTuple):
    """A letter whose count is wrong. `stated` is None if the sentence gives none."""

    letter: str
    stated: int | None
    actual: int


class _Wording(NamedTuple):
    opening: str
    joiner: str
    changes: tuple[str, ...]


def find_pangram(
    opening: str,
    *,
    seconds: float,
    seed: int = 0,
    vary: bool = False,
    stop: Callable[[], bool] | None = None,
    on_progress: Callable[[float], None] | None = None,
) -> Pangram | None:
    """Return a true sentence that begins with `opening`, or None if none was found.

    The search ends early when it has nothing left to try. `stop` is asked, and `on_progress` is
    told the seconds spent, every few milliseconds. A first call compiles, outside the budget.
    """
    opening = " ".join(opening.split())
    if not letters_of(opening):
        raise ValueError("The opening has no letters.")
    wordings = _wordings(opening) if vary else [_Wording(opening, _JOINERS[0], ())]
    step, start = _compiled(), time.monotonic()
    for pangram in _search(wordings, np.random.default_rng(seed % 2**64), step):
        if pangram and not check_pangram(pangram.sentence):
            return pangram
        spent = time.monotonic() - start
        if spent >= seconds or (stop and stop()):
            break
        if on_progress:
            on_progress(spent)
    return None


def check_pangram(sentence: str) -> list[Miscount]:
    """Return the letters that `sentence` counts wrongly or not at all; none, if it is true."""
    stated, actual = stated_counts(sentence), count_letters(sentence)
    wrong = (letter for letter in ALPHABET if stated.get(letter, 0) != actual[letter])
    return [Miscount(letter, stated.get(letter), actual[letter]) for letter in wrong]


def stated_counts(sentence: str) -> dict[str, int]:
    """The count claimed for each letter. An opening may say "one is", so the last claim wins."""
    return {letter.upper(): _read_number(n) for n, letter in _CLAIM.findall(sentence.lower())}


def number_name(number: int) -> str:
    """Return a number below a million in words: "one hundred twenty-one"."""
    for size, name in ((1000, "thousand"), (100, "hundred")):
        if number >= size:
            head, rest = divmod(number, size)
            return f"{number_name(head)} {name}" + (f" {number_name(rest)}" if rest else "")
    if number < 20:
        return _SMALL[number]
    return _TENS[number // 10 - 2] + (f"-{_SMALL[number % 10]}" if number % 10 else "")


def _read_number(name: str) -> int:
    total = 0
    for word in re.findall(r"\w+", name):
        if word == "thousand":
            total = max(total, 1) * 1000
        elif word == "hundred":
            total += max(total % 1000, 1) * 100 - total % 1000
        else:
            total += int(word) if word.isdecimal() else _VALUES.get(word, 0)
    return total


def _write(wording: _Wording, counts: list[int]) -> Pangram:
    *most, last = (
        f"{number_name(count)} '{letter}'" + "s" * (count != 1)
        for letter, count in zip(ALPHABET.lower(), counts, strict=True)
    )
    return Pangram(f"{wording.opening} {', '.join(most)} {wording.joiner} {last}.", wording.changes)


def _wordings(opening: str) -> list[_Wording]:
    """Return the wording as given and then its variants, the smallest changes first."""
    openings: list[tuple[str, tuple[str, ...]]] = [(opening, ())]
    if found := re.search(r"\b(exactly|precisely)(\W*)$", opening, re.IGNORECASE):
        other = _ADVERBS[found[1].lower() == _ADVERBS[0]]
        change = f'"{other}" for "{found[1]}"'
        openings.append((opening[: found.start()] + other + found[2], (change,)))
    elif opening[-1].isalpha():
        openings += [(f"{opening} {word}", (f'"{word}" added',)) for word in _ADVERBS]
    return [
        _Wording(text, joiner, changes + (f'"{joiner}" for "and"',) * (joiner != _JOINERS[0]))
        for joiners in (_JOINERS[:2], _JOINERS[2:])
        for (text, changes), joiner in product(openings, joiners)
    ]


class _Numbers(NamedTuple):
    """What the search needs to know of every count, as arrays indexed by the count."""

    letters: NDArray[np.int32]  # of its name, less the "s" that a count of 1 goes without
    stems: NDArray[np.int32]
    last_words: NDArray[np.int32]  # places in LAST_WORDS


@cache
def _numbers(hundreds: int) -> _Numbers:
    counts = np.arange(100 * hundreds, dtype=np.int32)
    last = np.where(counts % 100 < 20, counts % 100, counts % 10)
    letters = np.array([count_row(number_name(n) if n else "")[:26] for n in counts.tolist()])
    letters[1, ALPHABET.index("S")] -= 1
    places = [LAST_WORDS.index(word) for word in np.where(counts == 1, SINGULAR, last).tolist()]
    return _Numbers(letters, counts - last, np.array(places, np.int32))


_Kernel = Callable[..., int]


def _search(
    wordings: list[_Wording], rng: np.random.Generator, step: _Kernel
) -> Iterator[Pangram | None]:
    """Yield a pangram or None after each slice of work. The wordings take rounds in turn."""
    tried: dict[_Wording, set[tuple[int, ...]]] = {wording: set() for wording in wordings}
    idle: Counter[_Wording] = Counter()
    turns = wordings[:1] * _HEAD_START + wordings[1:]
    while turns:
        for wording in turns:
            frame = count_row(wording.opening + wording.joiner + ALPHABET + "s" * 26)[:26]
            numbers = _numbers((int(frame.max()) + _MOST_ADDED) // 100 + 1)
            drawn: Counter[tuple[int, ...]] = Counter()
            for _ in range(_DRAWS):
                drawn.update(_draw_stems(frame, numbers, rng))
                yield None
            new = [stems for stems, _ in drawn.most_common() if stems not in tried[wording]]
            tried[wording].update(new)
            idle[wording] = 0 if new else idle[wording] + 1
            for stems in new:
                for counts in _solve(frame, numbers, stems, step):
                    yield _write(wording, counts) if counts else None
        turns = [wording for wording in wordings if idle[wording] < _PATIENCE]


def _draw_stems(
    frame: NDArray[np.int32], numbers: _Numbers, rng: np.random.Generator
) -> Iterator[tuple[int, ...]]:
    """Return the stems of sentences that were recounted a few times from a random guess."""
    counts = frame + rng.integers(0, 20, (_SAMPLES, 26))
    for _ in range(4):
        counts = frame + numbers.letters[counts].sum(axis=1)
    return map(tuple, np.sort(numbers.stems[counts]).tolist())


def _solve(
    frame: NDArray[np.int32], numbers: _Numbers, stems: tuple[int, ...], step: _Kernel
) -> Iterator[list[int] | None]:
    """Try every tally of last words with these stems, yielding after each slice."""
    kinds, uses = np.unique(stems, return_counts=True)
    stem_columns = np.full(len(numbers.stems), WIDTH - 1, np.int32)  # a column that is always 0
    stem_columns[kinds] = STEMS_AT + np.arange(len(kinds))
    stack = np.zeros((DEPTH + 2, WIDTH), np.int32)
    stack[0, :26] = frame + uses @ numbers.letters[kinds]
    stack[0, STEMS_AT : STEMS_AT + len(kinds)] = uses
    stack[0, FREE], stack[0, TEEN_ROOM] = 26, uses[kinds % 100 == 0].sum()
    depth = 0
    while 0 <= depth <= DEPTH:
        depth = step(stack, depth, *_plan(), stem_columns[numbers.stems], numbers.last_words)
        yield stack[depth, :26].tolist() if depth > DEPTH else None


@cache
def _plan() -> tuple[NDArray[np.int32], NDArray[np.int32], NDArray[np.int32]]:
    """Return each depth's letters, whether its word is a teen, and the letters it settles."""
    names = _numbers(1).letters
    # Depth 0 chooses no word: it settles the letters that only stems can hold.
    letters = names[[0, *(abs(word) for word in LAST_WORDS[:DEPTH])]]
    letters[1 + LAST_WORDS.index(1), ALPHABET.index("S")] = 0
    last_use = (np.arange(DEPTH + 1)[:, np.newaxis] * (letters != 0)).max(axis=0)
    settled = np.full((DEPTH + 1, 27), -1, np.int32)
    for depth in range(DEPTH + 1):
        found = np.flatnonzero(last_use == depth)
        settled[depth, : len(found)] = found
    return letters, np.array([word >= 10 for word in LAST_WORDS], np.int32), settled


@cache
def _compiled() -> _Kernel:
    from solver._kernels.jit import kernel

    compiled = kernel(descend)
    row = np.zeros(1, np.int32)
    compiled(np.zeros((1, WIDTH), np.int32), -1, *_plan(), row, row)
    return compiled
