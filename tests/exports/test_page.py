"""The playable page, in a real Chromium."""

import os
import shutil
import threading
from functools import partial
from http.server import ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright
from pypdf import PdfReader

from acrostic_tui._exports.registry import render
from solver import letters_of
from tests.exports.test_exports import QUOTE, puzzle_of
from tests.subject.test_model import Quiet

CHROMIUM = os.environ.get("ACROSTIC_TEST_CHROMIUM") or shutil.which("chromium")
HOSTILE = "</script><img src=x onerror=alert(1)> &amp; $x <!--"
PUZZLE = puzzle_of(
    count=24, clues=[f"See *Emma* {HOSTILE}", *["A clue"] * 23], title=HOSTILE, byline=HOSTILE
)
A, B = PUZZLE.answers[:2]
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 664}, "is_mobile": True, "has_touch": True}


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("There is no chromium on the path, and ACROSTIC_TEST_CHROMIUM names none")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(browser, tmp_path):
    """Opens the page. Any error in it, or request from it, fails the test."""
    (path := tmp_path / "p.html").write_bytes(render(PUZZLE, "html").content)
    troubles, contexts = [], []

    def visit(size=DESKTOP, address=None):
        contexts.append(browser.new_context(**size))
        page = contexts[-1].new_page()
        page.on("pageerror", troubles.append)
        page.on("dialog", troubles.append)
        page.on(
            "request", lambda request: request.is_navigation_request() or troubles.append(request)
        )
        page.clock.install()
        page.goto(address or path.as_uri())
        return page

    yield visit
    for context in contexts:
        context.close()
    assert troubles == []


def cell(page, number, view="grid"):
    return page.locator(f'.cell[data-view="{view}"][data-number="{number}"]')


def written(page, numbers, view="grid"):
    return "".join(cell(page, n, view).locator("input").input_value() or "." for n in numbers)


def cursor(page):
    here = page.locator(".cursor")
    return here.get_attribute("data-view"), int(here.get_attribute("data-number"))


def choose(page, menu, item):
    page.locator("summary", has_text=menu).click()
    page.get_by_role("button", name=item).click()


def test_the_file_is_small_and_gives_nothing_away():
    source = render(PUZZLE, "html").content.decode()
    assert len(source.encode()) < 150_000
    for secret in ("shutters", "bookshop", "iceage", "ice age", letters_of(QUOTE)[:12].lower()):
        assert secret not in source.lower()


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_typing_every_answer_solves_it(visit, size):
    page = visit(size)
    assert cursor(page) == ("clues", A.squares[0])
    page.keyboard.type(f"{A.letters}{B.letters[:2]}".lower())
    assert written(page, A.squares) == written(page, A.squares, "clues") == A.letters
    assert page.locator("#credit b").all_inner_texts()[:3] == ["I", "W", ""]
    expect(cell(page, B.squares[2])).to_contain_class("twin")
    expect(cell(page, B.squares[3])).to_contain_class("answer")
    page.keyboard.type("".join(answer.letters for answer in PUZZLE.answers)[8:-1] + "z")
    expect(page.get_by_role("status")).to_contain_text("not yet right")
    assert "shutters" not in page.content()
    page.keyboard.press("ArrowLeft")
    page.keyboard.type(PUZZLE.answers[-1].letters[-1])
    expect(page.locator("#solution")).to_be_in_viewport()
    expect(page.locator("blockquote")).to_have_text(QUOTE)
    expect(page.locator("figcaption")).to_have_text("The Bookshop")


def test_keys_and_clicks_move_as_a_solver_expects(visit):
    page = visit()
    moves = {
        "ArrowRight": ("clues", A.squares[1]),
        "ArrowDown": ("clues", B.squares[1]),
        "Shift+Tab": ("clues", A.squares[0]),
        "Tab": ("clues", B.squares[0]),
        "Backspace": ("clues", A.squares[-1]),
        "Home": ("clues", A.squares[0]),
        "Space": ("grid", A.squares[0]),
    }
    for key, place in moves.items():
        page.keyboard.press(key)
        assert cursor(page) == place, key
    cell(page, 1).click()
    page.keyboard.type("itsawellré")
    page.keyboard.press("Backspace")
    assert written(page, range(1, 12)) == "ITSAWELLR.."
    cell(page, 1).click()
    page.keyboard.press("ArrowDown")
    assert cursor(page) == (
        "grid",
        next(row[0].number for row in PUZZLE.rows[1:] if row[0].is_letter),
    )
    page.locator("li p").nth(1).click()
    assert cursor(page)[1] in B.squares
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Pencil")).to_be_focused()


