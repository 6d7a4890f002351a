"""The roots of words, for finding dupes: two texts are dupes when they have a root in common.

Words are looked up in data/roots.txt, which `python -m tools.wordlist` builds. One that is not
there may be a phrase from a list without spaces, and is split into the likeliest known words.
"""

import re
from bisect import bisect_left
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from solver import MAX_ENTRY_LETTERS, letters_of

Roots = frozenset[str]

_TABLE = Path(__file__).parent / "data" / "roots.txt"

# Letters, with any combining accents and soft hyphens, and the apostrophes between them.
_LETTERS = r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f\xad])*"
_WORD = re.compile(rf"{_LETTERS}(?:['’‘`´]{_LETTERS})*")
_CONTRACTION = re.compile(r"(?:['’‘`´ʼ](?:s|d|m|ll|re|ve))+$", re.IGNORECASE)

_COINED = re.compile(r"(.{4,}?)(?:ed|ing|ish|less|like|ful)(?:ly|ness)?")

# Commonness is log10 of uses in a billion words, so this less it is how surprising a piece is.
_PIECE_COST = 10
# Almost anything can be spelled with short rare words, so short pieces must be common.
_LEAST_FOR_THREE_LETTERS = 2
_TWO_LETTER_WORDS = frozenset({"go", "ox", "ax", "ad", "hi", "ho", "yo"})
_MOST_COST_PER_LETTER = 2.2

_PARTICLES = frozenset(
    {
        "about", "after", "ahead", "along", "apart", "around", "away", "down", "off", "out", "over",
        "through", "together", "under", "up",
    }
)  # fmt: skip
_PARTICLES_AT_THE_END = frozenset(["by", "in", "it", "me", "on", "to", "you"])
_JOINED = "|".join(sorted(_PARTICLES))
_EITHER_END = (*_PARTICLES, "on")  # much quicker to look for
_COMPOUND = re.compile(
    rf"(?P<first>{_JOINED}|on)(?P<tail>.{{2,}})|(?P<head>.{{2,}}?)(?P<last>{_JOINED})s?"
)


class _Known(NamedTuple):
    commonness: int
    roots: Roots


@lru_cache(maxsize=1 << 16)
def roots_of(text: str) -> Roots:
    """The roots of the content words of one answer, spaced or not: "home run" has home and run."""
    return frozenset().union(*map(_roots_of_word_or_phrase, _plain_words(text)))


@lru_cache(maxsize=1 << 16)
def small_words_of(text: str) -> Roots:
    """Return an answer's particles, and the rootless word that it opens with, if any.

    CAST OFF and OFFSHORE have "off"; ON THE TABLE has "on", but ACE IN THE HOLE has nothing.
    """
    words = words_of(text)
    found = {word for word in words if word in _PARTICLES}
    found.update(filter(None, map(_particle_within, words)))
    if len(words) > 1:
        found.update(word for word in words[:1] if word in ("a", "i") or _is_rootless(word))
        found.update(word for word in words[-1:] if word in _PARTICLES_AT_THE_END)
    return frozenset(found)


def words_of(text: str) -> list[str]:
    """Return an answer's words in plain lower case, even if it has lost its spaces."""
    words = _plain_words(text)
    if len(words) == 1 and len(words[0]) <= MAX_ENTRY_LETTERS and not _look_up(words[0]):
        return list(_split(words[0]) or words)
    return words


def is_word(text: str) -> bool:
    return _look_up(_plain(text)) is not None


def commonness_of(word: str) -> int:
    """Return the logarithm of a word's uses in a billion words, or 0 if it is not known."""
    known = _look_up(_plain(word))
    return known.commonness if known else 0


def known_words() -> dict[str, int]:
    """Return every known word with its commonness."""
    return {word: int(rest[0]) for word, _, rest in (line.partition(" ") for line in _table())}


def forms_of(word: str) -> list[str]:
    """Return stems, one of which is in every relative of `word`: "run" and "ran"."""
    stems = {_plain(word), *roots_of(word)}
    ends = tuple(f" {root}" for root in roots_of(word))
    kin = [line.split()[0] for line in _table() if line.endswith(ends)] if ends else []
    for form in sorted(kin, key=len):
        if not any(stem in form for stem in stems):
            stems.add(form)
    return sorted(stems)


def _is_rootless(word: str) -> bool:
    known = _look_up(word)
    return known is not None and not known.roots


