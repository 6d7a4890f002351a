"""Italics, which a constructor types as *Emma*. A backslash before a star keeps it a star."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

# A star opens only at the start of a word and closes only at the end of one, so that M*A*S*H and
# "5* hotel, or 4* one" stay as they are.
_ITALIC = re.compile(r"(?<![\w*\\])\*(?![\s*])((?:\\\*|[^*]|\*(?=\w))+?)(?<![\s*\\])\*(?![\w*])")


class Run(NamedTuple):
    text: str
    italic: bool = False


def runs_of(typed: str) -> list[Run]:
    parts = enumerate(_ITALIC.split(typed))
    return [Run(part.replace("\\*", "*"), place % 2 == 1) for place, part in parts if part]


def unmarked(typed: str) -> str:
    """Return the words alone, for where italics cannot be shown."""
    return "".join(run.text for run in runs_of(typed))


def starred(typed: str) -> str:
    """Return the words for plain text, where stars are the way to show italics."""
    return "".join(f"*{text}*" if italic else text for text, italic in runs_of(typed))


def as_typed(runs: Iterable[Run]) -> str:
    """Turn runs back into typed text. Italics within a word cannot be typed, so are lost."""
    joined = [
        Run("".join(run.text for run in group), italic)
        for italic, group in groupby((run for run in runs if run.text), lambda run: run.italic)
    ]
    whole = "".join(run.text for run in joined)
    for star in ("*", "\\*"):
        typed = "".join(_mark(text.replace("*", star), italic) for text, italic in joined)
        if unmarked(typed) == whole:
            return typed
    return whole.replace("*", "\\*")


def _mark(text: str, italic: bool) -> str:
    return text.replace(text.strip(), f"*{text.strip()}*", 1) if italic and text.strip() else text
