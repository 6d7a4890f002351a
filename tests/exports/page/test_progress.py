"""What a solver has done is kept."""

import json
from dataclasses import replace
from pathlib import Path

from tests.app.test_grid_screen import TINY
from tests.exports.page.solver import PUZZLE, QUOTE, A, B, C
from tests.exports.test_exports import puzzle_of

AB = A.squares + B.squares
# The browser's storage, as the first release's page left it after some play at TINY.
RELEASED = json.loads((Path(__file__).parents[2] / "samples" / "progress-1.json").read_text())


def with_storage(visitor, items):
    visitor.run("Object.assign(localStorage, arguments[0])", items)
    return visitor.open(TINY)


def seconds(solver):
    minutes, rest = solver.text("#timer").split(":")
    return 60 * int(minutes) + int(rest)


def test_progress_from_the_first_release_loads_whole(visitor):
    solver = with_storage(visitor, RELEASED)
    for _ in range(2):
        assert solver.written(TINY.numbering[0] + TINY.numbering[1]) == "CRXWAT..."
        marks = [solver.marked(mark) for mark in ("pencil", "wrong", "revealed")]
        assert marks == [{4, 15}, {6}, {5}]
        assert solver.text("#timer") == "Timer"
        solver.type("{ENTER}{ENTER}d")  # The new page saves it again.
        solver.reload()
    solver.click("#timer")
    assert 754 <= seconds(solver) < 900


def test_damaged_progress_is_an_empty_puzzle(visitor):
    [key] = RELEASED
    place = '{"view": "grid", "number": 99}'
    for damaged in ("{", '{"letters": "AB"}', "7"):
        visitor.show("")
        solver = with_storage(visitor, {key: damaged, f"{key}-place": place})
        assert (solver.written(TINY.places), solver.cursor) == ("." * 15, ("clues", 13))


def test_a_reload_keeps_letters_marks_hints_the_cursor_and_the_history(solver):
    solver.choose("Reveal letter")
    solver.type("{RIGHT}x{LEFT}{RIGHT}.ea")
    solver.choose("Check answer")
    solver.choose("Easier clue")
    solver.type("g{CONTROL+z}")
    solver.reload()
    assert solver.written(A.squares) == "IXEA.."
    assert solver.marked("revealed") == {A.squares[0]}
    assert solver.marked("wrong") == {A.squares[1]}
    assert solver.marked("pencil") == set(A.squares[2:4])
    assert "glaciers" in solver.text("li.current")
    assert solver.cursor == ("clues", A.squares[4])
    solver.type("{CONTROL+y}e")
    assert solver.written(A.squares) == "IXEAGE"
    assert solver.marked("pencil") == set(A.squares[2:])
    solver.type("{CONTROL+z}" * 4)
    assert (solver.written(A.squares), solver.marked("wrong")) == ("IXE...", set())


def test_progress_belongs_to_the_fill_and_not_to_its_clues(solver):
    solver.type("ice")
    solver.open(puzzle_of(QUOTE, count=10))
    assert set(solver.written(PUZZLE.places)) == {"."}
    solver.open(replace(PUZZLE, answers=(replace(A, clue="Corrected"), *PUZZLE.answers[1:])))
    assert solver.written(A.squares) == "ICE..."


def test_undoing_start_again_brings_back_the_letters_and_the_time(visitor):
    solver = with_storage(visitor, RELEASED)
    solver.click("#timer")
    before = solver.written(TINY.places), solver.marked("pencil")
    solver.choose("Start again")
    solver.confirm()
    assert solver.written(TINY.places) == "." * 15
    assert seconds(solver) < 754
    solver.click("#undo")
    assert (solver.written(TINY.places), solver.marked("pencil")) == before
    restored = seconds(solver)
    assert restored >= 754
    solver.until(lambda: seconds(solver) > restored)


# A tab that the browser has put to sleep hears of nothing.
_SLEEP = """for (const type of ["storage", "focus", "pageshow"]) {
    addEventListener(type, (event) => event.stopImmediatePropagation(), true);
}"""


def test_two_tabs_keep_each_others_letters(solver):
    driver, first = solver.driver, solver.driver.current_window_handle

    def go_to(tab, letters):
        driver.switch_to.window(tab)
        solver.until(lambda: letters in solver.run("return Object.values(localStorage).join()"))

    def saved():
        return solver.written(PUZZLE.places).replace(".", " ")

    solver.type("ice")
    solver.run(_SLEEP)
    driver.switch_to.new_window("tab")
    second = driver.current_window_handle
    solver.open()
    assert solver.cursor == ("clues", A.squares[3])
    solver.click("li:nth-child(2) p")
    solver.type("well{UP}{HOME}{RIGHT}{RIGHT}y")
    go_to(first, saved())
    solver.type("{CONTROL+z}{ENTER}{ENTER}q")  # Its E has since been written over.
    assert solver.written(AB + C.squares[:1]) == "ICY...WELL....Q"
    go_to(second, saved())
    solver.until(lambda: solver.written(AB + C.squares[:1]) == "ICY...WELL....Q")
    solver.reload()
    assert solver.cursor == ("clues", A.squares[3])


def test_a_change_starts_from_what_is_saved_even_if_no_news_of_it_came(solver):
    solver.run(
        """const key = Object.keys(localStorage).find((key) => /-[0-9a-f]{16}$/.test(key));
        const saved = JSON.parse(localStorage[key]);
        localStorage[key] = JSON.stringify({ ...saved, letters: ` Q${saved.letters.slice(2)}` });
        document.activeElement.dispatchEvent(
            new KeyboardEvent("keydown", { key: "i", bubbles: true }));"""
    )
    solver.reload()
    assert solver.written([2, A.squares[0]]) == "QI"


def test_when_storage_fills_up_play_goes_on_and_the_solver_is_told(solver):
    solver.type("ic")
    assert not solver.text("#unkept")
    solver.run("Storage.prototype.setItem = () => { throw new DOMException('Full') }")
    solver.type("eage")
    assert solver.written(A.squares) == "ICEAGE"
    assert "not being kept" in solver.text("#unkept")
