"""The `survey` command."""

import json
import shutil
import sys
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import click

from acrostic_tui._cli.choices import Choices
from acrostic_tui._cli.options import first_option, json_option, search_options
from acrostic_tui._cli.reporting import missing_letters, survey_report
from acrostic_tui._cli.running import warm_up, warn
from acrostic_tui._puzzle.advice import passage_notices
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._readers.survey import Record, read_survey
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.text import file_name
from acrostic_tui._work.attempt import Attempt, attempt
from acrostic_tui._work.vocabulary import with_library, with_subject
from solver import Budget, Status, letters_of

_MOST_NOTES = 10
_USUAL_BUDGET = Budget(give_up=3, improve=0.2)
_Tried = tuple[Record, Attempt]


@click.command()
@click.argument("name", metavar="QUOTES")
@search_options
@first_option
@json_option
def survey(name: str, as_json: bool, **options: Any) -> None:
    """Try many quotes, and rank them by how well they fill.

    QUOTES is JSON Lines or CSV with a quote and a credit, or quote files separated by % lines.
    --time is for each quote. Ctrl-C ranks those tried so far.
    """
    choices = Choices(**options)
    choices.check_stdin(name)
    records = read_survey(name)
    good = [record for record in records if not record.error]
    for record in records:
        if record.error:
            warn(f"Warning: skipped line {record.line} of {file_name(name)}: {record.error}")
    noted = [
        f"Note: line {record.line}: {note}"
        for record in good
        for note in filter(None, (record.note, *passage_notices(record.quote, record.credit)))
    ]
    warn(
        *noted[:_MOST_NOTES],
        *[f"Note: and {len(noted) - _MOST_NOTES} more."] * (len(noted) > _MOST_NOTES),
    )
    if not good:
        raise InputError(f"{file_name(name)} has no usable quotes.")
    tried: list[_Tried] = []
    try:
        tried.extend(_try_each(good, choices))
    finally:
        tried.sort(key=lambda pair: _rank(pair[1]))
        reports = (survey_report(made, record.id, record.line) for record, made in tried)
        for line in map(json.dumps, reports) if as_json else _table(tried):
            click.echo(line)


def _try_each(records: list[Record], choices: Choices) -> Iterator[_Tried]:
    model, words = choices.prepare(Puzzle(records[0].quote, records[0].credit))
    words = with_library(words, model)
    warn(*(f"Warning: {warning}" for warning in with_subject(words, model).warnings))
    warm_up()
    budget, hidden = choices.budget(_USUAL_BUDGET), not sys.stderr.isatty()
    with click.progressbar(
        records, label="Filling", show_pos=True, file=sys.stderr, hidden=hidden
    ) as progress:
        for record in progress:
            puzzle = replace(model, quote=record.quote, credit=record.credit)
            yield record, attempt(puzzle, with_subject(words, puzzle), budget)


def _rank(made: Attempt) -> tuple[float, ...]:
    """Return a key that sorts the best attempts first."""
    if made.appraisal is None:
        return 2 if made.status is Status.IMPOSSIBLE else 1, len(missing_letters(made.puzzle))
    return 0, -sum(made.appraisal.themed), -made.appraisal.value, -made.appraisal.weakest


def _table(tried: list[_Tried]) -> Iterator[str]:
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else 160
    if tried:
        yield "Line  Value Subject Score Weakest Letters Length Missing  Credit: quote"
    for record, made in tried:
        result = "impossible" if made.status is Status.IMPOSSIBLE else "gave up"
        if appraisal := made.appraisal:
            result = f"{appraisal.value:5.1f} {sum(appraisal.on_subject):7} "
            result += f"{appraisal.mean:5.1f} {appraisal.weakest:7}"
        line = (
            f"{record.line:>4}  {result:<27} {len(letters_of(record.quote)):>7} "
            f"{made.puzzle.mean_length:6.1f} {missing_letters(made.puzzle) or '-':<7}  "
            f"{record.credit}: {record.quote}"
        )
        yield line if len(line) <= width else line[: width - 1] + "…"
