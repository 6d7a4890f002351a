"""Word lists in JSON, as lines of `entry;score` or `entry`."""

import json
import re
from collections.abc import Iterable, Iterator
from statistics import fmean
from typing import Any

from acrostic_tui._lists.layout import ENTRY_NAMES, SCORE_NAMES
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_JSON_LIST_CHARACTERS
from acrostic_tui._system.text import one_line

# Perhaps as a script has it: const WORDS = ['ice age', …];
_START = re.compile(r"\s*(?:[\w .]{1,60}=\s*)?(?=[\[{][\s\[{]*[\"'])")
_BETWEEN = re.compile(r"[\s,;]*")
_STRING = re.compile(r'"((?:[^"\\\n]|\\.)*+)"|\'((?:[^\'\\\n]|\\.)*+)\'')
_NAMES = (*ENTRY_NAMES, "headword", "lemma", "name", "title")
_LONGEST_ENTRY = 4  # words, on average; longer texts are definitions

_Pair = tuple[str, Any]


def is_json(first_lines: Iterable[str]) -> bool:
    return _START.match("\n".join(_without_comments(first_lines))) is not None


def _without_comments(lines: Iterable[str]) -> Iterator[str]:
    return (line for line in lines if not line.lstrip().startswith(("//", "#", "```")))


def lines_of_json(lines: Iterable[str]) -> Iterator[str]:
    kept, size = [], 0
    for line in _without_comments(lines):
        if (size := size + len(line)) > MAX_JSON_LIST_CHARACTERS:
            raise InputError("as JSON, it is larger than the limit of 50 MB")
        kept.append(line)
    text = "\n".join(kept)
    try:
        pairs = [*_pairs(_values(text[found.end() :] if (found := _START.match(text)) else text))]
    except (ValueError, RecursionError) as error:
        if "{" in text:
            raise InputError("it begins as JSON does, but is not valid JSON") from error
        pairs = [((a or b).replace("\\", ""), None) for a, b in _STRING.findall(text)]
    only_present = all(score in (1, None) for _, score in pairs)  # as in {"ice age": 1}
    for entry, score in pairs:
        cell = '"' + one_line(entry).replace('"', '""') + '"'
        yield cell if score is None or only_present else f"{cell};{one_line(str(score))}"


def _values(text: str) -> list[Any]:
    """One, or one a line."""
    decoder, values, place = json.JSONDecoder(strict=False), [], 0
    while place < len(text):
        value, place = decoder.raw_decode(text, place)
        values.append(value)
        place = found.end() if (found := _BETWEEN.match(text, place)) else place
    return values if len(values) > 1 else values[0]


def _pairs(value: Any) -> Iterator[_Pair]:
    if isinstance(value, str):
        yield value, None
    elif isinstance(value, list):
        texts = [item for item in value if isinstance(item, str)]
        numbers = [item for item in value if type(item) in (int, float)]
        if texts and numbers:
            yield texts[0], numbers[0]
        elif _are_rows(value):
            yield from ((row[0], None) for row in value)
        else:
            yield from (pair for item in value for pair in _pairs(item))
    elif isinstance(value, dict):
        yield from _pairs_of_object(value)


def _are_rows(items: list[Any]) -> bool:
    """Each an entry and its clue."""
    return len(items) > 1 and all(
        isinstance(row, list) and len(row) == 2 and all(isinstance(cell, str) for cell in row)
        for row in items
    )


def _pairs_of_object(fields: dict[str, Any]) -> Iterator[_Pair]:
    entry, score = _field(fields, _NAMES), _field(fields, SCORE_NAMES)
    inner = [value for value in fields.values() if _holds_entries(value)]
    has_a_list = any(len(value) > 20 for value in inner) or _holds_entries(entry)
    if isinstance(entry, str) and len(fields) <= 20 and not has_a_list:
        yield entry, score
    elif _holds_entries(entry) and len(fields) <= 20:
        yield from _pairs(entry)
    elif inner and len(fields) <= 100:  # a wrapper, or lists by subject
        yield from (pair for value in inner for pair in _pairs(value))
    else:
        for key, value in fields.items():
            score = _field(value, SCORE_NAMES) if isinstance(value, dict) else value
            is_number = type(score) in (int, float) or str(score).isdecimal()
            yield key, score if is_number else None


def _holds_entries(value: Any) -> bool:
    if isinstance(value, dict):
        return len(value) > 1 and _field(value, (*SCORE_NAMES, "definition", "clue")) is None
    if not isinstance(value, list) or not value:
        return False
    if isinstance(value[0], dict):
        return _field(value[0], _NAMES) is not None
    return fmean(len(str(item).split()) for item in value[:100]) < _LONGEST_ENTRY


def _field(fields: dict[str, Any], names: Iterable[str]) -> Any:
    keys = {key.lower(): key for key in fields}
    return next((fields[keys[name]] for name in names if name in keys), None)
