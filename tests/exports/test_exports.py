import html
import json
import re
import subprocess
import sys
from dataclasses import replace
from functools import cache
from itertools import chain
from random import Random
from xml.etree import ElementTree

import pypuz
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from acrostic_tui._exports.registry import FORMATS, Export, format_for, render
from acrostic_tui._interchange.markup import as_html
from acrostic_tui._puzzle.document import Puzzle, Settings
from acrostic_tui._puzzle.emphasis import as_typed, runs_of
from acrostic_tui._puzzle.grid import MAX_WIDTH, MIN_WIDTH, short_label
from acrostic_tui._puzzle.layout import lay_out
from acrostic_tui._puzzle.numbering import number_squares
from acrostic_tui._puzzle.tags import tag_for, tagged
from acrostic_tui._puzzle.wording import grid_words
from acrostic_tui._store import exporting
from acrostic_tui._system.errors import InputError
from solver import letters_of
from tests import small

QUOTE = (
    "It's a well-read cat that sleeps on 42 books—or so the café's owner says -- and every "
    "evening, when the shutters come down, she tells the last customer that nothing in the whole "
    "library is half as warm as the dictionary is."
)
AWKWARD = "Café “au lait” & more — Fauré’s 1 < 2"


def dealt(quote, count, first=()):
    """`count` answers that use the letters of the quote: `first`, and then nonsense."""
    letters = list(letters_of(quote))
    for letter in letters_of("".join(first)):
        letters.remove(letter)
    Random(1).shuffle(letters)
    rest = count - len(first)
    return (*first, *("".join(letters[start::rest]) for start in range(rest)))


numbered = cache(number_squares)


def numbered_puzzle(quote, credit, answers, clues, numbering, width=None, **details):
    """The answers need not spell the credit, so that a test can have any number of them."""
    puzzle = Puzzle(
        quote,
        "".join(answer[0] for answer in answers),
        pins=dict(enumerate(answers)),
        clues=dict(zip(map(letters_of, answers), clues, strict=False)),
        numbering=numbering,
        settings=Settings(width=width),
        **{key: details.pop(key) for key in ("title", "byline", "copyright") if key in details},
    )
    return replace(lay_out(puzzle), credit=credit, **details)


def puzzle_of(quote=QUOTE, count=29, first=("ice age", "well-read"), clues=None, **details):
    answers = dealt(quote, count, first)
    return numbered_puzzle(
        quote=quote,
        credit="The Bookshop",
        answers=answers,
        clues=[AWKWARD] + [f"Clue {n}" for n in range(1, count)] if clues is None else clues,
        numbering=numbered(quote, answers),
        **details,
    )


# An odd number of answers, more than 26, and at width 6 a grid narrower than the longest.
@pytest.fixture(params=[None, 6])
def puzzle(request):
    return puzzle_of(width=request.param, title=AWKWARD, byline="A & B", copyright="© Us")


