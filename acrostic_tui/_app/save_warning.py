"""The bar that says that the puzzle cannot be saved."""

from textual.content import Content
from textual.widgets import Static

from acrostic_tui._system.text import one_line
from acrostic_tui._work.session import Session


class SaveWarning(Static):
    """This bar stays for as long as the puzzle cannot be saved."""

    DEFAULT_CSS = """
    SaveWarning {
        display: none;
        max-height: 3;
        padding: 0 1;
        background: $error-muted;
        color: $text-error;
        text-style: bold;
    }
    """

    def show(self, session: Session, advice: str = "Ctrl+S saves it elsewhere.") -> None:
        error = session.saver.error
        self.display = error is not None
        if error:
            self.update(Content(one_line(f"Not saved! {advice} {error}")))
