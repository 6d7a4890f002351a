"""The `check` command."""

import json
import sys

import click

from acrostic_tui._cli.choices import Choices
from acrostic_tui._cli.options import json_option, words_option
from acrostic_tui._cli.running import Exit, warn
from acrostic_tui._lists.layers import load_layers
from acrostic_tui._puzzle.advice import require_fit
from acrostic_tui._puzzle.passage import Passage
from acrostic_tui._readers.answers import read_answers
from acrostic_tui._store.puzzle_file import read_puzzle
from solver import Entry, Lexicon, check_fill


@click.command()
@click.argument("file")
@click.argument("answers")
@words_option
@json_option
def check(file: str, answers: str, lists: tuple[str, ...], as_json: bool) -> None:
    """Check a list of answers against a quote and credit.

    FILE is a quote file or a puzzle, and ANSWERS is a file with one answer on each line. With -w,
    each answer must also be in the word list, or be pinned in FILE.
    """
    Choices(lists).check_stdin(file, answers)
    puzzle, _, note = read_puzzle(file)
    require_fit(Passage(puzzle.quote, puzzle.credit), note)
    warn(*[f"Note: {note}"] * bool(note))
    given, lexicon = read_answers(answers, len(puzzle.initials)), None
    if lists:
        listed = load_layers(lists, personal=False)
        warn(*(f"Warning: {warning}" for warning in listed.warnings))
        lexicon = Lexicon.layered([listed.lexicon, Lexicon(map(Entry, puzzle.pins.values()))])
    faults = check_fill(puzzle.quote, puzzle.credit, given, lexicon)
    if as_json:
        click.echo(json.dumps({"ok": not faults, "faults": faults}))
    else:
        click.echo("\n".join(faults) or "OK: the answers spell the credit and use up the quote.")
    sys.exit(Exit.IMPOSSIBLE if faults else Exit.DONE)
