"""Answers from a list without spaces, which the built-in list knows to be phrases."""

from acrostic_tui._lists.layers import load_layer
from acrostic_tui._lists.names import BUILTIN
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.tags import has_tag, tag_for
from solver import letters_of


def with_lost_spaces(puzzle: Puzzle, answer: str) -> str | None:
    """Return the phrase that a one-word answer spells, unless the constructor has settled that."""
    letters = letters_of(answer)
    if tag_for(answer) or letters in puzzle.spellings or has_tag(puzzle.clues.get(letters, "")):
        return None
    ours = load_layer(BUILTIN).lexicon.find(answer)
    return ours.text if ours and tag_for(ours.text) else None
