"""Retakes the pictures in screenshots/ by driving the real app: `python -m tools.screenshots`.

Needs the `test` and `tools` extras, the DejaVu Sans Mono font, and Poppler's pdftoppm.
"""

import asyncio
import contextlib
import os
import re
import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path

import resvg_py

from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._store import publishing
from acrostic_tui._store.examples import EXAMPLES
from solver import Lexicon
from solver._verdicts import judge
from tests.pilot import User, using

FOLDER = Path(__file__).resolve().parents[1] / "screenshots"
CLUES = {
    "teakettle": "Whistler on the range",
    "handshake": "Contract with no fine print",
    "earmuffs": "Pair that keeps January out of your head",
    "lovebirds": "Couple who bill, but never by the hour",
    "itsy-bitsy": "Like a spider with a drainage problem",
    "go haywire": "Stop following the manual, spectacularly",
    "hog heaven": "Where the mud is always warm",
    "The Tempest": "Play that opens with a shipwreck",
    "home movie": "Feature with a cast of relatives",
    "on demand": "Whenever you like, as television",
    "unicycle": "Ride with no spare",
    "sawhorse": "Carpenter's four-legged helper",
    "earthworm": "Early bird's reward",
    "lucky break": "Understudy's dream",
    "edelweiss": "Alpine bloom with a song of its own",
    "tide pool": "Starfish's twice-daily aquarium",
    "truth serum": "Spy-novel tongue loosener",
    "espresso": "Shot heard round the café",
    "reveille": "Bugler's unwelcome opening number",
    "shellfish": "Raw bar's stock-in-trade",
}


async def capture(user: User, name: str) -> None:
    user.app.clear_notifications()
    await user.pilot.pause()
    svg = re.sub(r"@font-face \{.*?\}", "", user.app.export_screenshot(), flags=re.DOTALL)
    png = resvg_py.svg_to_bytes(svg_string=svg.replace("Fira Code", "DejaVu Sans Mono"))
    (FOLDER / f"{name}.png").write_bytes(bytes(png))


async def idle(user: User) -> None:
    await user.until(lambda: user.app.session.is_idle and user.app.session.saver.is_saved, 120)


async def tour() -> Puzzle:
    quote, credit = EXAMPLES[0]
    async with using() as user:
        await user.paste(quote)
        await user.press("tab", *credit)
        await capture(user, "start")

    Path("lighthouse.txt").write_text(f"{quote}\n\n{credit}\n")
    async with using("lighthouse.txt", size=(112, 31)) as user:
        await user.settle()
        slots = user.puzzle.initials
        await user.press("d", "down", "down")
        await idle(user)
        await capture(user, "ideas")
        await user.press("escape")
        await user.press("p", "down", "p", "p", "down", "right", "down", "down")
        await idle(user)
        await capture(user, "workbench")

        session = user.app.session
        puzzle = edits.with_fill(
            edits.unpin(user.puzzle, range(len(slots)), Lexicon()), [*CLUES], session.lexicon
        )
        session.edit(edits.pin_all(puzzle), "the finished fill")
        await user.pilot.resize_terminal(80, 24)
        await user.press("left", "home", "p", "down", "p", "down", "down", "t", *"lullaby")
        await idle(user)
        await capture(user, "typing")
        await user.press("ctrl+u", *"last stand", "enter")
        await idle(user)
        await capture(user, "impossible")

        await user.press("u", "home", "c")
        for clue in list(CLUES.values())[:7]:
            await user.paste(clue)
            await user.press("enter")
        await capture(user, "clues")
        await user.press("escape", "e")
        await capture(user, "export")
        await user.press("escape", "c")
        for answer, clue in CLUES.items():
            session.edit(edits.with_clue(user.puzzle, answer, clue), "a clue")
        await user.pilot.resize_terminal(112, 36)
        await user.press("escape", "g")
        await capture(user, "grid")
        return user.puzzle


def print_page(puzzle: Puzzle) -> None:
    titled = replace(puzzle, title="Night Shift", byline="An example puzzle")
    Path("page.pdf").write_bytes(publishing.export(titled, "pdf").content)
    command = ["pdftoppm", "-png", "-r", "100", "-singlefile", "page.pdf", str(FOLDER / "pdf")]
    subprocess.run(command, check=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        os.environ["ACROSTIC_HOME"] = folder
        judge._BACKGROUND_SECONDS = 0  # only the rows in view matter here
        print_page(asyncio.run(tour()))


if __name__ == "__main__":
    main()
