"""The `.acrostic` file: a puzzle as readable, versioned JSON. docs/puzzle-file.md describes it."""

import json
import re
from dataclasses import asdict, replace
from typing import Any, TypeVar

from acrostic_tui._puzzle.document import Puzzle, Settings, Snapshot
from acrostic_tui._puzzle.edits import check_answer
from acrostic_tui._puzzle.grid import MAX_WIDTH, MIN_WIDTH
from acrostic_tui._puzzle.numbering import is_numbering
from acrostic_tui._puzzle.passage import check_text
from acrostic_tui._text import limits
from acrostic_tui._text.decoding import decode as decode_text
from acrostic_tui._text.decoding import excerpt, one_line
from acrostic_tui._text.errors import InputError
from acrostic_tui._words.exclusions import tidy_exclusion
from acrostic_tui._words.strengths import STRENGTHS, USUAL_STRENGTH
from solver import Entry, Limits, letters_of, slot_label

VERSION = 1
MAX_NUMBER = 1_000_000  # for a score or a length

_Value = TypeVar("_Value")
_KINDS = {str: "text", int: "a whole number", list: "a list", dict: "an object"}
# JSON strings hold no raw line breaks, so these match only the layout.
_SHORT_VALUES = re.compile(r'\[(?:\n *\d+,?)+\n *\]|\{\n *"text": .*\n *"score": \d+\n *\}')


class NewerFormatError(InputError):
    """The file is whole, but this version of the program is too old for it."""


def encode(puzzle: Puzzle) -> bytes:
    fields = {"format": "acrostic", "version": VERSION} | _fields(puzzle)
    text = json.dumps(fields, indent=2, ensure_ascii=False)
    text = _SHORT_VALUES.sub(lambda found: re.sub(r"(,?)\n *", _close_up, found[0]), text)
    return (text + "\n").encode(errors="backslashreplace")


def decode(data: bytes) -> Puzzle:
    """Raises InputError, with a clause that names the damage."""
    try:
        fields = json.loads(_json_text(data))
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno}, column {error.colno} is not valid JSON.") from error
    except (ValueError, RecursionError) as error:
        raise InputError("it is not valid JSON.") from error
    if not isinstance(fields, dict) or fields.get("format") != "acrostic":
        raise InputError('it lacks the line "format": "acrostic".')
    version = _get(fields, "version", 0)
    if version > VERSION:
        raise NewerFormatError(f"it has format {version}, and this program reads up to {VERSION}.")
    if version < 1:
        raise InputError("it has no format version.")
    snapshots = tuple(
        Snapshot(_text(snapshot, "name"), _puzzle(snapshot))
        for snapshot in _items(fields, "snapshots", dict)
    )
    return replace(_puzzle(fields), snapshots=snapshots)


def _close_up(gap: re.Match[str]) -> str:
    return ", " if gap[1] else ""


