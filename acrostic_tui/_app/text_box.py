"""A box for one line of text, for screens that are slow to lay out."""

from textual.geometry import Size
from textual.reactive import Reactive
from textual.widgets import Input


class TextBox(Input):
    """Textual's own box has its whole screen laid out and drawn again for each character."""

    virtual_size = Reactive(Size(0, 0))

    def watch_virtual_size(self, old: Size, new: Size) -> None:
        if new.width < old.width and self.scroll_x:  # a layout would have done this
            self.scroll_x = min(self.scroll_x, self.max_scroll_x)
