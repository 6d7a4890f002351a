"""The `booklet` command."""

from datetime import datetime

import click

from acrostic_tui._cli.options import date_option, files_argument, force_option, output_option
from acrostic_tui._cli.running import progress_bar, warn
from acrostic_tui._puzzle.layout import what_is_left, with_numbering
from acrostic_tui._store import exporting
from acrostic_tui._store.exporting import SERIES_TITLE
from acrostic_tui._store.library.puzzles import published_between
from acrostic_tui._store.overwriting import write_export
from acrostic_tui._store.puzzle_file import read_saved_puzzle, saved_in
from acrostic_tui._system.config import load_config
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.paths import is_same_file, user_path
from acrostic_tui._system.text import file_name


@click.command()
@files_argument("files", metavar="[PUZZLE...]")
@output_option("BOOK.pdf")
@click.option("--library", is_flag=True, help="Take the puzzles from your library, oldest first.")
@date_option(
    "--from", "first", "Take from the library only the puzzles published on or after this day."
)
@date_option("--to", "last", "Take only the puzzles published on or before this day.")
@click.option("--search", metavar="WORDS", help="Take only the puzzles that have these words.")
@click.option("--title", default=SERIES_TITLE, help="The title, for the title page.")
@click.option("--byline", help="The byline. By default, it is the one that the puzzles share.")
@click.option(
    "--paper",
    "--trim",
    metavar="SIZE",
    help="The paper: letter, a4, a5, or a trim size such as 6x9 or 148x210mm.",
)
@click.option("--large-print", is_flag=True, help="Set the booklet in type of 16 points or more.")
@force_option
def booklet(
    files: tuple[str, ...],
    output: str,
    library: bool,
    first: datetime | None,
    last: datetime | None,
    search: str | None,
    title: str,
    byline: str | None,
    paper: str | None,
    large_print: bool,
    force: bool,
) -> None:
    """Make a PDF of several puzzles, with their solutions at the back.

    The puzzles come in the order given. A folder stands for the puzzles in it, in order of name.
    """
    if bool(files) == bool(library or first or last or search):
        raise click.UsageError("Give either puzzles, or --library, --from, --to or --search.")
    target = user_path(output)
    paths = [path for name in files for path in saved_in(user_path(name))]
    if output != "-" and target.suffix.lower() != ".pdf":
        raise InputError("A booklet is a PDF, so end its name with .pdf.")
    if any(is_same_file(target, path) for path in paths):
        raise InputError(f"Writing to {file_name(output)} would overwrite one of the puzzles.")
    since, until = (day.date() if day else None for day in (first, last))
    puzzles = [] if files else published_between(since, until, search or "")
    with progress_bar("Reading") as on_progress:
        for done, path in enumerate(paths):
            on_progress(done / len(paths))
            if not (puzzle := read_saved_puzzle(path)[0]).is_filled:
                raise InputError(f"{file_name(path)}: {what_is_left(puzzle)}")
            puzzles.append(with_numbering(puzzle))
    paper, names = paper or load_config().paper, [*map(file_name, paths)]
    made = exporting.booklet(puzzles, title, byline, paper, large_print, names)
    if output == "-":
        click.echo(made.content, nl=False)
    else:
        write_export(target, made.content, force)
    warn(*(f"Warning: {warning}" for warning in made.warnings))
