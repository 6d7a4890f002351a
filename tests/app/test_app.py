"""The constructor's stories, told through the keys and the screen."""

from dataclasses import replace

import pytest

from acrostic_tui._lists.personal import load_personal
from acrostic_tui._store.examples import EXAMPLES
from acrostic_tui._store.puzzle_file import PuzzleFile, read_puzzle
from acrostic_tui._system.config import load_config
from acrostic_tui._system.dates import today
from solver import letters_of
from tests.oracle import is_true_fill
from tests.pilot import using
from tests.small import BEST, OTHER, QUOTE
from tests.waiting import PATIENCE


async def test_from_a_pasted_quote_to_an_exported_list(files, tmp_path):
    quote, credit = EXAMPLES[0]
    async with using() as user:
        await user.paste(quote.replace(". ", ".\r\n\x1b[31m"))
        await user.sees("Quote · 176 letters")
        await user.press("tab", *"Quiz")
        await user.sees("the quote lacks: 1 Q and 1 Z")
        await user.press("ctrl+u")
        await user.paste(credit)
        await user.sees("The credit fits: 20 answers")
        await user.press("enter")
        await user.settle()
        first = user.puzzle.answers
        assert user.puzzle.quote == quote

        await user.press("p")
        await user.sees(f"■ {first[0].upper()[:12]}", f"Letters: {176 - len(letters_of(first[0]))}")
        assert user.puzzle.answers == first

        await user.press("x")
        await user.settle()
        assert first[1] not in user.puzzle.answers
        await user.sees("B * ")

        await user.press("t", *"Ice Jazz")
        await user.sees("Answer E", "short of 1 J and 2 Z's", "Z -2")
        await user.press("enter", *["backspace"] * 4, *"Sheet", "enter")
        await user.settle()
        assert user.saved.pins == {0: first[0], 4: "Ice Sheet"}

        before = user.puzzle.answers
        await user.press("r")
        await user.settle()
        assert len(set(before) & set(user.puzzle.answers)) < 6

        await user.press("e", *["down"] * 4, "enter")
        await user.sees("Exported to")
        exported = (tmp_path / f"acrostic-{today()}.answers").read_text().splitlines()
        assert exported == list(user.puzzle.answers)
        assert is_true_fill(quote, credit, exported)
        await user.press("e", "c")
        assert user.app.clipboard.splitlines() == exported


async def test_an_example_and_then_the_same_puzzle_from_the_recent_list(files):
    async with using() as user:
        await user.press("tab", "tab", "end", "enter")
        await user.settle()
        await user.press("p")
        answers = user.puzzle.answers
        await user.command("New puzzle")
        await user.sees("reopen a puzzle", "road-signs")
        await user.press("tab", "tab", "enter")
        await user.sees("Filled", "1 of 9 pinned")
        assert user.puzzle.answers == answers


async def test_verdicts_sink_the_dead_and_a_pin_adopts_the_preview(files):
    async with using(*files) as user:
        await user.sees("✓ crew", "✓ castle", "✗ cat")
        assert user.screen.index("✗ cat") > user.screen.index("✓ castle")
        await user.press("right", "down")
        await user.sees("Answers · preview", "* at war", "* deli", "weakest 55, changing 2 more")
        assert user.puzzle.answers == BEST
        await user.press("enter")
        assert (user.puzzle.answers, user.puzzle.pins) == (OTHER, {0: "castle"})
        await user.press("u")
        assert (user.puzzle.answers, user.puzzle.pins) == (BEST, {})
        await user.press("ctrl+y")
        assert user.puzzle.answers == OTHER


async def test_the_word_under_the_cursor_stays_there(files):
    async with using(*files) as user:
        await user.sees("✗ cat")
        await user.press("right", "s", "s")  # shortest first, but the dead still sink
        await user.sees("›✓ crew")
        await user.press("x")  # the list and its verdicts start afresh, with cat on top
        await user.until(lambda: user.app.session.is_idle)
        assert user.screen.index("›✓ castle") < user.screen.index("✗ cat")
        await user.press("down", "b")
        await user.until(lambda: user.app.session.is_idle)
        assert "›✗ cat" in user.screen


