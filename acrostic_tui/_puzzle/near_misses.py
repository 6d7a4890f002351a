"""When the last open slot's letters spell nothing: what they nearly spell, and the cure."""

from dataclasses import dataclass

from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.problem import problem_for
from acrostic_tui._puzzle.vocabulary import Vocabulary
from solver import Entry, Lexicon, anagrams, letters_of, near_anagrams


@dataclass(frozen=True)
class NearMiss:
    """`entry` needs one letter and would leave another. A pin might make just that trade."""

    entry: Entry
    needs: str
    leaves: str
    pinned_slot: int | None = None
    replacement: Entry | None = None


def near_misses(puzzle: Puzzle, lexicon: Lexicon) -> list[NearMiss]:
    """List the near misses, those with a cure first, if exactly one slot is open."""
    if len(puzzle.open_slots) != 1:
        return []
    problem = problem_for(puzzle, Vocabulary(lexicon))
    initial, misses = puzzle.initials[puzzle.open_slots[0]], []
    for entry, leaves, needs in near_anagrams(lexicon, "".join(puzzle.pool.elements()), initial):
        if not problem.allows(entry.text):
            continue
        cures = [
            (slot, other)
            for slot, pinned in puzzle.pins.items()
            if needs in (letters := letters_of(pinned))
            for other in anagrams(lexicon, letters.replace(needs, leaves, 1))
            if letters_of(other.text)[0] == letters[0]
            and other != entry
            and problem.allows(other.text)
        ]
        cure = max(cures, key=lambda cure: cure[1].score, default=(None, None))
        misses.append(NearMiss(entry, needs, leaves, *cure))
    return sorted(misses, key=_rank)


def take_cure(puzzle: Puzzle, miss: NearMiss, lexicon: Lexicon) -> Puzzle:
    """Change the pin, and suggest the near miss for the open slot."""
    if miss.pinned_slot is None or miss.replacement is None:
        return puzzle
    changed = edits.pin(puzzle, miss.pinned_slot, miss.replacement.text)
    return edits.with_fill(changed, [miss.entry.text] * len(puzzle.initials), lexicon)


def _rank(miss: NearMiss) -> tuple[bool, int]:
    return miss.replacement is None, -min(miss.entry.score, (miss.replacement or miss.entry).score)
