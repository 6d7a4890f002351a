"""The roots of words, for finding dupes."""

import re
import threading
from functools import lru_cache

import snowballstemmer

from solver._letters import letters_of

_FUNCTION = frozenset("a an the of out up in on at to for and or it is by as with".split())
_LOCK = threading.Lock()
_STEMMER = snowballstemmer.stemmer("english")


@lru_cache(maxsize=65536)
def roots_of(text: str) -> frozenset[str]:
    """The roots of the content words of one answer."""
    return frozenset(roots_by_word(text))


def roots_by_word(prose: str) -> dict[str, str]:
    """Each root in `prose`, with the first word that has it."""
    found: dict[str, str] = {}
    for typed in re.findall(r"[^\W\d_]+(?:['’][^\W\d_]+)*", prose):
        word = letters_of(typed).lower()
        if word and word not in _FUNCTION:
            with _LOCK:
                found.setdefault(_STEMMER.stemWord(word), typed)
    return found