def read_back(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    return pypuz.load(str(tmp_path / name))


def entries(puzzle):
    return [(answer.label, answer.printed_clue, answer.letters) for answer in puzzle.answers]


@pytest.mark.parametrize(
    ("quote", "words"),
    [
        ("It’s well-read, isn't it?", "ITS WELL-READ ISNT IT"),
        ("one—two–three--four - five", "ONE TWO THREE FOUR FIVE"),
        ("wait...what…now/then,so.Yes", "WAIT WHAT NOW THEN SO YES"),
        ("at 3:30 p.m. in the U.S.A.", "AT 3:30 PM IN THE USA"),
        ("1914–18, 3.14, 2½ and R2D2.", "1914-18 3.14 2 1/2 AND R2D2"),
        ("pre- and post-\nwar", "PRE AND POST-WAR"),
        ("Stra\u00adße cafe\u0301 Æon ﬁn\x07e", "STRASSE CAFE AEON FINE"),
        ('"[T]his & that"', "THIS THAT"),
    ],
)
def test_the_grid_keeps_hyphens_and_numbers_and_no_other_punctuation(quote, words):
    assert grid_words(quote) == words.split()


def test_squares_and_answers_agree(puzzle):
    assert "".join(s.text for s in puzzle.squares).startswith("ITS A WELL-READ CAT")
    assert [square.text for square in puzzle.squares if square.is_given] == ["-", "4", "2"]
    assert [answer.label for answer in puzzle.answers[25:]] == ["Z", "AA", "BB", "CC"]
    assert {len(row) for row in puzzle.rows} == {puzzle.width}
    for answer in puzzle.answers:
        squares = [puzzle.square(number) for number in answer.squares]
        assert "".join(square.text for square in squares) == answer.letters
        assert {square.label for square in squares} == {answer.label}


def test_a_width_is_kept_or_refused():
    assert puzzle_of(width=MIN_WIDTH).width == MIN_WIDTH
    for width in (0, MIN_WIDTH - 1, MAX_WIDTH + 1):
        with pytest.raises(InputError, match="width"):
            puzzle_of(width=width)


@pytest.mark.parametrize("letters", [1, 2, 30, 171, 172, 216, 234])
def test_the_default_grid_fits_a_small_terminal(letters):
    puzzle = puzzle_of("a" * letters, 1, (), [])
    assert puzzle.width <= 26
    assert len(puzzle.rows) <= 9


def test_a_numbering_that_does_not_fit_is_refused():
    with pytest.raises(InputError):
        numbered_puzzle(quote="ab", credit="a", answers=["ab"], clues=[], numbering=((2, 1),))


def test_long_labels_are_shortened():
    assert [short_label(label) for label in ("A", "ZZZ", "AAAA")] == ["A", "ZZZ", "A4"]
    assert puzzle_of(count=80).label_length == 3  # the last label is not the longest


@pytest.mark.parametrize(
    ("spelling", "tag"),
    [
        ("o'clock", ""),
        ("ice  age", "(2 wds.)"),
        ("well-read", "(hyph.)"),
        ("X-ray vision", "(2 wds., hyph.)"),
        ("this - that", "(2 wds.)"),
        ("pre-", ""),
    ],
)
def test_tags_come_from_the_spelling(spelling, tag):
    assert tag_for(spelling) == tag


@pytest.mark.parametrize("end", [" (2 wds.)", " (Two words)", " (slang, 2 wds.)", ": 2 wds."])
def test_a_clue_is_not_tagged_twice(end):
    assert tagged(f"Cold spell{end}", "ice age") == f"Cold spell{end}"


@pytest.mark.parametrize("clue", ["Cold spell (brr)", "Cold spell in two words"])
def test_other_endings_are_not_tags(clue):
    assert tagged(clue, "ice age") == f"{clue} (2 wds.)"


def test_a_format_is_told_by_its_extension():
    assert format_for("a.b.TXT") == "text"
    told = {format_for(f"x{format.extension}") for format in FORMATS.values()}
    assert FORMATS.keys() - told == {"manuscript", "ipuz0"}
    with pytest.raises(InputError, match=r"x\.doc.*\.pdf"):
        format_for("x.doc")


def test_the_answer_list_is_the_answers_and_nothing_else():
    puzzle = Puzzle(small.QUOTE, small.CREDIT, pins=dict(enumerate(small.OTHER)))
    assert exporting.export(puzzle, "answers") == Export(b"castle\nat war\ndeli\n")
    unfinished = exporting.export(replace(puzzle, pins={1: "at war"}), "answers")
    assert unfinished.content == b"C?\nat war\nD?\n" and "unfinished" in unfinished.warnings[0]


def test_text_has_number_and_label_under_each_square(puzzle):
    text = render(puzzle, "text").content.decode()
    paragraphs = text.split("\n\n")
    for row, printed in zip(puzzle.rows, paragraphs[2:], strict=False):
        faces, numbers, labels = printed.split("\n")
        for x, square in zip(range(0, 400, 4), row, strict=False):
            face = "___" if square.is_letter else "###" if square.is_black else square.text
            assert faces[x : x + 3].strip() == face
            assert numbers[x : x + 3].strip() == str(square.number or "")
            assert labels[x : x + 3].strip() == square.label
    for answer in puzzle.answers:
        blanks, numbers = "___ " * len(answer.squares), " ".join(map(str, answer.squares))
        assert f"{answer.label}. {answer.printed_clue} {blanks}{numbers}" in " ".join(text.split())
    assert "ICE" not in text.upper()


def test_jpz_reads_back_with_twins_linked(puzzle, tmp_path):
    content = render(puzzle, "jpz").content
    read = read_back(tmp_path, "p.jpz", content)
    assert (read.metadata.kind, read.metadata.title) == ("acrostic", AWKWARD)
    *clues, quote = read.clues[0]["clues"]
    assert [(c.number, html.unescape(c.clue), c.answer) for c in clues] == entries(puzzle)
    assert (quote.clue, quote.answer) == ("[QUOTE]", letters_of(QUOTE))

    found = ElementTree.fromstring(content).iterfind(".//{*}cell")
    cells = {(int(cell.get("x")) - 1, int(cell.get("y")) - 1): cell.attrib for cell in found}
    in_quote = [cells[tuple(place)] for place in quote.cells]
    assert [int(cell["number"]) for cell in in_quote] == list(puzzle.places)
    for clue in clues:
        for cell in (cells[tuple(place)] for place in clue.cells):
            twin = in_quote[int(cell["number"]) - 1]
            assert (twin["solution"], twin["top-right-number"]) == (cell["solution"], clue.number)
    assert sum(y == 0 and c.get("type") != "void" for (_, y), c in cells.items()) == puzzle.width
    given = [c["solve-state"] for c in cells.values() if c.get("type") == "clue"]
    assert given[:4] == ["-", "4", "2", "A"]


def test_apz_has_a_key_that_counts_squares_as_readers_do(puzzle):
    root = ElementTree.fromstring(render(puzzle, "apz").content)
    key, answers, clues = (
        root.findtext(tag).strip().split("\n") for tag in ("gridkey", "answers", "clues")
    )
    numbered_squares = re.findall("[A-Z0-9]", root.findtext("solution"))
    assert ["".join(numbered_squares[int(n) - 1] for n in line.split()) for line in key] == answers
    assert list(zip(clues, answers, strict=True)) == [entry[1:] for entry in entries(puzzle)]
    assert "WELL-READ CAT THAT SLEEPS ON ₄₂ BOOKS OR" in root.findtext("solution")
    assert root.findtext("metadata/width") == str(puzzle.width)
    assert root.findtext("metadata/title") == AWKWARD


def test_ipuz_reads_back(puzzle, tmp_path):
    content = render(puzzle, "ipuz0").content
    *clues, quote = read_back(tmp_path, "p.ipuz", content).clues[0]["clues"]
    assert [(c.number, html.unescape(c.clue), c.answer) for c in clues] == entries(puzzle)
    assert quote.answer == letters_of(QUOTE)
    data = json.loads(content)
    assert data["dimensions"] == {"width": puzzle.width, "height": len(data["puzzle"])}
    for clue in data["clues"]["Clues"]:
        clue["cells"] = [[x + 1, y + 1] for x, y in clue["cells"]]
    assert json.loads(render(puzzle, "ipuz").content) == data


def test_given_squares_are_filled_cells_in_ipuz_and_not_blocks(puzzle):
    data = json.loads(render(puzzle, "ipuz").content)
    pairs = zip(*(chain(*data[key]) for key in ("puzzle", "solution")), strict=True)
    given = [(cell, solved) for cell, solved in pairs if cell != "#" and "value" in cell]
    assert given == [({"cell": "_", "value": mark}, mark) for mark in "-42"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("See *Emma*, or *Mr. Toad*'s", "See <i>Emma</i>, or <i>Mr. Toad</i>'s"),
        ("5* hotel, or 4* one", "5* hotel, or 4* one"),
        ("M*A*S*H, 2 * 3 * 4, f***, **", "M*A*S*H, 2 * 3 * 4, f***, **"),
        ("*M*A*S*H* star", "<i>M*A*S*H</i> star"),
        (r"\*sigh\* \n", r"*sigh* \n"),
    ],
)
def test_italics(typed, shown):
    assert as_html(typed) == shown
    assert runs_of(as_typed(runs_of(typed))) == runs_of(typed)


