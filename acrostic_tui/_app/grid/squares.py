"""The grid of the quote."""

from collections.abc import Sequence
from typing import ClassVar

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset, Region, Size

from acrostic_tui._app.grid.pane import Pane
from acrostic_tui._app.grid.sheet import Sheet
from acrostic_tui._puzzle.grid import Square, short_label

_SQUARE_LINES = 2
_WIDEST_SQUARE = 7
_BOLD, _DIM = Style(bold=True), Style(dim=True)


class SquaresPane(Pane):
    """Squares two lines high, and as wide as the terminal allows."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {"squares--even", "squares--odd", "squares--black"}
    DEFAULT_CSS = """
    SquaresPane {
        & > .squares--even { background: $foreground 14%; }
        & > .squares--odd { background: $foreground 23%; }
        & > .squares--black { color: black; background: black; }
        &:light > .squares--even { background: white 70%; }
        &:light > .squares--odd { background: $foreground 7%; }
    }
    """

    _side = 3
    _margin = 0
    _spare = 0  # columns of a square that its number and label would leave free

    def wanted_height(self, room: int) -> int:
        """The lines that the whole grid needs in a terminal `room` columns wide."""
        scrollbar = self._narrowest() * self.sheet.puzzle.width >= room
        return len(self.sheet.puzzle.rows) * _SQUARE_LINES + scrollbar

    def lay_out(self) -> None:
        puzzle, room = self.sheet.puzzle, self.outer_size.width - 1
        self._side = max(self._narrowest(), min(room // puzzle.width, _WIDEST_SQUARE))
        self._margin = max(0, (room + 1 - self._side * puzzle.width) // 2)
        self._spare = self._side - puzzle.number_length - puzzle.label_length
        width = self._margin + self._side * puzzle.width
        self.virtual_size = Size(width, len(puzzle.rows) * _SQUARE_LINES)

    def draw_line(self, y: int) -> list[Segment]:
        row, line = divmod(y, _SQUARE_LINES)
        segments = [Segment(" " * self._margin)]
        rows, slot = self.sheet.puzzle.rows, self.sheet.slot
        squares = rows[row] if row < len(rows) else ()
        unnumbered = self._crowded_out(squares) if line == 0 else set()
        for column, square in enumerate(squares):
            tile = "squares--odd" if (row + column) % 2 else "squares--even"
            style = self.get_component_rich_style(tile)
            if square.is_black:
                black = self.get_component_rich_style("squares--black")
                segments.append(Segment("█" * self._side, black))
            elif square.is_given:
                segments.append(Segment((square.text * line).center(self._side), style))
            elif square.number in unnumbered:
                lit = self.mark(square.number) or (square.slot == slot and self._lit())
                segments.append(Segment(" " * self._side, lit or style))
            elif marked := self.mark(square.number) or (square.slot == slot and self._lit()):
                segments += self._letter_square(square, line, marked, marked)
            else:
                segments += self._letter_square(square, line, style, style + _DIM)
        return segments

    def number_at(self, point: Offset) -> int | None:
        puzzle = self.sheet.puzzle
        column, row = (point.x - self._margin) // self._side, point.y // _SQUARE_LINES
        inside = 0 <= column < puzzle.width and 0 <= row < len(puzzle.rows)
        return puzzle.rows[row][column].number if inside else None

    def cursor_regions(self) -> list[Region]:
        column, row = self.sheet.puzzle.places[self.sheet.cursor]
        x = self._margin + column * self._side
        return [Region(x, row * _SQUARE_LINES, self._side, _SQUARE_LINES)]

    def along(self, sheet: Sheet, step: int) -> Sheet:
        return sheet.at(sheet.cursor + step)

    def down(self, sheet: Sheet, step: int) -> Sheet:
        return sheet.down_grid(step)

    def _crowded_out(self, row: Sequence[Square]) -> set[int]:
        """The numbers to leave out so that no two touch. Those of lit squares are kept first."""
        numbers = {x: square.number for x, square in enumerate(row) if square.is_letter}
        full = {x for x, number in numbers.items() if len(str(number)) == self._side}
        cursor, slot = self.sheet.cursor, self.sheet.slot
        shown: set[int] = set()
        for x in sorted(numbers, key=lambda x: (numbers[x] != cursor, row[x].slot != slot)):
            if not (x - 1 in shown & full or (x in full and x + 1 in shown)):
                shown.add(x)
        return {number for x, number in numbers.items() if x not in shown}

    def _letter_square(self, square: Square, line: int, ink: Style, faint: Style) -> list[Segment]:
        side, number, label = self._side, str(square.number), short_label(square.label)
        if line == 0:
            gap = " " if self._spare > 1 else ""
            heading = number + gap + label if self._spare > 0 else number
            return [Segment(heading.ljust(side), faint)]
        face = self.face(square.number, " ")
        if self._spare > 0 or len(face) > 1:
            return [Segment(f"{face:^{side}}", ink + _BOLD)]
        # Beside the letter, a label is in small letters so that the quote can still be read.
        face = face.rjust(min((side + 1) // 2, side - self.sheet.puzzle.label_length))
        return [Segment(face, ink + _BOLD), Segment(label.lower().rjust(side - len(face)), faint)]

    def _lit(self) -> Style:
        return self.get_component_rich_style("pane--lit")

    def _narrowest(self) -> int:
        return max(3, self.sheet.puzzle.number_length, self.sheet.puzzle.label_length + 1)
