"""The commands on the puzzle as a whole."""

import os
import sys
import webbrowser
from dataclasses import astuple
from os.path import exists
from pathlib import Path

from textual.content import Content
from textual.widgets import Static

from acrostic_tui._app.bench.acting import Action, Interface, Selection
from acrostic_tui._app.bench.word_actions import respell
from acrostic_tui._app.clues import ClueScreen
from acrostic_tui._app.dialogs.details import details_form
from acrostic_tui._app.dialogs.export import ExportDialog, Exported, describe_finding
from acrostic_tui._app.dialogs.form import Field, Form
from acrostic_tui._app.dialogs.page import Page
from acrostic_tui._app.dialogs.picker import Picker
from acrostic_tui._app.grid.screen import GridScreen
from acrostic_tui._puzzle.advice import craft_warnings, passage_notices
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.final_check import Finding, Kind, drafts_note, final_check
from acrostic_tui._puzzle.history import Timeline
from acrostic_tui._puzzle.layout import lay_out
from acrostic_tui._puzzle.passage import Passage
from acrostic_tui._readers.clues import take_clues
from acrostic_tui._store import exporting
from acrostic_tui._store.opening import puzzles_folder
from acrostic_tui._store.puzzle_file import SUFFIX, PuzzleFile, unused_path
from acrostic_tui._store.recent import remember
from acrostic_tui._system.config import load_config
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.paths import typed_path, user_path
from acrostic_tui._system.text import file_name, one_line
from acrostic_tui._work.drafts import finishing_job
from acrostic_tui._work.library_entry import publish
from acrostic_tui._work.old_clues import copied_clues
from acrostic_tui._work.session import Session


def export(session: Session, at: Selection, ui: Interface) -> None:
    def report(done: Exported | Finding) -> None:
        if isinstance(done, Finding):
            _go_to(session, ui, done)
            return
        if session.has_fill:
            session.note_export(done.name)
        news, warnings = [done.news], [*done.warnings]
        try:
            news += [publish(session)] if done.is_published else []
        except InputError as error:
            warnings.append(f"It is not marked as published. {error}")
        ui.tell("\n".join([*news, *warnings]), warning=bool(warnings))

    folder = session.saver.file.path.absolute().parent
    # Nobody looks for an export in the data folder.
    ui.ask(
        ExportDialog(session, Path.cwd() if folder == puzzles_folder() else folder, load_config()),
        report,
    )


def check(session: Session, at: Selection, ui: Interface) -> None:
    session.freeze_fill()
    if not (findings := final_check(session.shown, session.words, copied_clues(session.shown))):
        ui.tell(f"Final check: there is nothing to send back. {drafts_note(session.shown) or ''}")
        return
    picker = Picker(
        "Final check",
        len(findings),
        lambda row: describe_finding(findings[row]),
        "go there",
        intro=drafts_note(session.shown) or "",
    )
    ui.ask(picker, lambda pick: _go_to(session, ui, findings[pick.row]))


def _go_to(session: Session, ui: Interface, finding: Finding) -> None:
    """Open the place where a finding can be put right."""
    places: dict[Kind, Action] = {
        Kind.MISSING_CLUE: write_clues,
        Kind.ANSWER_IN_CLUE: write_clues,
        Kind.WRONG_TAG: write_clues,
        Kind.BROKEN_REFERENCE: write_clues,
        Kind.COPIED_CLUE: write_clues,
        Kind.LOST_SPACES: respell,
        Kind.CLASH: show_grid,
        Kind.MISSING_TITLE: edit_details,
        Kind.MISSING_BYLINE: edit_details,
    }
    ui.go_to_answer(finding.slot)
    if action := places.get(finding.kind):
        slot = finding.slot or 0
        action(session, Selection(slot, session.puzzle.answers[slot]), ui)


def write_clues(session: Session, at: Selection, ui: Interface) -> None:
    ui.ask(ClueScreen(session, at.slot), ui.go_to_answer)


def show_grid(session: Session, at: Selection, ui: Interface) -> None:
    session.freeze_fill()
    ui.ask(GridScreen(lay_out(session.shown), at.slot))


