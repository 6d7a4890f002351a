"""Lists of things, in messages."""

from collections.abc import Sequence

_MOST_NAMED = 8


def join_names(names: Sequence[str]) -> str:
    """Join all the names, as in "A, B and C"."""
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def name_some(names: Sequence[str]) -> str:
    """Return the first few names, and a count of the rest."""
    rest = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {rest} more" if rest > 0 else "")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
