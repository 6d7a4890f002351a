"""Running a command as a whole process, with its time and its peak memory."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

# The child reports its own peak, since on Linux what the parent is told includes the parent's.
_CHILD = """
import sys
from acrostic_tui._cli.{module} import main
try:
    main()
finally:
    try:
        with open("/proc/self/status") as status:
            peak = next(int(line.split()[1]) / 1e3 for line in status if "VmHWM" in line)
    except OSError:
        peak = float("nan")
    print("\\n", peak, file=sys.stderr)
"""


class Run(NamedTuple):
    succeeded: bool  # as against giving up; any other end is an error
    seconds: float
    megabytes: float
    output: bytes


def command_line(*arguments: object, module: str = "main") -> list[str]:
    return [sys.executable, "-c", _CHILD.format(module=module), *map(str, arguments)]


def run(*arguments: object, module: str = "main", folder: Path | None = None, **env: str) -> Run:
    """Run the version that is in `folder`, with `env` added to the environment."""
    with tempfile.TemporaryFile() as output:
        began, command = time.perf_counter(), command_line(*arguments, module=module)
        process = subprocess.run(
            command, stdout=output, stderr=subprocess.PIPE, cwd=folder, env=os.environ | env
        )
        seconds = time.perf_counter() - began
        if process.returncode not in (0, 3):
            raise RuntimeError(process.stderr.decode(errors="replace"))
        output.seek(0)
        return Run(
            not process.returncode, seconds, float(process.stderr.split()[-1]), output.read()
        )
