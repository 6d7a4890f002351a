"""The constructor's standing preferences."""

import contextlib
import json
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from acrostic_tui._system.errors import InputError
from acrostic_tui._system.folders import config_folder
from acrostic_tui._system.limits import MAX_TEXT_BYTES
from acrostic_tui._system.text import decode, file_name, one_line, read_bytes, reading
from acrostic_tui._system.writing import write_atomically

_VERSION = 1
_ALWAYS = ("word_lists", "theme", "paper")
_TEXTS = ("byline", "export_format", "endpoint", "endpoint_model")
PAPERS = ("letter", "a4")


@dataclass(frozen=True)
class Config:
    """The usual word lists, the app's colour theme, and how puzzles are usually sent out."""

    word_lists: tuple[str, ...] = ()
    theme: str | None = None
    paper: str = "letter"
    byline: str = ""
    export_format: str = ""  # the last one chosen in the app
    export_set: tuple[str, ...] = ("html", "pdf", "jpz")
    endpoint: str = ""  # a server that writes clues, and the model to ask for there
    endpoint_model: str = ""


def config_path() -> Path:
    """Return where the config file is, or would be."""
    return config_folder() / "config.json"


def load_config() -> Config:
    """Return the saved preferences, or the defaults if there are none."""
    return _to_config(_read_settings())


def save_config(config: Config) -> None:
    """Save `config`, keeping unknown keys. A file that cannot be read is never replaced."""
    settings = _read_settings()
    _to_config(settings)
    # A key is not added while it has its default, so that a later default can reach the file.
    usual = asdict(Config())
    chosen = {
        k: v for k, v in asdict(config).items() if k in (*_ALWAYS, *settings) or v != usual[k]
    }
    settings = {"version": _VERSION} | settings | chosen
    _to_config(settings)
    text = json.dumps(settings, indent=2, ensure_ascii=False) + "\n"
    write_atomically(config_path(), text.encode(errors="backslashreplace"), make_folder=True)


def remember_in_config(**changes: Any) -> None:
    """Change some settings. This is a convenience, so an unwritable file is no error."""
    with contextlib.suppress(InputError):
        if (config := load_config()) != (changed := replace(config, **changes)):
            save_config(changed)


def read_config_file(path: Path, max_bytes: int) -> bytes:
    """Return the content of a file in the config folder; a missing one is empty."""
    try:
        return read_bytes(path, max_bytes=max_bytes)
    except InputError as error:
        if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
            return b""
        raise


def _read_settings() -> dict[str, Any]:
    data = read_config_file(config_path(), MAX_TEXT_BYTES)
    with reading(config_path()):
        text = decode(data)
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
    texts = {key: settings.get(key) or "" for key in _TEXTS}
    if wrong := [key for key, text in texts.items() if not isinstance(text, str)]:
        raise _damaged(f'"{wrong[0]}" is not text')
    formats = settings.get("export_set") or Config.export_set
    if not isinstance(formats, list | tuple) or not all(isinstance(name, str) for name in formats):
        raise _damaged('"export_set" is not a list of formats')
    return Config(
        tuple(lists),
        one_line(theme or "") or None,
        paper.strip().lower(),
        export_set=tuple(formats),
        **{key: one_line(text) for key, text in texts.items()},
    )


def _damaged(cause: str) -> InputError:
    return InputError(f"Cannot use {file_name(config_path())}: {cause}. Mend it or delete it.")
