"""The quote as the grid spells it."""

import re
import unicodedata
from functools import lru_cache

from acrostic_tui._puzzle.passage import unwrap
from solver import letters_of

_WORD = re.compile(r"[A-Z0-9]+(?:(?:-|(?<=[0-9])[.,:/](?=[0-9]))[A-Z0-9]+)*")
_HYPHENS = "-‐‑"
_INSIDE_WORDS = "'’‘`´′·()[]"


def grid_words(quote: str) -> list[str]:
    """The runs of squares between black ones: "It's well-read—1 p.m." has ITS, WELL-READ, 1, PM.

    Hyphens and numbers (3.14 as well as 3) are kept, and a dash parts words as a space does.
    """
    text = "".join(map(_on_grid, re.sub(r"(?<=\d)–(?=\d)", "-", unwrap(quote))))
    # The stops of an abbreviation join its letters; any other stop ends a word.
    return _WORD.findall(re.sub(r"(?<=[A-Z])\.(?=[A-Z](?![A-Z]))", "", text))


def count_squares(quote: str) -> int:
    return len(" ".join(grid_words(quote)))


@lru_cache(maxsize=1024)
def _on_grid(character: str) -> str:
    if letters := letters_of(character):
        return letters
    if character in _HYPHENS:
        return "-"
    if character in ".,:/":
        return character
    if character.isdigit():
        return str(unicodedata.digit(character))
    category = unicodedata.category(character)
    if category == "No":  # a fraction such as ½
        return " " + re.sub("[^0-9]", "/", unicodedata.normalize("NFKD", character))
    return "" if character in _INSIDE_WORDS or category[0] in "LM" or category == "Cf" else " "
