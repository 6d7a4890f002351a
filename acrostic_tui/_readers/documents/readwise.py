"""Readwise's export: a table of highlights from any number of books."""

import re

from acrostic_tui._readers.documents.document import Document
from acrostic_tui._system.tables import rows_of
from acrostic_tui._system.text import decode

SIGN = r'"?Highlight"?([,;\t])"?Book Title"?\1"?Book Author'


def read_readwise(data: bytes) -> Document:
    lines, document = decode(data).split("\n"), Document()
    delimiter = next((each for each in ";\t" if each in lines[0]), ",")
    (_, names), *rows = rows_of(lines, delimiter)
    for line, cells in rows:
        row = dict.fromkeys(("Note", "Location Type", "Location", *names), "")
        row.update(zip(names, cells, strict=False))
        # A note such as ".h1" is how Readwise marks a chapter's heading.
        if cells[0] and not re.match(r"\.h\d\b", row["Note"]):
            text, title, author = [*cells, "", ""][:3]
            place = f"{row['Location Type']} {row['Location']}".strip()
            document.highlight(text, author, title, place, line)
    return document
