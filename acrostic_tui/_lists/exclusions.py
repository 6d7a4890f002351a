"""Rejecting many entries at once: by a word that they have, or by a pattern."""

import re
from functools import lru_cache, reduce

import numpy as np

from acrostic_tui._dictionary.roots import forms_of, roots_of, small_words_of, words_of
from acrostic_tui._lists.filtering import Rows, matching
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.text import excerpt, one_line
from solver import MAX_ENTRY_LETTERS, Lexicon, foreign_letters, letters_of


def tidy_exclusion(text: str) -> str:
    """Return `text` as it is saved. Raises InputError if it is neither a word nor a pattern."""
    tidied = re.sub(r"\*+", "*", one_line(text).lower())
    if not letters_of(tidied):
        raise InputError(f"{excerpt(text)} has no letters. Give a word, or a pattern such as off*.")
    if len(tidied) > MAX_ENTRY_LETTERS or foreign_letters(tidied) or re.search(r"\d", tidied):
        raise InputError(f"{excerpt(text)} is neither a word nor a pattern such as off*.")
    return tidied


@lru_cache(maxsize=64)
def excluded_by(exclusion: str, lexicon: Lexicon) -> tuple[str, ...]:
    """Return the entries that fit a pattern, or that have a word in any of its forms.

    "off" catches CAST OFF and OFFSHORE, but not COFFEE; "run" catches ALSO-RAN and RUNWAY.
    """
    if "*" in exclusion or "?" in exclusion:
        longest = max(map(letters_of, re.split("[*?]", exclusion)), key=len)
        query = "".join(c if c in "*?" else letters_of(c) for c in exclusion)
        rows = matching(lexicon, _containing([longest], lexicon), query).tolist()
    else:
        rows = _containing(forms_of(exclusion), lexicon).tolist()
        rows = [row for row in rows if _has(lexicon[row].text, exclusion)]
    return tuple(lexicon[row].text for row in rows)


def _containing(texts: list[str], lexicon: Lexicon) -> Rows:
    found = (np.strings.find(lexicon.letters, letters_of(text).encode()) >= 0 for text in texts)
    return np.flatnonzero(reduce(np.logical_or, found)).astype(np.int32)


def _has(entry: str, word: str) -> bool:
    said = " ".join(words_of(word))
    if f" {said} " in f" {' '.join(words_of(entry))} " or letters_of(word) == letters_of(entry):
        return True
    roots = roots_of(word)
    return " " not in said and (
        said in small_words_of(entry) or bool(roots and roots <= roots_of(entry))
    )


@lru_cache(maxsize=256)
def twins_of(text: str, lexicon: Lexicon) -> Rows:
    """Return the entries made of the same roots: INFUSE for INFUSES, and IN VOGUE for EN VOGUE."""

    def telling(entry: str) -> set[str]:
        return {root for root in roots_of(entry) if len(root) > 2}

    if not (roots := telling(text)):
        return np.empty(0, np.int32)
    rows = _containing(forms_of(max(sorted(roots), key=len)), lexicon)
    return rows[[telling(lexicon[row].text) == roots for row in rows.tolist()]]
