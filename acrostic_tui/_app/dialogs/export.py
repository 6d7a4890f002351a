"""The one dialog for every export."""

from pathlib import Path
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Button, Input, OptionList, Static

from acrostic_tui._app import clipboard
from acrostic_tui._app.dialogs.form import TickBox, WorkingDialog
from acrostic_tui._app.dialogs.question import Question
from acrostic_tui._app.findings import FindingList
from acrostic_tui._formats.registry import FORMATS, Export, Format
from acrostic_tui._puzzle.final_check import Finding, final_check
from acrostic_tui._store import publishing
from acrostic_tui._store.overwriting import check_export_path, write_export
from acrostic_tui._text.config import PAPERS
from acrostic_tui._text.decoding import file_name
from acrostic_tui._text.errors import InputError
from acrostic_tui._text.paths import exists, user_path
from acrostic_tui._work.clue_help import copied_clues
from acrostic_tui._work.session import Phase, Session


class Exported(NamedTuple):
    name: str
    news: str
    warnings: tuple[str, ...]
    paper: str | None = None
    is_published: bool = False


class _Choice(NamedTuple):
    format: Format
    paper: str | None = None

    @property
    def label(self) -> str:
        return self.format.label + (f", {self.paper.title()}" if self.paper else "")

    @property
    def ending(self) -> str:
        return self.format.suffix + self.format.extension


class _Formats(OptionList):
    """Enter saves, but a click only chooses the format."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "screen.save", "Save")]


class ExportDialog(WorkingDialog[Exported | Finding]):
    """A bare file name is taken to be in the folder of `stem`. Closes with what was exported, or
    with a finding of the final check to go to.
    """

    DEFAULT_CSS = """
    ExportDialog {
        & #place { height: 1; margin-top: 1; }
        & #place > Static { width: 6; }
        & #place > Input { width: 1fr; }
        & #folder { padding-left: 6; text-wrap: nowrap; text-overflow: ellipsis; }
        & FindingList {
            height: auto;
            min-height: 2;
            max-height: 35vh;
            border-top: solid $foreground 30%;
            border-title-color: $foreground;
            margin-top: 1;
            &:focus { border-top: solid $primary; }
        }
        & .buttons { margin-top: 0; }
        & OptionList { text-wrap: nowrap; text-overflow: ellipsis; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("c", "copy", "Copy"),
        Binding("p", "tick", "Mark as published"),
    ]

    def __init__(self, session: Session, stem: Path, paper: str) -> None:
        super().__init__("Export", "Enter save · c copy · Tab name, check · Esc cancel")
        self._session, self._folder, self._findings = session, stem.parent, FindingList()
        self._checked: object = None
        self._choices = [
            _Choice(format, size)
            for format in FORMATS.values()
            for size in (dict.fromkeys([paper, *PAPERS]) if format.on_paper else [None])
        ]
        self._choice = self._choices[0]
        self._published = TickBox("Mark as published (p)", compact=True)
        self._published.can_focus = False
        self._name_input = Input(file_name(stem.name) + self._choice.ending, compact=True)

    def body(self) -> ComposeResult:
        options = (f"{c.label:<13}{c.format.description}" for c in self._choices)
        yield _Formats(*map(Content, options), compact=True)
        yield Horizontal(Static("File"), self._name_input, id="place")
        yield Static(Content(f"in {file_name(self._folder)}"), id="folder", classes="hint")
        yield self._published
        yield self._findings
        yield Static(id="news")
        with Horizontal(classes="buttons"):
            yield Button("Save", "primary", compact=True, id="save")
            yield Button("Copy", compact=True, id="copy")
            yield Button("Cancel", compact=True)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        old, self._choice = self._choice, self._choices[event.option_index]
        name, extension = self._name_input.value, old.ending
        if name.endswith(extension):
            stem = name.removesuffix(extension)
            self._name_input.value = stem + self._choice.ending
        self.say("")

    def on_mount(self) -> None:
        self.show()

    def on_row_list_chosen(self) -> None:
        self.finish(self._findings.findings[self._findings.cursor])

    def show(self) -> None:
        """The fill may arrive while the dialog is open."""
        session = self._session
        is_searching = session.findings.phase in (Phase.SEARCHING, Phase.IMPROVING)
        if self._checked == (checked := (is_searching, session.revision, session.vocabulary)):
            return
        self._checked, findings = checked, []
        title = "waiting for the fill"
        if session.vocabulary and not is_searching:
            session.freeze_fill()
            findings = final_check(session.shown, session.vocabulary, copied_clues(session.shown))
            title = f"{len(findings)} to look at" if findings else "all clear"
        self._findings.empty_text = "" if is_searching else "Nothing to send back."
        self._findings.border_title = f"Final check: {title}"
        self._findings.styles.height = max(len(findings), 1) + 1
        self._findings.show(findings)

    def on_input_submitted(self) -> None:
        self.action_save()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        actions = {"save": self.action_save, "copy": self.action_copy}
        actions.get(event.button.id or "", self.action_cancel)()

    def action_tick(self) -> None:
        self._published.toggle()

    def action_copy(self) -> None:
        self.work(self._copy)

    def _copy(self) -> Exported:
        if self._choice.format.on_paper:
            raise InputError("A PDF cannot go on the clipboard. Save it as a file.")
        self._session.freeze_fill()
        made = publishing.export(self._session.shown, self._choice.format.name)
        clipboard.copy(self.app, made.content.decode())
        return Exported("clipboard", "Copied to the clipboard.", made.warnings)

    def action_save(self) -> None:
        choice, name = self._choice, self._name_input.value.strip()
        self._session.freeze_fill()
        home = self._session.saver.file.path.parent
        path, puzzle = self._folder / user_path(name), self._session.shown

        def make() -> Export:
            if not name:
                raise InputError("Give the file a name.")
            return publishing.export(puzzle, choice.format.name, choice.paper or PAPERS[0])

        def write(made: Export) -> Exported:
            write_export(path, made, puzzle, home)
            return Exported(
                path.name,
                f"Exported to {file_name(path)}",
                made.warnings,
                choice.paper,
                self._published.value,
            )

        def go_on(answer: int | None = 1) -> None:
            if answer:
                self.work_then(make, write, "Writing…" if choice.format.on_paper else "")

        try:
            check_export_path(path, puzzle, home)
        except InputError as error:
            self.say(str(error), trouble=True)
            return
        if name and exists(path) and (puzzle.is_filled or not choice.format.for_solvers):
            text = f"{file_name(path)} already exists."
            question = Question("Overwrite?", text, ["Choose another name", "Overwrite it"])
            self.app.push_screen(question, go_on)
        else:
            go_on()
