"""The `booklet` command."""

import click

from acrostic_tui._cli.options import force_option
from acrostic_tui._cli.running import progress_bar, warn


@click.command()
@click.argument("files", metavar="PUZZLE...", nargs=-1, required=True)
@click.option(
    "-o", "--output", metavar="BOOK.pdf", required=True, help="The file; - is standard output."
)
@click.option("--title", default="Double Acrostics", help="For the title page.")
@click.option("--byline", help="Likewise. By default, the one that the puzzles share.")
@click.option(
    "--paper",
    "--trim",
    metavar="SIZE",
    help="letter, a4, a5, or a trim size such as 6x9 or 148x210mm.",
)
@click.option("--large-print", is_flag=True, help="Type of 16 points or more.")
@force_option
def booklet(
    files: tuple[str, ...],
    output: str,
    title: str,
    byline: str | None,
    paper: str | None,
    large_print: bool,
    force: bool,
) -> None:
    """Make a PDF of several puzzles, with their solutions at the back.

    They come in the order given. A folder stands for the puzzles in it, by name.
    """
    from acrostic_tui._exports.pdf.booklet import Booklet, as_booklet
    from acrostic_tui._puzzle.layout import lay_out
    from acrostic_tui._puzzle.warnings import missing_clue_warning
    from acrostic_tui._puzzle.wording import plain
    from acrostic_tui._store.overwriting import write_export
    from acrostic_tui._store.puzzle_file import read_saved_puzzle, saved_in
    from acrostic_tui._system.config import load_config
    from acrostic_tui._system.errors import InputError
    from acrostic_tui._system.paths import is_same_file, user_path
    from acrostic_tui._system.text import file_name

    target, paths = (
        user_path(output),
        [path for name in files for path in saved_in(user_path(name))],
    )
    if output != "-" and target.suffix.lower() != ".pdf":
        raise InputError("A booklet is a PDF, so end its name with .pdf.")
    if any(is_same_file(target, path) for path in paths):
        raise InputError(f"Writing to {file_name(output)} would overwrite one of the puzzles.")
    puzzles, warnings = [], []
    with progress_bar("Reading") as on_progress:
        for done, path in enumerate(paths):
            on_progress(done / len(paths))
            puzzle, _ = read_saved_puzzle(str(path))
            try:
                puzzles.append(lay_out(puzzle))
            except InputError as error:
                raise InputError(f"{file_name(path)}: {error}") from error
            warnings += [
                f"{file_name(path)}: {w}" for w in [missing_clue_warning(puzzles[-1])] if w
            ]
    bylines = {each.byline for each in puzzles}
    byline = plain(byline) if byline is not None else bylines.pop() if len(bylines) == 1 else ""
    made = as_booklet(
        puzzles, Booklet(plain(title), byline, paper or load_config().paper, large_print)
    )
    if output == "-":
        click.echo(made, nl=False)
    else:
        write_export(target, made, force)
    warn(*(f"Warning: {warning}" for warning in warnings))
