"""Reading zip archives and XML that may be damaged, or built to use up memory."""

import html
import io
import re
import zipfile
import zlib
from xml.etree.ElementTree import Element, ParseError, fromstring

from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MEGABYTE
from acrostic_tui._system.text import decode

_MOST_MEMBERS = 20_000
_DEEPEST = 200  # elements within elements
_NAMED_ENTITY = re.compile(r"&(?!(?:amp|lt|gt|quot|apos);|#\w{1,8};)(\w{1,32};)?")
_CDATA = re.compile(r"(<!\[CDATA\[.*?(?:\]\]>|\Z))", re.DOTALL)


def is_zip(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


class Archive:
    """A zip archive, from which at most `max_bytes` are unpacked in all.

    Errors are clauses, to follow the file's name.
    """

    def __init__(self, data: bytes, max_bytes: int) -> None:
        self._limit = self._left = max_bytes
        if data.count(b"PK\x01\x02") > _MOST_MEMBERS:
            raise InputError(f"it is an archive of more than {_MOST_MEMBERS:,} files.")
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except (zipfile.BadZipFile, ValueError, OSError, NotImplementedError) as error:
            raise InputError("its zip archive is damaged or cut short.") from error
        self.names = dict.fromkeys(name for name in self._zip.namelist() if not name.endswith("/"))

    def read(self, name: str) -> bytes:
        if name not in self.names:
            raise InputError(f"it lacks its part {name}.")
        member = self._zip.getinfo(name)
        if member.file_size > self._left:
            limit = self._limit / MEGABYTE
            raise InputError(f"it unpacks to more than the limit of {limit:g} MB.")
        if member.flag_bits & 1:
            raise InputError("it is protected by a password.")
        # Only for these two does `zipfile` stop unpacking at the size that the archive states.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise InputError("it is compressed in an unusual way. Zip it again.")
        self._left -= member.file_size
        try:
            with self._zip.open(member) as file:
                return file.read(member.file_size + 1)
        except (
            zipfile.BadZipFile,
            zlib.error,
            EOFError,
            ValueError,
            OSError,
            RuntimeError,
        ) as error:
            raise InputError("its zip archive is damaged or cut short.") from error


def parse_xml(data: bytes) -> Element:
    """The root, with namespaces dropped. HTML's entities and a bare & are forgiven."""
    text = decode(data).lstrip()
    if "<!ENTITY" in text or "<!ATTLIST" in text:
        raise InputError("it declares XML entities, which can be used to exhaust memory.")
    parts = _CDATA.split(re.sub(r"\A<\?xml[^>]*>", "", text))
    parts[::2] = [_NAMED_ENTITY.sub(_as_character, part) for part in parts[::2]]
    try:
        root = fromstring("".join(parts))
    except ParseError as error:
        raise InputError(f"line {error.position[0]} is not valid XML.") from error
    level = [root]
    for _ in range(_DEEPEST):
        for element in level:
            element.tag = element.tag.rpartition("}")[2]
            element.attrib = {key.rpartition("}")[2]: v for key, v in element.attrib.items()}
        level = [child for element in level for child in element]
    if level:
        raise InputError("its XML is nested too deeply.")
    return root


def _as_character(entity: re.Match[str]) -> str:
    return html.escape(html.unescape(entity[0]))
