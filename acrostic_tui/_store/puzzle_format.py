"""The `.acrostic` file: a puzzle as readable, versioned JSON. docs/puzzle-file.md describes it."""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.history import Timeline
from acrostic_tui._store.puzzle_fields import fields_of, puzzle_from, text_at, value_at
from acrostic_tui._store.puzzle_history import read_steps, step_lines
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.text import decode as decode_text

VERSION = 3

_STEPS = ("undo", "redo")
# JSON strings hold no raw line breaks, so these match only the layout.
_SHORT_VALUES = re.compile(r'\[(?:\n *\d+,?)+\n *\]|\{\n *"text": .*\n *"score": \d+\n *\}')


@dataclass(frozen=True)
class Saved:
    """All that a file holds."""

    puzzle: Puzzle
    id: str = ""  # lasts through every edit, move and change of name
    created: str = ""
    modified: str = ""
    steps: Mapping[str, object] = field(default_factory=dict)  # unread, since few callers need them

    @cached_property
    def timeline(self) -> Timeline:
        past, future = (read_steps(self.puzzle, self.steps.get(key)) for key in _STEPS)
        return Timeline(self.puzzle, past, future)


class NewerFormatError(InputError):
    """The file is whole, but this version of the program is too old for it."""


def encode(timeline: Timeline, id: str, created: str, modified: str) -> bytes:
    head = {
        "format": "acrostic",
        "version": VERSION,
        "id": id,
        "created": created,
        "modified": modified,
    }
    text = json.dumps(head | fields_of(timeline.puzzle), indent=2, ensure_ascii=False)
    text = _SHORT_VALUES.sub(lambda found: re.sub(r"(,?)\n *", _close_up, found[0]), text)
    text = text.removesuffix("\n}")
    for key, steps in zip(_STEPS, (timeline.past, timeline.future), strict=True):
        lines = ",".join(f"\n    {line}" for line in step_lines(timeline.puzzle, steps))
        text += f',\n  "{key}": [{lines}\n  ]' if lines else ""
    return (text + "\n}\n").encode(errors="backslashreplace")


def decode(data: bytes) -> Saved:
    """Read a puzzle file, or raise InputError with a clause that names the damage."""
    try:
        fields = json.loads(_json_text(data))
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno}, column {error.colno} is not valid JSON.") from error
    except (ValueError, RecursionError) as error:
        raise InputError("it is not valid JSON.") from error
    if not isinstance(fields, dict) or fields.get("format") != "acrostic":
        raise InputError('it lacks the line "format": "acrostic".')
    version = value_at(fields, "version", 0)
    if version > VERSION:
        raise NewerFormatError(f"it has format {version}, and this program reads up to {VERSION}.")
    if version < 1:
        raise InputError("it has no format version.")
    puzzle = puzzle_from(fields)
    # Format 1 has no id, and gets the same one however often it is opened before it is saved.
    id = text_at(fields, "id") or hashlib.sha256(data).hexdigest()[:32]
    created, modified = text_at(fields, "created"), text_at(fields, "modified")
    return Saved(puzzle, id, created, modified, {key: fields.get(key) for key in _STEPS})


def _close_up(gap: re.Match[str]) -> str:
    return ", " if gap[1] else ""


def _json_text(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        return decode_text(data)
