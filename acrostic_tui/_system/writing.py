"""Writing a file whole or not at all."""

import contextlib
import os
import secrets
import shutil
import time
from pathlib import Path

from acrostic_tui._system.errors import InputError

_WAITS = (0.01, 0.03, 0.1, 0.3, 0.6)  # seconds


def write_atomically(path: Path, content: bytes) -> None:
    """Replace `path` with `content`, or raise InputError and leave it as it was."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # a pipe or device must not be replaced by a file
        else:
            _replace(path.resolve(), content)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise InputError(f"Cannot write {path}: {cause.lower()}.") from error


def _replace(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{path.name[:100]}.{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            if not os.access(path, os.W_OK):
                raise PermissionError("the file is read-only")
            shutil.copymode(path, draft)
        _rename(draft, path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _rename(draft: Path, path: Path) -> None:
    """Windows refuses for as long as a virus scanner or a syncing program has either file open."""
    for wait in _WAITS:
        with contextlib.suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(wait)
    draft.replace(path)
