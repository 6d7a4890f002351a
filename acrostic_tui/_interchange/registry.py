"""Telling other programs' puzzle files by their content, and reading them."""

import hashlib
import re
from dataclasses import replace
from pathlib import PurePath

from acrostic_tui._interchange.foreign import Imported
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_PUZZLE_BYTES
from acrostic_tui._system.text import decode, signature_of

_SIGNS = {
    "xml": re.compile(
        r"(?s)\s*+(?=<[?!pc]).{0,4000}?<(?:!DOCTYPE\s+)?(?:puzzle|crossword-compiler)\b"
    ),
    "ipuz": re.compile(r'(?s)\s*+(?:ipuz\()?\s*+\{(?!\s*"format").*?ipuz\.org\\?/'),
    "published": re.compile(r'(?s)\s*+\{(?!\s*"format").*?"(?:answerKey|puzzle_data)"\s*:'),
    "acr": re.compile(r"(?is)\s*+(?:![^\n]*+\n\s*+)?\[quote\][ \t]*+\n.*\n\[(?:grid|keywords)\]"),
}
_BY_SUFFIX = {".apz": "xml", ".jpz": "xml", ".ipuz": "ipuz", ".acr": "acr"}
SUFFIXES = tuple(_BY_SUFFIX)


def is_foreign(data: bytes, name: str) -> bool:
    return bool(_kind(data, name))


def import_puzzle(data: bytes, name: str) -> Imported:
    """Read another program's file, or raise InputError with a clause that names the fault."""
    from acrostic_tui._interchange import acr, apz, foreign, ipuz, jpz
    from acrostic_tui._system.archives import Archive, parse_xml

    kind, content = _kind(data, name), data
    if kind == "zip":
        archive = Archive(data, MAX_PUZZLE_BYTES)
        members = [member for member in archive.names if not member.startswith("__MACOSX")]
        if len(members) != 1:
            raise InputError(f"it is an archive of {len(members)} files, not of one puzzle.")
        content = archive.read(members[0])
        kind = _kind(content, ".jpz")
    if kind == "puz":
        raise InputError(foreign.CROSSWORD)
    if kind == "published":
        raise InputError(
            "it is a puzzle in the JSON of The New York Times or XWord Info, which is not read. "
            "Use a JPZ, APZ or ipuz copy."
        )
    if kind == "ipuz":
        found = ipuz.read_ipuz(decode(content))
    elif kind == "acr":
        found = acr.read_acr(decode(content))
    else:
        root = parse_xml(content)
        found = apz.read_apz(root) if root.tag == "puzzle" else jpz.read_jpz(root)
    imported = foreign.adopt(found)
    source = hashlib.sha256(data).hexdigest()[:16]
    return imported._replace(puzzle=replace(imported.puzzle, source=source))


def _kind(data: bytes, name: str) -> str | None:
    suffix = PurePath(name).suffix.lower()
    if data.startswith(b"PK\x03\x04"):
        is_puzzle = suffix in SUFFIXES or re.search(
            rb"(?i)\.[aj]pz|^.{30}[\w .-]+\.xml", data[:300]
        )
        return "zip" if is_puzzle and suffix not in (".docx", ".epub") else None
    if b"ACROSS&DOWN\0" in data[:100]:
        return "puz"
    text = signature_of(data)
    signed = (kind for kind, sign in _SIGNS.items() if sign.match(text))
    return next(signed, _BY_SUFFIX.get(suffix))
