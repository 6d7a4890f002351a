"""Reading zip archives and XML that may be damaged, or built to use up memory."""

import html
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree.ElementTree import Element

from lxml import etree

from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MEGABYTE
from acrostic_tui._system.text import decode

_MOST_MEMBERS = 20_000
_XML = {"encoding": "utf-8", "remove_comments": True, "remove_pis": True}
_NAMED_ENTITY = re.compile(r"&(?!(?:amp|lt|gt|quot|apos);|#\w{1,8};)(\w{1,32};)?")
_CDATA = re.compile(r"(<!\[CDATA\[.*?(?:\]\]>|\Z))", re.DOTALL)


class Archive:
    """A zip archive, from which at most `max_bytes` are unpacked in all.

    Errors are clauses, to follow the file's name.
    """

    def __init__(self, data: bytes, max_bytes: int) -> None:
        self._limit = self._left = max_bytes
        if data.count(b"PK\x01\x02") > _MOST_MEMBERS:
            raise InputError(f"it is an archive of more than {_MOST_MEMBERS:,} files.")
        with _unzipping():
            self._zip = zipfile.ZipFile(io.BytesIO(data))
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
        with _unzipping(), self._zip.open(member) as file:
            return file.read(member.file_size + 1)


@contextmanager
def _unzipping() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OSError, RuntimeError) as error:
        raise InputError("its zip archive is damaged or cut short.") from error


def parse_xml(data: bytes) -> Element:
    """The root, with namespaces dropped. HTML's entities and a bare & are forgiven."""
    parts = _CDATA.split(text := decode(data).lstrip())
    if "<!ENTITY" in text or "<!ATTLIST" in text:
        raise InputError("it declares XML entities, which can be used to exhaust memory.")
    parts[::2] = [_NAMED_ENTITY.sub(_as_character, part) for part in parts[::2]]
    try:
        root: Element = etree.fromstring("".join(parts).encode(), etree.XMLParser(**_XML))
    except etree.XMLSyntaxError as error:
        raise InputError(f"line {error.lineno} is not valid XML, or is nested too deep.") from error
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib.update({key.rpartition("}")[2]: value for key, value in element.items()})
    return root


def _as_character(entity: re.Match[str]) -> str:
    return html.escape(html.unescape(entity[0]))