def test_italics_in_each_format(tmp_path):
    puzzle = puzzle_of(clues=["See *Emma* now"], title="*Big* one")
    files = {name: render(puzzle, name).content for name in FORMATS.keys() - {"answers"}}
    assert b"<span>See </span><i>Emma</i><span> now (2 wds.)</span></clue>" in files["jpz"]
    assert b"See <i>Emma</i> now" in files["ipuz"] and b"<i>Big</i> one" in files["ipuz"]
    assert b"See &lt;i&gt;Emma&lt;/i&gt; now" in files["apz"] and b">Big one<" in files["apz"]
    assert b"See *Emma* now" in files["text"] and b"<h1><i>Big</i> one</h1>" in files["html"]


def test_svg_has_the_blank_grid(puzzle):
    root = ElementTree.fromstring(render(puzzle, "svg").content)
    groups = {group.get("id"): [each.text for each in group] for group in root.findall("{*}g")}
    assert groups["numbers"] == [*map(str, puzzle.places)] and groups["given"] == [*"-42"]
    assert groups["labels"] == [puzzle.square(number).label for number in puzzle.places]
    assert len(groups["squares"] + groups["black-squares"]) == puzzle.width * len(puzzle.rows)


def test_clues_that_look_like_html_stay_text():
    puzzle = puzzle_of(clues=["a<b &copy; AT&T"])
    assert b"a&lt;b &amp;copy; AT&amp;T" in render(puzzle, "ipuz").content
    for format in ("jpz", "apz"):
        assert b"a&lt; b &amp; copy; AT&amp;T" in render(puzzle, format).content


