"""What was slow to work out about a book, kept in the cache folder for the next time."""

import hashlib
import os
import pickle
from collections.abc import Callable, Hashable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

import solver
from acrostic_tui._system import cache as files

_Key = TypeVar("_Key", bound=Hashable)
_Value = TypeVar("_Value")

_FOLDER, _MOST_FILES = "books", 60


class Notes:
    """Named tables, which hold for as long as the program and all that they are `about` do."""

    def __init__(self, *about: str | bytes) -> None:
        parts = (p if isinstance(p, bytes) else p.encode(errors="surrogatepass") for p in about)
        self.key = hashlib.sha256(b"".join(hashlib.sha256(p).digest() for p in parts)).hexdigest()
        stored = files.load(_FOLDER, self.key, _program_version())
        self._tables: dict[str, dict[Any, Any]] = (
            pickle.loads(stored["tables"].data) if stored else {}
        )
        self._saved_size = self._size()

    def table(self, name: str) -> dict[Any, Any]:
        """Return a table to read and add to. An entry is never changed."""
        return self._tables.setdefault(name, {})

    def noting(self, name: str, work: Callable[[_Key], _Value]) -> Callable[[_Key], _Value]:
        """Return `work`, done once for each argument."""
        table: dict[_Key, _Value] = self.table(name)
        return lambda key: table[key] if key in table else table.setdefault(key, work(key))

    def save(self) -> None:
        if self._size() != self._saved_size:
            tables = np.frombuffer(pickle.dumps(self._tables), np.uint8)
            files.store(_FOLDER, _MOST_FILES, self.key, _program_version(), {"tables": tables})
            self._saved_size = self._size()

    def _size(self) -> int:
        return sum(map(len, self._tables.values()))


@cache
def _program_version() -> str:
    """Almost any file can bear on a note, and it is much quicker to go by their dates."""
    stamps = []
    for package in (Path(__file__).parents[1], Path(solver.__file__).parent):
        for folder, folders, names in os.walk(package):
            folders[:] = [name for name in folders if name != "__pycache__"]
            stamps += [(name, Path(folder, name).stat().st_mtime_ns) for name in names]
    return hashlib.sha256(repr(sorted(stamps)).encode()).hexdigest()
