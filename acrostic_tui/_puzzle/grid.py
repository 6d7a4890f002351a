"""The numbered puzzle, from which the grid screen and every export are drawn."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil, sqrt

from acrostic_tui._puzzle.numbering import Numbering
from acrostic_tui._puzzle.tags import tagged
from acrostic_tui._system.errors import InputError
from solver import slot_label

MIN_WIDTH = 3
MAX_WIDTH = 60
MISSING_CLUE = "__________"
QUOTE_CLUE = "[QUOTE]"  # solving apps know the entry that runs through the grid by this clue
INSTRUCTIONS = (
    "Write each answer over its numbered blanks, and copy each letter to the square with the same "
    "number. The grid spells a quotation, with black squares between its words; the answers’ first "
    "letters spell its source."
)

# What a terminal of 80 by 24 can show, in squares of four columns and of three.
_ROOMY_WIDTH, _TIGHT_WIDTH, _SCREEN_ROWS = 19, 26, 9


@dataclass(frozen=True)
class Square:
    """A square of the grid: a letter to find, a given hyphen or digit, or a black space."""

    text: str
    number: int = 0
    slot: int = -1

    @property
    def is_letter(self) -> bool:
        return self.number > 0

    @property
    def is_black(self) -> bool:
        return self.text == " "

    @property
    def is_given(self) -> bool:
        return not self.is_letter and not self.is_black

    @property
    def label(self) -> str:
        """The label of the answer that has this square's letter."""
        return slot_label(self.slot) if self.is_letter else ""


BLACK = Square(" ")


@dataclass(frozen=True)
class Answer:
    """An answer with its clue, which may be "", and the square of each of its letters."""

    label: str
    spelling: str
    letters: str
    squares: tuple[int, ...]
    clue: str
    is_draft: bool = False
    hint: str = ""  # an easier clue, which a solver may ask for

    @property
    def printed_clue(self) -> str:
        """The clue as a solver sees it: tagged, and a visible blank if it is missing."""
        return tagged(self.clue or MISSING_CLUE, self.spelling)


@dataclass(frozen=True)
class NumberedPuzzle:
    """A finished puzzle. Its text is free of line breaks and control characters."""

    quote: str
    credit: str
    squares: tuple[Square, ...]
    answers: tuple[Answer, ...]
    width: int = MAX_WIDTH
    title: str = ""
    byline: str = ""
    copyright: str = ""
    uncut: str = ""  # the passage that the quote was cut from
    source: str = ""  # the book, and the place in it
    source_line: str = ""  # the author, the whole title and the year, if the credit lacks any

    @cached_property
    def rows(self) -> tuple[tuple[Square, ...], ...]:
        """The grid as a rectangle, its last row made up with black squares."""
        squares = self.squares + (BLACK,) * (-len(self.squares) % self.width)
        return tuple(squares[i : i + self.width] for i in range(0, len(squares), self.width))

    @cached_property
    def places(self) -> dict[int, tuple[int, int]]:
        """The column and row, counted from 0, of each numbered square, in reading order."""
        return {
            square.number: (index % self.width, index // self.width)
            for index, square in enumerate(self.squares)
            if square.is_letter
        }

    @cached_property
    def label_length(self) -> int:
        """The characters in the longest label, as printed."""
        return max(len(short_label(answer.label)) for answer in self.answers)

    @property
    def number_length(self) -> int:
        """The digits in the highest number."""
        return len(str(len(self.places)))

    @property
    def numbering(self) -> Numbering:
        return tuple(answer.squares for answer in self.answers)

    @property
    def heading(self) -> str:
        """The title, or a stand-in that gives nothing away."""
        return self.title or "Acrostic"

    @property
    def solution(self) -> str:
        """The quote with its credit, to show once the puzzle is solved."""
        return f"{self.quote} — {self.credit}"

    def square(self, number: int) -> Square:
        column, row = self.places[number]
        return self.rows[row][column]

    def with_width(self, width: int | None) -> "NumberedPuzzle":
        """Return the same puzzle in a grid of another width. None picks a good one."""
        if width is not None and not MIN_WIDTH <= width <= MAX_WIDTH:
            raise InputError(
                f"The grid's width must be from {MIN_WIDTH} to {MAX_WIDTH}, not {width}."
            )
        return replace(self, width=width or _good_width(len(self.squares)))


def short_label(label: str) -> str:
    """Return a label that fits a square: past ZZZ come A4, B4 and so on."""
    return label if len(label) <= 3 else f"{label[0]}{len(label)}"


def _good_width(squares: int) -> int:
    """A grid about 2.4 times as wide as it is tall, with little of its last row left over."""
    widest = _ROOMY_WIDTH if squares <= _ROOMY_WIDTH * _SCREEN_ROWS else _TIGHT_WIDTH
    narrowest = ceil(squares / _SCREEN_ROWS) if squares <= widest * _SCREEN_ROWS else widest - 4
    ideal = min(sqrt(2.4 * squares), _TIGHT_WIDTH - 2)
    widths = range(max(MIN_WIDTH, narrowest), widest + 1)
    return min(widths, key=lambda width: -squares % width + 3 * abs(width - ideal))
