"""The screen where clues are written."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Footer, Input, Static

from acrostic_tui._app.clue_help import ClueHelpPanel
from acrostic_tui._app.dialogs.form import Field, Form
from acrostic_tui._app.dialogs.picker import Picker
from acrostic_tui._app.rows import Cell, RowList, fit, label_column
from acrostic_tui._app.save_warning import SaveWarning
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.giveaways import giveaway
from acrostic_tui._puzzle.lost_spaces import with_lost_spaces
from acrostic_tui._puzzle.tags import tag_for, tagged
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.text import one_line
from acrostic_tui._work.clue_help import ClueHelp, clue_help
from acrostic_tui._work.session import Session
from solver import letters_of, slot_label


class ClueList(RowList, can_focus=False):
    def __init__(self, session: Session) -> None:
        super().__init__(classes="live")
        self._session = session

    def cells(self, index: int, width: int) -> list[Cell]:
        puzzle, answers = self._session.puzzle, self._session.final_answers
        answer, clue = answers[index], puzzle.clue(index)
        label = label_column(index, self.count)
        room = min(max(map(len, answers)) + 1, max(width // 3, 8))
        if not answer:
            return [(label, "muted"), ("no answer yet", "muted")]
        look = "strong" if index in puzzle.pins else ""
        start = [(label, "muted"), (fit(answer, room), look)]
        if not clue:
            return [*start, (f"  ____ {tag_for(answer)}", "muted")]
        mark = "! " if giveaway(clue, answer) else "  "
        return [
            *start,
            (mark, "warn"),
            (fit(tagged(clue, answer), width - len(label) - room - 2), ""),
        ]


class ClueScreen(Screen[int | None]):
    """Closes with the slot that it was on."""

    HELP = """\
Type the clue for the highlighted answer; it is saved as you type. A clue belongs to its word, so
it comes back if the word does.

- **Enter** goes to the next answer, **Tab** to the next with no clue, and the arrows anywhere.
  **Ctrl+Z** undoes.
- Tags such as "(2 wds.)" come from the answer's spelling. **Ctrl+R** corrects that.
- **Ctrl+T** takes your last clue for this answer, to edit; press it again for an older one.
  **Ctrl+O** lists all the old clues in your library, other people's too.
