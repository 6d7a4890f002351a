"""The answers, each with its numbered blanks and its clue."""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import zip_longest

from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.geometry import Offset, Region, Size

from acrostic_tui._app.grid.pane import Pane
from acrostic_tui._app.grid.sheet import Sheet
from acrostic_tui._puzzle.grid import Answer, short_label

_LEAST_CLUE_ROOM = 24  # with less than this beside the blanks, the clues go above them
_BOLD, _DIM, _BLANK = Style(bold=True), Style(dim=True), Style(bold=True, underline=True)


@dataclass(frozen=True)
class _Line:
    """A line of an answer: some of its blanks, or the numbers under them, and part of its clue."""

    squares: tuple[int, ...] = ()
    numbers: bool = False
    clue: str = ""
    clue_at: int = 0


class AnswersPane(Pane):
    """The blanks are in a column, so that the initials can be read downwards."""

    def __init__(self, sheet: Sheet) -> None:
        super().__init__(sheet)
        self._indent = sheet.puzzle.label_length + 3
        self._pitch = max(3, sheet.puzzle.number_length) + 1
        self._room = 0
        self._lines: list[_Line] = []
        self._tops: list[int] = []

    def lay_out(self) -> None:
        room = max(self.outer_size.width - 2 - self._indent, self._pitch)
        if room == self._room:
            return
        answers = self.sheet.puzzle.answers
        clue_at = self._pitch * max(len(answer.squares) for answer in answers) + 1
        self._room, self._lines, self._tops = room, [], []
        for answer in answers:
            self._tops.append(len(self._lines))
            self._lines += self._answer_lines(answer, clue_at)
        self.virtual_size = Size(self._indent + room, len(self._lines))

    def draw_line(self, y: int) -> list[Segment]:
        slot, line = self._slot_at(y), self._lines[y]
        current = slot == self.sheet.slot
        label = short_label(self.sheet.puzzle.answers[slot].label) if y == self._tops[slot] else ""
        lit = self.get_component_rich_style("pane--lit")
        segments = [
            Segment(f" {label}".ljust(self._indent - 1), _BOLD + lit if current else _BOLD),
            Segment(" "),
        ]
        for number in line.squares:
            if line.numbers:
                text, style = str(number), _DIM
            else:
                text = self.face(number, "_" if number == self.sheet.cursor else "___")
                style = (_BLANK if self.sheet.letter(number) else Style()) + self.mark(number)
            segments += [Segment(f"{text:^{self._pitch - 1}}", style), Segment(" ")]
        gap = " " * (line.clue_at - self._pitch * len(line.squares))
        return [*segments, Segment(gap + line.clue, _BOLD if current else None)]

    def number_at(self, point: Offset) -> int | None:
        if not 0 <= point.y < len(self._lines):
            return None
        squares, index = self._lines[point.y].squares, (point.x - self._indent) // self._pitch
        if 0 <= index < len(squares):
            return squares[index]
        return self.sheet.puzzle.answers[self._slot_at(point.y)].squares[0]

    def cursor_regions(self) -> list[Region]:
        if not self._lines:
            return []
        slot = self.sheet.slot
        top, end = [*self._tops, len(self._lines)][slot : slot + 2]
        y = next(y for y in range(top, end) if self.sheet.cursor in self._lines[y].squares)
        return [Region(0, top, 1, end - top), Region(0, y, 1, 1)]

    def along(self, sheet: Sheet, step: int) -> Sheet:
        return sheet.along_answer(step)

    def down(self, sheet: Sheet, step: int) -> Sheet:
        return sheet.at_answer(sheet.slot + step)

    def _slot_at(self, y: int) -> int:
        return bisect_right(self._tops, y) - 1

    def _answer_lines(self, answer: Answer, clue_at: int) -> list[_Line]:
        per_line = self._room // self._pitch
        blanks = [
            _Line(answer.squares[start : start + per_line], numbers)
            for start in range(0, len(answer.squares), per_line)
            for numbers in (False, True)
        ]
        if self._room - clue_at < _LEAST_CLUE_ROOM:
            return [_Line(clue=text) for text in self._wrap(answer, self._room)] + blanks
        clue = self._wrap(answer, self._room - clue_at)
        return [
            _Line(blank.squares, blank.numbers, text or "", clue_at)
            for blank, text in zip_longest(blanks + [_Line()] * (len(clue) - len(blanks)), clue)
        ]

    def _wrap(self, answer: Answer, room: int) -> list[str]:
        return [line.plain for line in Text(answer.printed_clue).wrap(self.app.console, room)]
