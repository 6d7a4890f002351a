"""The commands on the library of published puzzles."""

from acrostic_tui._app.bench.acting import Interface, Selection
from acrostic_tui._app.dialogs.booklet import booklet_form
from acrostic_tui._app.dialogs.form import Field, Form
from acrostic_tui._app.dialogs.question import Question
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.layout import what_is_left
from acrostic_tui._store.library.puzzles import remove_puzzles
from acrostic_tui._system.dates import day_in, today
from acrostic_tui._system.errors import InputError
from acrostic_tui._work.library_entry import publish, published_as
from acrostic_tui._work.session import Session


def mark_published(session: Session, at: Selection, ui: Interface) -> None:
    def add(typed: str) -> str:
        if (day := day_in(typed)) is None:
            raise InputError(f"Give the date year first, as in {today()}.")
        return publish(session, day)

    session.freeze_fill()
    if not session.shown.is_filled:
        raise InputError(what_is_left(session.shown))
    held = published_as(session)
    intro = (
        "It is in your library already. This brings its answers and clues there up to date."
        if held
        else "Later puzzles will avoid its answers, and show you its clues."
    )
    field = Field("Date", str(held.date if held else today()))
    ui.ask(Form("Mark as published", [field], add, intro=intro), ui.tell)


def withdraw(session: Session, at: Selection, ui: Interface) -> None:
    def remove(answer: int) -> None:
        if answer and held:
            remove_puzzles([held.number])
            ui.tell("It is no longer in your library.")

    if not (held := published_as(session)):
        raise InputError("This puzzle is not in your library.")
    text = f"It was marked as published on {held.date}. The puzzle's own file stays."
    ui.ask(Question("Take it out?", text, ["Keep it", "Take it out of the library"]), remove)


def make_booklet(session: Session, at: Selection, ui: Interface) -> None:
    ui.ask(booklet_form(), ui.tell)


def toggle_ignoring(session: Session, at: Selection, ui: Interface) -> None:
    ignore = not session.puzzle.settings.ignore_library
    puzzle = edits.with_settings(session.puzzle, ignore_library=ignore)
    session.edit(puzzle, f"{'ignoring' if ignore else 'heeding'} the library")
    ui.tell(f"This puzzle now {'ignores the library' if ignore else 'avoids answers used before'}.")
