"""Word lists in JSON or JSON Lines."""

import json
from collections.abc import Iterable, Iterator

from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_JSON_LIST_CHARACTERS
from acrostic_tui._system.tables import Row, columns_named
from acrostic_tui._system.text import check_size, one_line

NAMES = {
    "entry": ("entry", "entries", "word", "words", "answer", "answers", "phrase", "term", "text"),
    "score": ("score", "scores", "rating", "points", "value", "weight", "quality"),
}


def rows_of_json(lines: Iterable[str]) -> Iterator[Row]:
    """Yield each entry, with any score. They are numbered as if each had a line."""
    check_size(len(text := "\n".join(lines).strip()), MAX_JSON_LIST_CHARACTERS)
    try:
        _, end = json.JSONDecoder().raw_decode(text)
        values = [*map(json.loads, filter(str.strip, text.split("\n") if text[end:] else [text]))]
        pairs = [pair for value in values for pair in _pairs(value)]
    except (ValueError, RecursionError) as error:
        raise InputError("it begins as JSON does, but is not valid JSON.") from error
    has_scores = any(score not in (1, None) for _, score in pairs)  # {"ice age": 1} has none.
    for number, (entry, score) in enumerate(pairs, 1):
        cells = [entry, str(score)] if has_scores and score is not None else [entry]
        yield number, [*map(one_line, cells)]


def _pairs(value: object) -> Iterator[tuple[str, object]]:
    match value:
        case str():
            yield value, None
        case [str(entry), int(score) | float(score)]:
            yield entry, score
        case [[str(), str()], [str(), str()], *_]:  # Each is an entry and its clue.
            yield from _pairs([row[:1] for row in value if isinstance(row, list)])
        case list():
            yield from (pair for item in value for pair in _pairs(item))
        case dict() if len(value) <= 20 and "entry" in (named := columns_named(value, NAMES)):
            fields = {key: [*value.values()][place] for key, place in named.items()}
            is_entry = isinstance(fields["entry"], str)
            yield from (
                [(fields["entry"], fields.get("score"))] if is_entry else _pairs(fields["entry"])
            )
        case dict() if len(value) <= 20 and (
            lists := [v for v in value.values() if type(v) is list]
        ):
            yield from _pairs(lists)  # They are lists by subject, perhaps beside a description.
        case dict() if [*map(type, value.values())] == [dict]:  # The list has a name.
            yield from _pairs(*value.values())
        case dict():
            for key, item in value.items():
                given = item.get("score") if isinstance(item, dict) else item
                is_number = isinstance(given, int | float) or str(given).isdecimal()
                yield key, given if is_number else None