- **!** marks a clue that gives away its answer's root.
"""
    AUTO_FOCUS = "Input"
    DEFAULT_CSS = """
    ClueScreen {
        & > #clue-count { height: 1; padding: 0 1; background: $panel; }
        & > ClueList { height: 1fr; }
        & > Input, & > Input:focus {
            border: round $primary;
            border-title-color: $foreground;
            border-subtitle-color: $text-warning;
            background: transparent;
            background-tint: transparent;
            padding: 0 1;
        }
        & > ClueHelpPanel { height: 25%; min-height: 1; max-height: 12; padding: 0 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", "Back"),
        Binding("enter", "move(1)", show=False, priority=True),
        Binding("tab", "next_blank", "Next blank", priority=True),
        Binding("down", "move(1)", show=False),
        Binding("up,shift+tab", "move(-1)", show=False),
        Binding("ctrl+t", "take", "Take yours"),
        Binding("ctrl+o", "old_clues", "Old clues"),
        Binding("ctrl+r", "respell", "Spelling"),
        Binding("ctrl+z", "travel(True)", "Undo", show=False),
        Binding("ctrl+y", "travel(False)", "Redo", show=False),
        Binding("f1", "app.help", "Help"),
    ]

    def __init__(self, session: Session, slot: int) -> None:
        super().__init__()
        self._session = session
        self._list, self._input = ClueList(session), Input(select_on_focus=False)
        self._count, self._meaning = Static(id="clue-count"), ClueHelpPanel()
        self._help, self._troubles = ClueHelp(), set[str]()
        self._warning, self._has_warned = SaveWarning(), False
        self._list.set_count(len(session.puzzle.initials), slot)
        self._editing: tuple[int, str] | None = (
            None  # the slot in the box, and its answer's letters
        )
        self._kept = ""  # what was in the box when it was last looked at
        self._drafts: dict[int, str] = {}  # typed for slots that have no answer yet

    @property
    def has_draft(self) -> bool:
        return any(self._drafts.values())

    def compose(self) -> ComposeResult:
        yield from (self._count, self._warning, self._list, self._input, self._meaning)
        yield Footer(compact=True, show_command_palette=False)

    def on_mount(self) -> None:
        self.show()

    def show(self) -> None:
        self._keep_typed()
        self._place_drafts()
        puzzle, answers = self._session.puzzle, self._session.final_answers
        self._list.set_count(len(answers))
        slot = self._list.cursor
        answer, left = answers[slot], len(self._blank_slots())
        if self._editing != (editing := (slot, letters_of(answer))):
            self._editing = editing
            self._look_up(answer)
            clue = puzzle.clue(slot) if answer else self._drafts.get(slot, "")
            if clue != one_line(self._input.value) or not clue:  # or else it is still being typed
                with self._input.prevent(Input.Changed):
                    self._input.value = clue
                self._input.cursor_position = len(clue)
            self._kept = self._input.value
        self._input.placeholder = "Write the clue" if answer else "The answer is not settled yet"
        self._input.border_title = Content(
            f"{slot_label(slot)}. {answer} {tag_for(answer)}".strip()
        )
        self._input.border_subtitle = Content(self._warning_of(puzzle.clue(slot), answer))
        news = f"{left} of {len(answers)} left to write" if left else f"all {len(answers)} written"
        self._count.update(Content.assemble(("Clues", "bold"), f" · {news}"), layout=False)
        self._meaning.show(answer, self._help)
        self._warning.show(self._session, "Go back, and Ctrl+S saves it elsewhere.")

    def _look_up(self, answer: str) -> None:
        session = self._session
        self._help = (
            clue_help(answer, session.puzzle, session.saver.file.id) if answer else ClueHelp()
        )
        for trouble in {*self._help.troubles} - self._troubles:
            self._troubles.add(trouble)
            self.notify(trouble, severity="warning", markup=False)
        self.refresh_bindings()

    def _warning_of(self, clue: str, answer: str) -> str:
        if word := giveaway(clue, answer):
            return f'"{word}" gives away the answer'
        if answer and (spaced := with_lost_spaces(self._session.puzzle, answer)):
            return f'is it "{spaced}"? Ctrl+R to say'
        other = self._help.copied_from(clue)
        return f"word for word a clue from {other.credit}" if other else ""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """The keys for old clues are offered only where there are some."""
        offered = {"take": self._help.own, "old_clues": self._help.own or self._help.others}
        return bool(offered.get(action, True))

    def action_take(self) -> None:
        clues = [*dict.fromkeys(old.clue for old in self._help.own)]
        place = clues.index(self._input.value) + 1 if self._input.value in clues else 0
        self._take(clues[place % len(clues)])

    def action_old_clues(self) -> None:
        rows = [(old.clue, f"yours, {old.date}") for old in self._help.own]
        rows += [(one_line(old.clue), old.credit) for old in self._help.others]
        title = f"Clues for {self._session.final_answers[self._list.cursor].upper()}"
        picker = Picker(title, len(rows), rows.__getitem__, "take it to edit")
        self.app.push_screen(picker, lambda pick: self._take(rows[pick.row][0]) if pick else None)

    def _take(self, clue: str) -> None:
        """As a step of its own, so that undo brings back what was typed."""
        self._keep_typed()
        answer = self._session.final_answers[self._list.cursor]
        self._editing = None
        self._session.edit(
            edits.with_clue(self._session.puzzle, answer, clue), "taking an old clue"
        )
        self.show()

    def on_row_list_moved(self) -> None:
        self.show()

    def on_input_changed(self) -> None:
        self._keep_typed()

    def _keep_typed(self) -> None:
        """Give what is in the box to the word that it was typed for, before the box moves on."""
        if self._editing and self._kept != self._input.value:
            (slot, letters), self._kept = self._editing, self._input.value
            if letters:
                self._write(letters, self._kept)
            else:
                self._drafts[slot] = self._kept

    def _place_drafts(self) -> None:
        """A draft goes to its slot's answer once that is settled, after any clue that it has."""
        answers = self._session.final_answers
        for slot in [slot for slot in self._drafts if slot < len(answers) and answers[slot]]:
            if draft := self._drafts.pop(slot, ""):
                self._write(letters_of(answers[slot]), f"{self._session.puzzle.clue(slot)} {draft}")

    def _write(self, letters: str, clue: str) -> None:
        puzzle = edits.with_clue(self._session.puzzle, letters, clue)
        self._session.edit(puzzle, f"the clue for {letters}", run=True)

    def action_back(self) -> None:
        self._keep_typed()
        if self.has_draft and not self._has_warned:
            self._has_warned = True
            self.notify("What you typed has no answer to go with yet. Esc again drops it.")
        elif self.is_active:
            self.dismiss(self._list.cursor)

    def action_move(self, step: int) -> None:
        self._list.move_to((self._list.cursor + step) % self._list.count)
        self.show()

    def action_next_blank(self) -> None:
        ahead = [(slot - self._list.cursor - 1) % self._list.count for slot in self._blank_slots()]
        self.action_move(min(ahead, default=0) + 1)

    def action_travel(self, back: bool) -> None:
        self._keep_typed()
        self._editing = None
        try:
            self.notify(
                f"{'Undid' if back else 'Redid'} {self._session.travel(back)}.", markup=False
            )
        except InputError as error:
            self.notify(str(error), severity="warning", markup=False)
        self.show()

    def action_respell(self) -> None:
        if answer := self._session.final_answers[self._list.cursor]:
            self.app.push_screen(*spelling_form(self._session, answer))

    def _blank_slots(self) -> list[int]:
        puzzle, answers = self._session.puzzle, self._session.final_answers
        return [slot for slot, answer in enumerate(answers) if not (answer and puzzle.clue(slot))]


def spelling_form(
    session: Session, answer: str
) -> tuple[Form[Puzzle], Callable[[Puzzle | None], None]]:
    """The dialog, and what to do with its result."""

    def apply(puzzle: Puzzle | None) -> None:
        if puzzle:
            session.edit(puzzle, f"respelling {answer}")

    intro = "Put in the spaces, hyphens and capitals. The clue's tag follows from them."
    if spaced := with_lost_spaces(session.puzzle, answer):
        intro = f"The list has {answer}, which may be a phrase. {intro}"
    field = Field("Spelling", spaced or answer)
    form = Form(
        "Correct the spelling",
        [field],
        lambda s: edits.respell(session.puzzle, answer, s),
        intro=intro,
    )
    return form, apply
