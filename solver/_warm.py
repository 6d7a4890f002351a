"""Loading the kernels, or compiling them if this is the first start."""

import threading
from collections.abc import Callable
from typing import Any

import numpy as np
from numba.core import event

from solver._endgame import every_fill
from solver._focus import focus_on
from solver._lexicon import Lexicon
from solver._meter import Meter
from solver._position import Position
from solver._prices import free_prices
from solver._problem import Problem

_lock = threading.Lock()
_warm = threading.Event()


def warm_up(on_compile: Callable[[], object] | None = None) -> None:
    """Get the kernels ready, so that no budget pays for that; a search does this if need be.

    `on_compile` is called, once, if they are not in the cache and will take some seconds.
    """
    with _lock:
        if _warm.is_set():
            return
        with event.install_listener("numba:compile", _FirstCompile(on_compile)):
            position = Position.of(Problem("ab", "ab", Lexicon([("a", 50), ("b", 50)])))
            rows, rng, meter = position.rows, np.random.default_rng(0), Meter(np.inf)
            focus = focus_on(position, rows, np.zeros(2), free_prices(), rng, meter, most=1)
            focus.walker(position, rng).run(1, 1)
            next(every_fill(position, rows, meter))
        _warm.set()


class _FirstCompile(event.Listener):  # type: ignore[misc]
    def __init__(self, tell: Callable[[], object] | None) -> None:
        self._tell = tell

    def on_start(self, _event: Any) -> None:
        tell, self._tell = self._tell, None
        if tell:
            tell()

    def on_end(self, _event: Any) -> None:
        pass
