"""Writing a file whole or not at all."""

import os
import re
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from acrostic_tui._system.errors import InputError

_WAITS = (0.01, 0.03, 0.1, 0.3, 0.6)  # seconds
_DRAFT = re.compile(r"\..*\.(?P<writer>\d{1,9})-\w{8}\.acrostic-tmp")
_ABANDONED_SECONDS = 600


def write_atomically(path: Path, content: bytes, *, make_folder: bool = False) -> None:
    """Replace `path` with `content`, or raise InputError and leave it as it was."""
    with replacing(path, make_folder=make_folder) as draft:
        draft.write_bytes(content)


@contextmanager
def replacing(path: Path, *, make_folder: bool = False) -> Iterator[Path]:
    """Give a file to write, which takes the place of `path` unless the block fails."""
    try:
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and not path.is_file():
            yield path  # A pipe or a device must not be replaced by a file.
            return
        real = path.resolve()
        _clear_drafts(real.parent)
        mark = f"{os.getpid()}-{secrets.token_hex(4)}"
        draft = real.with_name(f".{real.name[:50]}.{mark}.acrostic-tmp")
        try:
            yield draft
            _put_in_place(draft, real)
        finally:
            with suppress(OSError):
                draft.unlink()
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise InputError(f"Cannot write {path}: {cause.lower()}.") from error


def _put_in_place(draft: Path, path: Path) -> None:
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    if path.exists():
        if not os.access(path, os.W_OK):
            raise PermissionError("the file is read-only")
        shutil.copymode(path, draft)
    # Windows refuses for as long as a virus scanner or a syncing program has either file open.
    for wait in _WAITS:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(wait)
    draft.replace(path)


@cache
def _clear_drafts(folder: Path) -> None:
    """Delete what killed copies of the program left. Once a folder is enough for one run."""
    for draft in folder.glob(".*.acrostic-tmp"):
        with suppress(OSError):
            if (found := _DRAFT.fullmatch(draft.name)) and _has_ended(int(found["writer"]), draft):
                draft.unlink()


def _has_ended(writer: int, draft: Path) -> bool:
    if os.name == "posix":  # On Windows, this way of asking would interrupt the process.
        try:
            os.kill(writer, 0)
        except ProcessLookupError:
            return True
    return time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS
