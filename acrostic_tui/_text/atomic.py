"""Writing a file whole or not at all."""

import contextlib
import os
import secrets
import shutil
from pathlib import Path

from acrostic_tui._text.errors import InputError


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
        draft.replace(path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
