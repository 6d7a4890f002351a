"""A manuscript as an editor sends it back."""

from dataclasses import replace
from pathlib import Path

import docx
import pytest
from docx.oxml import OxmlElement

from acrostic_tui._readers.clues import take_clues
from acrostic_tui._store import exporting
from acrostic_tui._store.puzzle_file import PuzzleFile
from tests.interchange.test_importing import MADE
from tests.pilot import using

pytestmark = pytest.mark.usefixtures("files")

SENT = replace(MADE, clues={"CASTLE": "Rook", "ATWAR": "Fighting [hard]", "DELI": "Counter"})


@pytest.fixture
def sent(files):
    PuzzleFile(Path("a.acrostic")).save(SENT)
    Path("m.docx").write_bytes(exporting.export(SENT, "docx").content)
    return docx.Document("m.docx")


def returned(document):
    document.save("m.docx")
    return take_clues(SENT, "m.docx")


def track(paragraph, kind, run):
    paragraph._p.append(change := OxmlElement(kind))
    change.append(run._r)


def test_an_untouched_manuscript_changes_nothing(sent):
    assert returned(sent) == (SENT, [], [])


@pytest.mark.parametrize("how", ["tracked row", "tracked answer", "untracked row"])
def test_a_deleted_answer_is_a_thing_to_settle(sent, how):
    table = sent.tables[0]
    row, answer = table.rows[2]._tr, table.cell(2, 1).paragraphs[0]
    table.cell(3, 2).text = "Rye seller"
    if how == "tracked row":
        row.get_or_add_trPr().append(OxmlElement("w:del"))
    elif how == "tracked answer":
        track(answer, "w:del", answer.runs[0])
    else:
        row.getparent().remove(row)
    puzzle, changes, to_settle = returned(sent)
    assert (puzzle.clue(1), changes) == (SENT.clue(1), ["C. Rye seller  (was: Counter)"])
    assert "B, AT WAR, has been deleted" in to_settle[-1]


def test_comments_and_changes_to_the_quote_are_things_to_settle(sent):
    sent.add_comment(sent.tables[0].cell(1, 2).paragraphs[0].runs[0], "Too easy?")
    quote = next(p for p in sent.paragraphs if p.text.startswith("Quote"))
    track(quote, "w:ins", quote.add_run(" Indeed."))
    puzzle, _, (comment, change) = returned(sent)
    assert puzzle == SENT
    assert '"A. CASTLE" has a comment: Too easy?' in comment and "cat. Indeed." in change


@pytest.mark.parametrize("remark", ["[too obscure. Ed.]", "[why?]", "{cut}", "(Ed.: too dull)"])
@pytest.mark.parametrize("format", ["docx", "manuscript"])
def test_a_remark_is_kept_out_of_the_clue(sent, remark, format):
    if format == "docx":
        sent.tables[0].cell(2, 2).paragraphs[0].add_run(f" {remark}").italic = True
        puzzle, changes, [note] = returned(sent)
    else:
        text = exporting.export(SENT, format).content.decode()
        Path("m.txt").write_text(text.replace("wds.)", f"wds.) {remark}"), "utf-8")
        puzzle, changes, [note] = take_clues(SENT, "m.txt")
    assert (puzzle, changes) == (SENT, []) and note.endswith(remark) and "B, AT WAR" in note


@pytest.mark.parametrize("clue", ["[Sigh]", "“My [own] home”", "Keep (in chess)", "Rook [sic]"])
def test_brackets_that_belong_to_a_clue_stay(sent, clue):
    sent.tables[0].cell(1, 2).text = clue
    puzzle, _, to_settle = returned(sent)
    assert (puzzle.clue(0), to_settle) == (clue, [])


def test_in_the_constructors_own_file_only_a_signed_remark_goes():
    Path("c.txt").write_text("Keep [thud]\nFighting\nShop [too plain. Ed.]\n")
    assert [*take_clues(SENT, "c.txt")[0].clues.values()] == ["Keep [thud]", "Fighting", "Shop"]


def test_export_shows_what_changed_and_prints_no_remark(run, sent):
    sent.tables[0].cell(1, 2).text = "Keep [better. Ed.]"
    sent.save("m.docx")
    done = run("acrostic export a.acrostic --clues m.docx -o -")
    assert "A. Keep\n" in done.out and "Ed." not in done.out
    assert "Changed: A. Keep" in done.err and "To settle: m.docx: A, CASTLE" in done.err


async def test_the_app_shows_what_changed(sent):
    sent.tables[0].cell(1, 2).text = "Keep [better. Ed.]"
    sent.save("m.docx")
    async with using("a.acrostic") as user:
        await user.settle()
        await user.command("Read in clues")
        await user.press(*"m.docx", "enter")
        await user.sees("To settle", "[better. Ed.]", "A. Keep  (was: Rook)")
        assert user.puzzle.clue(0) == "Keep"
