"""Prints the tables of docs/performance.md."""

import os
import tempfile
from collections.abc import Callable, Iterable

import click

import solver
from acrostic_tui._system.errors import InputError
from tools.benchmark import (
    beside,
    books,
    clues,
    filling,
    keys,
    library,
    processes,
    publishing,
    subject,
    verdicts,
    waits,
    wordplay,
)
from tools.benchmark.cases import Row, Suite, load_suite

SECTIONS: dict[str, Callable[[Suite], Iterable[Row]]] = {
    "beside": beside.rows,
    "keys": keys.rows,
    "waits": waits.rows,
    "first": filling.first_fills,
    "hard": filling.hard_fills,
    "subject": subject.fill_rows,
    "published": subject.every_published,
    "list": subject.list_rows,
    "steady": filling.steadiness,
    "previews": verdicts.previews,
    "numbering": filling.numbering,
    "commands": processes.command_rows,
    "scale": processes.scale_rows,
    "publishing": publishing.rows,
    "clues": clues.rows,
    "books": books.rows,
    "library": library.rows,
    "wordplay": lambda _: wordplay.rows(),
}


@click.command()
@click.option("--quotes", help="A file that `acrostic survey` reads, in place of made-up ones.")
@click.option("--word-list", default="builtin", help="The list to search.")
@click.option("--beside", metavar="COMMIT", help="An earlier version, to measure in the same run.")
@click.option("--quality-list", default="builtin", help="A list with varied scores, for quality.")
@click.option("--min-score", default=50, help="The floor for --word-list.")
@click.option("--baseline-quotes", default=12, help="How many standard quotes HiGHS is given.")
@click.option("--baseline-seconds", default=30.0, help="HiGHS's time cap for each.")
@click.option("--standard-quotes", type=int, help="Use only this many of the standard quotes.")
@click.option("--published", help="Puzzles as JSON Lines, with a quote, a credit and answers.")
@click.option("--judge", help="A script that, given such a file, prints the share on subject.")
@click.option("--model", help="A folder with the sentence model, to measure with that too.")
@click.option("--book", help="A book to find passages in, in place of a made-up one.")
@click.option("--essays", help="A book with 52 good passages, in place of a made-up one.")
@click.option("--only", multiple=True, type=click.Choice(list(SECTIONS)), help="Repeatable.")
def main(only: tuple[str, ...], **options: object) -> None:
    """Measure the product, and check every fill. Run it on a quiet machine."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["ACROSTIC_HOME"] = home
        try:
            suite = load_suite(**options)
        except InputError as error:
            raise click.UsageError(str(error)) from error
        solver.warm_up()
        for name in only or SECTIONS:
            for row in SECTIONS[name](suite):
                click.echo(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main()