def notes(session: Session, at: Selection, ui: Interface) -> None:
    puzzle = session.puzzle
    passage = Passage(puzzle.quote, puzzle.credit)
    sections = {
        "The fill": session.appraisal.notes if session.appraisal else ["There is no fill yet."],
        "The quote": [
            *passage_notices(*passage),
            *craft_warnings(passage, puzzle.settings.audience),
        ],
        "Its source": [*filter(None, astuple(puzzle.origin)[:3])],
        "The word lists": session.vocabulary.warnings if session.vocabulary else (),
        "The file": [file_name(session.saver.file.path.absolute())],
    }
    texts = [
        Content.assemble(
            (title, "bold"), *(f"\n· {line}" for line in lines or ["Nothing to note."])
        )
        for title, lines in sections.items()
    ]
    ui.ask(Page("Notes", Static(Content("\n\n").join(texts))))


def edit_details(session: Session, at: Selection, ui: Interface) -> None:
    ui.ask(details_form(session))


def play_in_browser(session: Session, at: Selection, ui: Interface) -> None:
    """A puzzle with no clues at all could not be played, so it is first finished as by `make`."""

    def play(finished: Puzzle) -> None:
        if session.history.timeline.past[-1:] != last_edit:
            raise InputError("The puzzle was changed while its clues were being drafted.")
        session.edit(finished, "drafting clues")
        _open_page(session, ui, "The clues are drafted; u undoes that. ")

    last_edit, puzzle = session.history.timeline.past[-1:], session.puzzle
    if puzzle.clued_slots or puzzle.drafted_slots:
        _open_page(session, ui)
    else:
        ui.tell("Drafting the clues…")
        ui.in_background(finishing_job(session), play)


def _open_page(session: Session, ui: Interface, news: str = "") -> None:
    session.freeze_fill()
    page = exporting.write_preview(session.puzzle if news else session.shown, session.saver.file.id)
    # With no desktop, the browser would be one that takes over this terminal.
    can_open = sys.platform in ("darwin", "win32") or os.environ.keys() & {
        "DISPLAY",
        "WAYLAND_DISPLAY",
        "BROWSER",
    }
    if can_open:
        ui.in_background(lambda: webbrowser.open(page.absolute().as_uri()))
    lead = "Opening this in your browser" if can_open else "There is no browser here. The page is"
    ui.tell(f"{news}{lead}: {file_name(page)}", warning=not can_open)


def read_in_clues(session: Session, at: Selection, ui: Interface) -> None:
    def use(read: tuple[Puzzle, list[str], list[str]]) -> None:
        clued, changes, to_settle = read
        session.edit(clued, "reading in clues")
        lists = {"To settle": to_settle, "Changed (u undoes that)": changes}
        sections = [
            Content.assemble((heading, "bold"), *(f"\n{line}" for line in lines))
            for heading, lines in lists.items()
            if lines
        ]
        if sections:
            ui.ask(Page("Clues read in", Static(Content("\n\n").join(sections))))
        else:
            ui.tell("No clue changed.")

    session.freeze_fill()
    field = Field("File", hint="an edited manuscript, a table, or a clue a line", kind="path")
    ui.ask(
        Form(
            "Read in clues",
            [field],
            lambda name: take_clues(session.puzzle, typed_path(name)),
        ),
        use,
    )


def save_as(session: Session, at: Selection, ui: Interface) -> None:
    saver = session.saver

    def move(name: str) -> str:
        if not (name := typed_path(name)):
            raise InputError("Give the file a name.")
        path = user_path(name if name.lower().endswith(SUFFIX) else name + SUFFIX).absolute()
        if path == saver.file.path.absolute():
            saver.flush()
            if saver.error:
                raise InputError(saver.error)
        elif exists(path):
            raise InputError(f"{file_name(path)} already exists. Choose another name.")
        else:
            saver.move_to(path, session.history.timeline)
        remember(path)
        return f"Saving to {file_name(path)} from now on."

    here = saver.file.path.absolute()
    offer = unused_path(puzzles_folder(), here.stem) if saver.error else here
    intro = saver.error or "The puzzle is saved after every edit, to this file."
    ui.ask(
        Form("Save as", [Field("File", str(offer), kind="path")], move, intro=one_line(intro)),
        ui.tell,
    )


def reload(session: Session, at: Selection, ui: Interface) -> None:
    file = PuzzleFile(session.saver.file.path)
    puzzle = file.read()
    session.saver.adopt(file, Timeline(puzzle))
    session.edit(puzzle, "reloading")
    ui.tell("Reloaded. u brings back what you had.")
