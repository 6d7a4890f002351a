"""Copying text, in terminals that offer a clipboard and in those that do not."""

import os

import pyperclip
from textual.app import App


def copy(app: App[None], text: str) -> str:
    """Copy through the terminal and the system, and return what to tell the user."""
    App.copy_to_clipboard(app, text)  # This asks the terminal, which gives no answer.
    if copy_by_system(text):
        return "Copied to the clipboard."
    return "Sent to the terminal's clipboard. If nothing pastes, this terminal has none."


def copy_by_system(text: str) -> bool:
    if "SSH_CONNECTION" in os.environ:  # The system's clipboard is then another machine's.
        return False
    try:
        pyperclip.copy(text)
    except (pyperclip.PyperclipException, OSError):
        return False
    return True
