"""The start screen's list of puzzles, with its search box."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.message import Message
from textual.widgets import Input

from acrostic_tui._app.background import Background
from acrostic_tui._app.rows import Cell, RowList, fit
from acrostic_tui._puzzle.searching import matches
from acrostic_tui._store.openable import Openable, examples, own_puzzles


class _Rows(RowList, can_focus=False):
    shown: Sequence[Openable] = ()

    def cells(self, index: int, width: int) -> list[Cell]:
        name, about, state, *_ = self.shown[index]
        room = width - len(state) - 2
        name = fit(name, room // 2 if about else room).rstrip()
        look = "good" if state.startswith("published") else "muted"
        return [
            (name, ""),
            (fit(f"  {about}", room - cell_len(name)), "muted"),
            (f" {state}", look),
        ]


class PuzzleList(Vertical):
    """Typing searches, and the arrows and Enter choose."""

    DEFAULT_CSS = """
    PuzzleList {
        height: 1fr;
        min-height: 6;
        border: round $foreground 30%;
        border-title-color: $foreground;
        &:focus-within { border: round $primary; }
        & > Input { margin: 0 1; background: transparent; }
        & > Input:focus { background-tint: transparent; }
        & > RowList { height: 1fr; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "steer(-1)", show=False),
        Binding("down", "steer(1)", show=False),
        Binding("home", "steer(-99999)", show=False, priority=True),
        Binding("end", "steer(99999)", show=False, priority=True),
        Binding("pageup", "steer(-8)", show=False),
        Binding("pagedown", "steer(8)", show=False),
    ]

    @dataclass
    class Chosen(Message):
        puzzle: Openable

    def __init__(self) -> None:
        super().__init__()
        self.search = Input(placeholder="Search by word, author or answer", compact=True)
        self._rows, self._all = _Rows(), list[Openable]()
        self._rows.empty_text = "Looking…"
        self._is_chosen_early = False

    def compose(self) -> ComposeResult:
        yield from (self.search, self._rows)

    def on_mount(self) -> None:
        # Years of puzzles take a moment to read, which the first frame should not wait for.
        Background(self, lambda cause: self._fill([], cause)).run(
            own_puzzles, lambda found: self._fill(*found)
        )

    def _fill(self, own: list[Openable], trouble: str | None) -> None:
        self._all, self._rows.empty_text = [*own, *examples()], "Nothing matches."
        self.border_title = f"Or {'reopen a puzzle, or ' * bool(own)}try an example"
        if trouble:
            self.notify(trouble, severity="warning", timeout=10, markup=False)
        self._filter()
        if self._is_chosen_early:
            self._choose()

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        self._filter()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        self._choose()

    def on_row_list_chosen(self) -> None:
        self._choose()

    def on_click(self) -> None:
        self.search.focus()

    def on_descendant_focus(self) -> None:
        self._rows.add_class("live")

    def on_descendant_blur(self) -> None:
        self._rows.remove_class("live")

    def action_steer(self, step: int) -> None:
        self._rows.action_move(step)

    def _filter(self) -> None:
        self._rows.shown = [each for each in self._all if matches(each.text, self.search.value)]
        self._rows.set_count(len(self._rows.shown), 0)

    def _choose(self) -> None:
        self._is_chosen_early = not self._all
        if self._rows.shown:
            self.post_message(self.Chosen(self._rows.shown[self._rows.cursor]))
