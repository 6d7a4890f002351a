"""Looking things up in a sorted file without reading it."""

import mmap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

Lines = mmap.mmap | bytes


@contextmanager
def mapped(path: Path) -> Iterator[Lines]:
    """The bytes of a file, or none if it is missing, empty or unreadable."""
    try:
        with path.open("rb") as file:
            lines = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except (OSError, ValueError):
        yield b""
    else:
        with lines:
            yield lines


def line_at(lines: Lines, start: int) -> bytes:
    end = lines.find(b"\n", start)
    return lines[start : end if end >= 0 else len(lines)]


def line_beginning(lines: Lines, prefix: str) -> str:
    """The first line of a sorted file that begins with `prefix`, or ""."""
    line = line_at_or_after(lines, wanted := prefix.encode(errors="replace"))
    return line.decode(errors="replace") if line.startswith(wanted) else ""


def line_at_or_after(lines: Lines, wanted: bytes, key: Callable[[bytes], bytes] = bytes) -> bytes:
    """The first line whose key is not before `wanted`, by binary search. It may be empty."""
    low, high = 0, len(lines)
    while low < high:
        start = lines.rfind(b"\n", 0, (low + high) // 2) + 1
        line = line_at(lines, start)
        if key(line) < wanted:
            low = start + len(line) + 1
        else:
            high = start
    return line_at(lines, low) if low < len(lines) else b""
