"""Acrostic 3.0's `.acr`: named sections of lines. It is read, and never written."""

import re

from acrostic_tui._interchange.foreign import NO_ANSWERS, Foreign
from acrostic_tui._puzzle.emphasis import Run, as_typed
from acrostic_tui._system.errors import InputError

_SECTION = re.compile(r"^\[(\w+)\][ \t]*$", re.MULTILINE)
_NUMBERS = re.compile(r"\d{1,6}(?: +\d{1,6})*")
_LABEL = re.compile(r"([A-Za-z])\1*(?:[.):]\s*|\s+|$)")


def read_acr(text: str) -> Foreign:
    _, *parts = _SECTION.split(text)
    sections = {
        name.lower(): [line.strip() for line in body.split("\n") if line.strip()]
        for name, body in zip(parts[::2], parts[1::2], strict=True)
    }
    # Each answer is a labelled clue, its letters, and their numbers.
    answers, clues, numbering, waiting = [], [], [], list[str]()
    for line in sections.get("keywords", ()):
        if not (waiting and _NUMBERS.fullmatch(line)):
            waiting.append(line)
            continue
        clue = " ".join(waiting[:-1])
        answers.append(waiting[-1])
        clues.append(
            as_typed([Run(clue[label.end() :] if (label := _LABEL.match(clue)) else clue)])
        )
        numbering.append([*map(int, line.split())])
        waiting = []
    if not answers:
        raise InputError(NO_ANSWERS)
    *source, quote = " ".join(sections.get("quote", ())).split("@", 2)
    rows = sections.get("grid", [])
    return Foreign(
        "".join(rows).replace("#", " ") or quote,
        answers,
        clues,
        numbering,
        [quote, ", ".join(filter(None, source))],
        {key: " ".join(sections.get(key, ())) for key in ("title", "byline", "copyright")},
        len(rows[0]) if rows else None,
    )
