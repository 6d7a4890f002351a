"""Stacking strips of ink down pages and columns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from reportlab.pdfgen.canvas import Canvas

MARGIN = 36.0
GUTTER = 14.0
_FOOT = 12.0  # kept clear for the copyright line
_MOST_STRETCH = 16.0


@dataclass(frozen=True)
class Strip:
    """Something that is never split. `draw` gets the canvas with its origin at the top left."""

    height: float
    draw: Callable[[Canvas], None]


Block = Sequence[Strip]
"""Strips that stay in one column if any column can hold them."""


@dataclass
class Pages:
    """Pages being filled from the top. Each is a list of strips with their x and y."""

    width: float
    height: float
    pages: list[list[tuple[float, float, Strip]]] = field(default_factory=list)
    y: float = 0.0
    binding: float = 0.0  # added to the inner margin

    @property
    def room(self) -> float:
        """The width between the margins."""
        return self.width - 2 * MARGIN - self.binding

    def left_of(self, number: int) -> float:
        """Return the left margin of a page. Odd ones are bound on that side."""
        return MARGIN + self.binding * (number % 2)

    @property
    def room_below(self) -> float:
        return self.y - MARGIN - _FOOT

    def column_width(self, columns: int) -> float:
        return (self.room - GUTTER * (columns - 1)) / columns

    def turn(self) -> None:
        self.pages.append([])
        self.y = self.height - MARGIN

    def stack(self, strips: Sequence[Strip], indent: float = 0.0, then: float = 0.0) -> None:
        """Add strips across the page, and `then` some space."""
        for strip in strips:
            if strip.height > self.room_below:
                self.turn()
            self.pages[-1].append((MARGIN + indent, self.y, strip))
            self.y -= strip.height
        self.y -= then

    def pour(self, blocks: Sequence[Block], columns: int, gap: float, skip: int = 0) -> None:
        """Add blocks in columns of even length, leaving out the first `skip` columns of a page."""
        whole = self.height - 2 * MARGIN - _FOOT
        waiting = [
            part
            for block in blocks
            for part in ([block] if _height(block) < whole / 2 else [[strip] for strip in block])
        ]
        while True:
            heights = [_height(block) for block in waiting]
            counts = _balanced(heights, columns - skip, self.room_below, gap)
            filled = []
            for count in counts:
                filled.append(waiting[:count])
                del waiting[:count]
            self._place(filled, columns, gap, skip)
            if not waiting:
                return
            self.turn()

    def _place(self, filled: list[list[Block]], columns: int, gap: float, skip: int) -> None:
        """Set the columns, spacing each a little so that they end level."""
        used = [sum(_height(block) + gap for block in column) - gap for column in filled]
        most = max(map(len, filled))
        depth = min(self.room_below, max(used) + (most - 1) * gap)
        in_rows = len({_height(block) for column in filled for block in column}) == 1
        for index, (column, height) in enumerate(zip(filled, used, strict=True)):
            stretch = (depth - height) / max(1, len(column) - 1)
            if in_rows or stretch > _MOST_STRETCH:
                stretch = (depth - max(used)) / max(1, most - 1)
            x, y = MARGIN + (skip + index) * (self.column_width(columns) + GUTTER), self.y
            for block in column:
                for strip in block:
                    self.pages[-1].append((x, y, strip))
                    y -= strip.height
                y -= gap + stretch
        self.y -= depth


def _height(block: Block) -> float:
    return sum(strip.height for strip in block)


def _balanced(heights: Sequence[float], columns: int, room: float, gap: float) -> list[int]:
    """Return how many blocks each column takes: all they can hold, or an even share of the last."""
    if sum(_filled(heights, columns, room, gap)) < len(heights):
        return _filled(heights, columns, room, gap)
    short = 0.0
    while room - short > 0.5:
        middle = (short + room) / 2
        if sum(_filled(heights, columns, middle, gap)) < len(heights):
            short = middle
        else:
            room = middle
    return _filled(heights, columns, room, gap)


def _filled(heights: Sequence[float], columns: int, room: float, gap: float) -> list[int]:
    counts, index = [], 0
    for _ in range(columns):
        first, used = index, 0.0
        while index < len(heights) and used + heights[index] <= room:
            used += heights[index] + gap
            index += 1
        counts.append(index - first)
    return counts
