"""Processes that fill the kernels' cache on a first start, while the program gets on with its own.

Compiling holds the GIL and uses one core, so it is both quicker and less in the way elsewhere.
If that fails, or there is no folder to share, each kernel is compiled here when it is first called.
This module is quick to import.
"""

import gc
import hashlib
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_PATIENCE = 120.0  # seconds, which is some twenty times what compiling takes
_running: dict[subprocess.Popen[bytes], float] = {}  # each with its deadline


def begin(job: Callable[[], None]) -> None:
    """Run `job`, a module's own function, in another process, unless it has been run before."""
    stamp = _stamp(job)
    with suppress(OSError):
        if stamp.read_bytes() == source_digest():
            return
    if not sys.executable or getattr(sys, "frozen", False):
        return
    script = f"import {__name__} as c, {job.__module__} as m; c.serve(m.{job.__name__})"
    with suppress(OSError):
        stamp.parent.mkdir(parents=True, exist_ok=True)
        stamp.write_bytes(b"")
        process = subprocess.Popen(
            [sys.executable, "-P", "-c", script],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=os.environ
            | {"PYTHONPATH": os.pathsep.join([str(_PACKAGE.parent), *filter(None, sys.path)])},
        )
        _running[process] = time.monotonic() + _PATIENCE


def are_at_work() -> bool:
    """Tell whether any process is still compiling. One that has overrun its time is ended."""
    for process, deadline in _running.items():
        if time.monotonic() > deadline:
            process.kill()
        if process.poll() is not None and process.stdin:
            process.stdin.close()
    return any(process.returncode is None for process in _running)


def wait() -> None:
    """Wait until each process has noted that its job is done, so that none is begun again."""
    while are_at_work():
        time.sleep(0.02)


def serve(job: Callable[[], None]) -> None:
    """Do a job in the other process, which ends with its parent however that goes."""
    # On Windows, a read that waits on standard input blocks any library that looks at it while
    # loading, as SciPy's do. So the pipe moves out of that place.
    parent = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def follow_parent() -> None:
        os.read(parent, 1)
        os._exit(0)

    gc.disable()  # The process is short-lived, and nearly all that a compiler makes is kept.
    if hasattr(os, "nice"):
        os.nice(5)  # the parent has keys to answer
    threading.Thread(target=follow_parent, daemon=True).start()
    job()
    _stamp(job).write_bytes(source_digest())
    os._exit(0)


@cache
def source_digest() -> bytes:
    """Return a digest of everything that a kernel can import."""
    files = sorted(
        file for name in ("_model", "_kernels") for file in _PACKAGE.glob(f"{name}/*.py")
    )
    return hashlib.sha256(sys.version.encode() + b"".join(map(Path.read_bytes, files))).digest()


def _stamp(job: Callable[[], None]) -> Path:
    folder = os.environ.get("NUMBA_CACHE_DIR") or _PACKAGE / "_kernels" / "__pycache__"
    return Path(folder, f"solver{job.__name__}.{sys.implementation.cache_tag}.done")
