"""The blank grid as SVG, with each kind of part in a group of its own for a designer to restyle."""

from xml.etree.ElementTree import Element, SubElement

from acrostic_tui._interchange.markup import add, document
from acrostic_tui._puzzle.emphasis import unmarked
from acrostic_tui._puzzle.grid import NumberedPuzzle, short_label

_SIDE, _EDGE = 36, 1  # in points


def as_svg(puzzle: NumberedPuzzle) -> str:
    width, height = (count * _SIDE + 2 * _EDGE for count in (puzzle.width, len(puzzle.rows)))
    box = f"{-_EDGE} {-_EDGE} {width} {height}"
    root = Element(
        "svg",
        xmlns="http://www.w3.org/2000/svg",
        width=f"{width}pt",
        height=f"{height}pt",
        viewBox=box,
    )
    root.set("font-family", "Helvetica, Arial, sans-serif")
    SubElement(root, "title").text = unmarked(puzzle.heading)
    small = min(9, round(48 / (puzzle.number_length + 1.5 * puzzle.label_length), 1))
    white = add(root, "g", id="squares", fill="white", stroke="black")
    black = add(root, "g", id="black-squares", fill="black", stroke="black")
    numbers = add(root, "g", id="numbers", font_size=small)
    labels = add(root, "g", id="labels", font_size=small, text_anchor="end")
    givens = add(root, "g", id="given", font_size=20, text_anchor="middle")
    for row, squares in enumerate(puzzle.rows):
        for column, square in enumerate(squares):
            x, y = column * _SIDE, row * _SIDE
            add(black if square.is_black else white, "rect", x=x, y=y, width=_SIDE, height=_SIDE)
            if square.is_letter:
                add(numbers, "text", str(square.number), x=x + 2, y=y + 9)
                add(labels, "text", short_label(square.label), x=x + _SIDE - 2, y=y + 9)
            elif square.is_given:
                add(givens, "text", square.text, x=x + _SIDE // 2, y=y + 25)
    return document(root)
