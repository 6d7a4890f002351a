"""The manuscript and its way back, the export dialog, the browser and the clipboard."""

import webbrowser
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import docx
import pyperclip
import pytest
from docx.oxml import OxmlElement

from acrostic_tui._app import clipboard
from acrostic_tui._exports.registry import FORMATS
from acrostic_tui._puzzle.document import Origin
from acrostic_tui._readers.clues import read_clues
from acrostic_tui._store.exporting import usual_stem
from acrostic_tui._store.puzzle_file import PuzzleFile, read_puzzle
from acrostic_tui._system.dates import today
from tests.interchange.test_importing import MADE
from tests.pilot import using
from tests.small import QUOTE

SENT = replace(MADE, origin=Origin("C. A. Dee, Purring", "Chapter 2", f"Oh! {QUOTE}"))


@pytest.fixture
def sent(run):
    PuzzleFile(Path("a.acrostic")).save(SENT)
    assert run("acrostic export a.acrostic -o m.docx").code == 0
    return docx.Document("m.docx")


def test_the_manuscript_has_all_that_an_editor_needs(run, sent):
    text = run("acrostic export a.acrostic -o - --format manuscript").out
    facts = [
        f"Quote: {QUOTE}",
        f"Uncut passage: Oh! {QUOTE}",
        "Source: C. A. Dee, Purring; Chapter 2",
        "Counts: 15 letters, 19 squares (7 by 3), 3 answers, mean length 5.0",
    ]
    assert all(fact in text and fact in [p.text for p in sent.paragraphs] for fact in facts)
    answers, grid = sent.tables
    squares = " ".join(map(str, SENT.numbering[1]))
    assert [cell.text for cell in answers.rows[2].cells] == [
        "B",
        "AT WAR",
        "Café's state in Hard Times (2 wds.)",
        squares,
    ]
    assert [run.text for run in answers.cell(2, 2).paragraphs[0].runs if run.italic] == [
        "Hard Times"
    ]
    assert "".join(cell.paragraphs[1].text or " " for cell in grid.rows[0].cells) == "ITS A W"
    assert f"B AT WAR Café's state in *Hard Times* (2 wds.) {squares}" in " ".join(text.split())


def test_the_editors_changes_come_back_tracked_or_not(run, sent):
    first, third = (sent.tables[0].cell(row, 2).paragraphs[0] for row in (1, 3))
    for kind, each in (("w:del", first.runs[0]), ("w:ins", first.add_run("Keep"))):
        first._p.append(change := OxmlElement(kind))
        change.append(each._r)
    third.text = "Counter in "
    third.add_run("Seinfeld").italic = True
    sent.save("m.docx")
    assert "C. Counter in *Seinfeld*" in run("acrostic export a.acrostic -o - --clues m.docx").out
    assert "has been changed" in run("acrostic export a.acrostic -o m.docx").err
    run("acrostic fill a.acrostic --clues m.docx -o a.acrostic")
    assert read_puzzle("a.acrostic")[0].clues == SENT.clues | {
        "CASTLE": "Keep",
        "DELI": "Counter in *Seinfeld*",
    }


@pytest.mark.parametrize("format", FORMATS)
def test_each_export_can_replace_its_own_kind(run, format):
    PuzzleFile(Path("a.acrostic")).save(SENT)
    assert [run(f"acrostic export a.acrostic -o out --format {format}").code for _ in range(2)] == [
        0,
        0,
    ]


def test_the_text_manuscript_comes_back_too(run, sent):
    run("acrostic export a.acrostic -o m.txt --format manuscript")
    Path("m.txt").write_text(
        Path("m.txt").read_text("utf-8").replace("Rook,", "A tall rook, say,"), "utf-8"
    )
    assert read_clues("m.txt", SENT.answers) == (
        ["A tall rook, say, where 1 < 2", SENT.clue(1), ""],
        [],
    )


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("Cat's *Café*, No. 2!", "cats-cafe-no-2"),
        ("../Aux", "acrostic-aux"),
        ("", None),
        ("猫", None),
    ],
)
def test_the_usual_name_gives_nothing_away(title, stem):
    assert usual_stem(replace(MADE, title=title)) == (stem or f"acrostic-{today()}")


