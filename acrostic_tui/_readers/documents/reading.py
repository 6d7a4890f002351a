"""The kinds of document. A new kind is a module with one function, and a row in `_KINDS`."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from acrostic_tui._readers.documents import (
    clippings,
    epub,
    kobo,
    markdown,
    notebook,
    pdf,
    readwise,
    rtf,
    web,
    word,
)
from acrostic_tui._readers.documents.document import Document
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_BOOK_BYTES
from acrostic_tui._system.text import check_size, decode, reading, require_text, signature_of


class Kind(NamedTuple):
    """A `sign` in bytes is matched with the file, and one in text with its first characters."""

    name: str
    read: Callable[[bytes], Document | str]  # It gives text if lines are the only structure.
    sign: bytes | str
    suffixes: tuple[str, ...] = ()
    is_book: bool = False  # It is never one quote, or a file of quotes.


def _refuse_kindle_book(data: bytes) -> str:
    raise InputError("it is a Kindle book. Use an EPUB, or your highlights from it.")


_KINDS = (
    Kind("epub", epub.read_epub, epub.SIGN, is_book=True),
    Kind("pdf", pdf.read_pdf, rb"%PDF-", is_book=True),
    Kind("kindle", _refuse_kindle_book, rb".{60}BOOKMOBI|\xeaDRMION"),
    Kind("docx", word.read_docx, word.SIGN),
    Kind("rtf", rtf.text_of_rtf, r"\{\\rtf"),
    Kind("clippings", clippings.read_clippings, clippings.SIGN),
    Kind("notebook", notebook.read_notebook, notebook.SIGN),
    Kind("readwise", readwise.read_readwise, readwise.SIGN),
    Kind("annotations", kobo.read_annotations, kobo.ANNOTATIONS_SIGN),
    Kind("kobo", kobo.read_database, kobo.DATABASE_SIGN),
    Kind("html", web.read_html, web.SIGN, (".html", ".htm", ".xhtml")),
    Kind("markdown", markdown.read_markdown, "(?!)", (".md", ".markdown")),
)
_TEXT = Kind("text", decode, "")


def kind_of(data: bytes, path: str | Path) -> Kind:
    start, name = signature_of(data[:20_000]), str(path).lower().removesuffix(".gz")
    for kind in _KINDS:
        sign = kind.sign
        found = (
            re.match(sign, data, re.S) if isinstance(sign, bytes) else re.match(sign, start, re.S)
        )
        if found or name.endswith(kind.suffixes):
            return kind
    return _TEXT


def read_document(data: bytes, path: str | Path, *, as_typed: bool = False) -> Document | str:
    """Read any kind of document. With `as_typed`, Markdown is given as its text."""
    kind = kind_of(data, path)
    if kind is _TEXT or (as_typed and kind.name == "markdown"):
        require_text(data, path)
        kind = _TEXT
    with reading(path):
        if isinstance(kind.sign, str):
            check_size(len(data), MAX_BOOK_BYTES)
        return kind.read(data)
