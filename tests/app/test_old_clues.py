"""The constructor's old clues and other people's, beside the clue being written."""

from datetime import timedelta
from pathlib import Path

from acrostic_tui._dictionary.meanings import meaning_of
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._store.library import collections
from acrostic_tui._system.dates import today
from tests.pilot import using
from tests.store.test_collections import XD
from tests.store.test_library import publish_as

STOPPED_MIDWAY = """
import os, pathlib, signal, sys
from acrostic_tui._store.library.collections import add_collection
def stop(share):
    if share > float(sys.argv[2]):
        os.kill(os.getpid(), int(sys.argv[1]))
add_collection(pathlib.Path("big.tsv"), "xd", stop)
"""


async def test_old_clues_stand_beside_the_new_one_and_a_key_takes_them(files):
    Path("xd.tsv").write_text(XD + "times\t2021\tCREW\t[/] and [b]old\n")
    collections.add_collection(Path("xd.tsv"), "xd")
    for days, clue in ((30, "Deck hands"), (900, "Eight, at times")):
        old = Puzzle(
            "a" * days + "crew", "CA", pins={0: "crew", 1: "a" * days}, clues={"CREW": clue}
        )
        publish_as(str(days), old, days)
    async with using(*files, ignore_library=True) as user:
        await user.settle()
        await user.press("c")
        await user.sees(
            f"Yours Deck hands {today() - timedelta(30)}",
            "Others [/] and [b]old times 2021",
            meaning_of("crew")[:30],
        )
        await user.press(*"Mine", "ctrl+t", "!")
        assert user.puzzle.clue(0) == "Deck hands!"
        await user.press("backspace", "ctrl+t")
        assert user.puzzle.clue(0) == "Eight, at times"
        await user.press("ctrl+z", "ctrl+z", "ctrl+z")
        assert user.puzzle.clue(0) == "Mine"
        await user.press("ctrl+o", "end", "up", "enter")
        await user.sees("word for word a clue from times 2020")
