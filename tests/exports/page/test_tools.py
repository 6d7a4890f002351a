"""The page's text, menus, hints and frames."""

import pytest

from acrostic_tui._exports.registry import render
from solver import letters_of
from tests.exports.page.solver import HINT, HOSTILE, PUZZLE, QUOTE, UNHINTED, A, B, cell


def test_the_file_is_small_and_gives_nothing_away():
    source = render(PUZZLE, "html").content.decode()
    assert len(source.encode()) < 100_000
    secrets = "shutters", "bookshop", "iceage", "ice age", "glaciers", "shop window"
    for secret in (*secrets, letters_of(QUOTE)[:12].lower()):
        assert secret not in source.lower()


def test_text_stays_text_and_every_cell_has_a_name(solver):
    assert [solver.driver.title, *solver.texts("h1, #byline")] == [HOSTILE] * 3
    assert solver.focus == f"Answer A, letter 1 of 6, square {A.squares[0]}"
    name = "(it) => document.getElementById(it.getAttribute('aria-labelledby')).textContent"
    assert solver.each(".blanks", name)[0] == f"A. See Emma {HOSTILE} (2 wds.)"
    assert solver.texts("li i") == ["Emma"]
    assert not solver.count("img")


def test_a_newcomer_is_told_how_it_works_once(solver):
    assert solver.sees("#welcome")
    assert (welcome := solver.text("#welcome p")).count(".") == 2
    solver.type("i")
    assert not solver.text("#welcome")
    solver.open(UNHINTED.with_width(9)).type("{BACKSPACE}")
    solver.reload()
    assert not solver.text("#welcome")
    solver.choose("How to play")
    assert welcome in solver.text("#help")


def test_pencil_reveal_and_undo(solver):
    solver.type("i")
    solver.click("#pencil")
    solver.type("x")
    assert solver.marked("pencil") == {A.squares[1]}
    solver.choose("Reveal letter")
    solver.type("q")
    assert solver.written(A.squares) == "IXE..."
    solver.choose("Reveal answer")
    assert solver.written(A.squares + B.squares[:1]) == "ICEAGE."
    solver.choose("Reveal all")
    solver.confirm()
    assert f"with {len(PUZZLE.places) - 1} letters revealed" in solver.text("#solution h2")
    solver.type("{CONTROL+z}" * 3)
    assert solver.written(A.squares) == "IX...."
    assert "shutters" not in solver.driver.page_source
    solver.type("{CONTROL+y}")
    assert solver.written(A.squares) == "IXE..."


def test_a_hint_is_given_when_asked_for_and_counted(solver):
    assert "glaciers" not in solver.driver.page_source
    solver.type("{ENTER}")
    assert not solver.text("li button")
    solver.choose("Easier clue")
    assert solver.news == "Answer B has no easier clue."
    solver.type("{UP}")
    solver.click("li button")
    assert solver.texts(".hint") == [f"Hint: {HINT.replace('*', '')}"]
    solver.type("i")
    solver.choose("Reveal all")
    solver.confirm()
    assert ", with 1 hint and" in solver.text("#solution h2")
    solver.choose("Start again")
    solver.confirm()
    assert "glaciers" not in solver.driver.page_source
    solver.click("#undo")
    assert ", with 1 hint and" in solver.text("#solution h2")


def test_a_puzzle_without_hints_speaks_of_none(visitor):
    solver = visitor.open(UNHINTED)
    solver.click("details:nth-of-type(2) summary")
    assert solver.texts("details[open] button")[0] == "Reveal letter"
    solver.choose("How to play")
    assert "hint" not in solver.text("body").lower()


def test_the_menus_take_the_arrow_keys(solver):
    solver.type("x")
    for keys, focus in [
        ("{ESCAPE}", "Pencil"),
        ("{RIGHT}{RIGHT}{DOWN}", "Check letter"),
        ("{UP}", "Check all"),
        ("{RIGHT}{DOWN}{DOWN}", "Reveal letter"),
        ("{END}", "Reveal all"),
        ("{LEFT}{HOME}{DOWN}", "Check answer"),
    ]:
        solver.type(keys)
        assert solver.focus == focus
    solver.type("{ENTER}")
    assert (solver.marked("wrong"), solver.count("details[open]")) == ({A.squares[0]}, 0)
    solver.click("details:last-child summary")
    solver.type("{DOWN}{ENTER}")
    assert solver.sees("#help h2")
    solver.type("{ESCAPE}")
    solver.until(lambda: solver.focus.startswith("Answer A, letter 2"))


@pytest.mark.parametrize(
    ("sandbox", "is_foreign", "is_kept", "prints"),
    [
        ("", True, True, True),
        ('sandbox="allow-scripts"', False, False, False),
        ('sandbox="allow-scripts allow-same-origin"', False, True, False),
        ('sandbox="allow-scripts allow-same-origin"', True, True, False),
        ('sandbox="allow-scripts allow-same-origin allow-modals"', False, True, True),
    ],
)
def test_in_a_frame_it_offers_only_what_works(visitor, sandbox, is_foreign, is_kept, prints):
    address = visitor.site.other if is_foreign else visitor.site.address
    frame = f'<iframe {sandbox} src="{address}/puzzle.html" width=900 height=600></iframe>'
    solver = visitor.embed(frame)
    assert ("not being kept" in solver.text("#unkept")) != is_kept
    solver.click(cell(A.squares[0], "clues"))
    solver.type("ice")
    assert solver.written(A.squares) == "ICE..."
    solver.click("details:last-child summary")
    assert ("Print" in solver.text("details[open]")) == prints


def test_a_frame_takes_neither_the_focus_nor_the_scrolling_of_its_page(visitor):
    solver = visitor.embed('<div style="height: 2000px"></div><iframe src=puzzle.html></iframe>')
    assert solver.run("return [parent.scrollY, document.activeElement.localName]") == [0, "body"]
