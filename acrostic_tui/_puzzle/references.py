"""Clues that refer to other answers by their labels, as in "Partner of answer C"."""

import re
from collections.abc import Iterator
from dataclasses import replace

from acrostic_tui._puzzle.document import Puzzle
from solver import letters_of, slot_label

# After "see", "word" or "with", A and I are words unless they end the phrase, and "with C major"
# is music.
_REFERENCE = re.compile(
    r"\b(?:(?i:answer|clue) (?!I [a-z])|(?i:see|word|with) (?=[A-Z]+(?:[,;:.)?]|$| \()))"
    r"(?P<label>([A-Z])\2{0,19})\b(?![-'’+#]|\. ?[A-Z])"
)


def targets_of(puzzle: Puzzle, clue: str) -> str:
    """The letters of the answers that a clue refers to now, as `Puzzle.references` keeps them."""
    slots = (_slot_named(puzzle, found["label"]) for found in _REFERENCE.finditer(clue))
    return " ".join(
        (slot is not None and letters_of(puzzle.answers[slot])) or "-" for slot in slots
    )


def with_references_followed(puzzle: Puzzle) -> Puzzle:
    """Each reference takes the label of the slot that its answer has moved to."""

    def followed(clue: str, targets: Iterator[str]) -> str:
        def relabel(found: re.Match[str]) -> str:
            slot = puzzle.slot_of(next(targets, ""))
            label = found["label"] if slot is None else slot_label(slot)
            return found[0].removesuffix(found["label"]) + label

        return _REFERENCE.sub(relabel, clue)

    changed = {
        letters: followed(puzzle.clues[letters], iter(targets.split()))
        for letters, targets in puzzle.references.items()
        if letters in puzzle.clues
    }
    return replace(puzzle, clues={**puzzle.clues, **changed}) if changed else puzzle


def broken_reference(puzzle: Puzzle, slot: int) -> str | None:
    """Say if a clue names a missing or changed answer, in words that complete "The clue …"."""
    targets = iter(puzzle.references.get(letters_of(puzzle.answers[slot]), "").split())
    for found in _REFERENCE.finditer(puzzle.clue(slot)):
        label, meant = found["label"], next(targets, "-")
        if (other := _slot_named(puzzle, label)) is None:
            return f"refers to {label}, and there is no such answer"
        if other == slot:
            return f"refers to {label}, which is itself"
        if meant not in ("-", letters_of(puzzle.answers[other])):
            return f"refers to {label}, which is no longer {meant}"
    return None


def _slot_named(puzzle: Puzzle, label: str) -> int | None:
    slot = 26 * (len(label) - 1) + ord(label[0]) - ord("A")
    return slot if slot < len(puzzle.initials) else None
