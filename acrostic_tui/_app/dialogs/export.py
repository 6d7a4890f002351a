"""The one dialog for every export."""

from contextlib import suppress
from pathlib import Path
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Input, OptionList, Static

from acrostic_tui._app import clipboard
from acrostic_tui._app.dialogs.details import details_form
from acrostic_tui._app.dialogs.form import TickBox, WorkingDialog
from acrostic_tui._app.dialogs.picker import NotedRows
from acrostic_tui._app.dialogs.question import Question
from acrostic_tui._exports.registry import Export
from acrostic_tui._puzzle.final_check import Finding, final_check
from acrostic_tui._puzzle.grid import short_label
from acrostic_tui._store import exporting
from acrostic_tui._store.export_choices import USUAL, Choice, export_choices
from acrostic_tui._store.overwriting import check_export_name, is_users, write_export
from acrostic_tui._system.config import Config, remember_in_config
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.messages import counted, join_names
from acrostic_tui._system.paths import user_path
from acrostic_tui._system.text import file_name
from acrostic_tui._work.library_entry import published_as
from acrostic_tui._work.old_clues import copied_clues
from acrostic_tui._work.session import Phase, Session
from solver import slot_label


class Exported(NamedTuple):
    name: str
    news: str
    warnings: tuple[str, ...]
    is_published: bool = False


