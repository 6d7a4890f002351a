"""Phones, and paper."""

import base64
import io
import re
from collections import Counter
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.exports.page.solver import HOSTILE, A, B, cell, hinted, only_in
from tests.exports.test_exports import puzzle_of

NEWSPAPER = hinted(puzzle_of(count=24, clues=["A clue"] * 24, title=HOSTILE, byline=HOSTILE))
SIZE = "(it) => Number.parseFloat(getComputedStyle(it).fontSize)"
BOX = "(it) => it.getBoundingClientRect().toJSON()"


@pytest.fixture
def emulate(visitor):
    """Sends Chromium's own commands, and takes their effects away afterwards."""

    def emulate(command, **settings):
        visitor.driver.execute_cdp_cmd(command, settings)

    yield emulate
    emulate("Emulation.clearDeviceMetricsOverride")
    emulate("Emulation.setTouchEmulationEnabled", enabled=False)
    emulate("Emulation.setSafeAreaInsetsOverride", insets={})
    emulate("Emulation.setEmulatedMedia", media="", features=[])


def as_phone(emulate, width, height):
    size = {"width": width, "height": height, "deviceScaleFactor": 1}
    emulate("Emulation.setDeviceMetricsOverride", mobile=True, **size)
    emulate("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=2)


def assert_numbers_are_readable(solver):
    assert min(solver.each(".cell small", SIZE)) >= 10
    assert not any(solver.each("#grid small", "(it) => it.scrollWidth > it.clientWidth + 1"))


@pytest.mark.parametrize("size", [(320, 520), (360, 640), (568, 260), (640, 300)], ids=str)
def test_a_phone_shows_all_that_play_needs(visitor, size):
    solver = visitor.on_phone(*size, NEWSPAPER)
    assert solver.sees("#welcome button")
    solver.tap("I", "X", "Erase", "C", "Next clue")
    assert solver.written(NEWSPAPER.answers[0].squares) == "IC...."
    for _ in range(2):
        for part in ("li.current", "#grid .twin", "#keyboard button", "#credit", "#tools > *"):
            assert solver.sees(part), part
        solver.tap("Previous clue", "Previous clue")
    page = "const it = document.documentElement; return [it.scrollWidth, it.scrollHeight]"
    assert tuple(solver.run(page)) == size
    assert min(solver.each("input", SIZE)) >= 16
    assert solver.find(cell(1)).rect["width"] >= 23
    assert_numbers_are_readable(solver)
    for menu in (1, 2, 3):
        solver.click(f"details:nth-of-type({menu}) summary")
        assert solver.sees("details[open] button"), menu
    solver.click("[data-do='open help']")
    assert "Tap" in solver.texts("#help dt")
    assert solver.sees("#help button")


def test_a_laptop_shows_each_squares_number_and_label(visitor):
    frame = "<iframe src=puzzle.html width=1200 height=600></iframe>"
    solver = visitor.embed(frame, puzzle := puzzle_of(count=29))
    assert solver.texts("#grid small span + span") == [
        square.label for square in puzzle.squares if square.is_letter
    ]
    assert_numbers_are_readable(solver)
    assert not solver.text("#keyboard")


def test_a_key_acts_once_for_a_screen_reader_too(visitor):
    solver = visitor.on_phone(360, 640)
    solver.tap("I")
    solver.run("document.querySelector('[data-key=I]').click()")
    solver.tap("Switch between the clues and the grid")
    assert (solver.written(A.squares), solver.cursor) == ("II....", ("grid", A.squares[2]))


@only_in("chromium")
def test_taps_of_two_thumbs_may_overlap(visitor, emulate):
    as_phone(emulate, 390, 664)
    solver, held = visitor.open(), []
    for finger, letter in enumerate("ICEAGEWEL"):
        [key] = solver.each(f"[data-key={letter}]", BOX)
        held.append({"x": key["x"] + 15, "y": key["y"] + 15, "id": finger})
        emulate("Input.dispatchTouchEvent", type="touchStart", touchPoints=held)
        if len(held) == 2:
            emulate("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[held.pop(0)])
    emulate("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
    emulate("Input.dispatchTouchEvent", type="touchStart", touchPoints=held)
    emulate("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
    assert solver.written(A.squares + B.squares) == "ICEAGEWELL...."


@only_in("chromium")
def test_nothing_is_under_a_notch(visitor, emulate):
    as_phone(emulate, 844, 340)
    emulate("Emulation.setSafeAreaInsetsOverride", insets={"left": 47, "right": 47, "bottom": 21})
    boxes = visitor.open().each("h1, summary, #grid, li, #keyboard button", BOX)
    assert min(box["left"] for box in boxes) >= 47
    assert max(box["right"] for box in boxes) <= 844 - 47
    assert 0 < boxes[-1]["bottom"] <= 340 - 21


@only_in("chromium")
def test_the_manuals_frame_fits_a_phone(visitor, emulate):
    manual = (Path(__file__).parents[3] / "docs" / "exports.md").read_text("utf-8")
    as_phone(emulate, 360, 560)
    [frame] = re.findall(r"(?s)<iframe.*?</iframe>", manual)
    solver = visitor.embed(f'<meta name="viewport" content="width=device-width">{frame}')
    assert solver.run("return innerHeight") < 560
    assert solver.sees("#keyboard button")


def printed(solver):
    pages = PdfReader(io.BytesIO(base64.b64decode(solver.driver.print_page()))).pages
    return [page.extract_text() for page in pages]


@only_in("chromium", "firefox")
def test_it_prints_on_one_sheet_blank_or_not_and_never_a_dialog(visitor):
    solver = visitor.open(NEWSPAPER)
    solver.run("window.prints = 0; window.print = () => { window.prints += 1 }")
    [fresh] = printed(solver)
    assert len(re.findall(r"A\sclue", fresh)) == 24
    assert not re.search("Reveal|Hint|Got it", fresh)
    solver.type("zzzzzz")
    solver.choose("Easier clue")
    solver.choose("Print blank")
    assert printed(solver) == [fresh]
    solver.choose("Print with my letters")
    assert solver.run("return window.prints") == 2
    solver.choose("How to play")
    [begun] = printed(solver)
    assert begun.count("Z") == fresh.count("Z") + 12
    assert "glaciers" in begun and "Backspace" not in begun


@only_in("chromium")
def test_paper_is_white_in_the_dark_and_has_no_lone_blank(visitor, emulate):
    dark = [{"name": "prefers-color-scheme", "value": "dark"}]
    paper = "return Number(getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0])"
    emulate("Emulation.setEmulatedMedia", features=dark)
    solver = visitor.open(puzzle_of(count=13))
    assert solver.run(paper) < 60
    emulate("Emulation.setEmulatedMedia", media="print", features=dark)
    assert solver.run(paper) == 255
    wrapped = 0
    for width in range(640, 900, 40):
        as_phone(emulate, width, 900)
        tops = "(it) => [...it.querySelectorAll('.cell')].map((blank) => blank.offsetTop)"
        for lines in map(Counter, solver.each(".blanks", tops)):
            assert min(lines.values()) > 1
            wrapped += len(lines) > 1
    assert wrapped
