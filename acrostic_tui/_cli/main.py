"""`acrostic` and its commands. Each imports what it needs only when it runs."""

from difflib import get_close_matches
from pathlib import Path

import click

from acrostic_tui._cli.anagram import anagram
from acrostic_tui._cli.booklet import booklet
from acrostic_tui._cli.candidates import candidates
from acrostic_tui._cli.check import check
from acrostic_tui._cli.export import export
from acrostic_tui._cli.fill import fill
from acrostic_tui._cli.find import find, trim
from acrostic_tui._cli.library import library
from acrostic_tui._cli.make import make
from acrostic_tui._cli.model import model
from acrostic_tui._cli.open_app import open_app
from acrostic_tui._cli.pangram import pangram
from acrostic_tui._cli.review import review
from acrostic_tui._cli.running import run
from acrostic_tui._cli.survey import survey

_HELP = ["-h", "--help"]


class _AppByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        named = args and args[0] in (*self.commands, *_HELP, "--version")
        if args and not named and args[0].isalpha() and not Path(args[0]).exists():
            for command in get_close_matches(args[0], self.commands, 1):
                ctx.fail(f"No such command or file: {args[0]}. Did you mean '{command}'?")
        return super().parse_args(ctx, args if named else ["open", *args])

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(
    cls=_AppByDefault,
    commands=[
        make,
        open_app,
        find,
        trim,
        fill,
        candidates,
        check,
        survey,
        review,
        export,
        booklet,
        library,
        model,
        anagram,
        pangram,
    ],
    subcommand_metavar="[FILE | COMMAND ...]",
    context_settings={"help_option_names": _HELP},
)
@click.version_option(package_name="acrostic-tui")
def acrostic() -> None:
    """Construct double-acrostic puzzles.

    `acrostic make FILE` turns a book or a quote into a finished puzzle.

    With no command this opens the app, on FILE if one is given: a saved puzzle, or a quote file
    (the quote, a blank line, the credit). The app takes -w LIST, --min-score and more: see
    `acrostic open --help`.

    Exit codes: 0 done; 1 proved impossible, or a check failed; 2 bad input; 3 gave up.
    """


def main() -> None:
    run(acrostic, "acrostic")
