"""The constructor's text made safe to publish, and the quote as the grid spells it."""

import re
import unicodedata

from solver import letters_of

# Controls, soft hyphens, direction overrides, and code points that XML or UTF-8 cannot hold.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)
_HYPHEN_AT_LINE_END = re.compile(r"(?<=\w)-[ \t]*[\r\n]\s*(?=\w)")
_WORD = re.compile(r"[A-Z0-9]+(?:(?:-|(?<=[0-9])[.,:/](?=[0-9]))[A-Z0-9]+)*")
_HYPHENS = "-‐‑"
_INSIDE_WORDS = "'’‘`´′·()[]"


def plain(text: str) -> str:
    """`text` on one line, with its accents composed and no control characters."""
    text = _HYPHEN_AT_LINE_END.sub("-", _UNPRINTABLE.sub("", text))
    return " ".join(unicodedata.normalize("NFC", text).split())


def grid_words(quote: str) -> list[str]:
    """The runs of squares between black ones: "It's well-read—1 p.m." has ITS, WELL-READ, 1, PM.

    Hyphens and numbers (3.14 as well as 3) are kept, and a dash parts words as a space does.
    """
    text = "".join(map(_on_grid, re.sub(r"(?<=\d)–(?=\d)", "-", plain(quote))))
    # The stops of an abbreviation join its letters; any other stop ends a word.
    return _WORD.findall(re.sub(r"(?<=[A-Z])\.(?=[A-Z](?![A-Z]))", "", text))


def count_squares(quote: str) -> int:
    return len(" ".join(grid_words(quote)))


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
