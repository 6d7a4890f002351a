"""What every dialog shares."""

from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen

Result = TypeVar("Result")


class Dialog(ModalScreen[Result | None]):
    """A titled box that Escape closes with None. Subclasses compose its `body`."""

    DEFAULT_CSS = """
    Dialog {
        align: center middle;
        & > #box {
            width: 76;
            max-width: 100%;
            height: auto;
            max-height: 100%;
            padding: 0 1;
            border: round $primary;
            border-title-style: bold;
            border-title-color: $foreground;
            border-subtitle-color: $text-muted;
            background: $surface;
            scrollbar-size-vertical: 1;
        }
        & .hint { color: $text-muted; }
        & .trouble { color: $text-error; }
        & .buttons { height: 1; margin-top: 1; align-horizontal: right; }
        & Button { margin-left: 2; min-width: 10; }
        & Input, & TextArea { background: $foreground 10%; }
        & OptionList { background: transparent; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "cancel", "Cancel")]

    def __init__(self, title: str, keys: str, name: str | None = None) -> None:
        super().__init__(name)
        self._heading, self._keys = title, keys

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with VerticalScroll(id="box", can_focus=False) as box:
            box.border_title, box.border_subtitle = Content(self._heading), Content(self._keys)
            yield from self.body()

    def action_cancel(self) -> None:
        self.finish(None)

    def finish(self, result: Result | None) -> None:
        if self.is_active:
            self.dismiss(result)
