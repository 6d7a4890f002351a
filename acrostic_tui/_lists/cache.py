"""Parsed word lists on disk, so that a large one loads at once the second time.

A cache file is a checksum, a line of JSON that describes the arrays, and the arrays. Anything
wrong with it only means that the list is parsed again.
"""

import contextlib
import hashlib
import inspect
import json
import os
import zlib
from functools import cache
from pathlib import Path

import numpy as np

from acrostic_tui._lists import annotations, json_lists, layout, parse
from acrostic_tui._system import tables, text
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.folders import cache_folder
from acrostic_tui._system.writing import replacing
from solver import Lexicon, letters_of

_MAX_FILES = 12
_MAX_BYTES = 1_000_000_000
_CHECKSUM = 4  # bytes


def load_cached(slot: str, digest: str) -> tuple[Lexicon, tuple[str, ...]] | None:
    """The lexicon and warnings stored under `slot`, if they were made from `digest`."""
    path = _path(slot)
    try:
        with path.open("rb") as file:
            checksum, header = file.read(_CHECKSUM), file.readline(100_000)
            facts = json.loads(header)
            if facts["made from"] != [digest, _parser_digest()]:
                return None
            arrays, found = {}, zlib.crc32(header)
            for name, (dtype, shape, size) in facts["arrays"].items():
                content = np.fromfile(file, np.uint8, min(size, path.stat().st_size))
                found = zlib.crc32(content.data, found)
                arrays[name] = content.view(dtype).reshape(shape)
        if found.to_bytes(_CHECKSUM) != checksum:
            return None
        with contextlib.suppress(OSError):
            os.utime(path)  # the longest unused are the first to go
        return Lexicon.from_arrays(arrays), tuple(facts["warnings"])
    except (OSError, ValueError, TypeError, KeyError, AttributeError, SyntaxError, RecursionError):
        return None


def store(slot: str, digest: str, lexicon: Lexicon, warnings: tuple[str, ...]) -> None:
    """Replace what is stored under `slot`, if the cache can be written."""
    arrays = lexicon.to_arrays()
    facts = {
        "made from": [digest, _parser_digest()],
        "warnings": warnings,
        "arrays": {name: [a.dtype.str, a.shape, a.nbytes] for name, a in arrays.items()},
    }
    parts: list[bytes | memoryview] = [
        json.dumps(facts).encode() + b"\n",
        *(a.view(np.uint8).data for a in arrays.values()),
    ]
    checksum = 0
    for part in parts:
        checksum = zlib.crc32(part, checksum)
    path = _path(slot)
    with contextlib.suppress(OSError, InputError):
        # Part by part, since joining them would double the memory.
        with replacing(path, make_folder=True) as draft, draft.open("wb") as file:
            file.writelines([checksum.to_bytes(_CHECKSUM), *parts])
        _prune(path.parent)


def _prune(folder: Path) -> None:
    total = 0
    newest_first = sorted(folder.glob("*.lexicon"), key=lambda path: -path.stat().st_mtime)
    for rank, path in enumerate(newest_first):
        total += path.stat().st_size
        if rank >= _MAX_FILES or (rank and total > _MAX_BYTES):
            path.unlink(missing_ok=True)


def _path(slot: str) -> Path:
    name = hashlib.sha256(slot.encode(errors="backslashreplace")).hexdigest()[:24]
    return cache_folder() / "word-lists" / f"{name}.lexicon"


@cache
def _parser_digest() -> str:
    """Changes with the code that makes a lexicon, so that an upgrade never meets a stale one."""
    digest = hashlib.sha256()
    for code in (text, tables, annotations, json_lists, layout, parse, letters_of, Lexicon):
        digest.update(Path(inspect.getfile(code)).read_bytes())
    return digest.hexdigest()


@cache
def merger_digest() -> str:
    """Likewise for merging, which also goes by the built-in list and its rules."""
    digest, package = hashlib.sha256(), Path(__file__).parents[1]
    for name in (
        *("_lists/merging.py", "_lists/data/builtin.dict", "_dictionary/data/left-out.txt"),
        *("_dictionary/taste.py", "_dictionary/spacing.py", "_dictionary/data/roots.txt"),
        *("_dictionary/data/blocked.txt", "_dictionary/data/grim.txt"),
    ):
        digest.update((package / name).read_bytes())
    return digest.hexdigest()
