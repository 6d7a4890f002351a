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
_PULSE = 0.25  # seconds between the signs of life of a process that may outlive its parent
_running: dict[subprocess.Popen[bytes], float] = {}  # each with its deadline
_inherited: list[Path] = []  # the pulses of those that an earlier program left at work


def begin(job: Callable[[], None]) -> None:
    """Run `job`, a module's own function, in another process, unless it has been run before."""
    stamp = _stamp(job)
    with suppress(OSError):
        if stamp.read_bytes() == source_digest():
            return
    if _is_beating(pulse := stamp.with_suffix(".pulse")):
        _inherited.append(pulse)
        return
    if not sys.executable or getattr(sys, "frozen", False):
        return
    script = f"import {__name__} as c, {job.__module__} as m; c.serve(m.{job.__name__})"
    with suppress(OSError):
        stamp.parent.mkdir(parents=True, exist_ok=True)
        stamp.write_bytes(b"")
        process = subprocess.Popen(
            [sys.executable, "-P", "-c", script],
            bufsize=0,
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


def may_deliver() -> bool:
    """Tell whether a kernel may yet come, from this program's processes or an earlier one's."""
    return are_at_work() or any(map(_is_beating, _inherited))


def wait() -> None:
    """Wait until each process has noted that its job is done, so that none is begun again."""
    while are_at_work():
        time.sleep(0.02)


def let_finish() -> None:
    """Let the processes outlive this one. Or a short program would begin them at every start."""
    for process in _running:
        if (pipe := process.stdin) and not pipe.closed:
            with suppress(OSError), pipe:  # It may have ended.
                pipe.write(b".")


def give_way() -> None:
    """Lower this process's priority by a step."""
    if hasattr(os, "nice"):
        os.nice(5)


def serve(job: Callable[[], None]) -> None:
    """Do a job in the other process, which ends with its parent until that says `let_finish`."""
    # On Windows, a read that waits on standard input blocks any library that looks at it while
    # loading, as SciPy's do. So the pipe moves out of that place.
    parent = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    pulse = _stamp(job).with_suffix(".pulse")

    def follow_parent() -> None:
        with suppress(OSError):
            for _ in range(int(_PATIENCE / _PULSE) if os.read(parent, 1) else 0):
                pulse.touch()
                time.sleep(_PULSE)
        os._exit(0)

    gc.disable()  # The process is short-lived, and nearly all that a compiler makes is kept.
    give_way()  # the parent has keys to answer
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


def _is_beating(pulse: Path) -> bool:
    try:
        return abs(time.time() - pulse.stat().st_mtime) < 8 * _PULSE
    except OSError:
        return False


def _stamp(job: Callable[[], None]) -> Path:
    folder = os.environ.get("NUMBA_CACHE_DIR") or _PACKAGE / "_kernels" / "__pycache__"
    return Path(folder, f"solver{job.__name__}.{sys.implementation.cache_tag}.done")
