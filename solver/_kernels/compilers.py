"""Processes that fill the kernels' cache on a first start, while the program gets on with its own.

Compiling holds the GIL and uses one core, so it is both quicker and less in the way elsewhere.
If that fails, or there is no folder to share, each kernel is compiled here when it is first called.
This module is quick to import.
"""

import hashlib
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_running: list[subprocess.Popen[bytes]] = []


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
        _running.append(
            subprocess.Popen(
                [sys.executable, "-P", "-c", script],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=os.environ
                | {"PYTHONPATH": os.pathsep.join([str(_PACKAGE.parent), *filter(None, sys.path)])},
            )
        )


def are_at_work() -> bool:
    for process in _running:
        if process.poll() is not None and process.stdin:
            process.stdin.close()
    return any(process.returncode is None for process in _running)


def wait() -> None:
    """Wait until each process has noted that its job is done, so that none is begun again."""
    for process in _running:
        process.wait()


def serve(job: Callable[[], None]) -> None:
    """Do a job in the other process, which ends with its parent however that goes."""

    def follow_parent() -> None:
        os.read(0, 1)
        os._exit(0)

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
