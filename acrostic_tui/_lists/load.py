"""Loading one word list."""

import hashlib
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import chain
from pathlib import Path

import numpy as np

from acrostic_tui._lists.merging import newcomers
from acrostic_tui._lists.names import BUILTIN
from acrostic_tui._lists.parse import ListReader
from acrostic_tui._system.cache import Arrays, cached
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_LIST_BYTES, MAX_LIST_LINES
from acrostic_tui._system.text import decode_blocks, file_name, read_bytes
from solver import Lexicon

_BUILTIN_PATH = Path(__file__).parent / "data" / "builtin.dict"
_WORTH_CACHING = 50_000  # bytes
_MOST_CACHED = 12
# A cached list goes stale when any of these changes, as in an upgrade.
_PARSER = ("_lists/*.py", "_system/*.py", "../solver/_model/*.py")
_MERGER = ("_lists/data/*", "_dictionary/*.py", "_dictionary/data/*")

_Parsed = tuple[Lexicon, tuple[str, ...]]  # with its warnings


@dataclass(frozen=True)
class WordList:
    """A loaded list. Each warning is one line that names the list."""

    name: str
    lexicon: Lexicon
    warnings: tuple[str, ...] = ()
    merged: Lexicon | None = None  # those of its entries that came from merged lists


@dataclass(frozen=True)
class Source:
    """A list as it is on disk. Two are equal if they have the same name and content."""

    name: str
    digest: str
    data: bytes = field(compare=False, repr=False)


def load_word_list(name: str | Path) -> WordList:
    """Return the list in a file, on standard input ("-") or built in. An empty one is refused."""
    return load_source(read_source(str(name)))


def read_source(name: str) -> Source:
    """Read a list without parsing it."""
    data = read_bytes(_BUILTIN_PATH if name == BUILTIN else name, max_bytes=MAX_LIST_BYTES)
    return Source(name, hashlib.sha256(data).hexdigest(), data)


def load_source(source: Source) -> WordList:
    """Parse a list, or take it from the cache if its content has been parsed before."""
    if len(source.data) < _WORTH_CACHING:
        return _named(source, *_parse(source))
    return _named(source, *_cached("parsed", source, _PARSER, _parse))


def load_newcomers(source: Source, ours: Lexicon) -> WordList:
    """Return what a list adds to the built-in one. That takes seconds to find, and so is cached."""

    def merge(source: Source) -> _Parsed:
        theirs, warnings = _parse(source)
        added = newcomers(ours, theirs)
        return added, warnings + ("merging it adds nothing to the built-in list",) * (not added)

    return _named(source, *_cached("merged", source, _PARSER + _MERGER, merge))


def _named(source: Source, lexicon: Lexicon, warnings: tuple[str, ...]) -> WordList:
    named = tuple(f"{file_name(source.name)}: {warning}" for warning in warnings)
    return WordList(source.name, lexicon, named)


def _cached(
    kind: str, source: Source, code: tuple[str, ...], make: Callable[[Source], _Parsed]
) -> _Parsed:
    def as_arrays() -> Arrays:
        lexicon, warnings = make(source)
        return lexicon.to_arrays() | {"warnings": np.array(warnings, np.str_)}

    slot = f"{kind} {BUILTIN if source.name == BUILTIN else os.path.realpath(source.name)}"
    arrays = cached("word-lists", _MOST_CACHED, slot, source.digest + _digest_of(code), as_arrays)
    return Lexicon.from_arrays(arrays), tuple(arrays["warnings"].tolist())


@cache
def _digest_of(patterns: tuple[str, ...]) -> str:
    files = (file for each in patterns for file in sorted(Path(__file__).parents[1].glob(each)))
    return hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()


def lines_of(data: bytes) -> Iterator[str]:
    """Return the lines of a list, decoded a block at a time."""
    blocks = decode_blocks(data)
    return chain.from_iterable(block.removesuffix("\n").split("\n") for block in blocks)


def _parse(source: Source) -> _Parsed:
    reader = ListReader()
    try:
        if _count_lines(source.data) > MAX_LIST_LINES:
            raise InputError(f"it has more lines than the limit of {MAX_LIST_LINES:,}.")
        lexicon = Lexicon(reader.read(lines_of(source.data)))
        if not lexicon:
            raise InputError("; ".join(("it has no entries", *reader.warnings)) + ".")
    except InputError as error:
        raise InputError(f"Cannot use the word list {file_name(source.name)}: {error}") from error
    return lexicon, reader.warnings


def _count_lines(data: bytes) -> int:
    step = 1 << 22  # a few milliseconds with the GIL
    starts = range(0, len(data), step)
    return max(sum(data.count(end, at, at + step) for at in starts) for end in (b"\n", b"\r"))
