"""Running two kernels at once."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import TypeVar

_Result = TypeVar("_Result")


def aside(job: Callable[[], _Result]) -> Future[_Result]:
    """Begin `job` on another core. It must be short, since nothing can stop it."""
    return _helpers().submit(job)


def in_step(jobs: Sequence[Callable[[], _Result]]) -> list[_Result]:
    """Each job's result, once all have ended, so that nothing depends on which is quicker."""
    others = [aside(job) for job in jobs[1:]]
    return [jobs[0](), *(other.result() for other in others)]


@cache
def _helpers() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(thread_name_prefix="solver")


if hasattr(os, "register_at_fork"):  # a child would wait for threads that it does not have
    os.register_at_fork(after_in_child=_helpers.cache_clear)
