"""The commands that draft clues, and say whom they are for."""

from dataclasses import replace

from acrostic_tui._app.bench.acting import Interface, Selection
from acrostic_tui._app.dialogs.audience import audience_form
from acrostic_tui._app.dialogs.endpoint import endpoint_form
from acrostic_tui._clues.drafting import with_blanks_drafted
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.document import Settings
from acrostic_tui._system.errors import InputError
from acrostic_tui._work import drafts
from acrostic_tui._work.session import Session


def draft_blanks(session: Session, at: Selection, ui: Interface) -> None:
    ui.tell(drafts.draft_blanks(session))


def accept_drafts(session: Session, at: Selection, ui: Interface) -> None:
    puzzle = session.puzzle
    if not puzzle.drafted_slots:
        raise InputError("There are no drafts.")
    for slot in puzzle.drafted_slots:
        puzzle = edits.with_clue(puzzle, puzzle.answers[slot], puzzle.clue_or_draft(slot))
    session.edit(puzzle, "accepting the drafts")


def drop_drafts(session: Session, at: Selection, ui: Interface) -> None:
    session.edit(replace(session.puzzle, drafts={}), "dropping the drafts")


def set_audience(session: Session, at: Selection, ui: Interface) -> None:
    def use(new: Settings) -> None:
        old = session.puzzle.settings
        puzzle = edits.with_settings(
            session.puzzle, audience=new.audience, level=new.level, hints=new.hints
        )
        if puzzle.drafts and (old.audience, old.level) != (new.audience, new.level):
            puzzle = with_blanks_drafted(replace(puzzle, drafts={}))
        session.revise(puzzle, "changing the audience or the level")

    ui.ask(audience_form(session.puzzle.settings), use)


def name_endpoint(session: Session, at: Selection, ui: Interface) -> None:
    ui.ask(endpoint_form(), lambda _: ui.tell("Among the clues, Ctrl+N now asks it for more."))
