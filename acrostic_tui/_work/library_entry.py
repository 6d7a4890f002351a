"""The open puzzle's entry in the library."""

from datetime import date

from acrostic_tui._puzzle.layout import what_is_left
from acrostic_tui._store.library.puzzles import add_puzzles, entry_of
from acrostic_tui._store.library.updating import Holding, Submission
from acrostic_tui._system.dates import today
from acrostic_tui._system.errors import InputError
from acrostic_tui._work.session import Session


def published_as(session: Session) -> Holding | None:
    return entry_of(_submission(session))


def publish(session: Session, day: date | None = None) -> str:
    """Put the puzzle in the library, and say so. With no `day` it is today, or stays as it was."""
    if not session.shown.is_filled:
        raise InputError(what_is_left(session.shown))
    [(status, _, note)] = add_puzzles([_submission(session, day)])
    return "Marked as published." if status == "added" else f"Updated in your library. {note}"


def _submission(session: Session, day: date | None = None) -> Submission:
    file = session.saver.file
    return Submission(session.puzzle, file.id, file.path, day or today(), is_redated=bool(day))
