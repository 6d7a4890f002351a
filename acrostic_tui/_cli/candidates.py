"""The `candidates` command."""

import json
from collections import Counter
from typing import Any

import click

import solver
from acrostic_tui._cli.choices import Choices, slot_named
from acrostic_tui._cli.options import json_option, pin_option, search_options
from acrostic_tui._cli.reporting import load, use_note
from acrostic_tui._cli.running import warm_up, warn
from acrostic_tui._puzzle.problem import ranking_for

_USUAL_SECONDS = 4.0


@click.command()
@click.argument("file")
@click.option("--slot", "label", metavar="LABEL", required=True, help="The slot, such as A or BB.")
@search_options
@pin_option
@json_option
def candidates(file: str, label: str, as_json: bool, **options: Any) -> None:
    """List a slot's candidates, and which of them work.

    A candidate works if a whole fill with it is in hand, is dead if that is proved impossible, and
    is unknown otherwise. More --time leaves fewer unknown.
    """
    choices = Choices(**options)
    puzzle, words, _ = load(file, choices)
    slot = slot_named(puzzle, label)
    warm_up()
    judged = solver.judge_candidates(
        ranking_for(puzzle, words),
        slot,
        seed=puzzle.settings.seed,
        budget=choices.budget(solver.Budget(give_up=_USUAL_SECONDS)),
        keep=puzzle.answers,
        finish=choices.seconds is None,
    )
    judged.sort(key=lambda candidate: candidate.verdict is solver.Verdict.DEAD)
    marks = {"subject": words.is_on_subject, "theme": puzzle.is_of_theme}
    if as_json:
        rows = [vars(c) | {name: has(c.text) for name, has in marks.items()} for c in judged]
        rows = [row | {"used": words.last_used(str(row["text"]))} for row in rows]
        click.echo(json.dumps({"candidates": rows}, default=str))
        return
    width = max((len(candidate.text) for candidate in judged), default=0)
    for found in judged:
        weakest = "" if found.weakest is None else f", weakest {found.weakest}"
        marked = "".join(f"  {name}" for name, has in marks.items() if has(found.text))
        marked += use_note(words.last_used(found.text))
        click.echo(f"{found.text:<{width}}  {found.score:>3}  {found.verdict}{weakest}{marked}")
    counts = Counter(candidate.verdict.value for candidate in judged)
    warn(
        f"{len(judged):,} candidates: {counts['works']:,} work, {counts['dead']:,} are dead, "
        f"{counts['unknown']:,} are unknown."
    )
