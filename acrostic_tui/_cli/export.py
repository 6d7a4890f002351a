"""The `export` command."""

import click

from acrostic_tui._cli.running import warn
from acrostic_tui._formats.registry import FORMATS
from acrostic_tui._text.config import PAPERS
from acrostic_tui._text.errors import InputError


@click.command()
@click.argument("file", metavar="PUZZLE")
@click.option(
    "-o", "--output", metavar="OUT", required=True, help="The file; - is standard output."
)
@click.option(
    "--format",
    type=click.Choice(list(FORMATS), case_sensitive=False),
    help="By default, the extension of OUT decides; .txt is text.",
)
@click.option("--width", type=int, metavar="N", help="The grid's width in squares.")
@click.option("--clues", metavar="FILE", help="Clues, one a line, in place of the puzzle's.")
@click.option("--paper", type=click.Choice(PAPERS, case_sensitive=False), help="For PDF.")
@click.option("--force", is_flag=True, help="Write over a quote file, word list or puzzle too.")
def export(
    file: str,
    output: str,
    format: str | None,
    width: int | None,
    clues: str | None,
    paper: str | None,
    force: bool,
) -> None:
    """Write a saved puzzle for print or for a solving app."""
    from acrostic_tui._cli.choices import Choices
    from acrostic_tui._formats.clues import read_clues
    from acrostic_tui._formats.registry import format_for
    from acrostic_tui._puzzle import edits
    from acrostic_tui._store import publishing
    from acrostic_tui._store.overwriting import write_export
    from acrostic_tui._store.puzzle_file import read_saved_puzzle
    from acrostic_tui._text.config import load_config
    from acrostic_tui._text.decoding import file_name
    from acrostic_tui._text.paths import is_same_file, user_path

    Choices().check_stdin(file, clues)
    puzzle, saved = read_saved_puzzle(file)
    path = user_path(output)
    for source in map(user_path, filter(None, (file, clues))):
        if is_same_file(path, source):
            raise InputError(f"Exporting to {file_name(output)} would overwrite its own input.")
    format = format or ("text" if output == "-" else format_for(path))
    if width is not None:
        puzzle = edits.with_settings(puzzle, width=width)
    paper = paper or (load_config().paper if FORMATS[format].on_paper else PAPERS[0])
    written = () if clues is None else read_clues(clues, len(puzzle.initials))
    made = publishing.export(puzzle, format, paper, written)
    if output == "-":
        click.echo(made.content, nl=False)
    else:
        write_export(path, made, puzzle, saved.path.parent, force)
    warn(*(f"Warning: {warning}" for warning in made.warnings))
