"""EPUB: the chapters in reading order. Errors are clauses, to follow the file's name."""

import posixpath
from urllib.parse import unquote

from acrostic_tui._readers.documents.document import Document
from acrostic_tui._readers.documents.web import read_html
from acrostic_tui._system.archives import Archive, parse_xml
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_BOOK_BYTES
from acrostic_tui._system.text import one_line

_ENCRYPTION = "META-INF/encryption.xml"


def read_epub(data: bytes) -> Document:
    archive = Archive(data, MAX_BOOK_BYTES)
    root = parse_xml(archive.read("META-INF/container.xml")).find(".//rootfile")
    place = "" if root is None else root.get("full-path", "")
    package = parse_xml(archive.read(place))
    files = {
        item.get("id"): posixpath.normpath(
            posixpath.join(posixpath.dirname(place), unquote(item.get("href", "")))
        )
        for item in package.iterfind("manifest/item")
        if "html" in item.get("media-type", "") and "nav" not in item.get("properties", "").split()
    }
    spine = (item for item in package.iterfind("spine/itemref") if item.get("linear") != "no")
    chapters = dict.fromkeys(files.get(item.get("idref"), "") for item in spine)
    if _encrypted(archive) & chapters.keys():
        raise InputError(
            "it is protected by DRM. Use a copy with none, or your highlights from it."
        )
    title, author = (
        one_line(package.findtext(f"metadata//{tag}") or "") for tag in ("title", "creator")
    )
    pages = (read_html(archive.read(name)) for name in chapters if name in archive.names)
    return Document([block for page in pages for block in page.blocks], title, author)


def _encrypted(archive: Archive) -> set[str]:
    """A book that is free to read may still have its fonts here."""
    if _ENCRYPTION not in archive.names:
        return set()
    references = parse_xml(archive.read(_ENCRYPTION)).iter("CipherReference")
    return {unquote(reference.get("URI", "")).lstrip("/") for reference in references}
