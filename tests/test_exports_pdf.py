from collections import Counter
from io import BytesIO
from pathlib import Path

import pytest
import reportlab
from pypdf import PdfReader

from acrostic_tui._formats.pdf import font_files, typesetter
from acrostic_tui._formats.registry import render
from tests.test_exports import QUOTE, puzzle_of

LONG_CLUE = "Kind of lantern that a night watchman might once have carried on his rounds in town"
VERA = Path(reportlab.__file__).parent / "fonts" / "Vera.ttf"


@pytest.fixture(autouse=True)
def only_the_bundled_font(monkeypatch):
    monkeypatch.setattr(font_files, "_font_folders", lambda: [str(VERA.parent)])


def pages_of(export):
    return PdfReader(BytesIO(export.content)).pages


def words_on(*pages):
    return " ".join(word for page in pages for word in page.extract_text().split())


def drawn_on(page):
    """Each string on a page, with where it starts."""

    def visit(operator, operands, matrix, text_matrix):
        if operator == b"Tj":
            drawn.append((operands[0], matrix[4] + text_matrix[4], matrix[5] + text_matrix[5]))

    drawn = []
    page.extract_text(visitor_operand_before=visit)
    return drawn


def assert_within_margins(page):
    places = drawn_on(page)
    width, height = page.mediabox.width, page.mediabox.height
    assert places
    assert all(35 < x < width - 35 and 24 < y < height - 35 for _, x, y in places)


@pytest.mark.parametrize(("paper", "points"), [("letter", 612), ("a4", 595)])
@pytest.mark.parametrize("width", [None, 8, 18, 27])
def test_26_answers_with_long_clues_fit_one_page(paper, points, width):
    export = render(puzzle_of(count=26, clues=[LONG_CLUE] * 26, width=width), "pdf", paper)
    puzzle_page, solution = pages_of(export)
    assert export.warnings == ()
    assert round(puzzle_page.mediabox.width) == points
    assert words_on(puzzle_page).count(LONG_CLUE) == 26
    assert_within_margins(puzzle_page)
    assert_within_margins(solution)


def test_the_solution_is_on_its_own_page():
    puzzle = puzzle_of(clues=["Café “au lait” & <b> — more"], title="Q&A <i>", copyright="© Us")
    front, back = map(words_on, pages_of(render(puzzle, "pdf")))
    for text in ("Q&A <i>", "Café “au lait” & <b> — more (2 wds.)", "CC. __________", "© Us"):
        assert text in front
    for text in ("ICE AGE", "WELL-READ", "The Bookshop", QUOTE):
        assert text in back
        assert text not in front


def test_a_giant_flows_over_pages_and_loses_nothing():
    puzzle = puzzle_of(" ".join([QUOTE] * 6), 110, clues=[LONG_CLUE] * 110)
    pages = pages_of(render(puzzle, "pdf"))
    texts = [words_on(page) for page in pages]
    front = next(index for index, text in enumerate(texts) if "Solution" in text)
    assert " ".join(texts[:front]).count(LONG_CLUE) == 110
    drawn = Counter(text for page in pages[:front] for text, _, _ in drawn_on(page))
    assert all(drawn[b"%d" % number] >= 2 for number in puzzle.places)  # a square and a blank
    for page in pages:
        assert_within_margins(page)


def test_text_longer_than_a_page_is_kept():
    puzzle = puzzle_of(count=20, clues=["zig " * 3000, "q" * 500], copyright="zag " * 300)
    export = render(puzzle, "pdf")
    text = words_on(*pages_of(export))
    assert (text.count("zig"), text.count("zag")) == (3000, 300)
    assert text.count("q") >= 500
    assert any("do not fit one page" in warning for warning in export.warnings)


def test_a_character_is_drawn_from_another_font_or_named():
    export = render(puzzle_of(clues=["Łuk ≠ 漢"] * 29), "pdf")
    assert "Łuk ≠ ?" in words_on(pages_of(export)[0])
    assert export.warnings == ("The PDF has no font for 漢 (U+6F22), and shows ? instead.",)


def test_a_damaged_font_is_passed_over(tmp_path, monkeypatch):
    cut_short, empty = tmp_path / "cut.ttf", tmp_path / "empty.ttf"
    cut_short.write_bytes(VERA.read_bytes()[:50_000])
    empty.write_bytes(b"")
    fonts = [empty, tmp_path / "gone.ttf", cut_short, VERA]
    monkeypatch.setattr(typesetter, "installed_fonts", lambda: {False: fonts})
    assert render(puzzle_of(clues=["Ł"] * 29), "pdf").warnings == ()


def test_squares_too_small_to_write_in_are_warned_of():
    (warning,) = render(puzzle_of(width=50, clues=["x"] * 29), "pdf").warnings
    assert "too small" in warning


def test_the_same_puzzle_gives_the_same_file():
    assert render(puzzle_of(), "pdf") == render(puzzle_of(), "pdf")
