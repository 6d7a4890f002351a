"""The `fill` command."""

import json
import sys
from typing import Any

import click

from acrostic_tui._cli.choices import Choices
from acrostic_tui._cli.options import first_option, json_option, pin_option, search_options
from acrostic_tui._cli.reporting import (
    as_report,
    exit_code,
    fill_for_command,
    load,
    remarks,
    use_note,
)
from acrostic_tui._cli.running import warn
from acrostic_tui._puzzle.lost_spaces import with_lost_spaces
from acrostic_tui._readers.clues import take_clues
from acrostic_tui._store.output import Output
from acrostic_tui._system.paths import user_path

_MARKS = ("pinned", "theme", "subject", "unscreened")


@click.command()
@click.argument("file")
@click.option("-o", "--output", metavar="X.acrostic", help="Save the puzzle.")
@click.option("--clues", metavar="FILE", help="Take in clues, as from an edited manuscript.")
@search_options
@pin_option
@first_option
@json_option
def fill(file: str, output: str | None, clues: str | None, as_json: bool, **options: Any) -> None:
    """Fill a puzzle without the app.

    FILE is a quote file or a saved puzzle. A saved fill is kept, and repaired if it must be.
    """
    choices = Choices(**options)
    choices.check_stdin(file, clues)
    puzzle, words, aim = load(file, choices)
    if clues is not None:
        if not (output and any(puzzle.answers)):
            raise click.UsageError("--clues needs a puzzle that has answers, and -o to save it.")
        puzzle, changes, to_settle = take_clues(puzzle, clues)
        warn(*(f"Changed: {line}" for line in changes), *(f"To settle: {n}" for n in to_settle))
    target = None if output is None else Output(user_path(output), user_path(file))
    made = fill_for_command(puzzle, words, choices.budget(), aim)
    report = as_report(made)
    warn(*remarks(made))
    if target and (note := target.save(made.puzzle, filled=made.appraisal is not None)):
        warn(f"Note: {note}")
    if as_json:
        click.echo(json.dumps(report))
    elif made.appraisal:
        width = max(map(len, made.puzzle.answers))
        label_width = len(report["answers"][-1]["label"])
        for answer, used in zip(report["answers"], made.appraisal.last_used, strict=True):
            score = "-" if answer["score"] is None else answer["score"]
            marks = "".join(f"  {mark}" for mark in _MARKS if answer[mark])
            marks += use_note(used)
            click.echo(
                f"{answer['label']:<{label_width}}  {answer['text']:<{width}}  {score:>3}{marks}"
            )
        for answer in made.puzzle.answers:
            if spaced := with_lost_spaces(made.puzzle, answer):
                warn(f'Note: is {answer} "{spaced}"? If so, --pin "{spaced}" gives it its tag.')
        marked = sum(made.appraisal.on_subject)
        apt = f", {marked} on subject" if marked else ""
        warn(
            f"Filled: mean score {made.appraisal.mean:.1f}, weakest {made.appraisal.weakest}{apt}."
        )
    sys.exit(exit_code(made))
