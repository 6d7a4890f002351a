"""The commands on the puzzle as a whole. Any of them may refuse by raising InputError."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from textual.content import Content
from textual.widgets import Static

from acrostic_tui._app.clues import ClueScreen
from acrostic_tui._app.dialogs.export import ExportDialog, Exported
from acrostic_tui._app.dialogs.form import Field, Form
from acrostic_tui._app.dialogs.page import Page
from acrostic_tui._app.grid.screen import GridScreen
from acrostic_tui._app.passage_form import PassageDialog
from acrostic_tui._errors import InputError
from acrostic_tui._files.config import load_config, save_config
from acrostic_tui._files.passages import Passage
from acrostic_tui._files.text import file_name, one_line
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.craft import craft_warnings, digits_notice
from acrostic_tui._puzzle.opening import puzzles_folder, remember
from acrostic_tui._puzzle.publishing import lay_out
from acrostic_tui._puzzle.storage import SUFFIX, PuzzleFile, exists, unused_path, user_path
from solver._letters import join_names

if TYPE_CHECKING:
    from acrostic_tui._app.bench.screen import Bench


def export(bench: "Bench") -> None:
    def report(done: Exported) -> None:
        bench.tell("\n".join([done.news, *done.warnings]), warning=bool(done.warnings))
        if done.paper and done.paper != config.paper:
            save_config(replace(config, paper=done.paper))

    config, stem = load_config(), bench.session.saver.file.path.absolute().with_suffix("")
    if stem.parent == puzzles_folder():  # nobody looks for an export in the data folder
        stem = Path.cwd() / stem.name
    bench.ask(ExportDialog(bench.session, stem, config.paper), report)


def write_clues(bench: "Bench") -> None:
    bench.session.hold()
    screen = ClueScreen(bench.session, bench.slot)
    bench.app.push_screen(screen, lambda slot: bench.answers.move_to(slot or 0))


def show_grid(bench: "Bench") -> None:
    bench.app.push_screen(GridScreen(lay_out(bench.session.as_shown()), bench.slot))


def notes(bench: "Bench") -> None:
    session, puzzle = bench.session, bench.session.puzzle
    passage = Passage(puzzle.quote, puzzle.credit)
    sections = {
        "The fill": bench.review.notes if bench.review else ["There is no fill yet."],
        "The quote": [*filter(None, [digits_notice(puzzle.quote)]), *craft_warnings(passage)],
        "The word lists": session.words.warnings if session.words else (),
        "The file": [file_name(session.saver.file.path.absolute())],
    }
    texts = [
        Content.assemble(
            (title, "bold"), *(f"\n· {line}" for line in lines or ["Nothing to note."])
        )
        for title, lines in sections.items()
    ]
    bench.app.push_screen(Page("Notes", Static(Content("\n\n").join(texts))))


def edit_passage(bench: "Bench") -> None:
    puzzle = bench.session.puzzle
    bench.ask(PassageDialog(puzzle.quote, puzzle.credit), lambda new: use_passage(bench, new))


def use_passage(bench: "Bench", passage: Passage) -> None:
    puzzle, dropped = edits.with_passage(bench.session.puzzle, passage)
    bench.session.edit(puzzle, "changing the quote or credit")
    if dropped:
        bench.tell(f"These pins no longer fit: {join_names(dropped)}. u undoes the change.", True)


def edit_details(bench: "Bench") -> None:
    session, puzzle = bench.session, bench.session.puzzle

    def use(values: list[str]) -> None:
        title, byline, copyright = values
        detailed = replace(session.puzzle, title=title, byline=byline, copyright=copyright)
        session.edit(detailed, "changing the title, byline or copyright")

    fields = [
        Field("Title", puzzle.title),
        Field("Byline", puzzle.byline),
        Field("Copyright", puzzle.copyright),
    ]
    bench.ask(Form("Title, byline and copyright", fields, lambda *v: [*map(one_line, v)]), use)


def save_as(bench: "Bench") -> None:
    session, saver = bench.session, bench.session.saver

    def move(name: str) -> str:
        if not (name := name.strip()):
            raise InputError("Give the file a name.")
        path = user_path(name if name.lower().endswith(SUFFIX) else name + SUFFIX).absolute()
        file = saver.file if path == saver.file.path.absolute() else PuzzleFile(path)
        if exists(path) and file is not saver.file:
            raise InputError(f"{file_name(path)} already exists. Choose another name.")
        saver.move_to(file, session.puzzle)
        remember(path)
        return f"Saving to {file_name(path)} from now on."

    here = saver.file.path.absolute()
    offer = unused_path(puzzles_folder(), here.stem) if saver.error else here
    intro = saver.error or "The puzzle is saved after every edit, to this file."
    bench.ask(Form("Save as", [Field("File", str(offer))], move, intro=one_line(intro)), bench.tell)


def reload(bench: "Bench") -> None:
    session = bench.session
    file = PuzzleFile(session.saver.file.path)
    puzzle = file.read()
    session.saver.adopt(file, puzzle)
    session.edit(puzzle, "reloading")
    bench.tell("Reloaded. u brings back what you had.")


def close(bench: "Bench") -> None:
    bench.app.call_next(bench.app.run_action, "close_puzzle")