@pytest.mark.parametrize("format", ["text", "jpz", "apz", "ipuz"])
def test_missing_clues_are_blanks_with_a_warning(format):
    export = render(puzzle_of(clues=[" ", "", *["x"] * 27]), format)
    assert b"__________ (2 wds.)" in export.content
    assert export.warnings == ("2 clues are missing, and are left blank: A, B.",)


def test_a_clash_is_called_forced_only_when_it_is():
    def warnings(quote, numbering):
        parts = {"credit": "aa", "answers": ["ab", "ab"], "clues": ["x", "y"]}
        return render(numbered_puzzle(quote=quote, numbering=numbering, **parts), "text").warnings

    assert warnings("ab ab", ((1, 4), (3, 2))) == ()
    (avoidable,) = warnings("ab ab", ((1, 2), (3, 4)))
    assert avoidable.endswith("A takes 2 from AB, B takes 2 from AB.")
    (forced,) = warnings("aba b", ((1, 2), (3, 4)))
    assert "A takes 2 from ABA. The letters force this" in forced


@settings(max_examples=20)
@given(st.text(st.characters() | st.sampled_from("\x00\x1b\x85\x9b\r\u2028\ud800\uffff<&]>")))
def test_any_text_gives_sound_files_with_no_control_characters(text):
    puzzle = puzzle_of("a cat", 2, (), [text, text], title=text, byline=text, copyright=text)
    files = {name: render(puzzle, name).content for name in FORMATS.keys() - {"pdf", "answers"}}
    try:
        assert render(puzzle, "pdf").content.startswith(b"%PDF")
    except InputError as error:
        assert not puzzle.title.isascii() and "cannot show" in str(error)
    assert files.pop("docx").startswith(b"PK")
    assert len(ElementTree.fromstring(files["svg"]).findall(".//{*}rect")) >= 5
    for content in files.values():
        assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028]", content.decode())
    assert len(ElementTree.fromstring(files["jpz"]).findall(".//{*}clue")) == 3
    assert ElementTree.fromstring(files["apz"]).findtext("clues").strip().count("\n") == 1
    assert len(json.loads(files["ipuz"])["clues"]["Clues"]) == 3


def test_the_formats_load_nothing_heavy():
    code = "import sys, acrostic_tui._exports.registry; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert not {b"reportlab", b"numba", b"textual"} & set(loaded.split())
