"""What has changed since a snapshot."""

from difflib import SequenceMatcher
from itertools import zip_longest
from typing import NamedTuple

from acrostic_tui._puzzle.document import Puzzle, Snapshot
from solver import letters_of, slot_label

_CONTEXT = 2  # words on either side of a change to the quote


class Change(NamedTuple):
    """What one place held before, and what it holds now. Either text may be empty."""

    place: str
    old: str
    new: str


def changes_since(snapshot: Snapshot, now: Puzzle) -> dict[str, list[Change]]:
    """List the changes by part of the puzzle. A moved answer's clue is no change."""
    then = snapshot.puzzle
    passage = [Change("Quote", *pair) for pair in _edits(then.quote, now.quote)]
    passage += [Change("Credit", then.credit, now.credit)] * (then.credit != now.credit)
    pairs = enumerate(zip_longest(then.answers, now.answers, fillvalue=""))
    answers = [Change(slot_label(slot), old, new) for slot, (old, new) in pairs if old != new]
    clues = [
        Change(f"{slot_label(slot)}. {answer}", old, now.clue_or_draft(slot))
        for slot, answer in enumerate(now.answers)
        if (old := {**then.drafts, **then.clues}.get(letters_of(answer), ""))
        != now.clue_or_draft(slot)
    ]
    clues += [
        Change(gone, then.clues[letters_of(gone)], "") for gone in then.clues_lost_to(now.answers)
    ]
    changes = {"The quote": passage, "The answers": answers}
    return changes | {"The clues": clues} if snapshot.taken else changes


def _edits(old: str, new: str) -> list[tuple[str, str]]:
    before, after = old.split(), new.split()
    groups = SequenceMatcher(None, before, after, autojunk=False).get_grouped_opcodes(_CONTEXT)
    return [
        (" ".join(before[group[0][1] : group[-1][2]]), " ".join(after[group[0][3] : group[-1][4]]))
        for group in groups
    ]
