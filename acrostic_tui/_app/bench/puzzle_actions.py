"""The commands on the puzzle as a whole."""

from dataclasses import astuple, replace
from pathlib import Path

from textual.content import Content
from textual.widgets import Static

from acrostic_tui._app.bench.acting import Action, Interface, Selection
from acrostic_tui._app.bench.word_actions import respell
from acrostic_tui._app.clues import ClueScreen
from acrostic_tui._app.dialogs.export import ExportDialog, Exported
from acrostic_tui._app.dialogs.form import Field, Form
from acrostic_tui._app.dialogs.page import Page
from acrostic_tui._app.dialogs.picker import Picker
from acrostic_tui._app.findings import describe_finding
from acrostic_tui._app.grid.screen import GridScreen
from acrostic_tui._puzzle.advice import craft_warnings, passage_notices
from acrostic_tui._puzzle.final_check import Finding, Kind, final_check
from acrostic_tui._puzzle.history import Timeline
from acrostic_tui._puzzle.layout import lay_out
from acrostic_tui._puzzle.passage import Passage
from acrostic_tui._store.opening import puzzles_folder
from acrostic_tui._store.puzzle_file import SUFFIX, PuzzleFile, unused_path
from acrostic_tui._store.recent import remember
from acrostic_tui._text.config import load_config, save_config
from acrostic_tui._text.decoding import file_name, one_line
from acrostic_tui._text.errors import InputError
from acrostic_tui._text.paths import exists, user_path
from acrostic_tui._work.clue_help import copied_clues
from acrostic_tui._work.publication import publish
from acrostic_tui._work.session import Session


def export(session: Session, at: Selection, ui: Interface) -> None:
    def report(done: Exported | Finding) -> None:
        if isinstance(done, Finding):
            _go_to(session, ui, done)
            return
        if session.has_fill:
            session.note_export(done.name)
        news = f"{done.news}\n{publish(session)}" if done.is_published else done.news
        ui.tell("\n".join([news, *done.warnings]), warning=bool(done.warnings))
        if done.paper and done.paper != config.paper:
            save_config(replace(config, paper=done.paper))

    config, stem = load_config(), session.saver.file.path.absolute().with_suffix("")
    if stem.parent == puzzles_folder():  # nobody looks for an export in the data folder
        stem = Path.cwd() / stem.name
    ui.ask(ExportDialog(session, stem, config.paper), report)


def check(session: Session, at: Selection, ui: Interface) -> None:
    session.freeze_fill()
    if not (findings := final_check(session.shown, session.words, copied_clues(session.shown))):
        ui.tell("Final check: there is nothing to send back.")
        return
    picker = Picker(
        "Final check", len(findings), lambda row: describe_finding(findings[row]), "go there"
    )
    ui.ask(picker, lambda pick: _go_to(session, ui, findings[pick.row]))


def _go_to(session: Session, ui: Interface, finding: Finding) -> None:
    """Open the place where a finding can be put right."""
    places: dict[Kind, Action] = {
        Kind.MISSING_CLUE: write_clues,
        Kind.ANSWER_IN_CLUE: write_clues,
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
    ui.ask(GridScreen(lay_out(session.shown), at.slot), lambda _: None)


def notes(session: Session, at: Selection, ui: Interface) -> None:
    puzzle = session.puzzle
    passage = Passage(puzzle.quote, puzzle.credit)
    sections = {
        "The fill": session.review.notes if session.review else ["There is no fill yet."],
        "The quote": [*passage_notices(*passage), *craft_warnings(passage)],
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
    ui.ask(Page("Notes", Static(Content("\n\n").join(texts))), lambda _: None)


def edit_details(session: Session, at: Selection, ui: Interface) -> None:
    puzzle = session.puzzle

    def use(values: list[str]) -> None:
        title, byline, copyright = values
        detailed = replace(session.puzzle, title=title, byline=byline, copyright=copyright)
        session.edit(detailed, "changing the title, byline or copyright")

    fields = [
        Field("Title", puzzle.title),
        Field("Byline", puzzle.byline),
        Field("Copyright", puzzle.copyright),
    ]
    ui.ask(Form("Title, byline and copyright", fields, lambda *v: [*map(one_line, v)]), use)


def save_as(session: Session, at: Selection, ui: Interface) -> None:
    saver = session.saver

    def move(name: str) -> str:
        if not (name := name.strip()):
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
    ui.ask(Form("Save as", [Field("File", str(offer))], move, intro=one_line(intro)), ui.tell)


def reload(session: Session, at: Selection, ui: Interface) -> None:
    file = PuzzleFile(session.saver.file.path)
    puzzle = file.read()
    session.saver.adopt(file, Timeline(puzzle))
    session.edit(puzzle, "reloading")
    ui.tell("Reloaded. u brings back what you had.")
