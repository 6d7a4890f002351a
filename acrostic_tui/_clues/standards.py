"""The mechanical checks that every model-written clue must pass."""

import re

from acrostic_tui._dictionary.slurs import has_slur
from acrostic_tui._puzzle.giveaways import giveaway
from acrostic_tui._puzzle.tags import has_tag

LONGEST = 90  # characters

_FAULTS = {
    "is cut off": re.compile(r"(?:[,;:]|\b(?:the|an|and|or)| a)$"),
    "ends in a full stop": re.compile(r"[a-z]{5}\.$"),
    "depends on today's date": re.compile(
        r"(?i)\b(?:currently|recently|nowadays|these days|years ago|(?:last|this) year|reigning"
        r"|to date|so far|as of now|present-day|record[- ]hold\w+"
        r"|current (?:president|king|queen|champion|record|holder|host|leader|pope)"
        r"|still (?:alive|living|running|airing))\b"
    ),
}


def shortcoming(clue: str, answer: str) -> str | None:
    """Completes "The clue …", if it is not fit for the bank."""
    if not 3 <= len(clue) <= LONGEST or "|" in clue:
        return f"is not a line of 3 to {LONGEST} characters"
    if clue.count('"') % 2 or clue.count("*") % 2 or clue.count("(") != clue.count(")"):
        return "is cut off"
    if word := giveaway(clue, answer):
        return f'has "{word}"'
    if has_tag(clue):
        return "has a tag"
    if has_slur(clue):
        return "has a slur or an obscenity"
    return next((fault for fault, pattern in _FAULTS.items() if pattern.search(clue)), None)


def wording_of(clue: str) -> str:
    """What two clues have in common if they are the same clue."""
    return " ".join(re.findall(r"\w+", clue.casefold()))
