"""Kindle's `My Clippings.txt`: highlights from any number of books."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from acrostic_tui._puzzle.credits import bare_title, natural_name

_DIVIDER = re.compile(r"(?m)^={8,}[ \t]*$")
_ABOUT = re.compile(r"- [^\n|]{3,80}\|[^\n]*\d[^\n]*")
_NOT_A_HIGHLIGHT = re.compile(r"(?i)- (?:\w+ )?(?:note|bookmark|notiz|lesezeichen|nota|signet)\b")
_PLACE = re.compile(r"(?i)\b(?:page|location|loc\.) [\divx]+(?:-\d+)?")
_BOOK = re.compile(r"(.*)\(([^()]*)\)")


class Clipping(NamedTuple):
    text: str
    author: str
    title: str
    place: str
    line: int


def is_clippings(text: str) -> bool:
    lines = text.lstrip().split("\n", 2)
    return len(lines) == 3 and bool(_ABOUT.fullmatch(lines[1].strip()))


def read_clippings(text: str) -> Iterator[Clipping]:
    """Without the reader's own notes, and with only the last of a highlight that was extended."""
    line, held = 1, None
    for part in _DIVIDER.split(text):
        book, about, body = [*part.strip().split("\n", 2), "", ""][:3]
        start = line + part[: len(part) - len(part.lstrip())].count("\n")
        line += part.count("\n")
        body = re.sub(r"<You have reached the clipping limit[^>]*>", "", body).strip()
        if not body or not _ABOUT.match(about) or _NOT_A_HIGHLIGHT.match(about):
            continue
        title, author = (
            found.groups() if (found := _BOOK.fullmatch(book.strip()[:500])) else (book, "")
        )
        place = ", ".join(_PLACE.findall(about)).lower()
        if held and held.text not in body:
            yield held
        held = Clipping(body, natural_name(author), bare_title(title), place, start)
    if held:
        yield held
