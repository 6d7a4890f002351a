"""What the grid and the list of answers share: a cursor, typing and the mouse."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Offset, Region
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from acrostic_tui._app.grid.sheet import Sheet
from solver import letters_of

Edit = Callable[[Sheet], Sheet]


class Pane(ScrollView, can_focus=True):
    """Draws the visible lines of a sheet, and asks its screen for changes to it."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {"pane--lit", "pane--cursor", "pane--wrong"}
    DEFAULT_CSS = """
    Pane {
        background: $background;
        color: $foreground;
        scrollbar-size: 1 1;
        & > .pane--lit { color: $text-accent; background: $background; text-style: reverse; }
        & > .pane--cursor { color: $text-primary; background: $background; text-style: reverse; }
        & > .pane--wrong { color: $text-error; background: $background; text-style: reverse; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "along(-1)", "Previous letter", show=False),
        Binding("right", "along(1)", "Next letter", show=False),
        Binding("up", "down(-1)", "Up", show=False),
        Binding("down", "down(1)", "Down", show=False),
        Binding("pageup", "down(-5)", "Far up", show=False),
        Binding("pagedown", "down(5)", "Far down", show=False),
        Binding("home", "down(-9999)", "Top", show=False),
        Binding("end", "down(9999)", "Bottom", show=False),
        Binding("backspace", "rub_out", "Erase backwards", show=False),
        Binding("delete", "erase", "Erase", show=False),
    ]

    @dataclass
    class Edited(Message):
        """Carries a function, not a sheet, so that keys in quick succession all take effect."""

        edit: Edit

    def __init__(self, sheet: Sheet) -> None:
        super().__init__()
        self.sheet = sheet

    def lay_out(self) -> None:
        """Work out where everything goes, and set the virtual size."""
        raise NotImplementedError

    def draw_line(self, y: int) -> list[Segment]:
        raise NotImplementedError

    def number_at(self, point: Offset) -> int | None:
        """The square that a click on `point` asks for."""
        raise NotImplementedError

    def cursor_regions(self) -> list[Region]:
        """What to keep in view, the most important last."""
        raise NotImplementedError

    def along(self, sheet: Sheet, step: int) -> Sheet:
        raise NotImplementedError

    def down(self, sheet: Sheet, step: int) -> Sheet:
        raise NotImplementedError

    def show(self, sheet: Sheet) -> None:
        reshaped = sheet.puzzle is not self.sheet.puzzle
        self.sheet = sheet
        if reshaped:
            self.lay_out()
        self._follow_cursor()
        self.refresh()

    def render_line(self, y: int) -> Strip:
        left, top = self.scroll_offset
        segments = self.draw_line(top + y) if top + y < self.virtual_size.height else []
        line = Strip(segments).apply_style(self.rich_style)
        return line.crop_extend(left, left + self.size.width, self.rich_style)

    def mark(self, number: int) -> Style | None:
        """The style of a square that is under the cursor or wrong."""
        if number == self.sheet.cursor:
            return self.get_component_rich_style("pane--cursor")
        return self.get_component_rich_style("pane--wrong") if number in self.sheet.wrong else None

    def face(self, number: int, blank: str) -> str:
        """A square's letter, with signs that need no colour: [A] is the cursor, and A? is wrong."""
        letter = self.sheet.letter(number) or blank
        wrong = number in self.sheet.wrong
        if number == self.sheet.cursor:
            left, right = "[]" if self.has_focus else "()"
            return f"{left}{letter}{'?' if wrong else right}"
        return f" {letter}?" if wrong else letter

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return self.sheet.testing and bool(letters_of(character or ""))

    def on_key(self, event: events.Key) -> None:
        if self.check_consume_key(event.key, event.character):
            event.stop()
            event.prevent_default()
            self._type(event.character or "")

    def on_paste(self, event: events.Paste) -> None:
        if self.sheet.testing:
            event.stop()
            self._type(event.text)

    def on_click(self, event: events.Click) -> None:
        point = event.get_content_offset(self)
        if point is not None and (number := self.number_at(point + self.scroll_offset)):
            self.post_message(self.Edited(lambda sheet: sheet.at(number)))

    def on_resize(self) -> None:
        self.lay_out()
        self.call_after_refresh(self._follow_cursor)

    def action_along(self, step: int) -> None:
        self.post_message(self.Edited(lambda sheet: self.along(sheet, step)))

    def action_down(self, step: int) -> None:
        self.post_message(self.Edited(lambda sheet: self.down(sheet, step)))

    def action_erase(self) -> None:
        if self.sheet.testing:
            self.post_message(self.Edited(Sheet.erased))

    def action_rub_out(self) -> None:
        def rub_out(sheet: Sheet) -> Sheet:
            return (sheet if sheet.letter(sheet.cursor) else self.along(sheet, -1)).erased()

        if self.sheet.testing:
            self.post_message(self.Edited(rub_out))

    def _type(self, text: str) -> None:
        def write(sheet: Sheet) -> Sheet:
            for letter in letters_of(text)[: len(sheet.puzzle.places)]:
                sheet = self.along(sheet.written(letter), 1)
            return sheet

        self.post_message(self.Edited(write))

    def _follow_cursor(self) -> None:
        for region in self.cursor_regions():
            self.scroll_to_region(region, animate=False, immediate=True)
