"""Drafting the clues of the open puzzle."""

from collections.abc import Callable
from dataclasses import replace

import solver
from acrostic_tui._clues.drafting import with_blanks_drafted
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.messages import counted, name_some
from acrostic_tui._work.finishing import finish, only_clued
from acrostic_tui._work.session import Phase, Session
from acrostic_tui._work.vocabulary import load_vocabulary, with_library, with_subject


def draft_blanks(session: Session) -> str:
    """Draft a clue for each answer that has none, and return what to tell the constructor."""
    session.hold()
    if session.findings.phase is not Phase.FILLED:
        raise InputError("There is no fill to clue yet.")
    before, puzzle = session.puzzle, with_blanks_drafted(session.puzzle)
    session.edit(puzzle, "drafting clues")
    count = len(puzzle.drafted_slots) - len(before.drafted_slots)
    left = [puzzle.answers[slot].upper() for slot in puzzle.blank_slots]
    news = f"Drafted {counted(count, 'clue')}." if count or left else "Every answer has a clue."
    return news + f" The bank has none that suits {name_some(left)}." * bool(left)


def finishing_job(session: Session) -> Callable[[], Puzzle]:
    """What `make` would do with the open puzzle, as a job for another thread."""
    puzzle, file = session.puzzle, session.saver.file

    def job() -> Puzzle:
        words = with_subject(load_vocabulary(puzzle, file.path.parent), puzzle)
        words = only_clued(with_library(words, puzzle, file.id))
        solver.warm_up()
        made = finish(puzzle, words, solver.Budget()).made
        if made.appraisal is None:
            raise InputError(f"No fill was found among the answers that have clues. {made.reason}")
        return replace(made.puzzle, byline=puzzle.byline)

    return job
