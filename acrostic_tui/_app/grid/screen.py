"""The grid screen."""

from dataclasses import dataclass, replace
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Footer, Static

from acrostic_tui._app.grid.answers import AnswersPane
from acrostic_tui._app.grid.pane import Pane
from acrostic_tui._app.grid.sheet import Sheet
from acrostic_tui._app.grid.squares import SquaresPane
from acrostic_tui._puzzle.grid import MAX_WIDTH, MIN_WIDTH, NumberedPuzzle
from acrostic_tui._puzzle.numbering import clashes, count_clashes


class GridScreen(Screen[None]):
    """The numbered puzzle as a solver will meet it, opening on the answer in `slot`."""

    HELP = """\
Each square has its number and the label of its answer. The highlighted answer's squares are lit.
In a narrow terminal, a number that would touch its neighbour's is left out.
A *clash* is an answer that takes two letters from one word of the quote.

- **Arrows** or the mouse move; **Tab** changes between the answers and the grid.
- **[** and **]** make the grid narrower and wider. Exports use this width.
- **Ctrl+T** hides the solution for a test solve, and shows it again. Type in the answers or in
  the grid. Once every square is filled, wrong letters are marked with **?**.
"""
    AUTO_FOCUS = "AnswersPane"
    DEFAULT_CSS = """
    GridScreen {
        overflow: hidden;
        & > AnswersPane { height: 1fr; overflow-x: hidden; }
        & > #grid-status {
            height: 1;
            padding: 0 1;
            background: $panel;
            text-wrap: nowrap;
            text-overflow: ellipsis;
            &.solved { background: $success-muted; color: $text-success; text-style: bold; }
        }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", "Back"),
        # Priority bindings act at once, so the letters typed right after them are not misread.
        Binding("ctrl+t,t", "test_solve(True)", "Test solve", key_display="^t", priority=True),
        Binding("ctrl+t", "test_solve(False)", "Solution"),
        Binding("ctrl+u", "clear", "Clear"),
        Binding("tab", "app.focus_next", "Switch", priority=True),
        Binding("left_square_bracket", "widen(-1)", "Narrower", show=False),
        Binding("right_square_bracket", "widen(1)", "Width", key_display="[ ]"),
        Binding("question_mark,f1", "app.help", "Help"),
    ]

    @dataclass
    class WidthChosen(Message):
        """The constructor has given the grid another width."""

        width: int

    def __init__(self, puzzle: NumberedPuzzle, slot: int = 0) -> None:
        super().__init__()
        self.sheet = Sheet(puzzle, cursor=1).at_answer(slot)
        answers = [answer.letters for answer in puzzle.answers]
        self._clashes = clashes(puzzle.quote, answers, puzzle.numbering)

    def compose(self) -> ComposeResult:
        yield SquaresPane(self.sheet)
        yield Static(Content(self._status()), id="grid-status")
        yield AnswersPane(self.sheet)
        yield Footer(show_command_palette=False)

    def on_resize(self) -> None:
        self._share_height()

    def on_pane_edited(self, message: Pane.Edited) -> None:
        message.stop()
        self._show(message.edit(self.sheet))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "test_solve":
            return parameters != (self.sheet.testing,)
        return self.sheet.testing or action != "clear"

    def action_back(self) -> None:
        if self.is_active:
            self.dismiss()

    def action_test_solve(self, testing: bool) -> None:
        self._show(replace(self.sheet, testing=testing))
        self.refresh_bindings()

    def action_clear(self) -> None:
        self._show(replace(self.sheet, typed={}))

    def action_widen(self, step: int) -> None:
        width = self.sheet.puzzle.width + step
        if MIN_WIDTH <= width <= MAX_WIDTH:
            self._show(replace(self.sheet, puzzle=self.sheet.puzzle.with_width(width)))
            self._share_height()
            self.post_message(self.WidthChosen(width))

    def _show(self, sheet: Sheet) -> None:
        self.sheet = sheet
        for pane in self.query(Pane):
            pane.show(sheet)
        status = self.query_one("#grid-status", Static)
        status.update(Content(self._status()), layout=False)
        status.set_class(sheet.testing and sheet.is_solved, "solved")

    def _share_height(self) -> None:
        """The whole grid if it leaves room for two answers; a grid that must scroll takes less."""
        squares = self.query_one(SquaresPane)
        lines, wanted = self.size.height - 2, squares.wanted_height(self.size.width)
        squares.styles.height = wanted if wanted <= lines - 4 else max(2, lines // 3 * 2)

    def _status(self) -> str:
        puzzle = self.sheet.puzzle
        news = self._progress() if self.sheet.testing else self._clash_report()
        return f"{news} · {puzzle.width} wide, {len(puzzle.rows)} deep"

    def _progress(self) -> str:
        sheet = self.sheet
        if sheet.is_solved:
            return f"Solved! {sheet.puzzle.credit}"
        if sheet.wrong:
            count = len(sheet.wrong)
            return f"Not yet: {count} {'letter is' if count == 1 else 'letters are'} wrong"
        return f"Test solve · {len(sheet.typed)} of {len(sheet.puzzle.places)} letters"

    def _clash_report(self) -> str:
        answer, count = self.sheet.answer, count_clashes(self._clashes)
        own = ", ".join(
            f"{len(clash.squares)} from {clash.word}"
            for clash in self._clashes
            if clash.slot == self.sheet.slot
        )
        total = "1 clash" if count == 1 else f"{count or 'no'} clashes"
        return f"{answer.label}. {answer.spelling}{f' takes {own}' if own else ''} · {total}"
