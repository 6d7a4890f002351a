"""The screen where clues are written."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input, Static

from acrostic_tui._app.background import Background
from acrostic_tui._app.dialogs.endpoint import endpoint_form
from acrostic_tui._app.dialogs.picker import Picker
from acrostic_tui._app.dialogs.spelling import spelling_form
from acrostic_tui._app.footer import SteadyFooter
from acrostic_tui._app.rows import Cell, RowList, fit, label_column
from acrostic_tui._app.save_warning import SaveWarning
from acrostic_tui._app.sparing import SparingScreen
from acrostic_tui._app.suggestions import SuggestionsPanel
from acrostic_tui._app.text_box import TextBox
from acrostic_tui._clues.endpoint import Endpoint
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.clue_faults import faults_in_clue
from acrostic_tui._puzzle.lost_spaces import with_lost_spaces
from acrostic_tui._puzzle.tags import tag_for, tagged
from acrostic_tui._system.config import load_config
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.messages import counted
from acrostic_tui._system.text import one_line
from acrostic_tui._work.asking import asked_clues
from acrostic_tui._work.clue_sources import Suggestion, Suggestions, Wanted, suggestions_for
from acrostic_tui._work.drafts import draft_blanks
from acrostic_tui._work.old_clues import OldClues, old_clues
from acrostic_tui._work.session import Session
from solver import letters_of, slot_label


class ClueList(RowList, can_focus=False):
    def __init__(self, session: Session) -> None:
        super().__init__(classes="live")
        self._session = session

    def show(self) -> None:
        puzzle, answers = self._session.puzzle, self._session.final_answers
        if len(answers) != self.count:
            self.set_count(len(answers))
        # A clue's faults depend on every answer, but on no other clue.
        shared = answers, puzzle.answers, puzzle.pins, puzzle.spellings
        texts = puzzle.clues, puzzle.drafts, puzzle.references
        self.redraw_changed(
            {
                slot: (shared, [each.get(letters) for each in texts])
                for slot, letters in enumerate(puzzle.answer_letters)
            }
        )

    def cells(self, index: int, width: int) -> list[Cell]:
        puzzle, answers = self._session.puzzle, self._session.final_answers
        answer, clue = answers[index], puzzle.clue_or_draft(index)
        label = label_column(index, self.count)
        room = min(max(map(len, answers)) + 1, max(width // 3, 8))
        if not answer:
            return [(label, "muted"), ("no answer yet", "muted")]
        look = "strong" if index in puzzle.pins else ""
        start = [(label, "muted"), (fit(answer, room), look)]
        if not clue:
            return [*start, (f"  ____ {tag_for(answer)}", "muted")]
        is_draft, is_faulty = not puzzle.clue(index), any(faults_in_clue(puzzle, index))
        return [
            *start,
            ("! ", "warn") if is_faulty else ("~ " if is_draft else "  ", "muted"),
            (fit(tagged(clue, answer), width - len(label) - room - 2), "muted" * is_draft),
        ]


class ClueScreen(SparingScreen[int | None]):
    """The screen for writing clues. It closes with the slot that it was on."""

    HELP = """\
Type the clue for the highlighted answer; it is saved as you type. A clue belongs to its word, so
it comes back if the word does.

- **Enter** goes to the next answer, **Tab** to the next with no clue, and the arrows anywhere.
  **Ctrl+Z** undoes.
- Tags such as "(2 wds.)" come from the answer's spelling. **Ctrl+R** corrects that.
- **Ctrl+T** takes a clue from those below, your own or the bank's; press it again for the next.
  **Ctrl+O** lists them all, other people's too. **Ctrl+N** asks a model of your own for more.
- **Ctrl+G** drafts every blank from the bank. **~** marks a draft, which a model wrote. It becomes
  yours when you change it, or accept it with **Ctrl+S**.
