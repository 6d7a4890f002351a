"""`acrostic` and its table of commands. A command's module is imported only when it is run."""

from difflib import get_close_matches
from pathlib import Path
from pkgutil import resolve_name

import click

from acrostic_tui._cli.running import begin_compiling, run

_HELP = ["-h", "--help"]
# Each command has its module and function, and a summary, so that --help need import none of them.
_COMMANDS = {
    "make": ("make:make", "Make a finished, clued puzzle from a quote or a book."),
    "open": ("open_app:open_app", "Open the app."),
    "find": ("find:find", "List a book's best passages, each with its credit and a fill."),
    "trim": ("find:trim", "List ways to cut a long quote so that it fits and fills."),
    "fill": ("fill:fill", "Fill a puzzle without the app."),
    "candidates": ("candidates:candidates", "List a slot's candidates, and which of them work."),
    "check": ("check:check", "Check a list of answers against a quote and credit."),
    "survey": ("survey:survey", "Try many quotes, and rank them by how well they fill."),
    "review": ("review:review", "List what an editor would send back."),
    "export": ("export:export", "Write a puzzle for the web, print, an editor or a solving app."),
    "booklet": ("booklet:booklet", "Make a PDF of several puzzles, with their solutions."),
    "library": ("library:library", "Keep your published puzzles, and other people's clues."),
    "model": ("model:model", "Get the sentence model, which reads a quote's subject better."),
    "anagram": ("anagram:anagram", "List anagrams, exact or with one letter changed."),
    "pangram": ("pangram:pangram", "Complete a sentence that counts its own letters."),
}


class _AppByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        named = args and args[0] in (*_COMMANDS, *_HELP, "--version")
        if args and not named and args[0].isalpha() and not Path(args[0]).exists():
            for command in get_close_matches(args[0], _COMMANDS, 1):
                ctx.fail(f"No such command or file: {args[0]}. Did you mean '{command}'?")
        if args[1:] and args[0] in ("make", "fill") and not {*args} & {*_HELP}:
            begin_compiling()  # while the command's own modules are imported
        return super().parse_args(ctx, args if named else ["open", *args])

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*_COMMANDS]

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        return resolve_name(f"{__package__}.{_COMMANDS[name][0]}") if name in _COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in _COMMANDS.items()])


@click.group(
    cls=_AppByDefault,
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