def _particle_within(word: str) -> str | None:
    """Find the OFF of OFFSHORE and KICKOFF, but not of OFFICE or SCOFF."""
    may_have = word.startswith(_EITHER_END) or word.removesuffix("s").endswith(_EITHER_END)
    if may_have and (found := _COMPOUND.fullmatch(word)):
        rest = _look_up(found["tail"] or found["head"])
        # OFFSPRING is no longer about a spring, but the eye still sees its OFF.
        is_plain = found["first"] not in (None, "on", "up") and len(found["tail"]) > 3
        if rest and rest.roots and (is_plain or rest.roots <= _roots_of_word(word)):
            return found["first"] or found["last"]
    return None


def roots_by_word(prose: str) -> dict[str, str]:
    """Each root in a quote, credit or clue, with the first word that has it, as it was typed.

    Prose has its spaces, so an unknown word is not split: there is no tin in Ustinov.
    """
    found: dict[str, str] = {}
    for typed in _WORD.findall(prose):
        for root in sorted(_roots_of_word(_plain(typed))):
            found.setdefault(root, typed)
    return found


def _plain_words(text: str) -> list[str]:
    if text.isascii() and text.replace(" ", "").isalpha():  # Most are, and the solver asks of many.
        return text.lower().split()
    return [*filter(None, map(_plain, _WORD.findall(text)))]


def _plain(typed: str) -> str:
    return letters_of(_CONTRACTION.sub("", typed)).lower()


def _roots_of_word(word: str) -> Roots:
    if len(word) < 2:
        return frozenset()
    singular = word if word.endswith("ss") else word.removesuffix("s")
    known = _look_up(word) or _look_up(singular) or _known_stem(word)
    return known.roots if known else frozenset([singular])


def _known_stem(word: str) -> _Known | None:
    """Writers coin forms that no dictionary lists, such as "sandaled" and "owlishly"."""
    if found := _COINED.fullmatch(word):
        stem = found[1]
        stems = (stem, stem + "e", stem[:-1] * (stem[-1] == stem[-2]), stem[:-1] + "y")
        return next(filter(None, map(_look_up, filter(None, stems[: 3 + (stem[-1] == "i")]))), None)
    return None


@lru_cache(maxsize=1 << 15)
def _roots_of_word_or_phrase(word: str) -> Roots:
    whole = _roots_of_word(word)
    if not whole or len(word) > MAX_ENTRY_LETTERS or _look_up(word):
        return whole
    if (pieces := _split(word)) is None:
        return whole
    parts = frozenset().union(*map(_roots_of_word, pieces))
    # The whole stays a root, in case this is a name that prose has too.
    return parts | whole if parts else parts


@lru_cache(maxsize=1 << 10)
def _split(letters: str) -> tuple[str, ...] | None:
    """Return the cheapest reading of `letters` as known words, if there is a fair one."""
    lines = _table()
    readings: dict[int, tuple[int, tuple[str, ...]]] = {0: (0, ())}
    for start in range(len(letters)):
        if start not in readings:
            continue
        cost, pieces = readings[start]
        row = 0
        for end in range(start + 1, len(letters) + 1):
            piece = letters[start:end]
            row = bisect_left(lines, piece, row)
            if row == len(lines) or not lines[row].startswith(piece):
                break
            if lines[row][len(piece)] != " " or not _is_fair(piece, known := _parse(lines[row])):
                continue
            total = cost + _PIECE_COST - known.commonness
            if end not in readings or total < readings[end][0]:
                readings[end] = total, (*pieces, piece)
    best = readings.get(len(letters))
    return best[1] if best and best[0] <= _MOST_COST_PER_LETTER * len(letters) else None


def _is_fair(piece: str, known: _Known) -> bool:
    if len(piece) < 3:
        return not known.roots or piece in _TWO_LETTER_WORDS
    return len(piece) > 3 or known.commonness >= _LEAST_FOR_THREE_LETTERS


@lru_cache(maxsize=1 << 15)
def _look_up(word: str) -> _Known | None:
    lines = _table()
    row = bisect_left(lines, word)
    return _parse(lines[row]) if row < len(lines) and lines[row].startswith(word + " ") else None


def _parse(line: str) -> _Known:
    """Read "sunny 3 sun", "sun 4" (its own root) or "the 7 -" (no root)."""
    word, commonness, *roots = line.split()
    return _Known(int(commonness), frozenset(roots or [word]) - {"-"})


@cache
def _table() -> list[str]:
    """Return the sorted lines. Searching them as they are spares the wait for a dictionary."""
    return _TABLE.read_text("ascii").splitlines()
