"""The constructor's standing preferences."""

import contextlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from acrostic_tui._text.atomic import write_atomically
from acrostic_tui._text.decoding import decode, file_name, one_line, read_bytes
from acrostic_tui._text.errors import InputError
from acrostic_tui._text.folders import config_folder
from acrostic_tui._text.limits import MAX_TEXT_BYTES

_VERSION = 1
PAPERS = ("letter", "a4")


@dataclass(frozen=True)
class Config:
    """The usual word lists, the app's colour theme and the paper for PDFs."""

    word_lists: tuple[str, ...] = ()
    theme: str | None = None
    paper: str = "letter"


def config_path() -> Path:
    """Where the config file is, or would be."""
    return config_folder() / "config.json"


def load_config() -> Config:
    """The saved preferences, or the defaults if there are none."""
    return _to_config(_read_settings())


def save_config(config: Config) -> None:
    """Save `config`, keeping unknown keys. A file that cannot be read is never replaced."""
    settings = _read_settings()
    _to_config(settings)
    settings = {"version": _VERSION} | settings | asdict(config)
    _to_config(settings)
    text = json.dumps(settings, indent=2, ensure_ascii=False) + "\n"
    write_config_file(config_path(), text.encode(errors="backslashreplace"))


def read_config_file(path: Path, max_bytes: int) -> bytes:
    """The content of a file in the config folder; a missing one is empty."""
    try:
        return read_bytes(path, max_bytes=max_bytes)
    except InputError as error:
        if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
            return b""
        raise


def write_config_file(path: Path, content: bytes) -> None:
    """Replace a file in the config folder, which is made if need be."""
    with contextlib.suppress(OSError):  # the write then fails, and says why
        path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, content)


def _read_settings() -> dict[str, Any]:
    text = decode(read_config_file(config_path(), MAX_TEXT_BYTES))
    try:
        settings = json.loads(text) if text.strip() else {}
    except json.JSONDecodeError as error:
        raise _damaged(f"line {error.lineno} is not valid JSON ({error.msg.lower()})") from error
    except (ValueError, RecursionError) as error:
        raise _damaged("it is not valid JSON") from error
    if not isinstance(settings, dict):
        raise _damaged("it is not a JSON object")
    version = settings.get("version", _VERSION)
    if not isinstance(version, int):
        raise _damaged('"version" is not a whole number')
    if version > _VERSION:
        raise InputError(
            f"{file_name(config_path())} is from a newer version of this program "
            f"(format {version}). Upgrade, or move the file away."
        )
    return settings


def _to_config(settings: dict[str, Any]) -> Config:
    lists = settings.get("word_lists") or ()
    lists = (lists,) if isinstance(lists, str) else lists
    theme, paper = settings.get("theme"), settings.get("paper") or Config.paper
    if not isinstance(lists, list | tuple) or not all(isinstance(name, str) for name in lists):
        raise _damaged('"word_lists" is not a list of file names')
    if not isinstance(theme, str | None):
        raise _damaged('"theme" is not a name')
    if not isinstance(paper, str) or paper.strip().lower() not in PAPERS:
        raise _damaged('"paper" is neither "letter" nor "a4"')
    return Config(tuple(lists), one_line(theme or "") or None, paper.strip().lower())


def _damaged(cause: str) -> InputError:
    return InputError(f"Cannot use {file_name(config_path())}: {cause}. Mend it or delete it.")
