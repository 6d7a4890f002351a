"""Other programs' puzzle files, and our own exports read back."""

import io
import json
import re
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
from lxml import etree

from acrostic_tui._puzzle.document import Puzzle, Settings
from acrostic_tui._puzzle.layout import with_numbering
from acrostic_tui._store import exporting
from acrostic_tui._store.opening import open_file
from acrostic_tui._store.puzzle_file import read_puzzle
from acrostic_tui._system.errors import InputError
from tests.pilot import using
from tests.small import QUOTE

MADE = with_numbering(
    Puzzle(
        QUOTE,
        "C. A. D.",
        title="Fur & Paper",
        byline="The Setter",
        copyright="© 2031",
        pins={0: "castle", 1: "at war", 2: "deli"},
        clues={"CASTLE": "Rook, where 1 < 2", "ATWAR": "Café's state in *Hard Times*"},
        settings=Settings(width=7),
    )
)
APZ = """<puzzle><metadata><title>Tide</title><suggestedwidth/></metadata>
    <solution>It's a well-read cat.</solution>
    <completion>Cora Ann Dee, Purring:
        “It's a well-read cat!”</completion>
    <answers>
        CASTLE
        ATWAR
        DELI
    </answers>
    <clues>
        Keep (6)
        Fighting (2 3)
        Counter&nbsp;culture &amp; more
    </clues></puzzle>"""
ACR = (
    "! Made by Acrostic 3.0\r\n[Quote]\r\nC@A D@It's a well-read cat.\r\n[GRID]\r\nITS#A#WELL\r\n"
    "READ#CAT##\r\n[title]\r\nCafé\r\n[KEYWORDS]\r\nA Rowers\r\nCREW\r\n13 9 6 5 \r\n"
    "B. 1066\r\nATLAS\r\n4 2 7 11 3 \r\nC.\r\nDETAIL\r\n12 10 15 14 1 8 \r\n[randseed]\r\n15\r\n"
)


def exported(format, puzzle=MADE):
    return exporting.export(puzzle, format).content


def zipped(content, name="puzzle.xml"):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


