"""The `pangram` command."""

import json
import sys

import click

import solver
from acrostic_tui._cli.options import finite, json_option
from acrostic_tui._cli.running import Exit, abrupt_interrupts, progress_bar
from acrostic_tui._puzzle.passage import check_text
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_QUOTE_LETTERS, MAX_TEXT_BYTES
from acrostic_tui._system.text import one_line, read_text


@click.command()
@click.argument("opening", nargs=-1)
@click.option("--check", "sentence", metavar="SENTENCE", help="Verify a sentence instead.")
@click.option("--vary", is_flag=True, help="Allow small changes of wording, and say which.")
@click.option(
    "--time",
    "seconds",
    type=click.FloatRange(min=0),
    callback=finite,
    default=10,
    show_default=True,
    metavar="SECONDS",
    help="Give up after this long.",
)
@click.option("--seed", type=int, default=0, metavar="N", help="Search in another order.")
@json_option
def pangram(
    opening: tuple[str, ...],
    sentence: str | None,
    vary: bool,
    seconds: float,
    seed: int,
    as_json: bool,
) -> None:
    """Complete a sentence that counts its own letters.

    The sentence is OPENING and then "six 'a's, one 'b', ... and one 'z'." Some openings have no
    true completion; --vary then nearly always finds one. Give - to read standard input.

    \b
        acrostic pangram "This sentence contains"
    """
    if sentence is not None and opening:
        raise InputError("Give either an opening or --check, with its sentence in quotes.")
    if sentence is not None:
        _check(_text("sentence", sentence), as_json)
    else:
        _find(_text("opening", " ".join(opening), MAX_QUOTE_LETTERS), vary, seconds, seed, as_json)


def _text(what: str, given: str, max_letters: int = MAX_TEXT_BYTES) -> str:
    text = one_line(read_text("-") if given == "-" else given)
    check_text(what, text, max_letters)
    return text


def _find(opening: str, vary: bool, seconds: float, seed: int, as_json: bool) -> None:
    with abrupt_interrupts(), progress_bar("Searching") as show:
        show(0)  # The first run compiles before it reports any progress.
        found = solver.find_pangram(
            opening,
            seconds=seconds,
            seed=seed,
            vary=vary,
            on_progress=lambda spent: show(spent / seconds if spent < seconds else 1),
        )
    if as_json:
        sentence, changes = found or (None, ())
        status = "found" if found else "gave up"
        click.echo(json.dumps({"status": status, "sentence": sentence, "changes": changes}))
    elif found:
        click.echo(found.sentence)
    if found is None:
        advice = "Reword the opening, or allow more --time" if vary else "Try --vary"
        click.echo(f"Gave up: no true sentence found, and there may be none. {advice}.", err=True)
        sys.exit(Exit.GAVE_UP)
    if vary:
        click.echo(f"Wording: {', '.join(found.changes) or 'unchanged'}.", err=True)


def _check(sentence: str, as_json: bool) -> None:
    wrong = solver.check_pangram(sentence)
    if not solver.stated_counts(sentence):
        raise InputError("The sentence gives no letter counts, such as: six 'a's.")
    if as_json:
        click.echo(json.dumps({"true": not wrong, "wrong": [fault._asdict() for fault in wrong]}))
    elif not wrong:
        click.echo("True: every count is right.")
    else:
        for letter, stated, actual in wrong:
            claim = "gives no count" if stated is None else f"says {stated}"
            click.echo(f"{letter}: the sentence {claim} but has {actual}.")
    if wrong:
        sys.exit(Exit.IMPOSSIBLE)
