"""EPUB: the chapters in reading order. Errors are clauses, to follow the file's name."""

import posixpath
from unicodedata import normalize
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from acrostic_tui._readers.documents.document import Document
from acrostic_tui._readers.documents.web import read_html
from acrostic_tui._system.archives import Archive, parse_xml
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_BOOK_BYTES
from acrostic_tui._system.text import one_line, signature_of

SIGN = rb"PK\x03\x04.*META-INF/container\.xml"

_ENCRYPTION = "META-INF/encryption.xml"


def read_epub(data: bytes) -> Document:
    archive = Archive(data, MAX_BOOK_BYTES)
    root = parse_xml(archive.read("META-INF/container.xml")).find(".//rootfile")
    place = "" if root is None else root.get("full-path", "")
    package = parse_xml(archive.read(place))
    files = {
        item.get("id"): _name(posixpath.dirname(place), item.get("href", ""))
        for item in package.iterfind("manifest/item")
        if "html" in item.get("media-type", "") and "nav" not in item.get("properties", "").split()
    }
    spine = (
        item.get("idref")
        for item in package.iterfind("spine/itemref")
        if item.get("linear") != "no"
    )
    pages = {
        name: archive.read(name) for name in dict.fromkeys(filter(None, map(files.get, spine)))
    }
    if _encrypted(archive) & pages.keys() or any(map(_is_scrambled, pages.values())):
        raise InputError(
            "it is protected by DRM. Use a copy with none, or your highlights from it."
        )
    return Document(
        [block for page in pages.values() for block in read_html(page).blocks],
        _metadata(package, "title", "title-type", "main"),
        _metadata(package, "creator", "role", "aut"),
    )


def _name(folder: str, href: str) -> str:
    return normalize("NFC", posixpath.normpath(posixpath.join(folder, unquote(href))))


def _metadata(package: Element, tag: str, property: str, wanted: str) -> str:
    """Return the first value marked as `wanted`, or else unmarked, so as to skip translators."""
    marks: dict[str, set[str]] = {}
    for meta in package.iterfind(f"metadata//meta[@property='{property}']"):
        marks.setdefault(meta.get("refines", "").lstrip("#"), set()).add((meta.text or "").strip())
    found = [
        (marks.get(each.get("id", "-"), {each.get(property, "")}), one_line(each.text or ""))
        for each in package.iterfind(f"metadata//{tag}")
    ]
    return next((text for mark in (wanted, "") for has, text in found if mark in has), "")


def _encrypted(archive: Archive) -> set[str]:
    """Return the encrypted files. A book that is free to read may have encrypted fonts."""
    if _ENCRYPTION not in archive.names:
        return set()
    references = parse_xml(archive.read(_ENCRYPTION)).iter("CipherReference")
    return {_name("", reference.get("URI", "").lstrip("/")) for reference in references}


def _is_scrambled(page: bytes) -> bool:
    """Kobo lists no encrypted files, and its rights.xml is in unprotected books too."""
    start = signature_of(page[:500])
    return sum(c < " " and not c.isspace() for c in start) > 8 and "html" not in start.lower()
