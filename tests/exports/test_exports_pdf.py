import re
from collections import Counter
from io import BytesIO
from pathlib import Path

import pytest
import reportlab
from pypdf import PdfReader

from acrostic_tui._exports.pdf import font_files, typesetter
from acrostic_tui._exports.pdf.booklet import Booklet, as_booklet
from acrostic_tui._exports.registry import Part, render
from acrostic_tui._exports.typography import typeset
from acrostic_tui._system.errors import InputError
from tests.exports.test_exports import QUOTE, puzzle_of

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
    for text in (
        "ICE AGE",
        "WELL-READ",
        "The Bookshop",
        QUOTE.replace("'", "’").replace("--", "—"),
    ):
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


def test_a_character_is_drawn_from_another_font_or_refused():
    assert "Łuk ≠ 3" in words_on(pages_of(render(puzzle_of(clues=["Łuk ≠ 3"] * 29), "pdf"))[0])
    for character in "漢א🐈":
        with pytest.raises(InputError, match=f"cannot show {character}"):
            render(puzzle_of(clues=[character] * 29), "pdf")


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


def test_the_puzzle_or_its_solution_alone():
    both = [words_on(page) for page in pages_of(render(puzzle_of(), "pdf"))]
    alone = [pages_of(render(puzzle_of(), "pdf", part=p)) for p in (Part.PUZZLE, Part.SOLUTION)]
    assert [words_on(*pages) for pages in alone] == both
    assert "A. ICE AGE" in render(puzzle_of(), "text", part=Part.SOLUTION).content.decode()


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        (""" "Say 'hi,'" she said--twice""", " “Say ‘hi,’” she said—twice"),
        ("Rock 'n' roll of the '50s - it's 'tops'", "Rock ’n’ roll of the ’50s – it’s ‘tops’"),
        ('*"Emma"* and "*Emma*" (5\'2")', "*“Emma”* and “*Emma*” (5′2″)"),
        ("well-read ___ -----", "well-read ___ -----"),
    ],
)
def test_print_has_curly_quotes_and_real_dashes(typed, printed):
    assert typeset(typed) == printed


def test_a_booklets_inner_margin_is_the_wider():
    content = as_booklet([puzzle_of()] * 2, Booklet("Winter Book", "", "letter", False))
    edges = []
    for page in PdfReader(BytesIO(content)).pages[1:3]:
        page.extract_text(visitor_text=lambda text, at, *_: text.strip() and edges.append(at[4]))
        edges.append(None)
    assert edges[edges.index(None) + 1] - edges[0] == 18


def test_a_grid_faces_its_clues_when_a_puzzle_takes_two_pages():
    short, long = puzzle_of("a cat", 2, ()), puzzle_of(count=24, clues=[LONG_CLUE] * 24)
    content = as_booklet([short, long], Booklet("Winter Book", "", "6x9", False))
    texts = [words_on(page) for page in PdfReader(BytesIO(content)).pages]
    assert texts[1].startswith("Puzzle 1") and texts[2] == "3"
    assert texts[3].startswith("Puzzle 2") and "lantern" in texts[4]


def test_italics_change_the_font():
    fonts = {}
    page = pages_of(render(puzzle_of(clues=["Odd *Mr. Toad* now"], title="*Big* one"), "pdf"))[0]
    page.extract_text(
        visitor_text=lambda text, _, __, font, ___: fonts.setdefault(
            text.strip(), font and font["/BaseFont"]
        )
    )
    assert (fonts["Odd"], fonts["Toad"], fonts["Big"]) == (
        "/Times-Roman",
        "/Times-Italic",
        "/Times-BoldItalic",
    )


@pytest.mark.parametrize(
    ("paper", "is_large", "width"),
    [("a4", False, 595), ("6x9", False, 432), ("letter", True, 612), ("110x178mm", True, 312)],
)
def test_a_booklet(paper, is_large, width):
    puzzles = [
        puzzle_of(count=24, clues=[LONG_CLUE[:50]] * 24, title=title) for title in ("Cats", "")
    ]
    content = as_booklet(puzzles, Booklet("Winter Book", "The Setter", paper, is_large))
    pages = PdfReader(BytesIO(content)).pages
    texts = [words_on(page) for page in pages]
    back = next(place for place, text in enumerate(texts) if text.startswith("Solutions"))
    assert round(pages[0].mediabox.width) == width
    assert texts[0].startswith("Winter Book The Setter")
    assert " ".join(texts[:back]).count(LONG_CLUE[:40]) == 48 and "ICE AGE" not in " ".join(
        texts[:back]
    )
    notes = re.findall(r"Solution on page (\d+)", " ".join(texts))
    assert [
        name in texts[int(page) - 1]
        for name, page in zip(("1. Cats", "Puzzle 2"), notes, strict=True)
    ] == [True] * 2
    for number, page in enumerate(pages[1:], 2):
        assert str(number) in texts[number - 1].split()[-5:]
        assert_within_margins(page)
        for font in page["/Resources"]["/Font"].values():
            assert "/FontFile2" in font.get_object()["/FontDescriptor"]


def test_the_booklet_command_names_what_is_wrong(run):
    run("acrostic fill cat.txt -w small.dict -o a.acrostic")
    done = run("acrostic booklet . a.acrostic -o b.pdf --title Cats")
    assert done.code == 0 and "a.acrostic: All 3 clues are missing" in done.err
    assert "Puzzle 2" in words_on(*PdfReader("b.pdf").pages)
    assert "no paper size" in run("acrostic booklet a.acrostic -o b.pdf --paper huge").err
    assert "cat.txt is a quote file" in run("acrostic booklet a.acrostic cat.txt -o c.pdf").err
    assert not Path("c.pdf").exists()
