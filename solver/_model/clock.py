"""Keeps a search to its budget, and obeys its stop signal."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

SLICE = 2_000_000  # the work that a kernel does between looks at the stop signal

Stop = Callable[[], bool]


class OutOfTimeError(Exception):
    """The budget ran out, or the search was told to stop."""


class Cost(NamedTuple):
    """The work that a step takes: a fixed part, and a part for each word or fill in it."""

    fixed: int = 0
    each: int = 0

    def of(self, count: int = 0) -> int:
        return self.fixed + self.each * count


class Clock:
    """Tells the time in seconds, by the clock or by work done.

    Work is counted in units of about a nanosecond. Time told by work is the same on every run,
    which is what makes a seeded search repeatable.
    """

    def __init__(self, limit: float, by_clock: bool = False, stop: Stop | None = None) -> None:
        self.limit = limit
        self._by_clock = by_clock
        self._stop = stop
        self._whole: Clock | None = None
        self._began = time.perf_counter()
        self._work = 0

    @property
    def now(self) -> float:
        return time.perf_counter() - self._began if self._by_clock else self._work / 1e9

    @property
    def stopped(self) -> bool:
        return self._stop is not None and self._stop()

    def spend(self, work: int) -> None:
        """Record work done, and raise OutOfTimeError if there may be no more."""
        self._work += work
        if self._whole:
            self._whole.spend(work)
        if self.now >= self.limit or self.stopped:
            raise OutOfTimeError

    @contextmanager
    def part(self, seconds: float, stop: Stop | None = None) -> Iterator["Clock"]:
        """Give a smaller budget within this one. When it runs out, only the block ends."""
        part = Clock(seconds, stop=stop)
        part._whole = self
        try:
            yield part
        except OutOfTimeError:
            self.spend(0)