def test_pencil_check_reveal_and_undo(visit):
    page = visit()
    page.keyboard.type("i.x.")
    expect(cell(page, A.squares[1])).to_contain_class("pencil")
    choose(page, "Check", "Check answer")
    expect(page.locator("#grid .wrong")).to_have_attribute("data-number", str(A.squares[1]))
    choose(page, "Reveal", "Reveal letter")
    page.keyboard.type("q")
    assert written(page, A.squares) == "IXE..."
    choose(page, "Reveal", "Reveal answer")
    assert written(page, A.squares + B.squares[:1]) == "ICEAGE."
    choose(page, "Reveal", "Reveal all")
    page.get_by_role("dialog").get_by_role("button", name="Reveal").click()
    expect(page.locator("#solution")).to_contain_text("revealed")
    for _ in range(3):
        page.keyboard.press("Control+z")
    assert written(page, A.squares) == "IX...." and "shutters" not in page.content()
    page.keyboard.press("Control+y")
    assert written(page, A.squares) == "IXE..."


def test_progress_and_the_timer_are_kept_for_each_puzzle(visit, tmp_path):
    page = visit()
    page.keyboard.type("ice")
    page.clock.run_for(65_000)
    page.reload()
    assert written(page, A.squares) == "ICE..."
    expect(page.locator("#timer")).to_contain_text("1:")
    page.locator("#timer").click()
    expect(page.locator("#timer")).to_have_text("Timer")
    (tmp_path / "p.html").write_bytes(render(puzzle_of(count=25), "html").content)
    page.reload()
    assert not any(page.locator("input").evaluate_all("all => all.map(each => each.value)"))


def test_it_works_in_a_frame_on_a_host_where_storage_is_blocked(visit, tmp_path):
    frame = '<iframe sandbox="allow-scripts" src="p.html" width="800" height="600"></iframe>'
    (tmp_path / "blog.html").write_text(
        f'<link rel="icon" href="data:,"><div style="height:900px"></div>{frame}'
    )
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        page = visit(address=f"http://127.0.0.1:{server.server_port}/blog.html")
        server.shutdown()
    inner = page.frames[1]
    assert page.evaluate("scrollY") == 0
    assert inner.evaluate("() => { try { localStorage.length } catch { return true } }")
    cell(inner, A.squares[0], "clues").click()
    page.keyboard.type("ice")
    assert written(inner, A.squares) == "ICE..."


def test_a_phone_has_a_keyboard_and_keeps_the_clue_and_its_square_in_view(visit):
    page = visit(PHONE)
    for name in ("I", "X", "Erase", "C"):
        page.locator("#keyboard").get_by_role("button", name=name, exact=True).tap()
    assert written(page, A.squares) == "IC...."
    for _ in range(6):
        page.get_by_role("button", name="Previous clue").tap()
        for part in (
            page.locator("li.current"),
            page.locator("#grid .twin"),
            page.locator("#keyboard"),
        ):
            expect(part).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    for menu in page.locator("summary").all():
        menu.tap()
        for item in page.locator("details[open] button").all():
            expect(item).to_be_in_viewport(ratio=1)
        menu.tap()
    assert cell(page, 1).bounding_box()["width"] >= 23


def test_text_stays_text_and_every_cell_has_a_name(visit):
    page = visit()
    assert (
        page.title()
        == page.locator("h1").inner_text()
        == page.locator("#byline").inner_text()
        == HOSTILE
    )
    group = page.get_by_role("group", name=f"A. See Emma {HOSTILE} (2 wds.)")
    expect(
        group.get_by_role("textbox", name=f"Answer A, letter 1 of 6, square {A.squares[0]}")
    ).to_be_focused()
    assert page.locator("li i").all_inner_texts() == ["Emma"] and not page.locator("img").count()


def test_it_is_dark_when_asked_and_prints_whole_on_white(visit, tmp_path):
    page = visit(DESKTOP | {"color_scheme": "dark"})
    paper = "Number(getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0])"
    assert page.evaluate(paper) < 60
    page.pdf(path=tmp_path / "p.pdf")
    [sheet] = PdfReader(tmp_path / "p.pdf").pages
    assert sheet.extract_text().count("A clue") == 23 and "Reveal" not in sheet.extract_text()
    page.emulate_media(media="print")
    assert page.evaluate(paper) == 255
