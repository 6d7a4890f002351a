"""The commands that change the quote and credit."""

from dataclasses import replace

from acrostic_tui._app.bench.acting import Interface, Selection
from acrostic_tui._app.passage_form import PassageDialog, PassageForm
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.document import Origin, Puzzle
from acrostic_tui._puzzle.passage import Passage
from acrostic_tui._system.messages import join_names
from acrostic_tui._work.session import Session


def edit_passage(session: Session, at: Selection, ui: Interface) -> None:
    (trim if session.puzzle.origin.uncut else retype)(session, at, ui)


def retype(session: Session, at: Selection, ui: Interface) -> None:
    def go_on(done: PassageForm.Submitted | PassageForm.TrimAsked) -> None:
        if isinstance(done, PassageForm.TrimAsked):
            _trim(session, ui, edits.with_passage(session.puzzle, done.passage)[0])
        else:
            use_passage(session, ui, done.passage)

    puzzle = session.puzzle
    ui.ask(PassageDialog(puzzle.quote, puzzle.credit, puzzle.settings.audience), go_on)


def trim(session: Session, at: Selection, ui: Interface) -> None:
    _trim(session, ui, session.puzzle)


def use_passage(
    session: Session, ui: Interface, passage: Passage, origin: Origin | None = None
) -> None:
    puzzle, dropped = edits.with_passage(session.puzzle, passage)
    if origin and passage.quote != session.puzzle.quote:
        puzzle = replace(puzzle, origin=origin)
    session.edit(puzzle, "changing the quote or credit")
    if dropped:
        ui.tell(f"These pins no longer fit: {join_names(dropped)}. u undoes the change.", True)


def _trim(session: Session, ui: Interface, puzzle: Puzzle) -> None:
    from acrostic_tui._app.book.editor import QuoteEditor  # slow to import, and seldom wanted

    ui.ask(QuoteEditor(puzzle), lambda edited: use_passage(session, ui, *edited))
