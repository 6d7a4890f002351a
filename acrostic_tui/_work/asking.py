"""Drafting clues with a model of the user's own."""

from acrostic_tui._clues.endpoint import Endpoint, ask_for_clues
from acrostic_tui._clues.spoilers import Spoilers, Spoils
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._system.errors import InputError
from solver import slot_label


def asked_clues(puzzle: Puzzle, slot: int, endpoint: Endpoint) -> list[str]:
    """The model's clues for one answer, less those that give away the rest of the puzzle."""
    clues = ask_for_clues(endpoint, puzzle.answers[slot], puzzle.settings.level)
    spoilers = Spoilers(puzzle)
    if fit := [clue for clue in clues if spoilers.of(clue, slot) < Spoils.PART_OF_AN_ANSWER]:
        return fit
    raise InputError("Each of the model's clues gives away another part of the puzzle.")


def with_blanks_asked_for(puzzle: Puzzle, endpoint: Endpoint) -> tuple[Puzzle, list[str]]:
    """The puzzle, and what went wrong. A server that cannot be reached is not tried again."""
    troubles: list[str] = []
    for slot in puzzle.blank_slots:
        try:
            draft = asked_clues(puzzle, slot, endpoint)[0]
            puzzle = edits.with_drafts(puzzle, {puzzle.answers[slot]: draft})
        except InputError as error:
            if error.__cause__:
                return puzzle, [*troubles, str(error)]
            troubles.append(f"The model gave no usable clue for {slot_label(slot)}.")
    return puzzle, troubles
