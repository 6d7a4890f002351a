"""Undo and redo."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from acrostic_tui._puzzle.document import Puzzle, Snapshot

_MOST_STEPS = 2000


class Rescoring(NamedTuple):
    """A change to the personal list. None means that the word is not in it."""

    text: str
    before: int | None
    after: int | None


class Step(NamedTuple):
    """An edit, with the puzzle on its far side."""

    label: str
    puzzle: Puzzle
    rescoring: Rescoring | None = None


class Timeline(NamedTuple):
    """A puzzle with the steps that can be undone and redone, each list ending with the nearest."""

    puzzle: Puzzle
    past: tuple[Step, ...] = ()
    future: tuple[Step, ...] = ()


class History:
    """The solver amends `puzzle` in place, so that undo brings back the fill last on screen."""

    def __init__(
        self, puzzle: Puzzle, past: Iterable[Step] = (), future: Iterable[Step] = ()
    ) -> None:
        """Both lists of steps end with the nearest."""
        self.puzzle = puzzle
        self.past: deque[Step] = deque(past, maxlen=_MOST_STEPS)
        self.future: deque[Step] = deque(future)
        self._run: str | None = None

    def record(
        self, puzzle: Puzzle, label: str, *, run: bool = False, rescoring: Rescoring | None = None
    ) -> None:
        """A `run` of edits with one label, such as the keystrokes of a clue, is one step."""
        if not run or label != self._run:
            self.past.append(Step(label, self.puzzle, rescoring))
        self.puzzle, self._run = puzzle, label if run else None
        self.future.clear()

    @property
    def timeline(self) -> Timeline:
        return Timeline(self.puzzle, tuple(self.past), tuple(self.future))

    def add_lasting(self, snapshot: Snapshot) -> None:
        """Add a snapshot of what was sent out, which no undo can take back."""

        def added(puzzle: Puzzle) -> Puzzle:
            return replace(puzzle, snapshots=(*puzzle.snapshots, snapshot))

        self.puzzle = added(self.puzzle)
        for steps in (self.past, self.future):
            for place, step in enumerate([*steps]):
                steps[place] = step._replace(puzzle=added(step.puzzle))

    def undo(self) -> None:
        self._move(self.past, self.future)

    def redo(self) -> None:
        self._move(self.future, self.past)

    def _move(self, source: deque[Step], target: deque[Step]) -> None:
        step = source.pop()
        target.append(step._replace(puzzle=self.puzzle))
        self.puzzle, self._run = step.puzzle, None
