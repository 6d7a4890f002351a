"""The built-in bank: an easy clue and a harder one for each entry. See docs/clues.md.

There is a file for each initial. A line is `spelling|easy|harder`, in order of the letters.
"""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from acrostic_tui._dictionary.sorted_lines import line_at_or_after, mapped
from acrostic_tui._puzzle.tags import tag_for
from solver import letters_of

FOLDER = Path(__file__).parent / "data"


class Clues(NamedTuple):
    spelling: str
    easy: str
    hard: str


@lru_cache(maxsize=1024)
def clues_for(answer: str) -> Clues | None:
    """None if the bank lacks it, or if it is spaced as another phrase: "a part" is not "apart"."""
    letters = letters_of(answer)
    with mapped(file_for(letters)) as lines:
        line = line_at_or_after(lines, letters.encode(), _letters_in)
    if not letters or _letters_in(line) != letters.encode():
        return None
    clues = Clues(*line.decode().rstrip().split("|"))
    return clues if tag_for(answer) in ("", tag_for(clues.spelling)) else None


def every_entry() -> Iterator[Clues]:
    for file in sorted(FOLDER.glob("*.txt")):
        yield from (Clues(*line.split("|")) for line in file.read_text("utf-8").splitlines())


def file_for(letters: str) -> Path:
    return FOLDER / f"{letters[:1].lower()}.txt"


def _letters_in(line: bytes) -> bytes:
    return line.partition(b"|")[0].translate(None, b" '-").upper()
