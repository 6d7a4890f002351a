"""Paths as users type them."""

from os.path import exists, expanduser
from pathlib import Path


def user_path(text: str) -> Path:
    """Return a path as typed, where ~ is the home folder."""
    return Path(expanduser(text))


def is_same_file(path: Path, other: Path) -> bool:
    """Tell whether both paths exist and lead to one file, through any links."""
    try:
        return path.samefile(other)
    except (OSError, ValueError):
        return False


def typed_path(text: str) -> str:
    """Return a file's name as typed or dragged into the app, where "-" is only a name."""
    name = text.strip()
    if len(name) > 2 and name[0] == name[-1] and name[0] in "'\"":
        name = name[1:-1]
    elif "\\ " in name and not exists(user_path(name)):
        name = name.replace("\\ ", " ")
    return "./-" if name == "-" else name
