"""`acrostic2`, the classic command."""

import sys
from itertools import compress
from typing import Any

import click

from acrostic_tui._cli.options import first_option, pin_option, search_options
from acrostic_tui._cli.running import run, warn


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("quotefile")
@click.argument("dictionary", required=False)
@click.option("--puzzle", "whole", is_flag=True, help="Print the whole puzzle, and then its key.")
@search_options
@pin_option
@first_option
@click.version_option(package_name="acrostic-tui")
def acrostic2(
    quotefile: str, dictionary: str | None, whole: bool, lists: tuple[str, ...], **options: Any
) -> None:
    """Print answers that use up a quote's letters, and whose initials spell its credit.

    QUOTEFILE has the quote, a blank line, and the credit. DICTIONARY has one entry a line; without
    it the built-in list is used, and the answers are about the quote.
    Case and non-letters are ignored.
    """
    from acrostic_tui._cli.choices import Choices
    from acrostic_tui._cli.reporting import exit_code, fill_for_command, load, remarks
    from acrostic_tui._puzzle.document import NO_SUBJECT
    from acrostic_tui._store.exporting import export
    from acrostic_tui._work.filling import Aim
    from solver import slot_label

    if dictionary is not None:  # the classic command: nothing but the dictionary decides
        lists, options["subject"] = (dictionary, *lists), NO_SUBJECT
    choices = Choices(lists=lists, **options)
    puzzle, words, aim = load(quotefile, choices, personal=dictionary is None)
    if dictionary is not None and not choices.theme:
        aim = Aim.MEND  # having no subject is no reason to change a saved fill
    made = fill_for_command(puzzle, words, choices.budget(), aim)
    warn(*remarks(made))
    if made.appraisal and (unseen := [*compress(made.puzzle.answers, made.appraisal.unseen)]):
        warn(f"Note: these are from a merged list, and unscreened: {', '.join(unseen)}.")
    if made.appraisal and whole:
        text = export(made.puzzle, "text")
        warn(*(f"Warning: {warning}" for warning in text.warnings))
        key = [f"{slot_label(slot)}. {answer}" for slot, answer in enumerate(made.puzzle.answers)]
        click.echo("\n".join([text.content.decode(), "Answers", "", *key]))
    elif made.appraisal:
        click.echo("\n".join(made.puzzle.answers))
    sys.exit(exit_code(made))


def main() -> None:
    run(acrostic2, "acrostic2")
