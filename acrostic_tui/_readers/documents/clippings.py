"""Kindle's `My Clippings.txt`: highlights from any number of books."""

import re

from acrostic_tui._readers.documents.document import Document
from acrostic_tui._system.text import decode

SIGN = r"\s*[^\n]*\n- [^\n|]{3,80}\|[^\n]*\d[^\n]*\n"

_NOT_A_HIGHLIGHT = re.compile(r"(?i)- (?:\w+ )?(?:note|bookmark|notiz|lesezeichen|nota|signet)\b")
_PLACE = re.compile(r"(?i)\b(?:page|location|loc\.) [\divx]+(?:-\d+)?")
_BOOK = re.compile(r"(.*)\(([^()]*)\)")


def read_clippings(data: bytes) -> Document:
    """The reader's own notes are left out."""
    document, line = Document(), 1
    for part in re.split(r"(?m)^={8,}[ \t]*$", decode(data)):
        book, about, body = [*part.strip().split("\n", 2), "", ""][:3]
        start = line + part[: len(part) - len(part.lstrip())].count("\n")
        line += part.count("\n")
        body = re.sub(r"<You have reached the clipping limit[^>]*>", "", body).strip()
        if body and about.startswith("- ") and not _NOT_A_HIGHLIGHT.match(about):
            title, author = m.groups() if (m := _BOOK.fullmatch(book.strip()[:500])) else (book, "")
            document.highlight(body, author, title, ", ".join(_PLACE.findall(about)).lower(), start)
    return document
