"""APZ: the quote, the answers and the key between them. The reader lays out the grid."""

import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element

from acrostic_tui._interchange.foreign import Foreign
from acrostic_tui._interchange.markup import (
    add,
    add_metadata,
    as_html,
    details_in,
    document,
    inert,
    whole_number,
)
from acrostic_tui._puzzle.emphasis import unmarked
from acrostic_tui._puzzle.grid import NumberedPuzzle
from acrostic_tui._readers.inline_html import typed_from_html

# Readers number 0 to 9 as if they were letters, but show their subscript forms as given.
_GIVEN_DIGITS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def as_apz(puzzle: NumberedPuzzle) -> str:
    root = Element("puzzle")
    metadata = add_metadata(root, puzzle)
    add(metadata, "apzversion", "1.0")
    # Apps differ in which width they read, and in whether they read the quote or the completion.
    add(metadata, "suggestedwidth", str(puzzle.width))
    add(metadata, "width", str(puzzle.width))
    add(root, "solution", "".join(s.text for s in puzzle.squares).translate(_GIVEN_DIGITS))
    add(root, "source", puzzle.credit)
    add(root, "quote", puzzle.quote)
    add(root, "completion", puzzle.solution)
    add(root, "gridkey", _lines(" ".join(map(str, squares)) for squares in puzzle.numbering))
    add(root, "answers", _lines(answer.letters for answer in puzzle.answers))
    # The one app that plays APZ reads a clue as HTML.
    add(root, "clues").text = _lines(
        as_html(answer.printed_clue, inert) for answer in puzzle.answers
    )
    return document(root)


def _lines(lines: Iterable[str]) -> str:
    return "\n" + "".join(f"{line}\n" for line in lines)


def read_apz(root: Element) -> Foreign:
    def text(path: str) -> str:
        element = root.find(path)
        return "" if element is None else "".join(element.itertext())

    def lines(path: str) -> list[str]:
        return [line.strip() for line in text(path).split("\n") if line.strip()]

    key = [[whole_number(n) or 0 for n in re.split(r"[\s,]+", line)] for line in lines("gridkey")]
    return Foreign(
        text("solution").translate({digit: plain for plain, digit in _GIVEN_DIGITS.items()}),
        lines("answers"),
        # Stars in an APZ already mean italics.
        [typed_from_html(clue) if re.search("[<&]", clue) else clue for clue in lines("clues")],
        key or None,
        [text("quote"), text("source"), unmarked(typed_from_html(text("completion")))],
        details_in(root.find("metadata")),
        whole_number(text("metadata/width")) or whole_number(text("metadata/suggestedwidth")),
    )
