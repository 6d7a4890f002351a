"""Where the program keeps its own files. ACROSTIC_HOME moves them all under one folder."""

import os
from pathlib import Path

import platformdirs

_NAME = "acrostic"


def config_folder() -> Path:
    """Holds the config file and the personal list."""
    return _home("config") or platformdirs.user_config_path(_NAME, appauthor=False)


def data_folder() -> Path:
    """Holds puzzles begun on the start screen, the list of recent ones, and the library."""
    return _home("data") or platformdirs.user_data_path(_NAME, appauthor=False)


def cache_folder() -> Path:
    """Holds only what can be made again."""
    return _home("cache") or platformdirs.user_cache_path(_NAME, appauthor=False)


def _home(part: str) -> Path | None:
    home = os.environ.get("ACROSTIC_HOME")
    return Path(home, part) if home else None
