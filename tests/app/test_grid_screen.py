import re

import pytest
from textual.app import App

from acrostic_tui._app.grid.answers import AnswersPane
from acrostic_tui._app.grid.screen import GridScreen
from acrostic_tui._app.grid.sheet import Sheet
from acrostic_tui._app.grid.squares import SquaresPane
from acrostic_tui._puzzle.grid import MIN_WIDTH
from tests.exports.test_exports import QUOTE, numbered_puzzle, puzzle_of
from tests.pilot import User

# ITS A WELL-RE
# AD CAT
TINY = numbered_puzzle(
    quote="It's a well-read cat.",
    credit="C. A. D.",
    answers=["crew", "atlas", "detail"],
    clues=["Rowers [sic] [/]", "Maps", ""],
    numbering=((13, 9, 6, 5), (4, 15, 7, 14, 3), (12, 10, 2, 11, 1, 8)),
    width=13,
)


class Host(App):
    BINDINGS = (("q", "quit", "Quit"),)

    def __init__(self, puzzle=TINY, slot=0):
        super().__init__()
        self.grid = GridScreen(puzzle, slot)
        self.widths = []

    def on_mount(self):
        self.push_screen(self.grid)

    def on_grid_screen_width_chosen(self, message):
        self.widths.append(message.width)

    def lines(self, pane):
        widget = self.grid.query_one(pane)
        return [widget.render_line(y) for y in range(widget.size.height)]

    def text(self, pane):
        return " ".join(word for line in self.lines(pane) for word in line.text.split())

    @property
    def status(self):
        return str(self.grid.query_one("#grid-status").content)

    @property
    def lit(self):
        """The numbers of the squares in reverse video, which needs no colour."""
        tops = self.lines(SquaresPane)[::2]
        return {int(s.text.split()[0]) for line in tops for s in line if s.style.reverse}


def test_the_cursor_moves_by_answer_and_by_grid():
    sheet = Sheet(TINY, cursor=5)
    assert sheet.along_answer(1).cursor == 4
    assert sheet.at(0).cursor == 1
    assert sheet.at(2).down_grid(1).cursor == 12
    assert sheet.at(10).down_grid(1).cursor == 15  # the nearest, with none straight below
    assert sheet.down_grid(-1) == sheet
    assert sheet.at_answer(99).slot == 2


async def test_the_highlighted_answer_is_lit_and_clues_stay_text():
    async with (app := Host(slot=1)).run_test(size=(100, 24)) as pilot:
        assert app.lit == {4, 15, 7, 14, 3}
        await pilot.press("up")
        assert app.lit == {13, 9, 6, 5}
        assert "A [C] R E W Rowers [sic] [/] 13 9 6 5" in app.text(AnswersPane)
        assert "A. crew takes 3 from WELL-READ" in app.status
        await pilot.press("escape")
        assert app.screen is not app.grid


async def test_a_test_solve_from_the_answers():
    async with (app := Host()).run_test() as pilot:
        await pilot.press("ctrl+t")
        assert "crew" not in app.status
        assert "W" not in app.text(SquaresPane) + app.text(AnswersPane)
        await pilot.press(*"crew")
        assert "W" in app.text(SquaresPane)
        await pilot.press(*"atlasdetaiq")
        assert "1 letter is wrong" in app.status
        assert "Q?" in app.text(SquaresPane)
        await pilot.press("backspace", "L")
        assert app.status.startswith("Solved!")
        await pilot.press("ctrl+u")
        assert "0 of 15" in app.status


async def test_a_test_solve_from_the_grid_survives_a_look_at_the_solution():
    async with (app := Host()).run_test() as pilot:
        await pilot.press("t", "tab", "home", *["left"] * 3, *"its a", "backspace")
        assert app.grid.sheet.typed == {1: "I", 2: "T", 3: "S"}
        assert "___ ___ T ___ I ___" in app.text(AnswersPane)
        await pilot.press("ctrl+t", "x", "delete")
        assert "D E T A I L" in app.text(AnswersPane)
        await pilot.press("ctrl+t")
        assert "3 of 15" in app.status


async def test_the_width_changes_within_its_limits():
    async with (app := Host(TINY.with_width(MIN_WIDTH + 1))).run_test() as pilot:
        await pilot.press("[", "[", "]", "]")
        assert app.widths == [MIN_WIDTH, MIN_WIDTH + 1, MIN_WIDTH + 2]
        assert len(app.lines(SquaresPane)) == 2 * len(app.grid.sheet.puzzle.rows) == 8


async def test_a_click_moves_the_cursor():
    async with (app := Host()).run_test() as pilot:
        await pilot.click(SquaresPane, offset=(app.lines(SquaresPane)[2].text.index("14"), 3))
        assert (app.grid.sheet.cursor, type(app.focused)) == (14, SquaresPane)
        await pilot.click(SquaresPane, offset=(70, 3))  # a black square
        assert app.grid.sheet.cursor == 14
        await pilot.click(AnswersPane, offset=(app.lines(AnswersPane)[5].text.index("11"), 4))
        assert (app.grid.sheet.cursor, type(app.focused)) == (11, AnswersPane)


async def test_a_newspaper_grid_is_whole_at_80_by_24():
    async with (app := Host(puzzle_of(count=26), slot=25)).run_test() as pilot:
        await User(pilot).until(lambda: "Clue 25" in app.text(AnswersPane))
        squares = app.grid.query_one(SquaresPane)
        await User(pilot).until(lambda: squares.max_scroll_x == squares.max_scroll_y == 0)


@pytest.mark.parametrize(("columns", "least"), [(80, 125), (112, 171)])
async def test_square_numbers_never_run_together(columns, least):
    puzzle = puzzle_of(count=26)
    async with (app := Host(puzzle)).run_test(size=(columns, 36)) as pilot:

        def numbers():
            tops = " ".join(line.text for line in app.lines(SquaresPane)[::2])
            return [int(digits) for digits in re.findall(r"\d+", tops)]

        for answer in puzzle.answers[:4]:
            await User(pilot).until(lambda own=answer.squares: set(own) <= set(numbers()))
            assert numbers() == sorted(set(numbers()) & set(puzzle.places))
            assert len(numbers()) >= least
            await pilot.press("down")


@pytest.mark.parametrize("size", [(60, 20), (20, 6), (1, 1)])
async def test_a_giant_scrolls_to_the_cursor_after_any_size(size):
    giant = puzzle_of(" ".join([QUOTE] * 6), 110)
    async with (app := Host(giant)).run_test(size=size) as pilot:
        await pilot.press("end", "]", "tab", "end")
        await pilot.resize_terminal(70, 22)
        letter = app.grid.sheet.letter(app.grid.sheet.cursor)
        await User(pilot).until(lambda: f"[{letter}]" in app.text(SquaresPane))
        await User(pilot).until(lambda: f"({letter})" in app.text(AnswersPane))
