"""Reading zip archives, XML and HTML that may be damaged, or built to use up memory."""

import html
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from unicodedata import normalize
from xml.etree.ElementTree import Element, TreeBuilder

from lxml import etree

from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MEGABYTE
from acrostic_tui._system.text import decode, file_name

_MOST_MEMBERS = 20_000
_MOST_TAGS = 500_000
_UTF_8_FLAG = 0x800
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
        self.names = {_name_of(m): m for m in self._zip.infolist() if not m.filename.endswith("/")}

    def read(self, name: str) -> bytes:
        if name not in self.names:
            raise InputError(f"it lacks its part {file_name(name)}.")
        member = self.names[name]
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
    """Return the root of a small document, with namespaces dropped."""
    if data.count(b"<") > _MOST_TAGS:
        raise InputError(f"its XML has more than {_MOST_TAGS:,} tags.")
    stream_xml(data, builder := _Builder())
    return builder.close()


def stream_xml(data: bytes, reader: object) -> None:
    """Call the reader's `start`, `data` and `end` for each part. HTML's entities are forgiven."""
    parts = _CDATA.split(text := decode(data).lstrip())
    if "<!ENTITY" in text or "<!ATTLIST" in text:
        raise InputError("it declares XML entities, which can be used to exhaust memory.")
    parts[::2] = [_NAMED_ENTITY.sub(_as_character, part) for part in parts[::2]]
    try:
        etree.fromstring("".join(parts).encode(), etree.XMLParser(target=reader, encoding="utf-8"))
    except etree.XMLSyntaxError as error:
        raise InputError(f"line {error.lineno} is not valid XML, or is nested too deep.") from error


def stream_html(text: str, reader: object) -> None:
    """Call the reader for each part of some HTML, however bad it is or long its pictures are."""
    parser = etree.HTMLParser(target=reader, encoding="utf-8", huge_tree=True)
    etree.fromstring(f"{text} ".encode(), parser)


def local_name(name: str) -> str:
    return name.rpartition("}")[2]


class _Builder:
    def __init__(self) -> None:
        self._tree = TreeBuilder()
        self.data, self.close = self._tree.data, self._tree.close

    def start(self, tag: str, values: dict[str, str]) -> None:
        self._tree.start(local_name(tag), {local_name(name): values[name] for name in values})

    def end(self, tag: str) -> None:
        self._tree.end(local_name(tag))


def _name_of(member: zipfile.ZipInfo) -> str:
    """Many programs write a name in UTF-8 without the flag that says so."""
    name = member.filename
    if not member.flag_bits & _UTF_8_FLAG:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return normalize("NFC", name)


def _as_character(entity: re.Match[str]) -> str:
    return html.escape(html.unescape(entity[0]))
