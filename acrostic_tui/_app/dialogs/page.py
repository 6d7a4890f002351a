"""A page to read."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widget import Widget

from acrostic_tui._app.dialogs.base import Dialog


class Page(Dialog[None]):
    DEFAULT_CSS = """
    Page > #box { width: 90; }
    Page Markdown { padding: 0; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("q,question_mark,enter", "cancel", "Close")]

    def __init__(self, title: str, *parts: Widget) -> None:
        super().__init__(title, "↑↓ scroll · Esc close")
        self._parts = parts

    def body(self) -> ComposeResult:
        yield from self._parts

    def on_mount(self) -> None:
        box = self.query_one("#box")
        box.can_focus = True
        box.focus()
