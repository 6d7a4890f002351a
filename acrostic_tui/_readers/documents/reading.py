"""Telling what kind of document a file is, and reading it."""

import re
from pathlib import PurePath

from acrostic_tui._readers.documents.document import Document
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MEGABYTE
from acrostic_tui._system.text import decode, file_name, require_text

_HTML = re.compile(
    r"(?is)\s*(?:<\?xml[^>]*>\s*)?(?:<!--.{0,2000}?-->\s*)?<(?:!doctype html|html|head|body)[\s>]"
)


def kind_of(data: bytes, name: str) -> str:
    """One of "epub", "docx", "rtf", "html", "markdown" and "text", which may yet be refused."""
    suffix = PurePath(name.lower().removesuffix(".gz")).suffix
    if data.startswith(b"PK\x03\x04"):
        if b"META-INF/container.xml" in data:
            return "epub"
        return "docx" if b"word/document.xml" in data else "text"
    if data.startswith(b"{\\rtf"):
        return "rtf"
    if suffix in (".html", ".htm", ".xhtml") or _HTML.match(decode(data[:4096])):
        return "html"
    return "markdown" if suffix in (".md", ".markdown") else "text"


def read_document(data: bytes, name: str, max_bytes: int) -> Document | str:
    """A file that has no structure but its lines is given as text. Errors name the file."""
    kind = kind_of(data, name)
    if kind == "text":
        require_text(data, name)
    try:
        if kind not in ("epub", "docx") and len(data) > max_bytes:
            raise InputError(f"it is larger than the limit of {max_bytes / MEGABYTE:g} MB.")
        return decode(data) if kind == "text" else _read(kind, data, max_bytes)
    except InputError as error:
        raise InputError(f"Cannot read {file_name(name)}: {error}") from error


def _read(kind: str, data: bytes, max_bytes: int) -> Document | str:
    from acrostic_tui._readers.documents import epub, web, word
    from acrostic_tui._system.archives import Archive

    if kind in ("epub", "docx"):
        return (epub.read_epub if kind == "epub" else word.read_docx)(Archive(data, max_bytes))
    if kind == "rtf":
        return word.text_of_rtf(data)
    return (web.read_html if kind == "html" else web.read_markdown)(decode(data))
