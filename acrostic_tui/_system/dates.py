"""Dates as they are saved, and as they are shown."""

import re
from contextlib import suppress
from datetime import date, datetime

_DAY = re.compile(r"(?<!\d)((?:19|20)\d\d)([-_.]?)(\d\d)\2(\d\d)(?!\d)")
_UNITS = (("year", 365), ("month", 30.4), ("week", 7), ("day", 1))


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def shown_time(saved: str) -> str:
    """Return the day and minute of a saved time."""
    return saved[:16].replace("T", " ")


def today() -> date:
    return date.today()


def day_in(text: str) -> date | None:
    """The first date in `text` that is written year first, as in a saved time or a file's name."""
    for found in _DAY.finditer(text):
        with suppress(ValueError):
            return date(int(found[1]), int(found[3]), int(found[4]))
    return None


def how_long_ago(day: date) -> str:
    """Say when a day is, as in "3 weeks ago", or "in 2 weeks" for a coming issue."""
    days = (today() - day).days
    if abs(days) < 2:
        return ("tomorrow", "today", "yesterday")[days + 1]
    unit, length = next((unit, length) for unit, length in _UNITS if abs(days) >= 2 * length)
    span = f"{int(abs(days) / length)} {unit}s"
    return f"{span} ago" if days > 0 else f"in {span}"
