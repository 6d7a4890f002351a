"""Writing an export over an earlier one, and over nothing else.

The digest of each export is noted as it is written. A file with a noted digest holds nothing that
cannot be made again, wherever it has been moved to.
"""

import hashlib
import time
from contextlib import suppress
from os.path import isfile
from pathlib import Path
from typing import Literal

from acrostic_tui._store.puzzle_file import SUFFIX
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.folders import data_folder
from acrostic_tui._system.text import file_name
from acrostic_tui._system.writing import write_atomically

Kind = Literal["exports", "puzzles"]

_LARGEST = 500_000_000  # No export comes near this many bytes, so a larger file is not read.


def write_export(path: Path, content: bytes, force: bool = False) -> None:
    if not force:
        check_export_path(path, content)
    note_written(content)  # First, so that a kill never leaves an export that is not known.
    write_atomically(path, content)


def check_export_path(path: Path, content: bytes | None = None) -> None:
    check_export_name(path)
    if is_users(path, content):
        raise InputError(
            f"{file_name(path)} is not an export of this program's, or has been changed since, so "
            "it is left as it is. Choose another name, or give --force."
        )


def check_export_name(path: Path) -> None:
    if path.suffix.lower() == SUFFIX:
        raise InputError(f"{SUFFIX} is for saved puzzles. Give the export another name.")


def is_users(path: Path, content: bytes | None = None, kind: Kind = "exports") -> bool:
    """Tell whether writing `content` at `path` could lose anything."""
    if not (isfile(path) and path.stat().st_size):
        return False
    if content and _digest_of(path) == hashlib.sha256(content).hexdigest():
        return False
    return when_written(path, kind) is None


def when_written(path: Path, kind: Kind = "exports") -> float | None:
    """Return when this program last wrote what the file now holds, if it ever did."""
    with suppress(OSError, ValueError):
        digest = _digest_of(path)
        lines = _ledger(kind).read_text("ascii", "replace").splitlines()
        return max(float(line[65:]) for line in lines if digest and line.startswith(digest))
    return None


def note_written(content: bytes, kind: Kind = "exports") -> None:
    with suppress(OSError):  # The file is then taken for the user's, which loses nothing.
        data_folder().mkdir(parents=True, exist_ok=True)
        with _ledger(kind).open("a", encoding="ascii") as ledger:
            ledger.write(f"\n{hashlib.sha256(content).hexdigest()} {time.time()}")


def _digest_of(path: Path) -> str:
    with suppress(OSError), path.open("rb") as file:
        if path.stat().st_size <= _LARGEST:
            return hashlib.file_digest(file, "sha256").hexdigest()
    return ""


def _ledger(kind: Kind) -> Path:
    return data_folder() / f"written-{kind}.txt"
