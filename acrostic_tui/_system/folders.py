"""Where the program keeps its own files. ACROSTIC_HOME moves them all under one folder."""

import os
import sys
from pathlib import Path

import platformdirs

_NAME = "acrostic"


def config_folder() -> Path:
    """Return the folder of the config file and the personal list."""
    return _home("config") or platformdirs.user_config_path(_NAME, appauthor=False)


def data_folder() -> Path:
    """Return the folder of the library, the recent list and puzzles with no other home."""
    return _home("data") or platformdirs.user_data_path(_NAME, appauthor=False)


def cache_folder() -> Path:
    """Return the folder of what can be made again."""
    return _home("cache") or platformdirs.user_cache_path(_NAME, appauthor=False)


def preview_folder() -> Path:
    """Return the folder of pages that are opened in the browser."""
    # On Linux a browser may be confined, as Ubuntu's Firefox is, and then reads no hidden folder.
    downloads = platformdirs.user_downloads_path()
    if sys.platform == "linux" and not _home("cache") and downloads.is_dir():
        return downloads / "acrostic-previews"
    return cache_folder() / "pages"


def _home(part: str) -> Path | None:
    home = os.environ.get("ACROSTIC_HOME")
    return Path(home, part) if home else None
