"""What an editor would query in one clue."""

from collections.abc import Iterator
from enum import StrEnum

from acrostic_tui._dictionary.roots import is_word
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.giveaways import forms_of_answer, giveaway, runs_in
from acrostic_tui._puzzle.references import broken_reference
from acrostic_tui._puzzle.tags import tag_for, wrong_tag
from solver import letters_of, slot_label


class Fault(StrEnum):
    ANSWER_IN_CLUE = "answer in clue"
    WRONG_TAG = "wrong tag"
    BROKEN_REFERENCE = "broken reference"


def faults_in_clue(puzzle: Puzzle, slot: int) -> Iterator[tuple[Fault, str]]:
    """Yield each fault, with words that complete "The clue …"."""
    if not (clue := puzzle.clue_or_draft(slot)):
        return
    answer, runs = puzzle.answers[slot], runs_in(clue)
    if word := giveaway(clue, answer):
        yield Fault.ANSWER_IN_CLUE, f'has "{word}"'
    for other, text in enumerate(puzzle.answers):
        if text and other != slot and not forms_of_answer(text).isdisjoint(runs):
            yield Fault.ANSWER_IN_CLUE, f"has answer {slot_label(other)}, {text.upper()}"
    # A tag is one way to say that a list's run of letters is a phrase.
    is_spacing_known = tag_for(answer) or is_word(answer) or letters_of(answer) in puzzle.spellings
    if tag := wrong_tag(clue, answer, bool(is_spacing_known)):
        yield Fault.WRONG_TAG, f"says {tag}, which the answer is not"
    if broken := broken_reference(puzzle, slot):
        yield Fault.BROKEN_REFERENCE, broken
