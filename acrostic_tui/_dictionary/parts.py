"""What parts of speech a word can be, from a table that `python -m tools.wordlist` builds.

A part is a letter: n noun, s plural, v verb, z verb in -s, d past tense or participle,
p participle only, g -ing form, a adjective, c comparative or superlative, r adverb.
"""

from functools import cache
from pathlib import Path

_PATH = Path(__file__).parent / "data" / "parts.txt"
_BY_ENDING = (
    (("ly",), "r"),
    (("ing",), "g"),
    (("ed",), "d"),
    (("ous", "ful", "less", "able", "ible", "ive", "ic", "al", "ish"), "a"),
    (("ss", "us", "is"), "n"),
    (("s",), "s"),
)


def parts_of(word: str) -> str:
    """Return the parts of speech of a word in lower case, the likeliest first."""
    return _table().get(word) or guess_parts(word)


def guess_parts(word: str) -> str:
    return next((part for endings, part in _BY_ENDING if word.endswith(endings)), "n")


@cache
def _table() -> dict[str, str]:
    fields = _PATH.read_text("ascii").split()
    return dict(zip(fields[::2], fields[1::2], strict=True))