class _Formats(OptionList):
    """Enter saves, but a click only chooses the format."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "screen.save", "Save")]


class ExportDialog(WorkingDialog[Exported | Finding]):
    """A bare file name is taken to be in `folder`. Closes with what was exported, or
    with a finding of the final check to go to.
    """

    DEFAULT_CSS = """
    ExportDialog {
        & #place { height: 1; margin-top: 1; }
        & #place > Static { width: 6; }
        & #place > Input { width: 1fr; }
        & #folder { padding-left: 6; text-wrap: nowrap; text-overflow: ellipsis; }
        & NotedRows {
            height: auto;
            min-height: 2;
            max-height: 25vh;
            border-top: solid $foreground 30%;
            border-title-color: $foreground;
            margin-top: 1;
            &:focus { border-top: solid $primary; }
        }
        & .buttons { margin-top: 0; }
        & OptionList { max-height: 40vh; scrollbar-size-vertical: 1; }
        & TickBox { margin-left: 6; background: transparent; }
        & OptionList { text-wrap: nowrap; text-overflow: ellipsis; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("c", "copy", "Copy"),
        Binding("p", "tick", "Mark as published"),
    ]

    def __init__(self, session: Session, folder: Path, config: Config) -> None:
        super().__init__("Export", "Enter save · c copy · Tab name, check · Esc cancel")
        self._session, self._folder, self._found = session, folder, list[Finding]()
        self._findings = NotedRows(lambda row: describe_finding(self._found[row]))
        self._checked: object = None
        self._choices = export_choices(config)
        is_stuck = session.findings.phase in (Phase.IMPOSSIBLE, Phase.GAVE_UP)
        key = "answers" if is_stuck else config.export_format  # Only that needs no whole fill.
        self._choice = next((c for c in self._choices if c.key == key), self._choices[0])
        self._published = TickBox(f"{_what_a_tick_does(session)} (p)", compact=True)
        self._published.can_focus = False
        self._stem, self._has_asked = exporting.usual_stem(session.puzzle), False
        self._name_input = Input(self._stem + self._choice.ending, compact=True)

    def body(self) -> ComposeResult:
        rows = [*map(self._row, self._choices)]
        if self._choices.index(self._choice) < len(USUAL):
            rows[len(USUAL) :] = [Content.styled(" More formats…", "$text-muted")]
        formats = _Formats(*rows, compact=True)
        formats.highlighted = self._choices.index(self._choice)
        yield formats
        yield Horizontal(Static("File"), self._name_input, id="place")
        yield Static(Content(f"in {file_name(self._folder)}"), id="folder", classes="hint")
        yield from (self._published, self._findings)
        yield from self.foot({"Save": "save", "Copy": "copy"})

    def _row(self, choice: Choice) -> Content:
        return Content(
            f"{'›' if choice is self._choice else ' '}{choice.label:<17}{choice.description}"
        )

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_index == len(USUAL) == event.option_list.option_count - 1:
            event.option_list.add_options(map(self._row, self._choices[len(USUAL) + 1 :]))
        old, self._choice = self._choice, self._choices[event.option_index]
        for choice in (old, self._choice):
            event.option_list.replace_option_prompt_at_index(
                self._choices.index(choice), self._row(choice)
            )
        if (name := self._name_input.value).endswith(old.ending):
            self._name_input.value = name.removesuffix(old.ending) + self._choice.ending
        self.say("")

    def on_mount(self) -> None:
        self.show()

    def on_row_list_chosen(self) -> None:
        self.finish(self._found[self._findings.cursor])

    def show(self) -> None:
        """Bring the final check up to date, since the fill may arrive while this is open."""
        session = self._session
        is_searching = session.findings.phase in (Phase.SEARCHING, Phase.IMPROVING)
        details = session.puzzle.title, session.puzzle.byline
        checked = is_searching, session.revision, session.vocabulary, details
        if self._checked == checked:
            return
        self._checked, findings = checked, []
        title = "waiting for the fill"
        if session.vocabulary and not is_searching:
            session.freeze_fill()
            findings = final_check(session.shown, session.vocabulary, copied_clues(session.shown))
            title = f"{len(findings)} to look at" if findings else "all clear"
            drafts = len(session.shown.drafted_slots)
            title += f" · {counted(drafts, 'model-written draft')}" * bool(drafts)
        self._findings.empty_text = "" if is_searching else "Nothing to send back."
        self._findings.border_title = f"Final check: {title}"
        self._findings.styles.height = max(len(findings), 1) + 1
        self._found = findings
        self._findings.set_count(len(findings))

    def on_input_submitted(self) -> None:
        self.action_save()

    def action_tick(self) -> None:
        self._published.toggle()

    def action_copy(self) -> None:
        self.work(self._copy)

    def _copy(self) -> Exported:
        format, *others = self._choice.formats
        if others or not format.is_text:
            raise InputError("That cannot go on the clipboard. Save it as a file.")
        self._session.freeze_fill()
        made = exporting.export(self._session.shown, format.name)
        news = clipboard.copy(self.app, made.content.decode())
        return self._done("clipboard", news, made.warnings)

    def action_save(self) -> None:
        self._session.freeze_fill()
        puzzle, has_clues = self._session.shown, any(f.has_clues for f in self._choice.formats)
        if (
            self._has_asked
            or not (has_clues and puzzle.is_filled)
            or (puzzle.title and puzzle.byline)
        ):
            self._save()
            return
        form = details_form(self._session, "Solvers will see these. Any may be left blank.")

        def go_on(is_done: bool | None) -> None:
            if is_done:
                self._has_asked = True
                if self._name_input.value == self._stem + self._choice.ending:
                    self._stem = exporting.usual_stem(self._session.puzzle)
                    self._name_input.value = self._stem + self._choice.ending
                self.call_later(self._save)

        self.app.push_screen(form, go_on)

    def _save(self) -> None:
        choice, name = self._choice, self._name_input.value.strip()
        puzzle = self._session.shown
        paths = [self._folder / user_path(each) for each in choice.names(name)]

        def make() -> list[Export]:
            return [
                exporting.export(puzzle, f.name, choice.paper, part=choice.part)
                for f in choice.formats
            ]

        def write(made: list[Export]) -> Exported:
            for path, each in zip(paths, made, strict=True):
                write_export(path, each.content, force=path in taken)
            names = join_names([file_name(paths[0]), *(file_name(path.name) for path in paths[1:])])
            warnings = dict.fromkeys(warning for each in made for warning in each.warnings)
            return self._done(paths[0].name, f"Exported to {names}", tuple(warnings))

        def go_on(answer: int | None = 1) -> None:
            if answer:
                is_quick = all(format.is_text for format in choice.formats)
                self.work_then(make, write, "" if is_quick else "Writing…")

        try:
            if not name:
                raise InputError("Give the file a name.")
            for path in paths:
                check_export_name(path)
        except InputError as error:
            self.say(str(error), trouble=True)
            return
        taken = [*filter(is_users, paths)]
        if taken and (puzzle.is_filled or not choice.formats[0].is_numbered):
            text = (
                f"{join_names([*map(file_name, taken)])} already exist{'s' * (len(taken) == 1)}, "
                "and may hold work that cannot be exported again."
            )
            answers = ["Choose another name", f"Overwrite {'it' if len(taken) == 1 else 'them'}"]
            self.app.push_screen(Question("Overwrite?", text, answers), go_on)
        else:
            go_on()

    def _done(self, name: str, news: str, warnings: tuple[str, ...]) -> Exported:
        remember_in_config(export_format=self._choice.key, paper=self._choice.paper)
        return Exported(name, news, warnings, self._published.value)


def _what_a_tick_does(session: Session) -> str:
    with suppress(InputError):  # a damaged library is explained if the box is ticked
        if published_as(session):
            return "Update it in your library"
    return "Mark as published"


def describe_finding(finding: Finding) -> tuple[str, str]:
    label = "" if finding.slot is None else short_label(slot_label(finding.slot))
    return f"{label:<2} {finding.message}", finding.kind
