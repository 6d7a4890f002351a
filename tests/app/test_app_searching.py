"""The app on a newspaper-sized puzzle, and keys that are pressed while the search goes on."""

import threading

from acrostic_tui._app.bench import word_actions
from acrostic_tui._exports.registry import Export
from acrostic_tui._store import exporting
from acrostic_tui._store.examples import EXAMPLES
from acrostic_tui._system.config import load_config
from tests.oracle import is_true_fill
from tests.pilot import using
from tests.waiting import PATIENCE


async def test_pins_rejections_and_undo_on_a_whole_puzzle(newspaper):
    async with using(newspaper) as user:
        await user.settle()
        first = user.puzzle.answers
        await user.press("p", "home", "down", "down", "x")
        await user.settle()
        mended = user.puzzle.answers
        assert is_true_fill(*EXAMPLES[0], mended)
        assert first[2] not in mended
        assert len(set(first) & set(mended)) >= 10
        await user.press("u")
        assert user.puzzle.answers == first
        await user.press("p", "U")
        await user.sees("nothing to redo")
        assert user.puzzle.rejections == ()


async def test_the_previewed_fill_is_the_one_that_is_pinned(newspaper):
    async with using(newspaper) as user:
        await user.settle()
        await user.press("right", *["down"] * 3)
        await user.sees("works: weakest")
        preview = user.app.screen.candidate.fill
        user.app.screen.action_command(0)
        assert (user.puzzle.answers, user.puzzle.pins) == (preview, {0: preview[0]})


async def test_an_edit_stops_the_search_and_keeps_the_fill_on_screen(newspaper, held):
    async with using(newspaper) as user:
        held.find()
        await user.sees("Searching for a better fill")
        await user.press("p")
        await user.until(held.stopped.is_set)
        await user.settle()
        assert (user.puzzle.answers, user.puzzle.pins) == (held.first, {0: held.first[0]})


async def test_a_dialog_holds_the_fill_still(newspaper, held):
    async with using(newspaper) as user:
        held.find()
        await user.sees("Searching for a better fill")
        await user.press("l")
        await user.until(held.stopped.is_set)
        held.finish()
        await user.press("escape")
        await user.settle()
        assert user.puzzle.answers == held.first


async def test_left_alone_the_search_ends_with_its_better_fill(newspaper, held):
    async with using(newspaper) as user:
        held.find()
        await user.sees("Searching for a better fill")
        await user.press("down", "right", "down", "left")
        held.finish()
        await user.settle()
        assert not held.stopped.is_set()
        assert user.saved.answers == user.puzzle.answers != held.first


async def test_keys_before_there_is_any_fill(newspaper, held):
    async with using(newspaper) as user:
        await user.until(held.begun.is_set)
        await user.press("p")
        await user.sees("There is no word here yet")
        await user.press("t", *"tide pool", "enter")
        await user.until(held.stopped.is_set)
        held.finish()
        await user.settle()
        assert user.puzzle.answers[0] == "tide pool"
        assert is_true_fill(*EXAMPLES[0], user.puzzle.answers)


async def test_escape_cancels_a_form_whose_job_has_begun(files, monkeypatch):
    may_load = threading.Event()
    monkeypatch.setattr(word_actions, "load_layers", lambda _: may_load.wait(PATIENCE))
    async with using(*files) as user:
        await user.settle()
        await user.press("L", "tab", *"builtin", "tab", " ", "ctrl+s")
        await user.sees("Loading…")
        await user.press("escape")
        may_load.set()
        await user.until(no_job_is_running)
        await user.press()
        assert user.puzzle.settings.word_lists == (str(files[1]),)
    assert load_config().word_lists == ()


async def test_escape_cancels_an_export_that_has_begun(files, tmp_path, monkeypatch):
    may_end = threading.Event()
    monkeypatch.setattr(
        exporting, "export", lambda *_, **__: may_end.wait(PATIENCE) and Export(b"%PDF")
    )
    async with using(*files) as user:
        await user.settle()
        await user.press("e", "down", "enter")
        await user.sees("Solvers will see these")
        await user.press("enter")
        await user.sees("Writing…")
        await user.press("escape")
        may_end.set()
        await user.until(no_job_is_running)
        await user.press()
    assert not list(tmp_path.glob("*.pdf"))


def no_job_is_running():
    return all(thread.name != "background" for thread in threading.enumerate())
