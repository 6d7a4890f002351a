"""Downloading the sentence model."""

from textual.app import ComposeResult
from textual.widgets import ProgressBar, Static

from acrostic_tui._app.dialogs.form import WorkingDialog
from acrostic_tui._subject.model import SIZE, install_model
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MEGABYTE


class _CancelledError(Exception):
    pass


class ModelDialog(WorkingDialog[bool]):
    """This fetches nothing until its button is pressed, and closes with True on success."""

    DEFAULT_CSS = "ModelDialog ProgressBar { margin-top: 1; } ModelDialog Bar { width: 1fr; }"

    def __init__(self) -> None:
        super().__init__("The sentence model", "Enter download · Esc cancel")
        self._bar = ProgressBar(SIZE, show_eta=False)

    def body(self) -> ComposeResult:
        yield Static(
            "It reads a quote as a whole, and so finds more answers that are about it. "
            f"This downloads {SIZE / MEGABYTE:.0f} MB from huggingface.co, once; "
            "after that it needs no network."
        )
        yield self._bar
        yield from self.foot({"Download": "download"})

    def action_download(self) -> None:
        self.work(self._download, "Downloading…")

    def _download(self) -> bool:
        def advance(count: int) -> None:
            if self.abandoned.is_set():
                raise _CancelledError
            self.call_later(self._bar.advance, count)

        self.call_later(self._bar.update, progress=0)
        try:
            install_model(None, advance)
        except InputError as error:
            raise InputError(f"{error} The built-in table stays in use.") from error
        return True
