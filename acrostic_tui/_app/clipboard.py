"""Copying text, in terminals that offer a clipboard and in those that do not."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress

from textual.app import App


def copy(app: App[None], text: str) -> None:
    app.copy_to_clipboard(text)
    if not app.is_headless and (command := _system_command()):
        encoding = "utf-16" if sys.platform == "win32" else "utf-8"
        quiet = subprocess.DEVNULL
        with suppress(OSError, subprocess.SubprocessError):
            subprocess.run(
                command, input=text.encode(encoding), stdout=quiet, stderr=quiet, timeout=2
            )


def _system_command() -> list[str] | None:
    commands = [
        (sys.platform == "darwin", ["pbcopy"]),
        (sys.platform == "win32", ["clip"]),
        ("WAYLAND_DISPLAY" in os.environ, ["wl-copy"]),
        ("DISPLAY" in os.environ, ["xclip", "-selection", "clipboard"]),
    ]
    return next((c for usable, c in commands if usable and shutil.which(c[0])), None)
