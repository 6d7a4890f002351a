"""The bank's clues in the app."""

import webbrowser
from pathlib import Path

import pytest

from acrostic_tui._clues.bank import clues_for
from acrostic_tui._dictionary.labels import label_of
from acrostic_tui._store.examples import EXAMPLES
from acrostic_tui._store.exporting import export
from tests import small_book
from tests.pilot import using
from tests.store.test_library import clued, publish_as


@pytest.fixture
def opened(monkeypatch):
    monkeypatch.setenv("BROWSER", "any")
    monkeypatch.setattr(webbrowser, "open", (pages := []).append)
    return pages


async def test_a_key_takes_a_clue_and_then_the_next_and_a_draft_can_be_accepted(files):
    _, easy, hard = clues_for("crew")
    async with using(*files) as user:
        await user.settle()
        await user.press("c")
        await user.sees(f"Bank {easy}")
        await user.press("ctrl+t")
        await user.sees(f"~ {easy}", "1 draft")
        await user.press("ctrl+t")
        assert (user.puzzle.drafts, user.puzzle.clues) == ({"CREW": hard}, {})
        await user.press("ctrl+s", "ctrl+g", "!")
        assert user.puzzle.clue(0) == hard and user.puzzle.clue(1).endswith("!")
        assert user.puzzle.drafted_slots == (2,)
        manuscript = export(user.puzzle, "manuscript").content.decode()
        assert [line[0] for line in manuscript.splitlines() if line.endswith("(draft)")] == ["C"]
        await user.press(*" (2 wds.)")
        await user.sees("the clue says (2 wds.)")


async def test_a_rejected_answers_successor_gets_a_draft(newspaper):
    async with using(newspaper) as user:
        await user.settle()
        await user.press("D")
        gone = user.puzzle.answers[0]
        await user.press("x")
        await user.settle()
        puzzle = user.saved
        assert gone not in puzzle.answers and not user.shows("clued answer")
        assert all(puzzle.slot_of(letters) is not None for letters in puzzle.drafts)
        assert len(puzzle.drafted_slots) >= 18


async def test_a_paste_reaches_a_playable_page_in_three_keys(files, opened):
    async with using() as user:
        await user.paste("\n\n".join(EXAMPLES[0]))
        await user.press("ctrl+s", "o")
        await user.until(lambda: opened)
        assert len(user.puzzle.drafted_slots) == 20 and user.puzzle.title


@pytest.mark.parametrize("is_dropped", [True, False])
async def test_a_book_reaches_a_playable_page_in_three_keys(files, opened, is_dropped):
    book = Path(small_book.write_book("txt")).absolute()
    async with using() as user:
        await (user.paste(str(book)) if is_dropped else user.press("ctrl+o", *book.name, "enter"))
        await user.sees("mean score")
        await user.press("ctrl+o")
        await user.until(lambda: opened)
        assert len(user.puzzle.drafted_slots) == len(user.puzzle.answers)


async def test_the_audience_is_chosen_in_the_palette(newspaper):
    async with using(newspaper) as user:
        await user.settle()
        await user.command("Audience")
        await user.press("right", "enter")
        await user.settle()
        assert (user.saved.settings.audience, user.saved.settings.level) == ("children", "easy")
        assert all(label_of(answer).is_known_to_children for answer in user.puzzle.answers)


async def test_the_export_dialog_begins_with_the_page_and_three_choices(files):
    async with using(*files) as user:
        await user.settle()
        await user.press("e")
        await user.sees("›Web page", "PDF", "Manuscript", "More formats")
        assert not user.shows("JPZ")
        await user.press("down", "down", "down")
        await user.sees("›The usual set", "JPZ")


async def test_a_booklet_from_the_start_screen(files):
    publish_as("a", clued())
    async with using() as user:
        await user.command("booklet")
        await user.press("enter")
        await user.sees("a booklet of 1 puzzle")
    assert Path("booklet.pdf").read_bytes().startswith(b"%PDF")