- **!** marks a clue that an editor would query. The box says why.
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
        & > SuggestionsPanel { height: 25%; min-height: 1; max-height: 12; padding: 0 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", "Back"),
        Binding("enter", "move(1)", show=False, priority=True),
        Binding("tab", "next_blank", "Next blank", priority=True),
        Binding("down", "move(1)", show=False),
        Binding("up,shift+tab", "move(-1)", show=False),
        Binding("ctrl+t", "take", "Take"),
        Binding("ctrl+g", "draft_blanks", "Draft all"),
        Binding("ctrl+s", "accept", "Accept"),
        Binding("ctrl+o", "list_all", "List", show=False),
        Binding("ctrl+n", "ask_model", "Ask your model", show=False),
        Binding("ctrl+r", "respell", "Spelling"),
        Binding("ctrl+z", "travel(True)", "Undo", show=False),
        Binding("ctrl+y", "travel(False)", "Redo", show=False),
        Binding("f1", "app.help", "Help"),
    ]

    def __init__(self, session: Session, slot: int) -> None:
        super().__init__()
        self._session = session
        self._list, self._input = ClueList(session), TextBox(select_on_focus=False)
        self._count, self._panel = Static(id="clue-count"), SuggestionsPanel()
        self._old, self._troubles = OldClues(), set[str]()
        self._suggestions, self._asked = Suggestions(), dict[str, tuple[str, ...]]()
        self._asking = Background(self, lambda cause: self._tell(cause, is_warning=True))
        self._offered: object = None
        self._titles, self._news = ("", ""), ""  # as last drawn
        self._warning, self._has_warned = SaveWarning(), False
        self._list.set_count(len(session.puzzle.initials), slot)
        self._editing: tuple[int, str] | None = None  # The box's slot, and its answer's letters.
        self._kept = ""  # what was in the box when it was last looked at
        self._early: dict[int, str] = {}  # typed for slots that have no answer yet

    @property
    def has_draft(self) -> bool:
        return any(self._early.values())

    def compose(self) -> ComposeResult:
        yield from (self._count, self._warning, self._list, self._input, self._panel)
        yield SteadyFooter(compact=True, show_command_palette=False)

    def on_mount(self) -> None:
        self.show()

    def show(self) -> None:
        self._keep_typed()
        self._place_early_clues()
        puzzle, answers = self._session.puzzle, self._session.final_answers
        self._list.show()
        slot = self._list.cursor
        answer, left = answers[slot], len(self._blank_slots())
        if self._editing != (editing := (slot, letters_of(answer))):
            self._editing = editing
            self._look_up(answer)
            clue = puzzle.clue_or_draft(slot) if answer else self._early.get(slot, "")
            if clue != one_line(self._input.value) or not clue:  # or else it is still being typed
                with self._input.prevent(Input.Changed):
                    self._input.value = clue
                self._input.cursor_position = len(clue)
            self._kept = self._input.value
        self._input.placeholder = "Write the clue" if answer else "The answer is not settled yet"
        title = f"{slot_label(slot)}. {answer} {tag_for(answer)}".strip()
        titles = title + " · draft" * self._is_on_draft, self._warning_of(slot) if answer else ""
        if self._titles != titles:
            self._titles = titles
            self._input.border_title, self._input.border_subtitle = map(Content, titles)
        drafts = len(puzzle.drafted_slots)
        done = f"all {len(answers)} {'clued' if drafts else 'written'}"
        news = f"{left} of {len(answers)} left to write" if left else done
        news += f" · {counted(drafts, 'draft')} (~)" * bool(drafts)
        if self._news != news:
            self._news = news
            self._count.update(Content.assemble(("Clues", "bold"), f" · {news}"), layout=False)
        if self._offered != (offered := self._keys_on_offer()):
            self._offered = offered
            self.refresh_bindings()
        self._warning.show(self._session, "Go back, and Ctrl+S saves it elsewhere.")

    @property
    def _answer(self) -> str:
        return self._session.final_answers[self._list.cursor]

    @property
    def _is_on_draft(self) -> bool:
        return bool(self._answer) and self._list.cursor in self._session.puzzle.drafted_slots

    def _look_up(self, answer: str) -> None:
        puzzle, id = self._session.puzzle, self._session.saver.file.id
        self._old = old_clues(answer, puzzle, id) if answer else OldClues()
        for trouble in {*self._old.troubles} - self._troubles:
            self._troubles.add(trouble)
            self.notify(trouble, severity="warning", markup=False)
        wanted = Wanted(answer, puzzle, self._old, self._asked.get(answer, ()))
        self._suggestions = suggestions_for(wanted)
        self._panel.show(answer, self._suggestions)

    def _warning_of(self, slot: int) -> str:
        puzzle = self._session.puzzle
        for _, what in faults_in_clue(puzzle, slot):
            return f"the clue {what}"
        if spaced := with_lost_spaces(puzzle, puzzle.answers[slot]):
            return f'is it "{spaced}"? Ctrl+R to say'
        other = self._old.copied_from(puzzle.clue(slot))
        return f"word for word a clue from {other.credit}" if other else ""

    def _keys_on_offer(self) -> dict[str, bool]:
        return {
            "take": any(source.is_ours for source in self._suggestions),
            "list_all": bool(self._suggestions),
            "draft_blanks": bool(self._blank_slots()),
            "accept": self._is_on_draft,
            "ask_model": bool(self._answer),
        }

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return self._keys_on_offer().get(action, True)

    def action_take(self) -> None:
        ours = (found for source, found in self._suggestions.items() if source.is_ours)
        by_clue = {each.clue: each for found in ours for each in found}
        clues = [*by_clue]
        place = clues.index(self._input.value) + 1 if self._input.value in clues else 0
        self._take(by_clue[clues[place % len(clues)]])

    def action_list_all(self) -> None:
        rows = [(s.title, each) for s, found in self._suggestions.items() for each in found]

        def describe(row: int) -> tuple[str, str]:
            return one_line(rows[row][1].clue), f"{rows[row][0]}: {rows[row][1].note}"

        picker = Picker(f"Clues for {self._answer.upper()}", len(rows), describe, "take it to edit")
        self.app.push_screen(picker, lambda pick: self._take(rows[pick.row][1]) if pick else None)

    def action_accept(self) -> None:
        self._take(Suggestion(self._input.value, ""), "accepting a draft")
        self.action_move(1)

    def action_draft_blanks(self) -> None:
        self._change(lambda: self._tell(draft_blanks(self._session)))

    def action_ask_model(self) -> None:
        puzzle, slot, answer = self._session.puzzle, self._list.cursor, self._answer

        def ask(endpoint: Endpoint | None) -> None:
            if endpoint:
                self._tell(f"Asking for clues for {answer.upper()}…")
                self._asking.run(lambda: asked_clues(puzzle, slot, endpoint), hear)

        def hear(clues: list[str]) -> None:
            self._asked[answer] = (*dict.fromkeys([*clues, *self._asked.get(answer, ())]),)
            self._change(lambda: self._tell(f"{counted(len(clues), 'clue')} for {answer.upper()}."))

        def begin() -> None:
            if (config := load_config()).endpoint:
                ask(Endpoint(config.endpoint, config.endpoint_model))
            else:
                self.app.push_screen(endpoint_form(), ask)

        self._change(begin)

    def _take(self, suggestion: Suggestion, label: str = "taking a clue") -> None:
        """Take a clue as a step of its own, so that undo brings back what was typed."""
        self._keep_typed()
        puzzle, answer, clue = self._session.puzzle, self._answer, suggestion.clue
        if suggestion.is_draft:
            puzzle = edits.with_drafts(puzzle, {answer: clue})
        else:
            puzzle = edits.with_clue(puzzle, answer, clue)
        self._change(lambda: self._session.edit(puzzle, label))

    def _change(self, action: Callable[[], object]) -> None:
        """Do something that may change the clue in the box, or be refused."""
        self._keep_typed()
        self._editing = None
        try:
            action()
        except InputError as error:
            self._tell(str(error), is_warning=True)
        self.show()

    def _tell(self, news: str, is_warning: bool = False) -> None:
        self.app.clear_notifications()
        self.notify(news, severity="warning" if is_warning else "information", markup=False)

    def _blank_slots(self) -> list[int]:
        puzzle, answers = self._session.puzzle, self._session.final_answers
        return [s for s, answer in enumerate(answers) if not (answer and puzzle.clue_or_draft(s))]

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
                self._early[slot] = self._kept

    def _place_early_clues(self) -> None:
        """What was typed early goes to its slot's answer once that is settled."""
        answers = self._session.final_answers
        for slot in [slot for slot in self._early if slot < len(answers) and answers[slot]]:
            if typed := self._early.pop(slot, ""):
                self._write(letters_of(answers[slot]), f"{self._session.puzzle.clue(slot)} {typed}")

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
        slots = self._blank_slots() or self._session.puzzle.drafted_slots
        ahead = [(slot - self._list.cursor - 1) % self._list.count for slot in slots]
        self.action_move(min(ahead, default=0) + 1)

    def action_travel(self, back: bool) -> None:
        verb = "Undid" if back else "Redid"
        self._change(lambda: self._tell(f"{verb} {self._session.travel(back)}."))

    def action_respell(self) -> None:
        if answer := self._session.final_answers[self._list.cursor]:
            self.app.push_screen(spelling_form(self._session, answer))
