"""The `fill` command."""

import json
import sys
from typing import Any

import click

from acrostic_tui._cli.options import first_option, json_option, pin_option, search_options
from acrostic_tui._cli.running import warn


@click.command()
@click.argument("file")
@click.option("-o", "--output", metavar="X.acrostic", help="Save the puzzle.")
@search_options
@pin_option
@first_option
@json_option
def fill(file: str, output: str | None, as_json: bool, **options: Any) -> None:
    """Fill a puzzle without the app.

    FILE is a quote file or a saved puzzle. A saved fill is kept, and repaired if it must be.
    """
    from acrostic_tui._cli.attempt import Output, attempt, load
    from acrostic_tui._cli.choices import Choices
    from acrostic_tui._puzzle.storage import user_path

    choices = Choices(**options)
    puzzle, lexicon, aim = load(file, choices)
    target = None if output is None else Output(user_path(output), user_path(file))
    made = attempt(puzzle, lexicon, choices.budget(), aim)
    report = made.as_json()
    warn(*made.remarks)
    if target:
        target.save(made.puzzle)
    if as_json:
        click.echo(json.dumps(report))
    elif made.review:
        width = max(map(len, made.puzzle.answers))
        label_width = len(report["answers"][-1]["label"])
        for answer in report["answers"]:
            score = "-" if answer["score"] is None else answer["score"]
            pinned = "  pinned" if answer["pinned"] else ""
            click.echo(
                f"{answer['label']:<{label_width}}  {answer['text']:<{width}}  {score:>3}{pinned}"
            )
        warn(f"Filled: mean score {made.review.mean:.1f}, weakest {made.review.weakest}.")
    sys.exit(made.exit_code)
