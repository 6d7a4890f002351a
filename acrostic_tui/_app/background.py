"""The one way to run slow work off the screen's thread."""

import threading
from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from textual.message_pump import MessagePump

from acrostic_tui._system.errors import InputError

_Item = TypeVar("_Item")
Stop = Callable[[], bool]


class Background:
    """Jobs run one at a time on a thread, and report on the thread of `owner`.

    Textual's own workers would not do, since they hold up quitting until they end.
    """

    def __init__(self, owner: MessagePump, on_trouble: Callable[[str], object]) -> None:
        self._owner, self._on_trouble = owner, on_trouble
        self._turn = threading.Lock()
        self._latest = 0

    def run(self, job: Callable[[], _Item], on_done: Callable[[_Item], object]) -> None:
        self.stream(lambda _: [job()], on_done)

    def stream(
        self, job: Callable[[Stop], Iterable[_Item]], on_item: Callable[[_Item], object]
    ) -> None:
        """Stop the job before this one, whose items are then no longer passed on."""
        self.cancel()
        number = self._latest

        def stop() -> bool:
            return self._latest != number

        def deliver(news: Callable[[], object]) -> None:
            if not stop():
                news()

        def work() -> None:
            with self._turn:
                try:
                    for item in () if stop() else job(stop):
                        self._owner.call_later(deliver, partial(on_item, item))
                        if stop():
                            return
                except Exception as error:  # The app must outlive any fault.
                    self._owner.call_later(deliver, partial(self._on_trouble, cause_of(error)))

        threading.Thread(target=work, name="background", daemon=True).start()

    def cancel(self) -> None:
        self._latest += 1


def cause_of(error: Exception) -> str:
    is_ours = isinstance(error, InputError)
    return str(error) if is_ours else f"That failed ({type(error).__name__}: {error})."
