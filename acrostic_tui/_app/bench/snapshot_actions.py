"""The commands on snapshots."""

from collections.abc import Callable

from textual.content import Content
from textual.widgets import Static

from acrostic_tui._app.bench.acting import Interface, Selection
from acrostic_tui._app.dialogs.form import Field, Form
from acrostic_tui._app.dialogs.page import Page
from acrostic_tui._app.dialogs.picker import Picker
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.changes import Change, changes_since
from acrostic_tui._puzzle.document import Snapshot
from acrostic_tui._system.dates import now, shown_time
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.messages import join_names
from acrostic_tui._work.session import Session


def take_snapshot(session: Session, at: Selection, ui: Interface) -> None:
    def take(name: str) -> None:
        session.edit(edits.take_snapshot(session.puzzle, name, now()), "the snapshot")

    field = Field("Name", f"Fill {len(session.puzzle.snapshots) + 1}")
    intro = 'To come back to it, choose "Snapshots" in the palette (Ctrl+P).'
    ui.ask(Form("Take a snapshot", [field], take, intro=intro))


def snapshots(session: Session, at: Selection, ui: Interface) -> None:
    def use(snapshot: Snapshot, delete: bool) -> None:
        before = session.puzzle
        if delete:
            session.edit(edits.drop_snapshot(before, snapshot), f"deleting {snapshot.name}")
            return
        ui.go_to_answer()
        session.edit(edits.return_to(before, snapshot), f"going back to {snapshot.name}")
        parts = ("quote", "credit", "clues", "settings")
        also = [part for part in parts if getattr(before, part) != getattr(session.puzzle, part)]
        news = f"The {join_names(also)} went back too. " if also else ""
        ui.tell(f"Back at {snapshot.name}. {news}u undoes that.", warning=bool(also))

    _choose(session, ui, "Snapshots", "go back to it", use, deletable=True)


def show_changes(session: Session, at: Selection, ui: Interface) -> None:
    def show(snapshot: Snapshot, _: bool) -> None:
        sections = [
            Content("\n").join([Content.styled(part, "bold"), *map(_change, changes)])
            if changes
            else Content.assemble((part, "bold"), ": no change")
            for part, changes in changes_since(snapshot, session.shown).items()
        ]
        page = Page(f"Since {snapshot.name}", Static(Content("\n\n").join(sections)))
        ui.ask(page)

    _choose(session, ui, "What has changed since…", "compare", show)


def _choose(
    session: Session,
    ui: Interface,
    title: str,
    verb: str,
    then: Callable[[Snapshot, bool], None],
    deletable: bool = False,
) -> None:
    kept = session.puzzle.snapshots[::-1]
    if not kept:
        raise InputError("There are no snapshots. S takes one, and so does each export.")

    def describe(row: int) -> tuple[str, str]:
        answers = ", ".join(filter(None, kept[row].puzzle.answers))
        return f"{kept[row].name}: {answers}", shown_time(kept[row].taken)

    picker = Picker(title, len(kept), describe, verb, deletable=deletable)
    ui.ask(picker, lambda pick: then(kept[pick.row], pick.delete))


def _change(change: Change) -> Content:
    old = [("\n  - ", "$text-error"), (change.old, "$text-error")] if change.old else []
    new = [("\n  + ", "$text-success"), (change.new, "$text-success")] if change.new else []
    if change.old and change.new and len("".join(change)) < 60:
        return Content.assemble(f"{change.place}: ", old[1], " → ", new[1])
    return Content.assemble(f"{change.place}:", *old, *new)
