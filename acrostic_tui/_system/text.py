"""The one reader of text files: any usual encoding in, printable text out."""

import codecs
import gzip
import io
import os
import re
import sys
import unicodedata
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MEGABYTE

STDIN = "-"
UNREADABLE = "\ufffd"  # stands for bytes that are not text in any encoding tried

_BLOCK = 1 << 17  # small enough that one step on a block never holds the GIL for long
_SAMPLE = 4096
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
# Without a mark, mostly Latin text shows its encoding by which bytes of every four are zero.
_ZEROS = {"-0-0": "utf-16-le", "0-0-": "utf-16-be", "-000": "utf-32-le", "000-": "utf-32-be"}
_OTHER_FORMATS = {
    rb"(?s)PK\x03\x04.*word/": "a Word document",
    rb"(?s)PK\x03\x04.*xl/": "an Excel workbook",
    rb"PK\x03\x04": "a zip archive or an office document",
    rb"\xd0\xcf\x11\xe0": "a Word or Excel file",
    rb"%PDF-": "a PDF",
    rb"\{\\rtf": "a rich text (RTF) document",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype html|html[ >])": "a web page",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "an image",
    rb"BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|\x28\xb5\x2f\xfd|\x1f\x8b": "an archive",
    rb"(?s).{257}ustar\x20*\0": "a tar archive",
    rb"SQLite format 3\0": "a database",
}
_BINARY = re.compile(rb"[\0-\x08\x0e-\x19]")

_LINE_END = re.compile("\r{0,2}\n|[\r\v\f\x85\u2028\u2029]")
# A whole escape sequence goes, or "ESC[31m" would leave a letter M behind.
_UNPRINTABLE = re.compile(
    "(?:\x1b\\[|\x9b)[0-?]{0,64}[ -/]?[@-~]|\x1b\\][^\a\x1b\n]{0,2000}(?:\a|\x1b\\\\)|\x1b\\(B"
    "|[\0-\x08\x0e-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f"
    "\ufeff\ufff9-\ufffb\ufffe\uffff]"
)
_SURROGATE = re.compile("[\ud800-\udfff]")
_PLAIN_BYTES = bytes(range(32, 127)) + b"\t\n"

# A small letter followed by one of these is an apostrophe, a dash or an accent on an old Mac.
_MAC_ROMAN = re.compile(rb"[a-z][\x8e\xd0\xd1\xd3\xd5]|[a-z][.,!?]\xd3")
# No Western word has these: they are another script's code page, or damage.
_NOT_WESTERN = re.compile("[À-ÿ]{4,}|[ÿþ]{2,}|(?<![a-zA-Z])ÿ")
# UTF-8 that was once opened as Windows-1252 and saved again: "donâ€™t", "cafÃ©".
_MOJIBAKE = re.compile("â€[^\0-\x7f]|[ÂÃ][\x80-\xbf€‚ƒ„†‡ˆ‰Š‹ŒŽ˜™š›œžŸ]|Å[’“]|ï»¿")


def read_text(path: str | Path, *, max_bytes: int) -> str:
    """The printable text of a file, or of standard input if `path` is "-"."""
    return decode(read_bytes(path, max_bytes=max_bytes))


def read_bytes(path: str | Path, *, max_bytes: int) -> bytes:
    """The content of a text file, unzipped. At most `max_bytes` of it are ever held."""
    data = read_any(path, max_bytes=max_bytes)
    require_text(data, path)
    return data


def read_any(path: str | Path, *, max_bytes: int) -> bytes:
    """As `read_bytes`, but the file need not be text."""
    data = _read(path, max_bytes)
    return _unzip(data, file_name(path), max_bytes) if data.startswith(b"\x1f\x8b") else data


def require_text(data: bytes, path: str | Path) -> None:
    if kind := _other_format(data[:_SAMPLE]):
        name = file_name(path)
        raise InputError(f"Cannot read {name}: it is {kind}, not plain text. Save it as text.")


def decode(data: bytes) -> str:
    """The printable text of `data`, in whichever usual encoding it is."""
    return "".join(decode_blocks(data))


def decode_blocks(data: bytes) -> Iterator[str]:
    """The same text as `decode` gives, in blocks of whole lines."""
    if encoding := wide_encoding(data):
        data = data.decode(encoding, "replace").encode()
    line_end = re.compile(rb"\r{0,2}\n|\r")
    start = 0
    while start < len(data):
        found = line_end.search(data, start + _BLOCK)
        end = found.end() if found else len(data)
        text = _decode_narrow(data[start:end])
        yield printable(text if text.isascii() else _MOJIBAKE.sub(_mend, text))
        start = end


