"""Arrays that are slow to make, kept in the cache folder. A damaged file is simply made again."""

import hashlib
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from acrostic_tui._system.errors import InputError
from acrostic_tui._system.folders import cache_folder
from acrostic_tui._system.writing import replacing

Arrays = dict[str, NDArray[Any]]

_MOST_BYTES = 1_000_000_000  # in one folder


def cached(
    folder: str, most_files: int, slot: str, version: str, make: Callable[[], Arrays]
) -> Arrays:
    """Return what is stored under `slot` if it has this `version`, or else make and store it."""
    arrays = load(folder, slot, version)
    if arrays is None:
        store(folder, most_files, slot, version, arrays := make())
    return arrays


def load(folder: str, slot: str, version: str) -> Arrays | None:
    path = _path(folder, slot)
    with suppress(Exception), zipfile.ZipFile(path) as stored:  # Damage can raise almost anything.
        if _read(stored, "version.npy") == version:
            with suppress(OSError):
                path.touch()  # The longest unused are the first to go.
            members = (member for member in stored.namelist() if member != "version.npy")
            return {member.removesuffix(".npy"): _read(stored, member) for member in members}
    return None


def store(folder: str, most_files: int, slot: str, version: str, arrays: Arrays) -> None:
    path = _path(folder, slot)
    with suppress(OSError, InputError):
        with replacing(path, make_folder=True) as draft, draft.open("wb") as file:
            np.savez(file, **arrays, version=version)  # type: ignore[arg-type]
        _prune(path.parent, most_files)


def _path(folder: str, slot: str) -> Path:
    name = hashlib.sha256(slot.encode(errors="backslashreplace")).hexdigest()[:24]
    return cache_folder() / folder / f"{name}.npz"


def _read(stored: zipfile.ZipFile, member: str) -> NDArray[Any]:
    with stored.open(member) as file:
        array = np.lib.format.read_array(file)
        file.read()  # The checksum is compared only at the end.
    return array


def _prune(folder: Path, most_files: int) -> None:
    total = 0
    for rank, path in enumerate(sorted(folder.iterdir(), key=lambda path: -path.stat().st_mtime)):
        total += path.stat().st_size
        if rank >= most_files or (rank and total > _MOST_BYTES):
            path.unlink(missing_ok=True)
