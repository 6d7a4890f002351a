"""What an action is given: the session, what is selected, and a way to ask and tell.

Any action may refuse by raising InputError.
"""

from collections.abc import Callable
from typing import NamedTuple, Protocol, TypeVar

from textual.screen import Screen

from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._system.errors import InputError
from acrostic_tui._work.session import Session
from solver import Candidate

_Result = TypeVar("_Result")


class Selection(NamedTuple):
    """What the cursor is on."""

    slot: int
    text: str  # the highlighted candidate or answer as the constructor spells it, or ""
    candidate: Candidate | None = None  # if the constructor is among the candidates

    @property
    def word(self) -> str:
        if not self.text:
            raise InputError("There is no word here yet.")
        return self.text


class Interface(Protocol):
    """All that an action may do to the screen."""

    def tell(self, news: str, warning: bool = False) -> None: ...

    def ask(self, dialog: Screen[_Result | None], then: Callable[[_Result], object] = ...) -> None:
        """Show a screen over a fill that keeps still, and go on unless it is cancelled."""

    def go_to_answer(self, slot: int | None = None) -> None:
        """Put the cursor among the answers, so that no preview hides them."""

    def in_background(
        self, job: Callable[[], _Result], then: Callable[[_Result], object] = ...
    ) -> None: ...

    def begin_typing(self, text: str = "") -> None: ...


Action = Callable[[Session, Selection, Interface], object]


def next_open_slot(puzzle: Puzzle, slot: int) -> int:
    """Return where the cursor goes once `slot` is pinned."""
    return next((other for other in puzzle.open_slots if other > slot), slot)
