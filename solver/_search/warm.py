"""Loading the kernels, or compiling them if this is the first start."""

import threading
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Literal

import numpy as np

from solver._kernels import compilers
from solver._model.clock import Clock
from solver._model.lexicon import Lexicon
from solver._model.position import Position
from solver._model.problem import Problem

if TYPE_CHECKING:  # Numba is slow to import, and is not needed to begin
    from solver._kernels.walk import Walker

_lock = threading.Lock()


def warm_up(
    on_compile: Callable[[], object] | None = None,
    *,
    ready_for: Literal["nothing", "filling", "everything"] = "everything",
) -> None:
    """Get the kernels ready, so that no budget pays for that; a search does this if need be.

    `on_compile` is called, once, if they are not in the cache and will take some seconds. They are
    then compiled in the background, and this waits only until it is `ready_for` that much. The rest
    is finished even if the program ends first.
    """
    _begin_compiling()
    if on_compile and compilers.are_at_work():
        on_compile()
        on_compile = None
    if ready_for == "nothing":
        return
    from solver._kernels.jit import telling_of_compile

    with _lock, telling_of_compile(on_compile):
        _price()
        _walk()
        compilers.let_finish()
        if ready_for == "everything":
            _walk_each()
            _search()
            compilers.wait()


@cache
def _begin_compiling() -> None:
    compilers.begin(_compile_walks)
    compilers.begin(_compile_proofs)


def _compile_walks() -> None:
    _walk()
    compilers.give_way()  # to the first fill, which now has all that it needs
    _walk_each()


def _compile_proofs() -> None:
    _price()
    compilers.give_way()
    _search()


@cache
def _price() -> None:
    from solver._kernels.prices import Market, fit_prices, free_prices

    position, appeal = _tiny_position(), np.zeros(2, np.float32)
    counts, starts = position.counts[position.rows], position.starts(position.rows)
    market = Market(counts, starts, appeal, position.needs, position.pool)
    fit_prices(market, free_prices(), Clock(np.inf))


@cache
def _walk() -> None:
    _tiny_walker().run(1, 1)


@cache
def _walk_each() -> None:
    _tiny_walker().run_without(_tiny_position().counts[:1].copy(), 1, 1)


@cache
def _search() -> None:
    from solver._kernels.exhaustive import every_fill

    next(every_fill(_tiny_position(), _tiny_position().rows, Clock(np.inf)))


def _tiny_walker() -> "Walker":
    from solver._kernels.shortlist import make_shortlist
    from solver._kernels.walk import Walker, make_terrain

    position = _tiny_position()
    terrain = make_terrain(make_shortlist(position, position.rows), np.zeros(2, np.float32))
    return Walker(terrain, position.initials, position.spare, 0, np.zeros(1, np.int32))


def _tiny_position() -> Position:
    return Position.of(Problem("ab", "ab", Lexicon([("a", 50), ("b", 50)])))
