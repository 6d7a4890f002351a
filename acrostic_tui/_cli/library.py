"""The `library` commands."""

from datetime import datetime

import click

from acrostic_tui._cli.options import date_option, json_option


@click.group(invoke_without_command=True)
@click.pass_context
def library(context: click.Context) -> None:
    """Keep your published puzzles, and other people's clues.

    Fills avoid the answers of the puzzles here, and the clue screen shows their clues.
    """
    if context.invoked_subcommand is None:
        click.echo(context.get_help())


@library.command()
@click.argument("files", metavar="FILE_OR_FOLDER...", nargs=-1, required=True)
@date_option(
    "--date",
    "day",
    "When it was published. By default, a date in the file's name, or else the file's own.",
)
@click.option(
    "--name", help="The name for a collection of clues. One that has it already is replaced."
)
@json_option
def add(files: tuple[str, ...], day: datetime | None, name: str | None, as_json: bool) -> None:
    """Add puzzles as published, or a collection of clues.

    A puzzle is a saved one, APZ, JPZ, ipuz or .acr. A collection is a table of answers and clues.
    Adding either again updates it, and loses nothing.
    """
    from acrostic_tui._cli import library_work

    library_work.add(files, day.date() if day else None, name, as_json)


@library.command("list")
@click.argument("words", nargs=-1)
@json_option
def list_all(words: tuple[str, ...], as_json: bool) -> None:
    """List the puzzles, or those with WORDS in their quote, credit, title or answers."""
    from acrostic_tui._cli import library_work

    library_work.list_all(" ".join(words), as_json)


@library.command()
@click.argument("names", metavar="WHICH...", nargs=-1, required=True)
@json_option
def remove(names: tuple[str, ...], as_json: bool) -> None:
    """Take out puzzles or collections. Their files stay.

    WHICH is a puzzle's number, id, file, title or credit, or a collection's name. If that could
    mean two things, write puzzle:NUMBER or collection:NAME.
    """
    from acrostic_tui._cli import library_work

    library_work.remove(names, as_json)


@library.command()
@click.argument("word", nargs=-1, required=True)
@json_option
def clues(word: tuple[str, ...], as_json: bool) -> None:
    """Show how you, and then others, have clued WORD."""
    from acrostic_tui._cli import library_work

    library_work.clues(" ".join(word), as_json)


@library.command()
@click.option("--collection", metavar="NAME", help="Print that collection instead, as a table.")
@json_option
def export(collection: str | None, as_json: bool) -> None:
    """Print every puzzle in full, with its answers and clues."""
    from acrostic_tui._cli import library_work

    if collection is None:
        library_work.export(as_json)
    else:
        library_work.export_collection(collection, as_json)
