"""A search that goes only as far as the test allows, so that keys can be pressed meanwhile."""

import threading
from dataclasses import replace

from solver import Outcome, Status


class HeldSearch:
    """Stands in for `solve`. It waits, shows a first fill, waits, and ends with another fill."""

    def __init__(self, solve):
        self._solve = solve
        self._may_find, self._may_end = threading.Event(), threading.Event()
        self.begun, self.stopped = threading.Event(), threading.Event()
        self.first = ()

    def find(self):
        self._may_find.set()

    def finish(self):
        self._may_find.set()
        self._may_end.set()

    def __call__(self, problem, *, stop, on_fill, budget, **options):
        if self._may_end.is_set():
            return self._solve(problem, stop=stop, on_fill=on_fill, budget=budget, **options)
        self.begun.set()
        if self._waits_for(self._may_find, stop):
            first = self._solve(problem, budget=replace(budget, improve=0), **options)
            self.first = first.answers
            on_fill(first.answers)
            if self._waits_for(self._may_end, stop):
                return self._solve(problem, budget=budget, avoid=first.answers)
        self.stopped.set()
        return Outcome(status=Status.STOPPED)

    @staticmethod
    def _waits_for(event, stop):
        """The stop signal can only be polled, as a real search polls it."""
        while not event.wait(0.002):
            if stop():
                return False
        return True