@pytest.fixture
def read(tmp_path):
    def read(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_puzzle(tmp_path / name)[0]

    return read


def ipuz_with(change):
    fields = json.loads(exported("ipuz"))
    change(fields)
    return json.dumps(fields)


@pytest.mark.parametrize("name", ["x.jpz", "x.apz", "x.ipuz"])
@pytest.mark.parametrize("is_misnamed", [False, True])
def test_our_exports_come_back_whole(read, name, is_misnamed):
    puzzle = read("x.txt" if is_misnamed else name, exported(name[2:]))
    assert replace(puzzle, source="") == MADE


def test_a_jpz_that_a_solving_app_has_saved_again_as_a_crossword(read):
    root = etree.fromstring(exported("jpz"))
    for cell in root.iter("{*}cell"):
        cell.attrib.update(
            {name: cell.get(name, "null") for name in ("solution", "number", "type")}
        )
    text = etree.tostring(root, encoding="unicode").replace("acrostic>", "crossword>")
    puzzle = read("x.jpz", re.sub("<(/?(?:i|span))>", r"&lt;\1&gt;", text))
    assert replace(puzzle, source="") == MADE


def test_an_ipuz_that_a_solving_app_has_saved_again_as_a_crossword(read):
    assert replace(read("x.ipuz", ipuz_with(lambda f: f["kind"].pop())), source="") == MADE


def test_a_given_zero_is_not_an_empty_square(read):
    content = exported("ipuz", with_numbering(replace(MADE, quote=f"{QUOTE} 10", numbering=None)))
    fields = json.loads(content)
    squares = [square for row in fields["solution"] for square in row]
    assert "0" in squares and fields["empty"] not in squares
    assert read("x.ipuz", content).quote == f"{QUOTE} 10"


def test_a_zipped_jpz(read):
    assert replace(read("x.jpz", zipped(exported("jpz"))), source="") == MADE


def test_ipuz_that_counts_from_0_and_keeps_its_quote_in_another_list(read):
    def change(fields):
        for clue in fields["clues"]["Clues"]:
            clue["cells"] = [[x - 1, y - 1] for x, y in clue["cells"]]
        fields["clues"]["Clues:Quote"] = [fields["clues"]["Clues"].pop() | {"clue": "Quote"}]
        del fields["explanation"]

    puzzle = read("x.ipuz", ipuz_with(change))
    assert (puzzle.quote, puzzle.credit) == ("ITS A WELL-READ CAT", "CAD")
    assert (puzzle.answers, puzzle.numbering) == (MADE.answers, MADE.numbering)


def test_apz_with_no_key_and_a_source_that_says_more_than_the_initials(read):
    puzzle = read("x.apz", APZ)
    assert (puzzle.quote, puzzle.credit) == ("“It's a well-read cat!”", "C. A. D.")
    assert puzzle.origin.book == "Cora Ann Dee, Purring"
    assert puzzle.answers == ("castle", "at war", "deli")
    assert [*puzzle.clues.values()] == ["Keep (6)", "Fighting (2 3)", "Counter culture & more"]
    assert "Fighting (2 3)\n" in exported("apz", puzzle).decode()


def test_acr_in_latin_1(read):
    puzzle = read("x.acr", ACR.encode("latin-1"))
    assert (puzzle.quote, puzzle.credit, puzzle.title) == (QUOTE, "C, A D", "Café")
    assert puzzle.numbering == ((13, 9, 6, 5), (4, 2, 7, 11, 3), (12, 10, 15, 14, 1, 8))
    assert (puzzle.clues, puzzle.settings.width) == ({"CREW": "Rowers", "ATLAS": "1066"}, 10)


LAUGHS = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10}">' for n in range(1, 12))
REFUSED = {
    "a crossword": lambda: (
        exported("jpz").replace(b"acrostic>", b"crossword>").replace(b"[QUOTE]", b"")
    ),
    "crossword, not": lambda: ipuz_with(lambda fields: fields["kind"].pop()).replace("[QUOTE]", ""),
    "a crossword, not": lambda: b"\1\2ACROSS&DOWN\0" + bytes(60),
    "XWord Info, which is not read": lambda: '{"date": "1/2/2031", "answerKey": "ITS A"}',
    "The New York Times": lambda: '{"puzzle_meta": {}, "puzzle_data": "ITS A"}',
    "no answers": lambda: ipuz_with(lambda fields: fields.pop("solution")),
    "has no answers": lambda: exported("jpz").replace(b" solution=", b" hidden="),
    "scrambled": lambda: APZ.replace("CASTLE", "CXXXXX"),
    "numbers do not match": lambda: ACR.replace("13 9 6 5", "13 9 5 6"),
    "each square": lambda: ipuz_with(lambda fields: fields["clues"]["Clues"][0]["cells"].pop()),
    "not laid out": lambda: ipuz_with(lambda fields: fields.update(clues=[1])),
    "entities": lambda: f'<!DOCTYPE puzzle [<!ENTITY e0 "ha">{LAUGHS}]><puzzle>&e11;</puzzle>',
    "unpacks to more": lambda: zipped(bytes(11_000_000)),
    "cut short": lambda: zipped(APZ)[:-30],
    "nested": lambda: "<puzzle>" + "<i>" * 5000 + "</i>" * 5000 + "</puzzle>",
    "not valid XML": lambda: APZ[:-3],
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_is_no_acrostic_is_refused_by_its_cause(read, cause):
    with pytest.raises(InputError, match=f"Cannot import .*x.jpz: .*{cause}"):
        read("x.jpz", REFUSED[cause]())


def test_commands_keep_unlisted_answers_and_never_write_the_original(run):
    Path("old.apz").write_text(APZ)
    Path("few.dict").write_text("crew\natlas\ndetail\n")
    done = run("acrostic fill old.apz -w few.dict --min-score 70 -o new.acrostic")
    assert done.code == 0 and read_puzzle("new.acrostic")[0].answers == MADE.answers
    assert "left as it is" in run("acrostic fill old.apz -o old.apz").err
    assert "left as it is" in run("acrostic export new.acrostic -o old.apz").err
    assert run("acrostic export old.apz -o out.ipuz").code == 0
    assert Path("old.apz").read_text() == APZ


async def test_the_app_works_on_a_copy_and_resumes_it(files):
    Path("old.apz").write_text(APZ)
    Path("old.acrostic").write_text("something else")
    async with using("old.apz") as user:
        await user.settle()
        await user.press("c", *" safe")
    assert open_file("old.apz").puzzle.clue(0) == "Keep (6) safe"
    assert open_file("old.apz").file.path.name == "old-2.acrostic"
    assert (Path("old.apz").read_text(), Path("old.acrostic").read_text()) == (
        APZ,
        "something else",
    )
