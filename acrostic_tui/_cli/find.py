"""The `find` and `trim` commands."""

from typing import Any

import click

from acrostic_tui._cli.options import first_option, json_option, passage_options, search_options


@click.command()
@click.argument("book")
@click.option("--about", default="", metavar="WORDS", help="Search by meaning and by word.")
@passage_options
@search_options
@first_option
@json_option
def find(book: str, about: str, **options: Any) -> None:
    """List a book's best passages, each with its credit and a fill.

    BOOK is plain text, EPUB, PDF, HTML, Markdown, docx, or an e-reader's highlights. Answers
    average 7 to 10 letters, unless you say otherwise. --time is for each fill.
    """
    from acrostic_tui._cli.passages import Listing

    Listing.of(options).find(book, about)


@click.command()
@click.argument("file")
@passage_options
@search_options
@first_option
@json_option
def trim(file: str, **options: Any) -> None:
    """List ways to cut a long quote so that it fits and fills.

    FILE is a quote file or a puzzle. Words are only taken out, and the credit stays as it is.
    """
    from acrostic_tui._cli.passages import Listing

    Listing.of(options).trim(file)
