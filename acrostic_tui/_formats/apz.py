"""APZ: the quote, the answers and the key between them. The reader lays out the grid."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element

from acrostic_tui._formats.markup import add, document
from acrostic_tui._puzzle.grid import INSTRUCTIONS, NumberedPuzzle

# Readers number 0 to 9 as if they were letters, but show their subscript forms as given.
_GIVEN_DIGITS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def as_apz(puzzle: NumberedPuzzle) -> str:
    root = Element("puzzle")
    metadata = add(root, "metadata")
    add(metadata, "title", puzzle.heading)
    add(metadata, "creator", puzzle.byline)
    add(metadata, "copyright", puzzle.copyright)
    add(metadata, "description", INSTRUCTIONS)
    add(metadata, "apzversion", "1.0")
    # Each reader looks at only one of these, and likewise at source and quote or at completion.
    add(metadata, "suggestedwidth", str(puzzle.width))
    add(metadata, "width", str(puzzle.width))
    add(root, "solution", "".join(s.text for s in puzzle.squares).translate(_GIVEN_DIGITS))
    add(root, "source", puzzle.credit)
    add(root, "quote", puzzle.quote)
    add(root, "completion", puzzle.solution)
    add(root, "gridkey", _lines(" ".join(map(str, squares)) for squares in puzzle.numbering))
    add(root, "answers", _lines(answer.letters for answer in puzzle.answers))
    add(root, "clues", _lines(answer.printed_clue for answer in puzzle.answers))
    return document(root)


def _lines(lines: Iterable[str]) -> str:
    return "\n" + "".join(f"{line}\n" for line in lines)
