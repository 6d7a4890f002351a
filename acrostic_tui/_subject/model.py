"""Getting the sentence model, keeping it, and knowing that it is sound."""

import hashlib
import logging
import shutil
from collections.abc import Callable
from contextlib import suppress
from os.path import exists
from pathlib import Path
from typing import NamedTuple

from acrostic_tui._subject.encoder import PIECES, WEIGHTS
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.folders import data_folder
from acrostic_tui._system.text import excerpt, file_name
from acrostic_tui._system.writing import replacing, write_atomically

NAME = "sentence-transformers/all-MiniLM-L6-v2"
REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"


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

Progress = Callable[[int], object]  # It is told of each run of bytes, and may raise to give up.


class _WrongDigestError(InputError):
    pass


def model_folder() -> Path:
    return data_folder() / "model"


def installed_model() -> Path | None:
    """The model's folder, or None if it is not installed. Raises InputError if it is damaged."""
    folder = model_folder()
    if not exists(folder / WEIGHTS):
        return None
    with suppress(OSError):
        if exists(folder / _CHECKED) and (folder / _CHECKED).read_bytes() == _stamp(folder):
            return folder
    try:
        _check(folder)
    except InputError as error:
        raise InputError(
            f"The sentence model in {file_name(folder)} is damaged, so the built-in table is used. "
            "`acrostic model` gets it again."
        ) from error
    with suppress(InputError):
        write_atomically(folder / _CHECKED, _stamp(folder))
    return folder


def install_model(source: Path | None, on_progress: Progress) -> None:
    """Download the model, or copy it from a folder. Nothing is replaced by a bad copy."""
    try:
        _check(folder := source or _download(on_progress))
    except _WrongDigestError:
        # Hugging Face's cache would give the same bad copy every time.
        _check(folder := source or _download(on_progress, afresh=True))
    for file in _FILES:
        with replacing(model_folder() / file.name, make_folder=True) as draft:
            shutil.copyfile(folder / file.name, draft)
    write_atomically(model_folder() / _CHECKED, _stamp(model_folder()))


def remove_model() -> None:
    try:
        for name in (WEIGHTS, PIECES, _CHECKED):
            (model_folder() / name).unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Cannot remove {file_name(error.filename)}: {error.strerror}.") from error


def is_to_be_offered() -> bool:
    """Return True just once, and only if the model has not been got."""
    try:
        data_folder().mkdir(parents=True, exist_ok=True)
        model_folder().mkdir()
    except OSError:
        return False
    return True


def _download(on_progress: Progress, afresh: bool = False) -> Path:
    """Fetch the files into Hugging Face's cache, and return their folder there."""
    from huggingface_hub import hf_hub_download  # It is slow to import, and seldom needed.
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[misc]
        def __init__(self, **_: object) -> None:
            super().__init__(disable=True)

        def update(self, n: float | None = 1) -> None:
            on_progress(int(n or 0))

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # Its notes would mar the screen.
    try:
        paths = [
            hf_hub_download(NAME, f.name, revision=REVISION, tqdm_class=Bar, force_download=afresh)
            for f in _FILES
        ]
    except Exception as error:  # The library passes on the errors of whatever it downloads with.
        raise InputError(
            f"Cannot download {NAME}: {excerpt(str(error), 120)} Try again, or save "
            f"{WEIGHTS} and {PIECES} in a folder and run `acrostic model FOLDER`."
        ) from error
    return Path(paths[0]).parent


def _check(folder: Path) -> None:
    for file in _FILES:
        try:
            with (path := folder / file.name).open("rb") as content:
                digest = hashlib.file_digest(content, "sha256").hexdigest()
        except OSError as error:
            raise InputError(
                f"Cannot read {file_name(path)}: {str(error.strerror).lower()}. "
                f"The folder must have {WEIGHTS} and {PIECES}, from huggingface.co/{NAME}."
            ) from error
        if digest != file.sha256:
            raise _WrongDigestError(
                f"{file_name(path)} is damaged or cut short: its digest is wrong."
            )


def _stamp(folder: Path) -> bytes:
    statuses = [(folder / file.name).stat() for file in _FILES]
    return " ".join(f"{status.st_size} {status.st_mtime_ns}" for status in statuses).encode()
