"""What `survey` prints."""

import json
import shutil
import sys
from collections.abc import Iterator
from typing import Any

import click

from acrostic_tui._cli.choices import Choices
from acrostic_tui._cli.reporting import as_report
from acrostic_tui._cli.running import warm_up, warn
from acrostic_tui._puzzle.advice import passage_notices
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._readers.survey import Record, read_survey
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.text import file_name
from acrostic_tui._work.attempt import Attempt
from acrostic_tui._work.survey import USUAL_BUDGET, missing_letters, rank, survey
from acrostic_tui._work.vocabulary import with_library, with_subject
from solver import Status, letters_of

_MOST_NOTES = 10
_Tried = tuple[Record, Attempt]


def rank_quotes(name: str, choices: Choices, as_json: bool) -> None:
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
        tried.sort(key=lambda pair: rank(pair[1]))
        reports = (survey_report(made, record.id, record.line) for record, made in tried)
        for line in map(json.dumps, reports) if as_json else _table(tried):
            click.echo(line)


def _try_each(records: list[Record], choices: Choices) -> Iterator[_Tried]:
    model, words = choices.prepare(Puzzle(records[0].quote, records[0].credit))
    words = with_library(words, model)
    warn(*(f"Warning: {warning}" for warning in with_subject(words, model).warnings))
    warm_up()
    hidden = not sys.stderr.isatty()
    with click.progressbar(
        records, label="Filling", show_pos=True, file=sys.stderr, hidden=hidden
    ) as progress:
        yield from survey(progress, model, words, choices.budget(USUAL_BUDGET))


def survey_report(made: Attempt, id: str | None, line: int | None) -> dict[str, Any]:
    return as_report(made) | {
        "quote": made.puzzle.quote,
        "credit": made.puzzle.credit,
        "id": id,
        "line": line,
        "letters": len(letters_of(made.puzzle.quote)),
        "mean_length": round(made.puzzle.mean_length, 2),
        "missing": missing_letters(made.puzzle),
        "mean_score": round(made.review.mean, 2) if made.review else None,
        "value": round(made.review.value, 2) if made.review else None,
        "on_subject": sum(made.review.on_subject) if made.review else None,
        "weakest": made.review.weakest if made.review else None,
    }


def _table(tried: list[_Tried]) -> Iterator[str]:
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else 160
    if tried:
        yield "Line  Value Subject Score Weakest Letters Length Missing  Credit: quote"
    for record, made in tried:
        result = "impossible" if made.status is Status.IMPOSSIBLE else "gave up"
        if review := made.review:
            result = f"{review.value:5.1f} {sum(review.on_subject):7} "
            result += f"{review.mean:5.1f} {review.weakest:7}"
        line = (
            f"{record.line:>4}  {result:<27} {len(letters_of(record.quote)):>7} "
            f"{made.puzzle.mean_length:6.1f} {missing_letters(made.puzzle) or '-':<7}  "
            f"{record.credit}: {record.quote}"
        )
        yield line if len(line) <= width else line[: width - 1] + "…"
