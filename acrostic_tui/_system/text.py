"""The one reader of text files: any usual encoding in, printable text out."""

import gzip
import io
import os
import re
import sys
import unicodedata
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from os.path import expanduser
from pathlib import Path
from typing import cast

from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_TEXT_BYTES, MEGABYTE

STDIN = "-"
UNREADABLE = "\ufffd"  # It stands where some program could not read a character.

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_UNMARKED = ["utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be"]  # These have many zero bytes.
_BLOCK = 1 << 18  # This is small enough that one step on a block never holds the GIL for long.
_MOST_PACKED = 100  # Real text packs to a fifth or a tenth of its size, not to a hundredth.
_OTHER_FORMATS = {
    rb"(?s)PK\x03\x04.*word/": "a Word document",
    rb"(?s)PK\x03\x04.*xl/": "an Excel workbook",
    rb"PK\x03\x04": "a zip archive or an office document",
    rb"\xd0\xcf\x11\xe0": "a Word or Excel file",
    rb"%PDF-": "a PDF",
    rb"\{\\rtf": "a rich text (RTF) document",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype html|html[ >])": "a web page",
    rb"(?s).{257}ustar\x20*\0": "a tar archive",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "an image",
    rb"SQLite format 3\0": "a database",
}
_LINE_END = re.compile("\r{0,2}\n|[\r\v\f\x85\u2028\u2029]")
# A whole escape sequence goes, or "ESC[31m" would leave a letter M behind.
_UNPRINTABLE = re.compile(
    "(?:\x1b\\[|\x9b)[0-?]{0,64}[ -/]?[@-~]|\x1b\\][^\a\x1b\n]{0,2000}(?:\a|\x1b\\\\)|\x1b\\(B"
    "|[\0-\x08\x0e-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f"
    "\ufeff\ufff9-\ufffb\ufffe\uffff]"
)
_SURROGATE = re.compile("[\ud800-\udfff]")
_PLAIN_BYTES = bytes(range(32, 127)) + b"\t\n"


@contextmanager
def reading(path: str | Path) -> Iterator[None]:
    """Turn any failure to read the file into an InputError that names it."""
    try:
        yield
    except InputError as error:
        raise type(error)(f"Cannot read {file_name(path)}: {error}") from error
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"Cannot read {file_name(path)}: it is damaged or cut short.") from error
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise InputError(f"Cannot read {file_name(path)}: {cause.lower()}.") from error


def read_text(path: str | Path, *, max_bytes: int = MAX_TEXT_BYTES) -> str:
    """Return the printable text of a file, or of standard input if `path` is "-"."""
    data = read_bytes(path, max_bytes=max_bytes)
    with reading(path):
        return decode(data)


def read_bytes(path: str | Path, *, max_bytes: int) -> bytes:
    """Return the content of a text file, unzipped."""
    data = read_any(path, max_bytes=max_bytes)
    require_text(data, path)
    return data


def read_any(path: str | Path, *, max_bytes: int) -> bytes:
    """Return the content of any file, unzipped. Reading stops as soon as it passes `max_bytes`."""
    content = io.BytesIO()
    with reading(path):
        content.writelines(_blocks(path, max_bytes, lambda _: None))
    return content.getvalue()


def stream_lines(
    path: Path, max_bytes: int, on_progress: Callable[[float], object]
) -> Iterator[str]:
    """Yield the printable lines of a huge file, and tell `on_progress` the share read."""
    rest, unpacked = "", 0
    with reading(path):
        for block in _blocks(path, max_bytes, on_progress):
            if not unpacked:
                _refuse_other_formats(block)
            *lines, rest = (rest + _characters(block)).split("\n" if b"\n" in block else "\r")
            unpacked += len(block)
            is_bomb = 0 < _MOST_PACKED * path.stat().st_size < unpacked - MEGABYTE
            if is_bomb or len(rest) > MEGABYTE:
                raise InputError("it unpacks to too much, or has a line of over a megabyte.")
            yield from printable("".join(f"{line}\n" for line in lines)).splitlines()
    yield from printable(rest).splitlines()


