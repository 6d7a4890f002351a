"""What the grid screen shows: the puzzle, a cursor, and the letters of a test solve."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from acrostic_tui._puzzle.grid import Answer, NumberedPuzzle


@dataclass(frozen=True)
class Sheet:
    """A letter is kept by its square's number, so the grid and the answers cannot disagree."""

    puzzle: NumberedPuzzle
    cursor: int
    testing: bool = False
    typed: Mapping[int, str] = field(default_factory=dict)

    @property
    def slot(self) -> int:
        """The slot of the answer that has the cursor."""
        return self.puzzle.square(self.cursor).slot

    @property
    def answer(self) -> Answer:
        return self.puzzle.answers[self.slot]

    @property
    def is_full(self) -> bool:
        return len(self.typed) == len(self.puzzle.places)

    @property
    def is_solved(self) -> bool:
        return self.is_full and not self.wrong

    @cached_property
    def wrong(self) -> frozenset[int]:
        """The squares to mark as wrong: none until a test solve has filled them all."""
        if not (self.testing and self.is_full):
            return frozenset()
        return frozenset(n for n, text in self.typed.items() if text != self.puzzle.square(n).text)

    def letter(self, number: int) -> str:
        """The letter to show in a square, or ""."""
        return self.typed.get(number, "") if self.testing else self.puzzle.square(number).text

    def at(self, number: int) -> "Sheet":
        return replace(self, cursor=min(max(number, 1), len(self.puzzle.places)))

    def at_answer(self, slot: int) -> "Sheet":
        """With the cursor on the first letter of an answer."""
        answers = self.puzzle.answers
        return self.at(answers[min(max(slot, 0), len(answers) - 1)].squares[0])

    def along_answer(self, step: int) -> "Sheet":
        """One letter on or back; from the end of an answer, to the start of the next."""
        order = [number for squares in self.puzzle.numbering for number in squares]
        return self.at(order[min(max(order.index(self.cursor) + step, 0), len(order) - 1)])

    def down_grid(self, step: int) -> "Sheet":
        """In the letter square nearest to straight above or below, `step` rows away or more."""
        column, row = self.puzzle.places[self.cursor]
        ahead = [
            (abs(y - row - step), abs(x - column), number)
            for number, (x, y) in self.puzzle.places.items()
            if (y - row) * step > 0
        ]
        return self.at(min(ahead)[2]) if ahead else self

    def written(self, letter: str) -> "Sheet":
        return replace(self, typed={**self.typed, self.cursor: letter})

    def erased(self) -> "Sheet":
        return replace(self, typed={n: text for n, text in self.typed.items() if n != self.cursor})
