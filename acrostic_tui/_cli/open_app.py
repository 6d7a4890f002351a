"""`acrostic [FILE]`, which opens the app."""

import os
import sys
from contextlib import suppress
from dataclasses import replace
from typing import Any

import click

import solver
from acrostic_tui._cli.choices import Choices
from acrostic_tui._cli.options import pin_option, search_options
from acrostic_tui._cli.running import begin_compiling
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._store.opening import open_file
from acrostic_tui._system.config import load_config
from acrostic_tui._system.errors import BookError, InputError


@click.command("open")
@click.argument("file", required=False)
@search_options
@pin_option
def open_app(file: str | None, **options: Any) -> None:
    """Open the app. The word `open` may be left out.

    FILE is a saved puzzle, or a quote file: then the puzzle is saved beside it as FILE.acrostic,
    and resumed if it is there. Or it is a book, in which to find a quote.
    With no FILE, paste a quote, try an example or reopen a puzzle.
    """
    choices = Choices(**options)
    choices.check_stdin(file)
    if "-" in choices.lists:
        raise InputError("The app reads its word lists again as they change, so give it a file.")
    if choices.pins and file is None:
        raise InputError("--pin needs a FILE.")
    config, opened, book = load_config(), None, None
    try:
        opened = None if file is None else open_file(file)
    except BookError:
        if file == "-" or choices.pins:
            raise
        book = file
    # Lists named here are loaded now, so that a bad one is an error and not a screen.
    trial = opened.puzzle if opened else Puzzle("a", "a")
    lexicon = (
        choices.prepare(trial)[1].lexicon if choices.lists or choices.pins else solver.Lexicon()
    )
    trial = choices.pin(choices.set_up(trial), lexicon)
    _require_terminal(read_stdin="-" in (file, choices.theme))

    begin_compiling()
    # A key's effect waits for a frame or two, and none is drawn unless something has changed.
    os.environ.setdefault("TEXTUAL_FPS", "500")
    from acrostic_tui._app.app import run_app

    run_app(
        opened and replace(opened, puzzle=trial), choices.set_up, choices.budget(), config, book
    )


def _require_terminal(read_stdin: bool) -> None:
    if read_stdin and not sys.stdin.isatty():
        with suppress(OSError):  # the pipe is used up, so take keys from the terminal itself
            os.dup2(os.open("CONIN$" if os.name == "nt" else "/dev/tty", os.O_RDWR), 0)
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise InputError("The app needs a terminal. In a script, use `acrostic fill FILE`.")
