"""The `export` command."""

from dataclasses import replace

import click

from acrostic_tui._cli.choices import Choices
from acrostic_tui._cli.options import force_option, hints_option, output_option
from acrostic_tui._cli.running import warn
from acrostic_tui._exports.registry import FORMATS, Part, format_for
from acrostic_tui._puzzle import edits
from acrostic_tui._readers.clues import take_clues
from acrostic_tui._store import exporting
from acrostic_tui._store.overwriting import write_export
from acrostic_tui._store.puzzle_file import read_saved_puzzle
from acrostic_tui._system.config import PAPERS, load_config
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.paths import is_same_file, user_path
from acrostic_tui._system.text import file_name


@click.command()
@click.argument("file", metavar="PUZZLE")
@output_option("OUT")
@click.option(
    "--format",
    type=click.Choice(list(FORMATS), case_sensitive=False),
    help=(
        "The format. By default, the extension of OUT decides, and .txt is text. ipuz0 counts "
        "from 0, for GNOME Crosswords and Puzzazz."
    ),
)
@click.option("--width", type=int, metavar="N", help="The grid's width in squares.")
@click.option(
    "--clues",
    metavar="FILE",
    help="Take the clues from FILE: one a line, a table, or an edited manuscript.",
)
@click.option(
    "--paper", type=click.Choice(PAPERS, case_sensitive=False), help="The paper for a PDF."
)
@click.option("--no-solution", is_flag=True, help="Leave the solution out of a PDF.")
@click.option("--solution-only", is_flag=True, help="Write only the solution, as PDF or text.")
@click.option("--title", help="The title, in place of the puzzle's.")
@click.option("--byline", help="The byline, in place of the puzzle's.")
@hints_option
@force_option
def export(
    file: str,
    output: str,
    format: str | None,
    width: int | None,
    clues: str | None,
    paper: str | None,
    no_solution: bool,
    solution_only: bool,
    title: str | None,
    byline: str | None,
    hints: bool | None,
    force: bool,
) -> None:
    """Write a saved puzzle for the web, for print, for an editor or for a solving app."""
    if no_solution and solution_only:
        raise click.UsageError("Give --no-solution or --solution-only, but not both.")
    part = Part.PUZZLE if no_solution else Part.SOLUTION if solution_only else Part.USUAL
    Choices().check_stdin(file, clues)
    puzzle, _ = read_saved_puzzle(file)
    path = user_path(output)
    for source in map(user_path, filter(None, (file, clues))):
        if is_same_file(path, source):
            raise InputError(f"Exporting to {file_name(output)} would overwrite its own input.")
    format = format or ("text" if output == "-" else format_for(path))
    if hints is not None:
        puzzle = edits.with_settings(puzzle, hints=hints)
    if width is not None:
        puzzle = edits.with_settings(puzzle, width=width)
    paper = paper or (load_config().paper if FORMATS[format].on_paper else PAPERS[0])
    puzzle = replace(puzzle, title=puzzle.title if title is None else title)
    puzzle = replace(puzzle, byline=puzzle.byline if byline is None else byline)
    if clues is not None:
        puzzle, changes, to_settle = take_clues(puzzle, clues)
        warn(*(f"Changed: {line}" for line in changes), *(f"To settle: {n}" for n in to_settle))
    made = exporting.export(puzzle, format, paper, part=part)
    if output == "-":
        click.echo(made.content, nl=False)
    else:
        write_export(path, made.content, force)
    warn(*(f"Warning: {warning}" for warning in made.warnings))
