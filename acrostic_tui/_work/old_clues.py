"""How an answer has been clued before."""

import re
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter

from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.tags import split_tag
from acrostic_tui._store.library.collections import OthersClue, clues_in, collection_names
from acrostic_tui._store.library.puzzles import OwnClue, load_series, own_clues
from acrostic_tui._system.errors import InputError


@dataclass(frozen=True)
class OldClues:
    own: tuple[OwnClue, ...] = ()
    others: tuple[OthersClue, ...] = ()
    troubles: tuple[str, ...] = ()

    def copied_from(self, clue: str) -> OthersClue | None:
        """Return someone else's clue for this answer that is word for word the same."""
        return self._by_wording.get(_wording(clue)) if self.others and clue else None

    @cached_property
    def _by_wording(self) -> dict[str, OthersClue]:
        return {_wording(other.clue): other for other in reversed(self.others)}


def old_clues(answer: str, puzzle: Puzzle | None = None, id: str = "") -> OldClues:
    """Look up an answer's clues, less the puzzle's own and any that cannot be read."""
    own, others, troubles = [], [], []
    try:
        itself = {v.number for v in load_series().versions_of(puzzle, id)} if puzzle else ()
        own = [clue for clue in own_clues(answer) if clue.number not in itself]
    except InputError as error:
        troubles.append(str(error))
    for name in collection_names():
        try:
            others += clues_in(name, answer)
        except InputError as error:
            troubles.append(str(error))
    others.sort(key=attrgetter("year", "uses"), reverse=True)
    return OldClues(tuple(own), tuple(others), tuple(troubles))


def copied_clues(puzzle: Puzzle) -> dict[int, str]:
    """Return the slots whose clues are someone else's, and whose."""
    slots = puzzle.clued_slots if collection_names() else ()
    found = {slot: old_clues(puzzle.answers[slot]).copied_from(puzzle.clue(slot)) for slot in slots}
    return {slot: other.credit for slot, other in found.items() if other}


def _wording(clue: str) -> str:
    bare = split_tag(clue)[0] if clue.endswith((")", "]", ".", "s")) else clue
    return " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", bare).casefold())) or clue
