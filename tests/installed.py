"""The main job on an installed copy. Run it with that copy's Python, from an empty folder."""

import asyncio
import subprocess
import sys
from pathlib import Path

from acrostic_tui._app.app import AcrosticApp
from acrostic_tui._store.examples import EXAMPLES
from acrostic_tui._store.opening import open_file
from acrostic_tui._system.config import Config
from solver import Budget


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
    async with app.run_test() as pilot, asyncio.timeout(120):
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
    print(f"The installed copy works on Python {sys.version.split()[0]}.")


if __name__ == "__main__":
    main()