def require_text(data: bytes, path: str | Path) -> None:
    """Refuse a file of another well-known format by its name."""
    with reading(path):
        _refuse_other_formats(data)


def decode(data: bytes) -> str:
    """Return the printable text of `data`. The error is a clause, to follow the file's name."""
    return "".join(decode_blocks(data))


def decode_blocks(data: bytes) -> Iterator[str]:
    """Yield the text that `decode` gives, in blocks of whole lines."""
    text, start = _characters(data), 0
    while start < len(text):
        end = found.end() if (found := _LINE_END.search(text, start + _BLOCK)) else len(text)
        yield printable(text[start:end])
        start = end


def signature_of(data: bytes) -> str:
    """Return the ASCII characters at the start of a file, by which its format can be told."""
    return re.sub("\r+\n?", "\n", data[:MEGABYTE].replace(b"\0", b"").decode("ascii", "ignore"))


def printable(text: str) -> str:
    """`text` composed, with "\\n" line ends and no other control character but the tab."""
    if text.isascii() and not text.encode().translate(None, _PLAIN_BYTES):
        return text
    if not text.replace("\n", "").isprintable():
        text = _UNPRINTABLE.sub("", _LINE_END.sub("\n", text.replace("\r\r\n", "\n")))
        text = _SURROGATE.sub(UNREADABLE, text)
    return unicodedata.normalize("NFC", text)


def one_line(text: str) -> str:
    """Return `text` made printable, with each run of white space as one space."""
    return " ".join(printable(text).split())


def excerpt(text: str, width: int = 40) -> str:
    """Return the start of `text` in quotation marks, for a message."""
    start = one_line(text[: 10 * width])
    return f'"{start}"' if len(start) <= width else f'"{start[: width - 1]}…"'


def file_name(path: str | Path) -> str:
    """Return the name by which messages call a file."""
    return "standard input" if str(path) == STDIN else printable(str(path)).replace("\n", " ")


def check_size(size: int, max_bytes: int) -> None:
    if size > max_bytes:
        raise InputError(f"it is larger than the limit of {max_bytes / MEGABYTE:g} MB.")


def _refuse_other_formats(data: bytes) -> None:
    for signature, kind in _OTHER_FORMATS.items():
        if re.match(signature, data[:4096]):
            raise InputError(f"it is {kind}, not plain text. Save it as text.")


def _characters(data: bytes) -> str:
    from charset_normalizer import from_bytes  # It is slow to import.

    encodings = _ENCODINGS + _UNMARKED * (8 * data.rstrip(b"\0").count(0) > len(data))
    # Lists and tables look like noise to it, so its limit on noise is lifted.
    matches = from_bytes(data, threshold=100, cp_isolation=encodings, preemptive_behaviour=False)
    if not matches:
        raise InputError("it is not text in Unicode or Windows-1252. Save it as UTF-8.")
    # Its own first choice is sometimes Windows-1252 for what is valid UTF-8.
    return str(max(matches, key=lambda match: match.multi_byte_usage))


def _blocks(
    path: str | Path, max_bytes: int, on_progress: Callable[[float], object]
) -> Iterator[bytes]:
    """Yield the file's content, unzipped, in blocks that part no character."""
    with _opened(path) as raw:
        size, total = os.fstat(raw.fileno()).st_size if str(path) != STDIN else 0, 0
        check_size(size, max_bytes)
        file = gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(b"\x1f\x8b") else raw
        while block := bytearray(file.read(_BLOCK)):
            while block[-1] > 127 and len(block) < 2 * _BLOCK and (more := file.read(4)):
                block += more
            check_size(total := total + len(block), max_bytes)
            yield bytes(block)
            on_progress(raw.tell() / size if size else 0)


def _opened(path: str | Path) -> AbstractContextManager[io.BufferedReader]:
    if str(path) == STDIN:
        if sys.stdin is None:
            raise InputError("it is closed.")
        return nullcontext(cast(io.BufferedReader, sys.stdin.buffer))
    if not str(path):
        raise InputError("the file name is empty.")
    source = Path(expanduser(path))
    if source.is_dir():
        raise InputError("it is a folder.")
    return source.open("rb")
