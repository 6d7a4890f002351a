"""Reading a text file that is too large to hold."""

import codecs
import gzip
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO

from acrostic_tui._system.errors import InputError
from acrostic_tui._system.text import decode, file_name, require_text, wide_encoding

_BLOCK = 1 << 18
_LONGEST_LINE = 4 * _BLOCK
_MOST_PACKED = 100  # times; real text packs to a fifth or a tenth


def stream_lines(
    path: Path, max_bytes: int, on_progress: Callable[[float], object] = lambda _: None
) -> Iterator[list[str]]:
    """The printable lines, some thousands at a time. `on_progress` is told the share read."""
    name = file_name(path)
    try:
        with path.open("rb") as raw:
            size, unpacked, rest = max(path.stat().st_size, 1), 0, b""
            file = gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(b"\x1f\x8b") else raw
            for block in _narrow_blocks(file, path):
                unpacked += len(block)
                if (
                    max(size, unpacked) > max_bytes
                    or unpacked > _MOST_PACKED * size + _LONGEST_LINE
                ):
                    raise InputError(
                        f"Cannot read {name}: it is too large, or unpacks to too much."
                    )
                rest += block
                if end := max(rest.rfind(b"\n"), rest.rfind(b"\r", 0, -1)) + 1:
                    yield decode(rest[:end]).removesuffix("\n").split("\n")
                if len(rest := rest[end:]) > _LONGEST_LINE:
                    raise InputError(f"Cannot read {name}: it has a line of over a megabyte.")
                on_progress(raw.tell() / size if raw.seekable() else 0)
            yield decode(rest).splitlines()
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"Cannot read {name}: its gzip data is damaged or cut short.") from error
    except OSError as error:
        raise InputError(f"Cannot read {name}: {str(error.strerror).lower()}.") from error


def _narrow_blocks(file: BinaryIO | gzip.GzipFile, path: Path) -> Iterator[bytes]:
    require_text(block := file.read(_BLOCK), path)
    encoding = wide_encoding(block)
    decoder = codecs.getincrementaldecoder(encoding)("replace") if encoding else None
    while block:
        yield decoder.decode(block).encode() if decoder else block
        block = file.read(_BLOCK)
