"""The real app in a pseudo-terminal, timed by what it writes. Needs a Unix."""

import os
import re
import select
import subprocess
import time
from contextlib import suppress
from pathlib import Path

from tools.benchmark.child import command_line

_STYLES = re.compile(rb"\x1b\[[0-9;]*m")


class Terminal:
    def __init__(self, *arguments: object, folder: Path | None = None, **environment: str) -> None:
        self._screen, theirs = os.openpty()
        self._output = self._earlier = b""  # since the last key, and before it
        self._since = time.perf_counter()
        size = {"COLUMNS": "120", "LINES": "36", "TERM": "xterm-256color"}
        ends = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
        self._process = subprocess.Popen(
            command_line(*arguments), cwd=folder, env=os.environ | size | environment, **ends
        )
        os.close(theirs)

    def press(self, key: str) -> None:
        self.rest(0)
        self._earlier += _STYLES.sub(b"", self._output)
        self._output, self._since = b"", time.perf_counter()
        os.write(self._screen, key.encode())

    def rest(self, seconds: float) -> None:
        """Wait, and take what the app writes so that it is not held up."""
        end = time.perf_counter() + seconds
        while select.select([self._screen], [], [], max(end - time.perf_counter(), 0))[0]:
            self._output += os.read(self._screen, 1 << 16)

    def has_shown(self, text: str) -> bool:
        """At any time before the last key."""
        return text.encode() in self._earlier

    def seconds_until(self, text: str) -> float:
        """From the last key, or from the start."""
        while text.encode() not in _STYLES.sub(b"", self._output):
            if not select.select([self._screen], [], [], 60)[0]:
                raise RuntimeError(f"The app never showed {text!r}.")
            self._output += os.read(self._screen, 1 << 16)
        return time.perf_counter() - self._since

    def megabytes(self) -> float:
        with suppress(OSError):
            status = Path(f"/proc/{self._process.pid}/status").read_text()
            return int(status.partition("VmHWM:")[2].split()[0]) / 1e3
        return float("nan")

    def cpu_seconds(self) -> float:
        """Of all its threads."""
        with suppress(OSError):
            fields = Path(f"/proc/{self._process.pid}/stat").read_text().rpartition(")")[2].split()
            return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
        return float("nan")

    def quit(self, key: str = "q") -> float:
        self.press(key)
        with suppress(OSError):  # which is how Linux reports the far end closing
            while os.read(self._screen, 1 << 16):
                pass
        self._process.wait()
        os.close(self._screen)
        return time.perf_counter() - self._since
