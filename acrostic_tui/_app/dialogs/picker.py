"""Choosing one row of a list, however long."""

from collections.abc import Callable
from typing import ClassVar, NamedTuple

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from acrostic_tui._app.dialogs.base import Dialog
from acrostic_tui._app.rows import Cell, RowList, fit

Describe = Callable[[int], tuple[str, str]]  # a row's text, and a note to its right


class Pick(NamedTuple):
    row: int
    delete: bool = False


class NotedRows(RowList):
    """Each row is a text, with a note at its right."""

    def __init__(self, describe: Describe) -> None:
        super().__init__()
        self._describe = describe

    def cells(self, index: int, width: int) -> list[Cell]:
        text, note = self._describe(index)
        return [(fit(text, width - cell_len(note) - 2), ""), (f" {note} ", "muted")]


class Picker(Dialog[Pick]):
    """A dialog for choosing one row. `verb` says what Enter does."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("delete,x", "delete", "Delete")]

    def __init__(
        self,
        title: str,
        count: int,
        describe: Describe,
        verb: str,
        *,
        intro: str = "",
        deletable: bool = False,
    ) -> None:
        super().__init__(title, f"Enter {verb} · {'x delete · ' if deletable else ''}Esc close")
        self._count, self._intro, self._deletable = count, intro, deletable
        self._rows = NotedRows(describe)

    def body(self) -> ComposeResult:
        if self._intro:
            yield Static(Content(self._intro + "\n"))
        self._rows.styles.height = max(3, min(self._count, self.app.size.height - 9))
        self._rows.set_count(self._count)
        yield self._rows

    def on_row_list_chosen(self) -> None:
        self.finish(Pick(self._rows.cursor))

    def action_delete(self) -> None:
        if self._deletable:
            self.finish(Pick(self._rows.cursor, delete=True))
