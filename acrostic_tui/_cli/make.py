"""The `make` command."""

from typing import Any

import click

from acrostic_tui._cli import options
from acrostic_tui._dictionary.audience import Level


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option(
    "-o",
    "--output",
    metavar="OUT",
    help="The file to write, in the format of its extension. By default it is a playable page.",
)
@click.option(
    "--level",
    type=click.Choice([*map(str, Level)], case_sensitive=False),
    help="How hard the clues are. By default they are mixed, or easy for children.",
)
@click.option(
    "--count",
    type=click.IntRange(1, 1000),
    metavar="N",
    help="Make N puzzles: a booklet if OUT is a PDF, and otherwise a folder with an index page.",
)
@click.option("--about", default="", metavar="WORDS", help="Choose a book's passages about this.")
@click.option("--title", help="The title of the puzzle, or of the series.")
@click.option("--byline", help="The byline, in place of your usual one.")
@click.option("--source", metavar="'AUTHOR, TITLE'", help="The work in full, for the solution.")
@click.option("--year", help="The year of the work, for the solution.")
@click.option("--paper", metavar="SIZE", help="letter or a4; for a booklet, also a size like 6x9.")
@options.hints_option
@click.option("--endpoint", metavar="URL", help="Ask this server for clues that the bank lacks.")
@click.option("--endpoint-model", metavar="NAME", default="", help="The model to ask for there.")
@options.shape_options
@options.search_options
@options.pin_option
@options.first_option
@options.force_option
@options.json_option
def make(files: tuple[str, ...], **given: Any) -> None:
    """Make a finished, clued puzzle from a quote, a book or a saved puzzle.

    The puzzle is also saved beside OUT, to be revised in the app. A saved puzzle keeps its answers
    and clues, and only its blanks are drafted. The clues are model-written. With --count, each FILE
    is a book or a survey file.
    """
    from acrostic_tui._cli.making import Making

    Making.of(given).run(files)
