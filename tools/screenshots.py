"""Retakes the pictures in screenshots/ by driving the real app: `python -m tools.screenshots`.

Needs the `test` and `tools` extras, the DejaVu Sans Mono font, Poppler's pdftoppm and Chromium.
"""

import asyncio
import contextlib
import os
import re
import shutil
import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path

import resvg_py
from playwright.sync_api import sync_playwright

from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._store import exporting
from acrostic_tui._store.examples import EXAMPLES
from solver import Lexicon, letters_of
from solver._verdicts import judge
from tests import small_book as books
from tests.pilot import User, using
from tools.benchmark.cases import sample_passages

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
    await user.until(lambda: user.app.session.is_idle and user.app.session.saver.is_saved)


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
        await user.press("p", "down", "p", "p", "down", "right", *["down"] * 4)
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
        for clue in list(CLUES.values())[:4]:
            await user.paste(clue)
            await user.press("enter")
        await user.press("ctrl+g")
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


async def browse() -> None:
    quotes = [quote for quote, _ in sample_passages()[:240]]
    paragraphs = (" ".join(quotes[start : start + 3]) for start in range(0, len(quotes), 3))
    Path("notes.txt").write_text("\n\n".join([f"{books.TITLE}\nby {books.AUTHOR}", *paragraphs]))
    async with using(size=(112, 31)) as user:
        await user.press("ctrl+o", *"notes.txt", "enter")
        await user.until(lambda: user.screen.lstrip().startswith("Ready"))
        await user.press("down")
        await capture(user, "book")
    async with using(size=(112, 24)) as user:
        await user.paste(f"{books.LONG}\n\n{books.AUTHOR}, {books.TITLE}")
        await user.press("ctrl+t")
        await user.sees("›2")
        await user.press("down")
        await user.sees("Fills")
        await capture(user, "trim")


def play_page(puzzle: Puzzle) -> None:
    (path := Path("page.html").absolute()).write_bytes(exporting.export(puzzle, "html").content)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1180, "height": 900})
        page.goto(path.as_uri())
        page.keyboard.type(letters_of("".join(puzzle.answers[:5]))[:-4])
        page.screenshot(path=FOLDER / "page.png")


def print_page(titled: Puzzle) -> None:
    Path("page.pdf").write_bytes(exporting.export(titled, "pdf").content)
    command = ["pdftoppm", "-png", "-r", "100", "-singlefile", "page.pdf", str(FOLDER / "pdf")]
    subprocess.run(command, check=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        os.environ["ACROSTIC_HOME"] = folder
        judge._BACKGROUND_SECONDS = 0  # only the rows in view matter here
        asyncio.run(browse())
        titled = replace(asyncio.run(tour()), title="Night Shift", byline="An example puzzle")
        print_page(titled)
        play_page(titled)


if __name__ == "__main__":
    main()
