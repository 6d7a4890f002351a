"""The app under random keys, pastes, clicks and resizes. No crash, lost clue or stale row."""

import os
import random
from dataclasses import replace

import pytest

from acrostic_tui._app.bench.screen import Bench
from acrostic_tui._app.clues import ClueScreen
from acrostic_tui._app.dialogs.download import ModelDialog
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._store.examples import EXAMPLES
from acrostic_tui._store.puzzle_file import PuzzleFile, read_puzzle
from acrostic_tui._work import filling
from solver import Budget, letters_of
from tests.pilot import using

KEYS = [
    *"pppxxtrwuuUcccgesbmXnSdaPNFEl*=/?",
    *["enter", "escape", "escape", "down", "down", "right"] * 3,
    *["up", "left", "tab", "tab", "end", "backspace", "ctrl+z", "ctrl+y", "ctrl+p", "ctrl+r"],
]
PASTES = ["tide pool", "[/] é\x1b[31m", "One.\n\nTwo", "", "60", "#MeToo"]
SIZES = [(80, 24), (140, 40), (50, 12), (100, 30)]


@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEY_SEEDS", "3"))))
async def test_no_clue_is_ever_lost(seed, builtin, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(ModelDialog, "_download", lambda _: True)
    rng, puzzle = random.Random(seed), Puzzle(*EXAMPLES[2])
    answers = filling.fill(puzzle, Vocabulary(builtin), Budget(improve=0)).answers
    clues = {letters_of(answer): f"Clue {n}" for n, answer in enumerate(answers[:6])}
    PuzzleFile(tmp_path / "p.acrostic").save(
        replace(edits.with_fill(puzzle, answers, builtin), clues=clues)
    )

    async with using(tmp_path / "p.acrostic") as user:
        session = user.app.session
        for _ in range(120):
            before, chance = session.puzzle.clues, rng.random()
            was_writing, steps = isinstance(user.app.screen, ClueScreen), history_of(session)
            if chance < 0.75:
                await user.press(rng.choice(KEYS))
            elif chance < 0.83:
                await user.paste(rng.choice(PASTES))
            elif chance < 0.96:
                width, height = user.app.size
                await user.double_click(rng.randrange(width), rng.randrange(height - 1))
            else:
                await user.pilot.resize_terminal(*rng.choice(SIZES))
            if user.app.session is not session or not user.app.is_running:
                break
            check_nothing_is_stale(user.app.screen)
            changed = {
                word for word, clue in before.items() if session.puzzle.clues.get(word) != clue
            }
            if was_writing and history_of(session)[1] <= steps[1]:
                assert len(changed) <= 1  # the one in the box
            else:  # by undo, redo or a snapshot, and one step brings it back
                nearest = [*session.history.past][-1:] + [*session.history.future][-1:]
                assert not changed or before in [step.puzzle.clues for step in nearest]
        last = session.puzzle.clues
    saved = read_puzzle(session.saver.file.path)[1].timeline
    assert saved.puzzle.clues == last
    assert (saved.past[0].puzzle if saved.past else saved.puzzle).clues == clues


def check_nothing_is_stale(screen):
    """Only what has changed is redrawn, and that must look the same as drawing it all."""
    if isinstance(screen, (Bench, ClueScreen)):
        screen.show()
        drawn = [*map(list, screen._compositor.render_strips())]
        for widget in screen.query("*"):
            widget.refresh()
        assert drawn == [*map(list, screen._compositor.render_strips())]


def history_of(session):
    return len(session.history.past), len(session.history.future)
