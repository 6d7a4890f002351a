"""The main job on an installed copy. Run it with that copy's Python, from an empty folder."""

import asyncio
import json
import subprocess
import sys
from pathlib import Path

from acrostic_tui._app.app import AcrosticApp
from acrostic_tui._store.examples import EXAMPLES
from acrostic_tui._store.opening import open_file
from acrostic_tui._system.config import Config
from solver import Budget

BOOK = (
    """\
The Harbor Notes

by Old Salt

Every harbor is a promise that the sea has not yet broken. A sailor learns to love the land as a \
child loves sleep, always last and never willingly, and to leave it again before the dew is dry.

A garden never forgets a lazy spring. The beans sulk, the roses throw themselves over the wall \
like prisoners, and the honest weeds, who ask for nothing at all, inherit the earth by harvest.
"""
    + "\nWe sent the letter to the office on Monday, and then we waited for the boat.\n" * 9
)


def start(name, *arguments):
    return subprocess.Popen(
        [Path(sys.executable).with_name(name), *arguments], stdout=subprocess.PIPE
    )


def finish(process):
    output, _ = process.communicate()
    assert process.returncode == 0, process.args
    return output


async def pin_in_the_app():
    app = AcrosticApp(open_file("quote.txt"), lambda puzzle: puzzle, Budget(), Config())
    async with app.run_test() as pilot, asyncio.timeout(600):
        while not app.session.has_fill:
            await pilot.pause()
        await pilot.press("p")
        assert app.session.puzzle.pins


def main():
    Path("quote.txt").write_text("\n\n".join(EXAMPLES[0]))
    one, two = map(finish, [start("acrostic2", "quote.txt") for _ in range(2)])  # both compile
    assert one == two
    Path("answers.txt").write_bytes(one)
    finish(start("acrostic", "check", "quote.txt", "answers.txt", "-w", "builtin"))
    asyncio.run(pin_in_the_app())
    finish(start("acrostic", "export", "quote.acrostic", "-o", "quote.pdf"))
    assert Path("quote.pdf").read_bytes().startswith(b"%PDF")
    Path("book.txt").write_text(BOOK)
    found = json.loads(finish(start("acrostic", "find", "book.txt", "--top", "1", "--json")))
    assert found["status"] == "filled" and found["quote"] in BOOK
    made = json.loads(finish(start("acrostic", "make", "book.txt", "-o", "made.html", "--json")))
    assert made["answers"] and all(answer["clue"] for answer in made["answers"])
    assert made["title"] in Path("made.html").read_text("utf-8")
    print(f"The installed copy works on Python {sys.version.split()[0]}.")


if __name__ == "__main__":
    main()
