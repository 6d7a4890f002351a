"""Letter arithmetic. Only A to Z count, and case does not."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from string import ascii_uppercase

ALPHABET = ascii_uppercase
MAX_ENTRY_LETTERS = 64

_NOT_A_LETTER = re.compile("[^A-Z]+")
_NOT_ASCII = re.compile("[^\x00-\x7f]")
_CAPITALS = bytes(range(256)).upper()
_NOT_LETTERS = bytes(byte for byte in range(256) if not bytes([byte]).isalpha())
# Latin letters that Unicode does not decompose.
_SPELLED_OUT = {
    "Æ": "AE", "Œ": "OE", "ẞ": "SS", "Þ": "TH", "Ø": "O", "Ð": "D", "Đ": "D",
    "Ł": "L", "Ħ": "H", "Ŧ": "T", "Ŋ": "NG",
}  # fmt: skip


def letters_of(text: str) -> str:
    """Return the letters of `text` as capitals A to Z: "Crème brûlée!" gives CREMEBRULEE."""
    if not text.isascii():
        text = _NOT_ASCII.sub(lambda found: _fold(found[0]), text)
    return text.encode().translate(_CAPITALS, _NOT_LETTERS).decode()


def count_letters(text: str) -> Counter[str]:
    """Return how many of each letter `text` has."""
    return Counter(letters_of(text))


def foreign_letters(text: str) -> str:
    """Return the distinct letters of `text` that cannot be folded to A to Z, such as Greek ones."""
    return "".join(c for c in dict.fromkeys(text) if _is_letter(c) and not _fold(c))


def slot_label(slot: int) -> str:
    """Return the label of a slot counted from 0: A to Z, then AA, BB, CC."""
    return ALPHABET[slot % 26] * (slot // 26 + 1)


def name_letters(counts: Mapping[str, int]) -> str:
    """Return letter counts in words: "2 E's and 1 W"."""
    return join_names(
        f"{count} {letter}" + ("" if count == 1 else "'s")
        for letter, count in sorted(counts.items())
        if count > 0
    )


def join_names(names: Iterable[str]) -> str:
    """Return a list in prose: "A, B and C"."""
    *first, last = list(names) or [""]
    return f"{', '.join(first)} and {last}" if first else last


def _is_letter(character: str) -> bool:
    # Modifier letters are apostrophes and ordinal marks in practice.
    return character.isalpha() and unicodedata.category(character) != "Lm" and character not in "ªº"


@lru_cache(maxsize=4096)
def _fold(character: str) -> str:
    if not _is_letter(character):
        return ""
    plain = unicodedata.normalize("NFKD", character).upper()
    return _NOT_A_LETTER.sub("", "".join(_SPELLED_OUT.get(c, c) for c in plain))
