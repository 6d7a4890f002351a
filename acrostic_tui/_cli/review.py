"""The `review` command."""

import json
import sys

import click

from acrostic_tui._cli.options import json_option
from acrostic_tui._cli.running import Exit, warn
from acrostic_tui._puzzle.final_check import drafts_note, final_check
from acrostic_tui._store.puzzle_file import read_saved_puzzle
from acrostic_tui._work.old_clues import copied_clues
from acrostic_tui._work.vocabulary import load_vocabulary, with_library
from solver import slot_label


@click.command()
@click.argument("file", metavar="PUZZLE")
@json_option
def review(file: str, as_json: bool) -> None:
    """List what an editor would send back.

    The check looks for missing clues, dupes, answers in clues, wrong tags and references, copied
    clues, weak, banned, unscreened or lately used answers, lost spaces, numbering clashes, and a
    missing title or byline. It changes nothing, and exits 1 if it finds any. Drafts are only
    counted.
    """
    puzzle, saved = read_saved_puzzle(file)
    words = with_library(load_vocabulary(puzzle, saved.path.parent), puzzle, saved.id)
    warn(*(f"Warning: {warning}" for warning in words.warnings))
    findings = [
        {"kind": kind, "label": None if slot is None else slot_label(slot), "message": message}
        for kind, slot, message in final_check(puzzle, words, copied_clues(puzzle))
    ]
    notes = [*filter(None, [drafts_note(puzzle)])]
    if as_json:
        click.echo(json.dumps({"ok": not findings, "findings": findings, "notes": notes}))
    else:
        lines = (f"{finding['label'] or '-':<3} {finding['message']}" for finding in findings)
        click.echo("\n".join(lines) or "OK: there is nothing to send back.")
        warn(*(f"Note: {note}" for note in notes))
    sys.exit(Exit.IMPOSSIBLE if findings else Exit.DONE)
