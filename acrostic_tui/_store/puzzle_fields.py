"""A puzzle as JSON values and back, with every value checked."""

from collections.abc import Collection
from dataclasses import asdict, replace
from typing import Any, TypeVar

from acrostic_tui._dictionary.audience import Audience, Level
from acrostic_tui._lists.exclusions import tidy_exclusion
from acrostic_tui._puzzle.document import Origin, Puzzle, Settings, Snapshot
from acrostic_tui._puzzle.edits import check_answer
from acrostic_tui._puzzle.grid import MAX_WIDTH, MIN_WIDTH
from acrostic_tui._puzzle.numbering import is_numbering
from acrostic_tui._puzzle.passage import check_text
from acrostic_tui._subject.closeness import STRENGTHS, USUAL_STRENGTH
from acrostic_tui._system import limits
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.text import excerpt, one_line
from solver import Entry, Limits, letters_of, slot_label

MAX_NUMBER = 1_000_000  # for a score or a length
_Value = TypeVar("_Value")
_KINDS = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


def fields_of(puzzle: Puzzle) -> dict[str, Any]:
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
        "drafts": dict(puzzle.drafts),
        "references": dict(puzzle.references),
        "spellings": dict(puzzle.spellings),
        "settings": settings.pop("limits") | settings,
        "numbering": puzzle.numbering,
        "snapshots": [
            {key: value for key, value in parts.items() if value}
            for parts in (
                {"name": s.name, "taken": s.taken} | fields_of(s.puzzle) for s in puzzle.snapshots
            )
        ],
        "source": puzzle.source,
        "origin": {key: text for key, text in asdict(puzzle.origin).items() if text},
    }


def puzzle_from(fields: dict[str, Any]) -> Puzzle:
    """Return the puzzle in these fields, or raise InputError with a clause that says why not."""
    return replace(_bare_puzzle(fields), snapshots=snapshots_from(fields))


def snapshots_from(fields: dict[str, Any]) -> tuple[Snapshot, ...]:
    return tuple(
        Snapshot(text_at(snapshot, "name"), _bare_puzzle(snapshot), text_at(snapshot, "taken"))
        for snapshot in _items(fields, "snapshots", dict)
    )


def _bare_puzzle(fields: dict[str, Any]) -> Puzzle:
    quote, credit = text_at(fields, "quote"), text_at(fields, "credit")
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
        title=text_at(fields, "title"),
        byline=text_at(fields, "byline"),
        copyright=text_at(fields, "copyright"),
        pins={slots[label]: text_at(pins, label) for label in pins},
        suggestions={
            slots[label]: Entry(text_at(entry, "text"), _number(entry, "score", 0, MAX_NUMBER) or 0)
            for label, entry in entries.items()
            if label not in pins
        },
        rejections=tuple(map(one_line, _items(fields, "rejections", str))),
        exclusions=tuple(map(tidy_exclusion, _items(fields, "exclusions", str))),
        clues=_by_letters(fields, "clues"),
        drafts=_by_letters(fields, "drafts"),
        references=_by_letters(fields, "references"),
        spellings=_by_letters(fields, "spellings"),
        settings=_settings(_object(fields, "settings")),
        source=text_at(fields, "source"),
        origin=Origin(**{key: text_at(_object(fields, "origin"), key) for key in vars(Origin())}),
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
    return Settings(
        word_lists=tuple(_items(fields, "word_lists", str)),
        theme=tuple(map(one_line, _items(fields, "theme", str))),
        limits=Limits(
            min_score=_number(fields, "min_score", 0, MAX_NUMBER),
            min_length=_number(fields, "min_length", 1, MAX_NUMBER),
            max_length=_number(fields, "max_length", 1, MAX_NUMBER),
        ),
        seed=value_at(fields, "seed", 0),
        width=_number(fields, "width", MIN_WIDTH, MAX_WIDTH),
        subject=text_at(fields, "subject"),
        strength=_one_of(fields, "strength", STRENGTHS, USUAL_STRENGTH),
        ignore_library=value_at(fields, "ignore_library", False),
        audience=Audience(_one_of(fields, "audience", [*Audience], Audience.GENERAL.value)),
        level=Level(_one_of(fields, "level", [*Level], Level.MIXED.value)),
        hints=value_at(fields, "hints", True),
    )


def _one_of(fields: dict[str, Any], key: str, names: Collection[str], usual: str) -> str:
    if (name := value_at(fields, key, usual)) not in names:
        raise InputError(f'"{key}" should be one of {", ".join(names)}.')
    return name


def value_at(fields: dict[str, Any], key: str, default: _Value) -> _Value:
    """Return the value of `key`, which must be of the same type as `default`."""
    value = fields.get(key)
    if value is not None and type(value) is not type(default):
        raise InputError(f"{excerpt(key)} should be {_KINDS[type(default)]}.")
    return default if value is None else value


def _object(fields: dict[str, Any], key: str) -> dict[str, Any]:
    return value_at(fields, key, {})


def text_at(fields: dict[str, Any], key: str) -> str:
    return one_line(value_at(fields, key, ""))


def _number(fields: dict[str, Any], key: str, least: int, most: int) -> int | None:
    if not least <= value_at(fields, key, least) <= most:
        raise InputError(f'"{key}" should be from {least} to {most:,}.')
    return fields.get(key)


def _items(fields: dict[str, Any], key: str, kind: type[_Value]) -> list[_Value]:
    items: list[_Value] = value_at(fields, key, [])
    if not all(type(item) is kind for item in items):
        raise InputError(f'each of "{key}" should be {_KINDS[kind]}.')
    return items


def _by_letters(fields: dict[str, Any], key: str) -> dict[str, str]:
    texts = _object(fields, key)
    return {letters_of(word): text_at(texts, word) for word in texts}
