"""The open puzzle and the library."""

from datetime import date

from acrostic_tui._puzzle.layout import what_is_left
from acrostic_tui._puzzle.series import Published
from acrostic_tui._store.library.puzzles import Submission, add_puzzles, load_series
from acrostic_tui._system.dates import today
from acrostic_tui._system.errors import InputError
from acrostic_tui._work.session import Session


def published_as(session: Session) -> tuple[Published, ...]:
    return load_series().versions_of(session.puzzle, session.saver.file.id)


def publish(session: Session, day: date | None = None) -> str:
    """Put the puzzle in the library, and say so. With no `day` it is today, or stays as it was."""
    puzzle, file = session.shown, session.saver.file
    if not puzzle.is_filled:
        raise InputError(what_is_left(puzzle))
    submission = Submission(puzzle, file.id, file.path, day or today(), is_redated=bool(day))
    [(_, is_new)] = add_puzzles([submission])
    return "Marked as published." if is_new else "Updated in your library."
