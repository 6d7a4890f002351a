"""The entries closest to the subject, across all the open slots."""

from itertools import islice

import numpy as np

from acrostic_tui._lists.filtering import Rows
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.dupes import Dupes
from acrostic_tui._puzzle.problem import problem_for
from acrostic_tui._puzzle.vocabulary import Vocabulary
from solver import candidate_rows, letters_of

_MOST = 500
_LEAST_CHANCE = 0.05  # of being apt: far below the mark, since the constructor will choose


def idea_rows(puzzle: Puzzle, words: Vocabulary) -> Rows:
    """Theme entries, and then those that may be apt, fit and repeat nothing, best first."""
    problem, subject = problem_for(puzzle, words), words.subject
    slots = {puzzle.initials[slot]: slot for slot in puzzle.open_slots}
    rows = np.concatenate(
        [np.empty(0, np.int32), *(candidate_rows(problem, s) for s in slots.values())]
    )
    theme = [row for row in map(words.lexicon.row_of, puzzle.settings.theme) if row is not None]
    ideas = [*rows[np.isin(rows, theme)]]
    if subject:
        rows = rows[(subject.chances[rows] >= _LEAST_CHANCE) & ~np.isin(rows, theme)]
        merits = subject.merits if words.merits is None else words.merits
        rows = rows[np.argsort(-(words.lexicon.scores[rows] + merits[rows]), kind="stable")]
        dupes = Dupes(puzzle, puzzle.pins)
        ideas += islice(
            (r for r in rows if not dupes.root_repeated_by(words.lexicon[r].text, -1)), _MOST
        )
    return np.array(ideas, np.int32)


def slot_for_idea(puzzle: Puzzle, words: Vocabulary, text: str) -> int:
    """Return the slot that has this word, or else the open one that would least be missed."""

    def loss(slot: int) -> tuple[bool, bool, float]:
        answer = puzzle.answers[slot]
        return bool(puzzle.clue(slot)), puzzle.is_of_theme(answer), words.worth(answer) or 0

    if (slot := puzzle.slot_of(text)) is not None:
        return slot
    initial = letters_of(text)[0]
    return min((s for s in puzzle.open_slots if puzzle.initials[s] == initial), key=loss, default=0)
