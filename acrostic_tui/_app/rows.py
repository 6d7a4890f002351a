"""A list with a cursor that draws only its visible rows, so that its length costs nothing."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.scrollbar import ScrollBar
from textual.strip import Strip

from acrostic_tui._puzzle.grid import short_label
from solver import slot_label

Cell = tuple[str, str]  # text, and its look: "", "strong", "muted", "good", "warn" or "bad"
_LOOKS = ("strong", "muted", "good", "warn", "bad")


def fit(text: str, width: int) -> str:
    """Return `text` padded, or cut with an ellipsis, to exactly `width` columns."""
    if cell_len(text) > width > 0:
        return set_cell_size(text, width - 1) + "…"
    return set_cell_size(text, max(width, 0))


def label_column(slot: int, slots: int) -> str:
    """Return a slot's label, padded to line up with all the others."""
    return fit(short_label(slot_label(slot)), min(len(slot_label(slots - 1)), 3) + 1)


class RowList(ScrollView, can_focus=True):
    """A list with a cursor. Subclasses say what is in a row."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {f"row--{look}" for look in (*_LOOKS, "cursor")}
    DEFAULT_CSS = """
    RowList {
        overflow-x: hidden;
        scrollbar-size-vertical: 1;
        & > .row--strong { text-style: bold; color: $text-accent; }
        & > .row--muted { color: $text-muted; }
        & > .row--good { color: $text-success; }
        & > .row--warn { color: $text-warning; }
        & > .row--bad { color: $text-error; }
        & > .row--cursor { background: $foreground 12%; }
        &:focus > .row--cursor, &.live > .row--cursor { background: $primary 45%; }
        &:light:focus > .row--cursor, &:light.live > .row--cursor { background: $primary 20%; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up,k", "move(-1)", show=False),
        Binding("down,j", "move(1)", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("home", "move(-99999999)", show=False),
        Binding("end", "move(99999999)", show=False),
        Binding("enter", "choose", show=False),
    ]
    ALLOW_SELECT = False

    @dataclass
    class Moved(Message):
        """The cursor is on another row, or other rows have come into view."""

        rows: "RowList"

    @dataclass
    class Chosen(Message):
        """A row was chosen, by Enter or by a double click."""

        rows: "RowList"

    def __init__(self, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self.cursor = self.count = 0
        self.empty_text = ""
        self._styles_by_look: dict[tuple[str, bool], Style] = {}
        self._window: tuple[int, int] | None = None  # the top row and the width, for one frame
        self._marks: Mapping[int, object] = {}

    def cells(self, index: int, width: int) -> list[Cell]:
        raise NotImplementedError

    @property
    def visible_range(self) -> range:
        top = int(self.scroll_offset.y)
        return range(top, min(top + self.size.height, self.count))

    def set_count(self, count: int, cursor: int | None = None) -> None:
        if count != self.count:
            # Setting virtual_size the usual way lays the whole screen out again, on every key.
            height, fewer = self.size.height, min(count, self.count)
            overflowed, self.count = self.count > height, count
            self.set_reactive(RowList.virtual_size, Size(0, count))
            if self.show_vertical_scrollbar and fewer >= height**2 and not self.scroll_y:
                # The thumb is at the top and as small as can be, so it need not be drawn again.
                self.vertical_scrollbar.set_reactive(ScrollBar.window_virtual_size, count)
            elif self.show_vertical_scrollbar:
                self.vertical_scrollbar.window_virtual_size = count
            self.refresh(layout=overflowed != (count > height) or not self.size)
        if cursor is not None or self.cursor >= count:
            self._place_cursor(self.cursor if cursor is None else cursor)
        self.refresh()

    def redraw_changed(self, marks: Mapping[int, object]) -> None:
        """Redraw the rows whose marks are new. A row's mark is all that its cells depend on."""
        changed = [index for index, mark in marks.items() if mark != self._marks.get(index)]
        self._marks, top, width = marks, int(self.scroll_offset.y), self.size.width
        if changed:
            self.refresh(*(Region(0, index - top, width, 1) for index in changed))

    def move_to(self, index: int) -> None:
        before = self.cursor
        self._place_cursor(index)
        if self.cursor != before:
            self.refresh_line(before)
            self.refresh_line(self.cursor)
            self._moved()

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._styles_by_look.clear()  # they are slow to resolve

    def render_lines(self, crop: Region) -> list[Strip]:
        self._window, width = None, self.outer_size.width
        if self.styles.gutter.width or self.styles.gutter.height or crop.width != width:
            return super().render_lines(crop)
        # With no border to add, Textual's way would only copy each line five times over.
        filters, (_, background), strips = self.get_line_filters(), self.background_colors, []
        for y in crop.line_range:
            segments = self._segments(y, width)
            for each in filters:
                segments = each.apply(segments, background)
            strips.append(Strip(segments, width))
        return strips

    def render_line(self, y: int) -> Strip:
        return Strip(self._segments(y))

    def _segments(self, y: int, padded_to: int = 0) -> list[Segment]:
        if self._window is None:  # these are too slow to work out for every line
            self._window = int(self.scroll_offset.y), self.scrollable_content_region.width
        index, width = y + self._window[0], self._window[1]
        here = index == self.cursor and index < self.count
        if index < self.count:
            cells = [("›" if here else " ", ""), *self.cells(index, width - 1)]
        else:
            cells = [("" if self.count or y else f" {self.empty_text}", "muted")]
        segments = [Segment(text, self._style(look, here)) for text, look in cells]
        return Segment.adjust_line_length(segments, max(width, padded_to), self._style("", here))

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self._moved()

    def on_resize(self) -> None:
        self._place_cursor(self.cursor)
        self._moved()

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and (index := offset.y + int(self.scroll_offset.y)) < self.count:
            self.move_to(index)
            if event.chain == 2:
                self.action_choose()

    def action_move(self, step: int) -> None:
        self.move_to(self.cursor + step)

    def action_page(self, step: int) -> None:
        self.action_move(step * max(self.size.height - 1, 1))

    def action_choose(self) -> None:
        if self.count:
            self.post_message(self.Chosen(self))

    def _moved(self) -> None:
        self.post_message(self.Moved(self))

    def _style(self, look: str, at_cursor: bool) -> Style:
        if (look, at_cursor) not in self._styles_by_look:
            style = self.get_component_rich_style(f"row--{look}") if look else self.rich_style
            if at_cursor:
                style += Style(bgcolor=self.get_component_rich_style("row--cursor").bgcolor)
            self._styles_by_look[look, at_cursor] = style
        return self._styles_by_look[look, at_cursor]

    def _place_cursor(self, index: int) -> None:
        self.cursor = max(0, min(index, self.count - 1))
        if self.size.height:
            place = Region(0, self.cursor, 1, 1)
            self.scroll_to_region(place, animate=False, force=True, immediate=True, x_axis=False)
