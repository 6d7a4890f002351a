"""What a constructor should hear before publishing, whatever the format."""

from acrostic_tui._puzzle.grid import NumberedPuzzle
from acrostic_tui._puzzle.numbering import clashes, count_clashes, fewest_clashes
from acrostic_tui._system.messages import name_some


def missing_clue_warning(puzzle: NumberedPuzzle) -> str:
    """Return one line that names the answers with no clue, or ""."""
    labels = [answer.label for answer in puzzle.answers if not answer.clue]
    if not labels:
        return ""
    if len(labels) == 1:
        return f"The clue for {labels[0]} is missing, and is left blank."
    if len(labels) == len(puzzle.answers):
        return f"All {len(labels)} clues are missing, and are left blank."
    return f"{len(labels)} clues are missing, and are left blank: {name_some(labels)}."


def clash_warning(puzzle: NumberedPuzzle) -> str:
    """One line that names the clashes, or "". It calls them forced only when that is proved."""
    answers = [answer.letters for answer in puzzle.answers]
    found = clashes(puzzle.quote, answers, puzzle.numbering)
    if not found:
        return ""
    named = name_some(
        [f"{puzzle.answers[c.slot].label} takes {len(c.squares)} from {c.word}" for c in found]
    )
    forced = count_clashes(found) == fewest_clashes(puzzle.quote, answers)
    who = "An answer takes" if len({clash.slot for clash in found}) == 1 else "Some answers take"
    why = " The letters force this: no numbering does better." if forced else ""
    return f"{who} more than one letter from a word of the quote: {named}.{why}"
