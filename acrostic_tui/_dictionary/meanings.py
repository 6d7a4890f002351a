"""The short definitions that ship with the built-in list."""

from pathlib import Path

from acrostic_tui._dictionary.sorted_lines import line_beginning, mapped
from solver import letters_of

_PATH = Path(__file__).parent / "data" / "meanings.txt"


def meaning_of(text: str) -> str:
    """Return a few words on what the entry with these letters means, or ""."""
    with mapped(_PATH) as lines:
        line = line_beginning(lines, f"{letters_of(text)} ")
    return line.rstrip().split(" ", 2)[-1]  # after the letters, and a mark for who wrote it
