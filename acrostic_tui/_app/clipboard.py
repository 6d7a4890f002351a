"""Copying text, in terminals that offer a clipboard and in those that do not."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator

from textual.app import App

_COPIED = "Copied to the clipboard."
_SENT = "Sent to the terminal's clipboard. If nothing pastes, this terminal has none."


def copy(app: App[None], text: str) -> str:
    """Copy by every means there is, and say no more than is known of how that went."""
    App.copy_to_clipboard(app, text)  # asks the terminal, which gives no answer
    return _COPIED if copy_by_system(text) else _SENT


def copy_by_system(text: str) -> bool:
    for command in _commands():
        # Given a byte-order mark, clip.exe would copy that too.
        is_clip = command[0] == "clip.exe"
        data = text.replace("\n", "\r\n").encode("utf-16-le") if is_clip else text.encode()
        quiet, environment = subprocess.DEVNULL, os.environ | {"LC_CTYPE": "UTF-8"}  # for pbcopy
        try:
            subprocess.run(
                command,
                input=data,
                stdout=quiet,
                stderr=quiet,
                env=environment,
                timeout=2,
                check=True,
            )
        except (OSError, subprocess.SubprocessError):
            continue
        return True
    return False


def _commands() -> Iterator[list[str]]:
    is_local = "SSH_CONNECTION" not in os.environ  # or else the clipboard is another machine's
    commands = [
        (is_local and sys.platform == "darwin", ["pbcopy"]),
        (is_local and (sys.platform == "win32" or "WSL_DISTRO_NAME" in os.environ), ["clip.exe"]),
        ("WAYLAND_DISPLAY" in os.environ, ["wl-copy"]),
        ("DISPLAY" in os.environ, ["xclip", "-selection", "clipboard"]),
        ("DISPLAY" in os.environ, ["xsel", "--input", "--clipboard"]),
    ]
    return (command for is_usable, command in commands if is_usable and shutil.which(command[0]))