async def test_the_dialog_asks_for_a_title_writes_the_usual_set_and_remembers(files, tmp_path):
    async with using(*files) as user:
        await user.settle()
        await user.press("e", "down", "down", "down", "enter")
        await user.sees("Solvers will see these")
        await user.press(*"Paws", "tab", *"The Setter", "enter")
        await user.sees("Exported to")
        assert {path.name for path in tmp_path.glob("paws.*")} == {
            "paws.html",
            "paws.pdf",
            "paws.jpz",
        }
        assert "The Setter" in (tmp_path / "paws.html").read_text("utf-8")
        await user.press("e", "enter")
        await user.sees("Exported to")
        (tmp_path / "paws.html").write_text("Mine now")
        await user.press("e", "enter")
        await user.sees("paws.html already exists")
    (tmp_path / "other.txt").write_text(files[0].read_text())
    async with using("other.txt", files[1]) as user:
        assert user.puzzle.byline == "The Setter"


async def test_a_dialogs_buttons_do_what_they_say(files, tmp_path):
    async def click(label):
        await user.sees(f"{label} ")
        [button] = [each for each in user.app.screen.query("Button") if each.label == label]
        await user.pilot.click(button)

    async with using(*files) as user:
        await user.settle()
        await user.press("e")
        await click("Cancel")
        await user.until(lambda: not user.shows("Final check"))
        await user.press("e")
        await click("Save")
        await user.sees("Solvers will see these")
        await click("OK")
        await user.sees("Exported to")
        assert [*tmp_path.glob("*.html")]


async def test_one_key_opens_the_page_in_the_browser(files, monkeypatch):
    opened = []
    monkeypatch.setenv("BROWSER", "any")
    monkeypatch.setattr(webbrowser, "open", opened.append)
    async with using(*files) as user:
        await user.settle()
        await user.press("c", *"Rowers", "escape", "o")
        await user.until(lambda: opened)
    assert "Rowers" in Path(url2pathname(urlparse(opened[0]).path)).read_text("utf-8")


async def test_reading_in_clues_is_one_step(files):
    Path("c.txt").write_text("ATLAS: Maps\nCREW: Rowers\n")
    async with using(*files) as user:
        await user.settle()
        await user.command("Read in clues")
        await user.press(*"c.t")
        await user.sees("c.txt")
        await user.press("right", "enter")
        await user.sees("A. Rowers", "B. Maps")
        assert user.puzzle.clues == {"CREW": "Rowers", "ATLAS": "Maps"}
        await user.press("escape", "u")
        assert user.puzzle.clues == {}


def test_the_system_is_said_to_have_copied_only_if_it_did(monkeypatch):
    def refuse(text):
        raise pyperclip.PyperclipException

    monkeypatch.setattr(pyperclip, "copy", (copied := []).append)
    assert not clipboard.copy_by_system("over SSH")
    monkeypatch.delenv("SSH_CONNECTION")
    assert clipboard.copy_by_system("é\n") and copied == ["é\n"]
    monkeypatch.setattr(pyperclip, "copy", refuse)
    assert not clipboard.copy_by_system("é")


async def test_a_selection_and_an_export_take_the_same_way_to_the_clipboard(files, monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "copy_by_system", lambda text: copied.append(text))
    async with using(*files) as user:
        await user.settle()
        await user.press("e", *["down"] * 4, "c")
        await user.sees("If nothing pastes")
        await user.press("c", *"Rowers", "shift+home", "ctrl+c")
        assert copied == ["crew\natlas\ndetail\n", "Rowers"] and "Copied" not in user.screen