async def test_the_ways_are_listed_from_a_pinned_answer_too(files):
    async with using(*files) as user:
        await user.settle()
        await user.press("p")
        await user.until(lambda: user.app.session.is_idle)
        await user.press("w")
        await user.sees("1 way to finish")


async def test_quitting_asks_before_typed_text_is_lost(files):
    async with using() as user:
        await user.press(*"A draft", "ctrl+c")
        await user.sees("not saved yet")
        await user.press("enter")
        await user.sees("A draft", "Now give the credit")
        await user.press("ctrl+c", "ctrl+c")
    assert user.app.return_code == 0


async def test_filtering_then_enter_pins_the_match(files):
    async with using(*files) as user:
        await user.settle()
        await user.press("/", *"c*e +l")
        await user.sees("1 of 3", "* deli")
        await user.press("enter")
        assert user.puzzle.pins == {0: "castle"}


async def test_the_mouse(files):
    async with using(*files) as user:
        await user.settle()
        await user.pilot.click("AnswersList", offset=(5, 3))
        await user.sees("Candidates for C", "✓ deli")
        await user.pilot.double_click("CandidateList", offset=(5, 1))
        await user.until(lambda: user.puzzle.pins == {2: "deli"})


async def test_impossible_says_why_and_w_takes_the_way_out(files):
    async with using(*files) as user:
        await user.settle()
        await user.press("t", *"cat", "enter")
        await user.sees("Impossible", "unpin CAT (A)")
        await user.sees("B   A…")
        await user.press("g")
        await user.sees("The fill is unfinished")
        await user.press("w")
        await user.sees("Filled", "0 of 3 pinned")


async def test_a_near_miss_and_its_cure(files):
    async with using(*files) as user:
        await user.settle()
        await user.press("p", "t", *"atlis", "enter")
        await user.sees("Impossible", "(needs I, leaves A)")
        await user.press("w")
        await user.sees("detail, if ATLIS becomes ATLAS")
        await user.press("enter")
        await user.settle()
        assert user.puzzle.answers == BEST


async def test_ways_rejections_and_snapshots(files):
    async with using(*files) as user:
        await user.sees("✓ castle")
        await user.press("S", *"[/] one", "enter", "w")
        await user.sees("2 ways to finish", "castle · at war · deli")
        await user.press("down", "enter", "x")
        await user.settle()
        assert (user.puzzle.answers, user.puzzle.rejections) == (BEST, ("castle",))
        await user.press("X", "enter", "x")
        await user.settle()
        assert (user.puzzle.answers, user.puzzle.rejections) == (OTHER, ("crew",))
        await user.command("Snapshots: go back")
        await user.sees("[/] one: crew, atlas, detail")
        await user.press("enter")
        assert (user.puzzle.answers, user.puzzle.rejections) == (BEST, ())


async def test_limits_theme_lists_and_the_personal_list(files, tmp_path):
    async with using(*files) as user:
        await user.settle()
        await user.press("l", *"lots", "enter")
        await user.sees("not a whole number")
        await user.press("ctrl+u", *"85", "enter")
        await user.sees("Impossible", "lower the score floor to 80")
        await user.press("u")
        await user.command("Theme entries")
        await user.paste("claw, dieter")
        await user.press("ctrl+s")
        await user.sees("Filled", "2 of theme")

        await user.press("down", "=", *"61", "enter")
        await user.sees("weakest 61")
        assert list(load_personal().lexicon) == [("atlas", 61)]

        await user.press("L", "tab", "ctrl+end", "down", *"nowhere", "ctrl+s")
        await user.sees("no such file")
        await user.press(*["backspace"] * 7, *"builtin", "tab", " ", "ctrl+s")
        await user.until(lambda: len(user.app.session.lexicon) > 40_000)
        assert load_config().word_lists == (str(files[1]), "builtin")


