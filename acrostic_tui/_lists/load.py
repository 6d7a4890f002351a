"""Loading one word list."""

import hashlib
import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from acrostic_tui._lists import cache
from acrostic_tui._lists.merging import newcomers
from acrostic_tui._lists.names import BUILTIN
from acrostic_tui._lists.parse import ListReader
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_LIST_BYTES, MAX_LIST_LINES
from acrostic_tui._system.text import decode_blocks, file_name, read_bytes
from solver import GOOD_SCORE, Lexicon

_BUILTIN_PATH = Path(__file__).parent / "data" / "builtin.dict"
_WORTH_CACHING = 50_000  # bytes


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


def load_word_list(name: str | Path, default_score: int = 50) -> WordList:
    """The list in a file, on standard input ("-") or built in. An empty one is refused."""
    return load_source(read_source(str(name)), default_score)


def read_source(name: str) -> Source:
    """Read a list without parsing it."""
    data = read_bytes(_BUILTIN_PATH if name == BUILTIN else name, max_bytes=MAX_LIST_BYTES)
    return Source(name, hashlib.sha256(data).hexdigest(), data)


def load_source(source: Source, default_score: int = 50) -> WordList:
    """Parse a list, or take it from the cache if its content has been parsed before."""
    if len(source.data) < _WORTH_CACHING:
        lexicon, warnings = _parse(source, default_score)
    else:
        place = BUILTIN if source.name == BUILTIN else os.path.realpath(source.name)
        slot = f"{default_score} {place}"
        if (parsed := cache.load_cached(slot, source.digest)) is None:
            parsed = _parse(source, default_score)
            cache.store(slot, source.digest, *parsed)
        lexicon, warnings = parsed
    named = tuple(f"{file_name(source.name)}: {warning}" for warning in warnings)
    return WordList(source.name, lexicon, named)


def load_newcomers(source: Source, ours: Lexicon) -> WordList:
    """What a list adds to the built-in one. That takes seconds to find, and so is cached."""
    slot = f"merged {os.path.realpath(source.name)}"
    digest = source.digest + cache.merger_digest()
    if (made := cache.load_cached(slot, digest)) is None:
        theirs, warnings = _parse(source, GOOD_SCORE)
        made = newcomers(ours, theirs), warnings
        cache.store(slot, digest, *made)
    lexicon, warnings = made
    warnings += ("merging it adds nothing to the built-in list",) * (not lexicon)
    named = tuple(f"{file_name(source.name)}: {warning}" for warning in warnings)
    return WordList(source.name, lexicon, named)


def lines_of(data: bytes) -> Iterator[str]:
    """The lines of a list, decoded a block at a time."""
    blocks = decode_blocks(data)
    return chain.from_iterable(block.removesuffix("\n").split("\n") for block in blocks)


def _parse(source: Source, default_score: int) -> tuple[Lexicon, tuple[str, ...]]:
    reader = ListReader(default_score)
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
