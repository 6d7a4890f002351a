"""Slow jobs for one screen, of which only the latest matters."""

import threading
from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from textual.message_pump import MessagePump

from acrostic_tui._system.errors import InputError

_Item = TypeVar("_Item")
Stop = Callable[[], bool]


class Errands:
    """They run one at a time on a thread, and report on the thread of `owner`."""

    def __init__(self, owner: MessagePump, on_trouble: Callable[[str], object]) -> None:
        self._owner, self._on_trouble = owner, on_trouble
        self._turn = threading.Lock()
        self._latest = 0

    def run(
        self, job: Callable[[Stop], Iterable[_Item]], on_item: Callable[[_Item], object]
    ) -> None:
        """Stops the job before it, whose items are then no longer passed on."""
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
                except Exception as error:  # the app must outlive any fault
                    is_ours = isinstance(error, InputError)
                    cause = (
                        str(error) if is_ours else f"That failed ({type(error).__name__}: {error})."
                    )
                    self._owner.call_later(deliver, partial(self._on_trouble, cause))

        threading.Thread(target=work, name="errand", daemon=True).start()

    def cancel(self) -> None:
        self._latest += 1
