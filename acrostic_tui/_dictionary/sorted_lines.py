"""Looking things up in a sorted file without reading it."""

import mmap
from bisect import bisect_left
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

Lines = mmap.mmap | bytes


@contextmanager
def mapped(path: Path) -> Iterator[Lines]:
    """Return the bytes of a file, or none if it is missing, empty or unreadable."""
    try:
        with path.open("rb") as file:
            lines = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except (OSError, ValueError):
        yield b""
    else:
        with lines:
            yield lines


def line_beginning(lines: Lines, prefix: str) -> str:
    """Return the first line of a sorted file that begins with `prefix`, or ""."""
    line = line_at_or_after(lines, wanted := prefix.encode(errors="replace"))
    return line.decode(errors="replace") if line.startswith(wanted) else ""


def line_at_or_after(lines: Lines, wanted: bytes, key: Callable[[bytes], bytes] = bytes) -> bytes:
    """Return the first line whose key is not before `wanted`, or an empty one."""

    def line_around(place: int) -> bytes:
        start, end = lines.rfind(b"\n", 0, place) + 1, lines.find(b"\n", place)
        return lines[start : end if end >= 0 else len(lines)]

    place = bisect_left(range(len(lines)), wanted, key=lambda at: key(line_around(at)))
    return line_around(place) if place < len(lines) else b""
