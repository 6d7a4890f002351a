"""The notebook that the Kindle apps export as HTML: one book's highlights and notes."""

import re
from collections.abc import Mapping

from acrostic_tui._readers.documents.document import Document
from acrostic_tui._system.archives import stream_html
from acrostic_tui._system.text import decode, one_line

SIGN = r"""\s*<.*class=["']notebookFor["']"""

_PARTS = ("bookTitle", "authors", "citation", "sectionHeading", "noteHeading", "noteText")


def read_notebook(data: bytes) -> Document:
    stream_html(decode(data), reader := _Reader())
    document, latest = Document(), dict.fromkeys(_PARTS, "")
    is_highlight = False
    for kind, texts in reader.parts:
        if kind == "colour" or kind == "noteHeading":
            # In every language only a highlight has a colour.
            is_highlight = kind == "colour" or "".join(texts).strip().startswith("Highlight")
            kind = "noteHeading"
        latest[kind] = one_line("".join(texts))
        if kind == "noteText" and is_highlight and latest[kind]:
            places = re.findall(r"\b(?:page|location) \d+", latest["noteHeading"].lower())
            place = ", ".join(filter(None, [latest["sectionHeading"], *places]))
            document.highlight(latest[kind], latest["authors"], latest["bookTitle"], place, None)
    return document


class _Reader:
    """The desktop app closes its tags wrongly, so each part is taken to last until the next."""

    def __init__(self) -> None:
        self.parts: list[tuple[str, list[str]]] = [("", [])]

    def start(self, tag: str, values: Mapping[str, str]) -> None:
        kind = values.get("class", "")
        if kind in _PARTS or kind.startswith("highlight_"):
            self.parts.append((kind if kind in _PARTS else "colour", []))
        self.data(" " * (tag in ("br", "p")))

    def data(self, text: str) -> None:
        self.parts[-1][1].append(text)

    def close(self) -> None:
        """lxml needs this method."""
