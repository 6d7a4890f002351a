"""Finding a puzzle among many, and saying how far along it is."""

import re

from acrostic_tui._puzzle.document import Puzzle
from solver import letters_of


def search_text(puzzle: Puzzle, *more: str) -> str:
    """Return the text in which `matches` looks for a query."""
    texts = (puzzle.title, puzzle.credit, puzzle.origin.book, puzzle.byline, puzzle.quote, *more)
    words = [word for text in (*texts, *puzzle.answers) for word in _words(text)]
    return " " + " ".join([*words, *map(letters_of, puzzle.answers)]) + f" \n{puzzle.initials}"


def matches(text: str, query: str) -> bool:
    """Tell whether each word of the query begins a word of the text, or is in its initials."""
    initials = text.rpartition("\n")[2]
    return all(f" {word}" in text or (len(word) > 3 and word in initials) for word in _words(query))


def progress_of(puzzle: Puzzle) -> str:
    slots = len(puzzle.initials)
    if not puzzle.is_filled:
        return f"not filled, {len(puzzle.pins)} of {slots} pinned"
    return f"filled, {len(puzzle.clued_slots) + len(puzzle.drafted_slots)} of {slots} clued"


def _words(text: str) -> list[str]:
    words = re.findall(r"[^\W_]+", text.replace("'", "").replace("’", "").upper())
    return words if text.isascii() else [letters_of(word) or word for word in words]
