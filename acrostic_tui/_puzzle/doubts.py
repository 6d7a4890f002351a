"""Answers that may be phrases which have lost their spaces."""

from acrostic_tui._dictionary.roots import words_of
from acrostic_tui._lists.layers import load_layer
from acrostic_tui._lists.names import BUILTIN
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.tags import has_tag, tag_for
from solver import letters_of


def doubtful_spacing(puzzle: Puzzle, answer: str) -> str | None:
    """The phrase that a one-word answer seems to be, unless the constructor has settled that."""
    letters = letters_of(answer)
    if tag_for(answer) or letters in puzzle.spellings or has_tag(puzzle.clues.get(letters, "")):
        return None
    ours = load_layer(BUILTIN).lexicon.find(answer)
    spaced = ours.text if ours else " ".join(words_of(answer))
    return spaced if tag_for(spaced) else None
