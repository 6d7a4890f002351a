"""Lets the screen's thread have the GIL to itself while it answers a key."""

import sys
import threading
import time

_LONGEST_SECONDS = 0.1  # in case the screen never says that it is done


class RightOfWay:
    """One thread claims and releases it, and others `wait` wherever they can."""

    def __init__(self) -> None:
        self._until, self._released = 0.0, threading.Event()

    def claim(self) -> None:
        self._released.clear()
        self._until = time.monotonic() + _LONGEST_SECONDS

    def release(self) -> None:
        self._until = 0.0
        self._released.set()

    def wait(self) -> None:
        if (pause := self._until - time.monotonic()) > 0:
            self._released.wait(pause)

    def wait_at_imports(self) -> None:
        """Have this thread wait before each module that it imports. Numba has hundreds."""
        _IMPORTS.way = self
        if _IMPORTS not in sys.meta_path:
            sys.meta_path.insert(0, _IMPORTS)


class _Imports(threading.local):
    """A finder of modules that finds none, and only waits."""

    way: RightOfWay | None = None

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if self.way:
            self.way.wait()


_IMPORTS = _Imports()
