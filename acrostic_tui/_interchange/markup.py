"""The XML and HTML in solving apps' files: writing it so that text stays text, and reading it."""

import html
import re
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from acrostic_tui._puzzle.emphasis import Run, as_typed, runs_of, unmarked
from acrostic_tui._puzzle.grid import INSTRUCTIONS, NumberedPuzzle
from acrostic_tui._readers.inline_html import ITALIC_TAGS

_TAG_START = re.compile(r"<(?=[A-Za-z/!?])")
_ENTITY = re.compile(r"&(#?\w+;?)")


def add(parent: Element, tag: str, text: str = "", **attributes: object) -> Element:
    """Return a new child of `parent`. An underscore in an attribute's name stands for a hyphen."""
    named = {name.replace("_", "-"): str(value) for name, value in attributes.items()}
    child = SubElement(parent, tag, named)
    child.text = inert(text)
    return child


def add_metadata(parent: Element, puzzle: NumberedPuzzle) -> Element:
    metadata = add(parent, "metadata")
    add(metadata, "title", unmarked(puzzle.heading))
    add(metadata, "creator", puzzle.byline)
    add(metadata, "copyright", puzzle.copyright)
    add(metadata, "description", INSTRUCTIONS)
    return metadata


def escaped(text: str) -> str:
    return html.escape(text, quote=False)


def as_html(typed: str, escape: Callable[[str], str] = escaped) -> str:
    return "".join(
        f"<i>{escape(text)}</i>" if italic else escape(text) for text, italic in runs_of(typed)
    )


def add_italics(element: Element, typed: str) -> None:
    """Set an element's text. Roman parts are wrapped too, or some apps keep only the first."""
    runs = runs_of(typed)
    if any(run.italic for run in runs):
        element.text = None
        for text, italic in runs:
            add(element, "i" if italic else "span", text)
    else:
        element.text = inert(unmarked(typed))


def document(root: Element) -> str:
    # Indenting would put spaces between the parts of a clue.
    parts = {clue: [*clue] for clue in root.iter("clue")}
    for clue in parts:
        del clue[:]
    indent(root, " ")
    for clue, children in parts.items():
        clue.extend(children)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def inert(text: str) -> str:
    """Part "<b" and "&copy" with a space, since some apps read the text again as HTML.

    Escaping twice would cure those apps and show as gibberish in the others.
    """
    text = _ENTITY.sub(lambda m: m[0] if html.unescape(m[0]) == m[0] else f"& {m[1]}", text)
    return _TAG_START.sub("< ", text)


def typed_from_element(element: Element | None) -> str:
    def runs(element: Element, italic: bool) -> Iterator[Run]:
        italic |= element.tag in ITALIC_TAGS
        yield Run("\n" if element.tag == "br" else element.text or "", italic)
        for child in element:
            yield from runs(child, italic)
            yield Run(child.tail or "", italic)

    return "" if element is None else as_typed(runs(element, False))


def details_in(metadata: Element | None) -> dict[str, str]:
    tags = {"title": "title", "byline": "creator", "copyright": "copyright"}
    found = {key: None if metadata is None else metadata.find(tag) for key, tag in tags.items()}
    return {key: typed_from_element(element) for key, element in found.items()}


def whole_number(text: object) -> int | None:
    """Return a count or a place in a grid, from a file that may hold anything there."""
    return int(found[1]) if (found := re.fullmatch(r"\s*([0-9]{1,6})\s*", str(text))) else None
