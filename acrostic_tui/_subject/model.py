"""Getting the sentence model, keeping it, and knowing that it is sound."""

import hashlib
import os
import secrets
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, suppress
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO, NamedTuple

from acrostic_tui._subject.encoder import PIECES, WEIGHTS
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.folders import data_folder
from acrostic_tui._system.paths import exists
from acrostic_tui._system.text import file_name

NAME = "sentence-transformers/all-MiniLM-L6-v2"


class _File(NamedTuple):
    name: str
    size: int
    sha256: str


_FILES = (
    _File(PIECES, 231_508, "07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3"),
    _File(WEIGHTS, 90_868_376, "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db"),
)
SIZE = sum(file.size for file in _FILES)

_CHECKED = "checked"  # holds the files' sizes and times as they were when their digests were right
_CHUNK = 1 << 18
_PATIENCE = 30  # seconds of silence from the server

Progress = Callable[[int], object]  # told of each run of bytes; it may raise, to give up


def model_folder() -> Path:
    return data_folder() / "model"


def installed_model() -> Path | None:
    """The model's folder, or None if it has not been got. Raises InputError if it is damaged."""
    folder = model_folder()
    if not exists(folder / WEIGHTS):
        return None
    try:
        stamp = _stamp(folder)
        if not _was_checked(folder, stamp) and not _is_sound(folder, stamp):
            raise InputError("its files have changed")
    except (OSError, InputError) as error:
        raise InputError(
            f"The sentence model in {file_name(folder)} is damaged, so the built-in table is used. "
            "`acrostic model` gets it again."
        ) from error
    return folder


def install_model(source: Path | None, on_progress: Progress) -> None:
    """Download the model, or copy it from a folder. On any failure, all is left as it was."""
    folder, token = model_folder(), secrets.token_hex(4)
    drafts = {file: folder / f".{file.name}.{token}.tmp" for file in _FILES}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for file, draft in drafts.items():
            chunks = _read(source / file.name) if source else _download(file.name)
            with closing(chunks), draft.open("xb") as copy:
                _copy(chunks, copy, file, on_progress)
        for file, draft in drafts.items():
            draft.replace(folder / file.name)
        (folder / _CHECKED).write_text(_stamp(folder))
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise InputError(f"Cannot write the model to {file_name(folder)}: {cause}.") from error
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def remove_model() -> None:
    try:
        for name in (WEIGHTS, PIECES, _CHECKED):
            (model_folder() / name).unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Cannot remove {file_name(error.filename)}: {error.strerror}.") from error


def is_to_be_offered() -> bool:
    """True just once, and only if the model has not been got."""
    try:
        data_folder().mkdir(parents=True, exist_ok=True)
        model_folder().mkdir()
    except OSError:
        return False
    return True


def _copy(chunks: Iterator[bytes], copy: BinaryIO, file: _File, on_progress: Progress) -> None:
    digest, size = hashlib.sha256(), 0
    for chunk in chunks:
        if (size := size + len(chunk)) > file.size:
            break
        digest.update(chunk)
        copy.write(chunk)
        on_progress(len(chunk))
    if size < file.size:
        raise InputError(f"{file.name} is cut short, at {size:,} of {file.size:,} bytes.")
    if size > file.size or digest.hexdigest() != file.sha256:
        raise InputError(f"{file.name} is damaged, or is not that of {NAME}: its digest is wrong.")


def _read(path: Path) -> Generator[bytes, None, None]:
    try:
        with path.open("rb") as file:
            yield from iter(lambda: file.read(_CHUNK), b"")
    except OSError as error:
        raise InputError(
            f"Cannot read {file_name(path)}: {str(error.strerror).lower()}. "
            f"The folder must have {WEIGHTS} and {PIECES}, from huggingface.co/{NAME}."
        ) from error


def _download(name: str) -> Generator[bytes, None, None]:
    from http.client import HTTPException  # slow to import, and seldom needed
    from urllib.request import urlopen

    hub = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
    address = f"{hub}/{NAME}/resolve/main/{name}"
    try:
        with urlopen(address, timeout=_PATIENCE) as response:
            yield from iter(lambda: response.read(_CHUNK), b"")
    except (OSError, HTTPException, ValueError) as error:
        raise InputError(
            f"Cannot download {address}: {getattr(error, 'reason', error)}. Try again, or save "
            f"{WEIGHTS} and {PIECES} in a folder and run `acrostic model FOLDER`."
        ) from error


def _stamp(folder: Path) -> str:
    statuses = [(folder / file.name).stat() for file in _FILES]
    return " ".join(f"{status.st_size} {status.st_mtime_ns}" for status in statuses)


def _was_checked(folder: Path, stamp: str) -> bool:
    with suppress(OSError):
        return (folder / _CHECKED).read_bytes() == stamp.encode()
    return False


@lru_cache(maxsize=1)
def _is_sound(folder: Path, stamp: str) -> bool:
    """Reading all of it is too slow for every start."""
    for file in _FILES:
        with (folder / file.name).open("rb") as content:
            if hashlib.file_digest(content, "sha256").hexdigest() != file.sha256:
                return False
    with suppress(OSError):
        (folder / _CHECKED).write_text(stamp)
    return True
