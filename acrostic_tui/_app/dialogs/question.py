"""A question with a few answers."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import OptionList, Static

from acrostic_tui._app.dialogs.base import Dialog


class Question(Dialog[int]):
    """A dialog that closes with the place of the chosen answer. Put the harmless one first."""

    DEFAULT_CSS = "Question OptionList { margin-top: 1; max-height: 20; }"

    def __init__(
        self, title: str, text: str, answers: Sequence[str], name: str | None = None
    ) -> None:
        super().__init__(title, "↑↓ choose · Enter confirm · Esc cancel", name)
        self._text, self._answers = text, answers

    def body(self) -> ComposeResult:
        yield Static(Content(self._text))
        yield OptionList(*map(Content, self._answers), compact=True)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.finish(event.option_index)
