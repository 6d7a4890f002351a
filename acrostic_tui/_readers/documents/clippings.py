"""Kindle's `My Clippings.txt`: highlights from any number of books, in any language."""

import re

from acrostic_tui._readers.documents.document import Document
from acrostic_tui._system.text import decode

SIGN = r"\s*[^\n]*\n- [^\n|]{1,120}\|[^\n]*\d[^\n]*\n"

_RANGE = re.compile(r"(\d+[-–]\d+)[^\n]*\|")  # The date comes after the last bar.
_PLACE = re.compile(r"(?i)\b(?:page|location|loc\.) [\divx]+(?:-\d+)?")
_BOOK = re.compile(r"(.*)\(([^()]*)\)")


def read_clippings(data: bytes) -> Document:
    """A highlight covers a range of locations. The reader's own note has one, and is left out."""
    records, line = [], 1
    for part in re.split(r"(?m)^={8,}[ \t]*$", decode(data)):
        book, about, body = [*part.strip().split("\n", 2), "", ""][:3]
        body = re.sub(r"<[^<>]{20,200}>$", "", body).strip()  # It says that a limit was reached.
        start = line + part[: len(part) - len(part.lstrip())].count("\n")
        records.append((book.strip()[:500], about[:500], body, start))
        line += part.count("\n")
    # Older Kindles give a short highlight one location, but head it as they do the long ones.
    headings = {_wording(about) for _, about, _, _ in records if _RANGE.search(about)}
    document = Document()
    for book, about, body, start in records:
        if body and (_wording(about) in headings or "Highlight" in about):
            title, author = found.groups() if (found := _BOOK.fullmatch(book)) else (book, "")
            places = _PLACE.findall(about) or [f"location {each}" for each in _RANGE.findall(about)]
            document.highlight(body, author, title, ", ".join(places).lower(), start)
    return document


def _wording(about: str) -> str:
    return re.sub(r"[\d–-]+", "", about.rpartition("|")[0])
