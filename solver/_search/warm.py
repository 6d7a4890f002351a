"""Loading the kernels, or compiling them if this is the first start."""

import threading
from collections.abc import Callable

import numpy as np

from solver._kernels.exhaustive import every_fill
from solver._kernels.jit import telling_of_compile
from solver._kernels.prices import free_prices
from solver._model.clock import Clock
from solver._model.lexicon import Lexicon
from solver._model.position import Position
from solver._model.problem import Problem
from solver._search.sampling import draw_sample

_lock = threading.Lock()
_warm = threading.Event()


def warm_up(on_compile: Callable[[], object] | None = None) -> None:
    """Get the kernels ready, so that no budget pays for that; a search does this if need be.

    `on_compile` is called, once, if they are not in the cache and will take some seconds.
    """
    with _lock:
        if _warm.is_set():
            return
        with telling_of_compile(on_compile):
            position = Position.of(Problem("ab", "ab", Lexicon([("a", 50), ("b", 50)])))
            rows, rng, clock = position.rows, np.random.default_rng(0), Clock(np.inf)
            sample = draw_sample(position, rows, np.zeros(2), free_prices(), rng, clock, most=1)
            sample.walker(position, rng).run(1, 1)
            sample.walker(position, rng).run_without(position.counts[:1].copy(), 1, 1)
            next(every_fill(position, rows, clock))
        _warm.set()