def _json_text(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        return decode_text(data)


def _fields(puzzle: Puzzle) -> dict[str, Any]:
    settings = asdict(puzzle.settings)
    return {
        "quote": puzzle.quote,
        "credit": puzzle.credit,
        "title": puzzle.title,
        "byline": puzzle.byline,
        "copyright": puzzle.copyright,
        "pins": {slot_label(slot): text for slot, text in puzzle.pins.items()},
        "suggestions": {slot_label(s): entry._asdict() for s, entry in puzzle.suggestions.items()},
        "rejections": puzzle.rejections,
        "exclusions": puzzle.exclusions,
        "clues": dict(puzzle.clues),
        "spellings": dict(puzzle.spellings),
        "settings": settings.pop("limits") | settings,
        "numbering": puzzle.numbering,
        "snapshots": [
            {"name": name} | {key: value for key, value in _fields(kept).items() if value}
            for name, kept in ((s.name, s.puzzle) for s in puzzle.snapshots)
        ],
        "source": puzzle.source,
    }


def _puzzle(fields: dict[str, Any]) -> Puzzle:
    quote, credit = _text(fields, "quote"), _text(fields, "credit")
    check_text("quote", quote, limits.MAX_QUOTE_LETTERS)
    check_text("credit", credit, limits.MAX_CREDIT_LETTERS)
    pins, suggested = _object(fields, "pins"), _object(fields, "suggestions")
    entries = {label: _object(suggested, label) for label in suggested}
    slots = {slot_label(slot): slot for slot in range(len(letters_of(credit)))}
    if strays := sorted((pins.keys() | entries.keys()) - slots.keys()):
        raise InputError(f"the credit has no slot {excerpt(strays[0])}.")
    puzzle = Puzzle(
        quote,
        credit,
        title=_text(fields, "title"),
        byline=_text(fields, "byline"),
        copyright=_text(fields, "copyright"),
        pins={slots[label]: _text(pins, label) for label in pins},
        suggestions={
            slots[label]: Entry(_text(entry, "text"), _number(entry, "score", 0, MAX_NUMBER) or 0)
            for label, entry in entries.items()
            if label not in pins
        },
        rejections=tuple(map(one_line, _items(fields, "rejections", str))),
        exclusions=tuple(map(tidy_exclusion, _items(fields, "exclusions", str))),
        clues=_by_letters(fields, "clues"),
        spellings=_by_letters(fields, "spellings"),
        settings=_settings(_object(fields, "settings")),
        source=_text(fields, "source"),
    )
    _check_answers(puzzle)
    # Answers edited by hand leave a numbering that no longer fits; it is made again when needed.
    if puzzle.is_filled and is_numbering(quote, puzzle.answers, fields.get("numbering")):
        return replace(puzzle, numbering=tuple(map(tuple, fields["numbering"])))
    return puzzle


def _check_answers(puzzle: Puzzle) -> None:
    for letters, spelling in puzzle.spellings.items():
        if letters_of(spelling) != letters:
            raise InputError(f"{excerpt(spelling)} is not a spelling of {excerpt(letters)}.")
    for slot in (*puzzle.pins, *puzzle.suggestions):
        answer, label = puzzle.answers[slot], slot_label(slot)
        if not letters_of(answer).startswith(puzzle.initials[slot]):
            raise InputError(f"answer {label} does not begin with {puzzle.initials[slot]}.")
        if puzzle.slot_of(answer) != slot:
            raise InputError(f"answer {label}, {excerpt(answer)}, is there twice.")
        check_answer(letters_of(answer))


def _settings(fields: dict[str, Any]) -> Settings:
    if (strength := _get(fields, "strength", USUAL_STRENGTH)) not in STRENGTHS:
        raise InputError(f'"strength" should be one of {", ".join(STRENGTHS)}.')
    return Settings(
        word_lists=tuple(_items(fields, "word_lists", str)),
        theme=tuple(map(one_line, _items(fields, "theme", str))),
        limits=Limits(
            min_score=_number(fields, "min_score", 0, MAX_NUMBER),
            min_length=_number(fields, "min_length", 1, MAX_NUMBER),
            max_length=_number(fields, "max_length", 1, MAX_NUMBER),
        ),
        seed=_get(fields, "seed", 0),
        width=_number(fields, "width", MIN_WIDTH, MAX_WIDTH),
        subject=_text(fields, "subject"),
        strength=strength,
    )


def _get(fields: dict[str, Any], key: str, default: _Value) -> _Value:
    """The value of `key`, which must be of the same type as `default`."""
    value = fields.get(key)
    if value is not None and type(value) is not type(default):
        raise InputError(f"{excerpt(key)} should be {_KINDS[type(default)]}.")
    return default if value is None else value


def _object(fields: dict[str, Any], key: str) -> dict[str, Any]:
    return _get(fields, key, {})


def _text(fields: dict[str, Any], key: str) -> str:
    return one_line(_get(fields, key, ""))


def _number(fields: dict[str, Any], key: str, least: int, most: int) -> int | None:
    if not least <= _get(fields, key, least) <= most:
        raise InputError(f'"{key}" should be from {least} to {most:,}.')
    return fields.get(key)


def _items(fields: dict[str, Any], key: str, kind: type[_Value]) -> list[_Value]:
    items: list[_Value] = _get(fields, key, [])
    if not all(type(item) is kind for item in items):
        raise InputError(f'each of "{key}" should be {_KINDS[kind]}.')
    return items


def _by_letters(fields: dict[str, Any], key: str) -> dict[str, str]:
    texts = _object(fields, key)
    return {letters_of(word): _text(texts, word) for word in texts}
