"""The options that several commands share."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import click

from acrostic_tui._dictionary.audience import Audience
from acrostic_tui._lists.names import MERGE
from acrostic_tui._subject.closeness import STRENGTHS
from acrostic_tui._system.paths import expand_wildcards

_Command = TypeVar("_Command", bound=Callable[..., Any])
_MOST = 1_000_000


def finite(_context: click.Context, _option: click.Parameter, value: float | None) -> float | None:
    if value is not None and not math.isfinite(value):
        raise click.BadParameter("it must be a number.")
    return value


def _all(*options: Callable[[_Command], _Command]) -> Callable[[_Command], _Command]:
    def decorate(command: _Command) -> _Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _number(name: str, least: int, help: str) -> Callable[[_Command], _Command]:
    return click.option(name, type=click.IntRange(least, _MOST), metavar="N", help=help)


def _note_merges(context: click.Context, _option: click.Parameter, files: tuple[str, ...]) -> None:
    context.meta[MERGE] = [MERGE + file for file in files]


def _with_merges(
    context: click.Context, _option: click.Parameter, names: tuple[str, ...]
) -> tuple[str, ...]:
    # A file that really is named "merge:…" is just a file.
    files = (f"./{name}" if name.startswith(MERGE) else name for name in names)
    return (*files, *context.meta.get(MERGE, ()))


words_option = _all(
    click.option(
        "-w",
        "--words",
        "lists",
        metavar="LIST",
        multiple=True,
        callback=_with_merges,
        help="A word list, in place of the built-in one, which is `builtin`. Repeat it to layer "
        "lists; a later score wins.",
    ),
    click.option(
        "--merge",
        metavar="LIST",
        multiple=True,
        is_eager=True,
        expose_value=False,
        callback=_note_merges,
        help="Add the good new entries of LIST to the built-in list, on that one's scale.",
    ),
)
search_options = _all(
    words_option,
    click.option("--theme", metavar="LIST", help="Use as many of the entries in LIST as possible."),
    click.option(
        "--subject",
        metavar="WORDS",
        help="What the answers should be about. `auto`, the default, is the quote's own subject, "
        "and `none` goes by scores alone.",
    ),
    click.option(
        "--strength",
        type=click.Choice(list(STRENGTHS), case_sensitive=False),
        help="How much the subject counts, beside the scores.",
    ),
    click.option(
        "--audience",
        type=click.Choice([*map(str, Audience)], case_sensitive=False),
        help="Whom the puzzle is for. This governs answers, drafted clues and a book's passages.",
    ),
    click.option(
        "--ignore-library/--use-library",
        default=None,
        help="Whether to disregard your published puzzles, whose answers are otherwise avoided.",
    ),
    _number("--min-score", 0, "Use no entry that scores less than N."),
    _number("--min-length", 1, "Use no entry of fewer than N letters."),
    _number("--max-length", 1, "Use no entry of more than N letters."),
    click.option("--reject", "rejects", metavar="WORD", multiple=True, help="Never use WORD."),
    click.option(
        "--no-more",
        "exclusions",
        metavar="WORD",
        multiple=True,
        help="Use no entry that has WORD in it as a word, or that fits a pattern such as 'off*'.",
    ),
    click.option(
        "--seed", type=int, metavar="N", help="Search in another order, for another fill."
    ),
    click.option(
        "--time",
        "seconds",
        type=click.FloatRange(min=0),
        callback=finite,
        metavar="SECONDS",
        help="Search for this long. Without it, the same input always gives the same output.",
    ),
)
pin_option = click.option(
    "--pin",
    "pins",
    metavar="[LABEL=]WORD",
    multiple=True,
    help="Fix an answer, listed or not, in slot LABEL or the first open slot that suits it.",
)
first_option = click.option("--first", is_flag=True, help="Stop at the first fill.")
force_option = click.option(
    "--force", is_flag=True, help="Replace a file even if it is not an unchanged export."
)
hints_option = click.option(
    "--hints/--no-hints",
    default=None,
    help="Whether the page offers an easier clue in place of a drafted one. By default it does.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def output_option(metavar: str) -> Callable[[_Command], _Command]:
    help = "The file to write, or - for standard output."
    return click.option("-o", "--output", metavar=metavar, required=True, help=help)


def date_option(flag: str, name: str, help: str) -> Callable[[_Command], _Command]:
    day = click.DateTime(["%Y-%m-%d"])
    return click.option(flag, name, type=day, metavar="YYYY-MM-DD", help=help)


def _mean(name: str, help: str) -> Callable[[_Command], _Command]:
    return click.option(name, type=click.FloatRange(1, 64), callback=finite, metavar="N", help=help)


shape_options = _all(
    click.option(
        "--credit", metavar="'AUTHOR, TITLE'", help="A credit, in place of the file's own."
    ),
    _number("--min-letters", 1, "The fewest letters in a quote; 150 by default."),
    _number("--max-squares", 1, "The most squares in its grid, spaces included; 216 by default."),
    _mean("--min-mean", "The least mean length of its answers."),
    _mean("--max-mean", "The greatest mean length of its answers."),
)
passage_options = _all(
    shape_options,
    click.option(
        "--top",
        type=click.IntRange(1, _MOST),
        default=10,
        metavar="N",
        help="List this many passages; 10 by default.",
    ),
    click.option("-o", "--output", metavar="X.acrostic", help="Save the best one as a puzzle."),
    click.option(
        "--pick", type=click.IntRange(1, _MOST), metavar="N", help="List, or save, only the Nth."
    ),
)


files_argument = partial(
    click.argument, nargs=-1, callback=lambda context, parameter, names: expand_wildcards(names)
)
grader_options = _all(
    click.option("--grader", metavar="URL", help="Send the best passages to this server to grade."),
    click.option("--grader-model", metavar="NAME", default="", help="The model to ask for there."),
)