def wide_encoding(data: bytes) -> str | None:
    """Which UTF-16 or UTF-32 encoding `data` is in, if any."""
    sample = data[:_SAMPLE]
    for mark, encoding in _MARKS:
        # Even text in other scripts has zero bytes, in its spaces and line ends.
        if sample.startswith(mark) and (0 in sample or sample == mark or b"\n" not in sample):
            return encoding
    columns = (sample[offset::4] for offset in range(4))
    return _ZEROS.get("".join("0" if 2 * c.count(0) > len(c) else "-" for c in columns))


def printable(text: str) -> str:
    """`text` composed, with "\\n" line ends and no other control character but the tab."""
    if text.isascii() and not text.encode().translate(None, _PLAIN_BYTES):
        return text
    if not text.replace("\n", "").isprintable():
        text = _UNPRINTABLE.sub("", _LINE_END.sub("\n", text.replace("\r\r\n", "\n")))
        text = _SURROGATE.sub(UNREADABLE, text)
    return unicodedata.normalize("NFC", text)


def one_line(text: str) -> str:
    """`text` made printable, with each run of white space as one space."""
    return " ".join(printable(text).split())


def excerpt(text: str, width: int = 40) -> str:
    """The start of `text` in quotation marks, for a message."""
    start = one_line(text[: 10 * width])
    return f'"{start}"' if len(start) <= width else f'"{start[: width - 1]}…"'


def file_name(path: str | Path) -> str:
    """What messages call the file."""
    return "standard input" if str(path) == STDIN else printable(str(path)).replace("\n", " ")


def _read(path: str | Path, max_bytes: int) -> bytes:
    name = file_name(path)
    try:
        if str(path) == STDIN:
            if sys.stdin is None:
                raise OSError("it is closed")
            return _read_within(sys.stdin.buffer, name, max_bytes)
        if not name:
            raise InputError("The file name is empty.")
        source = Path(os.path.expanduser(path))  # noqa: PTH111  (Path's raises on "~$draft.txt")
        if source.is_dir():
            raise OSError("it is a folder")
        if source.stat().st_size > max_bytes:
            raise _too_large(name, max_bytes)
        with source.open("rb") as file:
            return _read_within(file, name, max_bytes)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise InputError(f"Cannot read {name}: {cause.lower()}.") from error


def _read_within(file: BinaryIO | gzip.GzipFile, name: str, max_bytes: int) -> bytes:
    content = io.BytesIO()
    while block := file.read(_BLOCK):
        if content.tell() + len(block) > max_bytes:
            raise _too_large(name, max_bytes)
        content.write(block)
    return content.getvalue()


def _unzip(data: bytes, name: str, max_bytes: int) -> bytes:
    # The last four bytes state the size, which spares seconds of unzipping a large file.
    if len(data) > max_bytes // 50 and int.from_bytes(data[-4:], "little") > max_bytes:
        raise InputError(f"{_too_large(name, max_bytes)} If it is not, its gzip data is cut short.")
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            return _read_within(file, name, max_bytes)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"Cannot read {name}: its gzip data is damaged or cut short.") from error


def _too_large(name: str, max_bytes: int) -> InputError:
    return InputError(
        f"Cannot read {name}: it is larger than the limit of {max_bytes / MEGABYTE:g} MB."
    )


def _other_format(sample: bytes) -> str | None:
    for signature, kind in _OTHER_FORMATS.items():
        if re.match(signature, sample):
            return kind
    # A few stray bytes, or the zeros that a crash leaves at the end, do not make a file binary.
    text = sample.rstrip(b"\0") or sample
    if not wide_encoding(sample) and len(_BINARY.findall(text)) > 8 + len(text) // 20:
        return "binary data"
    return None


def _decode_narrow(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return "".join(map(_decode_line, data.splitlines(keepends=True)))


def _decode_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        if line.startswith(codecs.BOM_UTF8) or b"\xe2\x80" in line:
            return line.decode(errors="replace")  # UTF-8 after all, with a damaged byte
        if _MAC_ROMAN.search(line):
            return _NOT_WESTERN.sub(UNREADABLE, line.decode("mac-roman"))
        return _NOT_WESTERN.sub(UNREADABLE, line.decode("cp1252", "replace"))


def _mend(mojibake: re.Match[str]) -> str:
    data = b"".join(
        c.encode("latin-1" if c <= "\xff" else "cp1252", "replace") for c in mojibake[0]
    )
    return data.decode(errors="replace")