async def test_editing_the_credit_names_the_pins_that_go(files):
    async with using(*files) as user:
        await user.settle()
        await user.command("Pin all")
        await user.press("E", "tab", "ctrl+u", *"Zed Ca")
        await user.sees("lacks: 1 Z", "Ca · 2 answers")
        await user.press("tab", "enter", "enter")
        await user.sees("These pins no longer fit: detail")
        assert (user.puzzle.credit, user.puzzle.pins) == ("Ca", {0: "crew", 1: "atlas"})


async def test_clues_stay_as_typed_and_reach_the_grid_and_the_export(files, tmp_path, monkeypatch):
    async with using(*files) as user:
        await user.settle()
        await user.press("c", *"[sic] [/]", "enter", *"Atlases")
        await user.sees("1 of 3 left", "[sic] [/]", 'the clue has "Atlases"', "maps")
        await user.press("ctrl+r", *"At Las", "enter")
        await user.sees("Atlases (2 wds.)")
        await user.press("escape", "g")
        await user.sees("[sic] [/]")
        width = user.app.screen.sheet.puzzle.width
        await user.press("right_square_bracket", "escape")
        await user.settle()
        assert user.saved.settings.width == width + 1

        (tmp_path / "cat.jpz").write_text("old")
        await user.press("e", *["down"] * 8, "enter")
        await user.sees("Solvers will see these")
        await user.press(*"Cat", "enter")
        await user.sees("already exists")
        await user.press("enter")
        assert (tmp_path / "cat.jpz").read_text() == "old"
        await user.press("enter", "down", "enter")
        await user.sees("The clue for C is missing")
        assert "[sic] [/]" in (tmp_path / "cat.jpz").read_text()


async def test_a_file_changed_by_another_copy_is_left_and_another_place_offered(files, tmp_path):
    async with using(*files) as user:
        await user.until(lambda: user.app.session.is_idle and user.app.session.saver.is_saved)
        other = PuzzleFile(tmp_path / "cat.acrostic")
        other.save(replace(other.read(), title="theirs"))
        await user.press("p")
        await user.sees("Not saved!", "Another program has changed")
        await user.press("q")
        await user.sees("The puzzle is not saved")
        await user.press("enter", "ctrl+s", *"mine", "enter")
        await user.sees("mine.acrostic · saved")
        assert "Not saved" not in user.screen
    assert read_puzzle(tmp_path / "mine.acrostic")[0].pins == {0: "crew"}
    assert other.read().title == "theirs"


@pytest.mark.parametrize(
    ("keys", "quote"), [(["enter"], QUOTE), (["down", "enter"], "Crew [at] sea, dad")]
)
async def test_a_changed_quote_file_is_asked_about_once(files, keys, quote):
    async with using(*files) as user:
        await user.settle()
        await user.press("p")
    files[0].write_text("Crew [at] sea, dad\n\nCad")
    async with using(files[0]) as user:
        await user.sees("The quote file has changed")
        await user.press(*keys)
    async with using(files[0]) as user:
        await user.sees(quote, "■ CREW")
        assert "has changed" not in user.screen


async def test_a_pangram_as_the_quote(files, monkeypatch):
    monkeypatch.setattr("acrostic_tui._app.start._PANGRAM_SECONDS", PATIENCE)
    async with using() as user:
        await user.press("tab", *"Jazz Quiz")
        await user.command("pangram")
        await user.press("enter")
        await user.sees("Only a fool would check", "lacks: 2 Z's")


async def test_help_palette_and_every_size(files):
    async with using(*files) as user:
        await user.settle()
        await user.press("?")
        await user.sees("Reject the highlighted word")
        await user.press("escape", "ctrl+p")
        await user.press(*"pin all")
        await user.until(lambda: all(worker.is_finished for worker in user.app.workers))
        await user.until(lambda: user.app.screen.query("CommandList")[0].highlighted == 0)
        await user.press("enter")
        await user.sees("3 of 3 pinned")
        for size in [(140, 40), (20, 5), (60, 20)]:
            await user.pilot.resize_terminal(*size)
            await user.press("right", "c", "escape", "e", "escape", "g", "escape", "left")
        await user.sees("■ DETAIL", "Z  0", "need mean")
        await user.press("q")
    assert user.app.return_code == 0
