"""Dates as they are saved, and as they are shown."""

from datetime import datetime


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def shown_time(saved: str) -> str:
    """The day and minute of a saved time."""
    return saved[:16].replace("T", " ")
