"""Paths as users type them."""

import glob
import os
import shlex
from collections.abc import Iterable
from contextlib import suppress
from os.path import commonprefix, exists, expanduser, isdir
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
    """Return a file's name as typed or dragged into the app, where "-" is only a name.

    A terminal quotes or escapes a dragged name as its shell would need.
    """
    name = text.strip()
    if os.name == "posix" and "\\" in name and not exists(user_path(name)):
        with suppress(ValueError):  # It is not one word of a shell's, so it is meant as it stands.
            [name] = shlex.split(name)
    elif len(name) > 2 and name[0] == name[-1] and name[0] in "'\"":
        name = name[1:-1]
    return "./-" if name == "-" else name


def expand_wildcards(names: Iterable[str]) -> tuple[str, ...]:
    """Replace each pattern with the files that it matches, as Windows' shells do not."""
    return tuple(file for name in names for file in _matches(name) or [name])


def _matches(name: str) -> list[str]:
    # Only * and ? are wild, since brackets are common in the names of books.
    pattern = expanduser(name)
    return [] if exists(pattern) else sorted(glob.glob(pattern.replace("[", "[[]")))  # noqa: PTH207


def completed(start: str) -> str | None:
    """Return a path that is being typed, carried on for as long as its files agree."""
    whole = expanduser(start)
    if not start or not start.isprintable():
        return None
    found = glob.glob(glob.escape(whole) + "*")  # noqa: PTH207
    if len(found) == 1 and isdir(found[0]):
        found[0] += os.sep
    rest = commonprefix(found)[len(whole) :]  # noqa: RUF071
    return start + rest if rest else None
