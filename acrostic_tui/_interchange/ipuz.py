"""ipuz: the grid is the quote alone, and each clue lists its squares in it."""

import json
import re
from collections.abc import Iterable
from typing import Any

from acrostic_tui._interchange.foreign import CROSSWORD, NO_ANSWERS, Foreign, is_pseudo_clue
from acrostic_tui._interchange.markup import as_html, escaped
from acrostic_tui._puzzle.emphasis import unmarked
from acrostic_tui._puzzle.grid import INSTRUCTIONS, QUOTE_CLUE, NumberedPuzzle, Square
from acrostic_tui._puzzle.tags import spelled_by
from acrostic_tui._readers.inline_html import typed_from_html
from acrostic_tui._system.errors import InputError
from solver import letters_of

_BLOCK = "#"
_EMPTY = "_"  # The usual 0 could be a digit of the quote.


def as_ipuz_from_0(puzzle: NumberedPuzzle) -> str:
    return as_ipuz(puzzle, base=0)


def as_ipuz(puzzle: NumberedPuzzle, base: int = 1) -> str:
    """Apps disagree on the `base` that columns and rows are counted from, and 1 suits the most."""
    clues: list[dict[str, object]] = [
        {
            "number": answer.label,
            "label": answer.label,
            "clue": as_html(answer.printed_clue),
            "cells": _cells(puzzle, answer.squares, base),
        }
        for answer in puzzle.answers
    ]
    clues.append({"clue": QUOTE_CLUE, "cells": _cells(puzzle, puzzle.places, base)})
    fields = {
        "version": "http://ipuz.org/v2",
        # Some apps refuse the second kind alone, and others need it to show an acrostic.
        "kind": ["http://ipuz.org/crossword#1", "http://ipuz.org/acrostic#1"],
        "title": as_html(puzzle.heading),
        "author": escaped(puzzle.byline),
        "copyright": escaped(puzzle.copyright),
        "notes": escaped(INSTRUCTIONS),
        "explanation": escaped(puzzle.solution),
        "block": _BLOCK,
        "empty": _EMPTY,
        "dimensions": {"width": puzzle.width, "height": len(puzzle.rows)},
        "puzzle": [[_cell(square) for square in row] for row in puzzle.rows],
        "solution": [[_BLOCK if s.is_black else s.text for s in row] for row in puzzle.rows],
        "clues": {"Clues": clues},
    }
    return json.dumps(fields, ensure_ascii=False) + "\n"


def _cell(square: Square) -> object:
    if square.is_letter:
        return {"cell": square.number, "style": {"mark": {"TR": square.label}}}
    # A given square is a cell filled in beforehand. As a marked block, XWord would show it black.
    return _BLOCK if square.is_black else {"cell": _EMPTY, "value": square.text}


def _cells(puzzle: NumberedPuzzle, numbers: Iterable[int], base: int) -> list[list[int]]:
    return [[index + base for index in puzzle.places[number]] for number in numbers]


def read_ipuz(text: str) -> Foreign:
    try:
        fields = json.loads(re.sub(r"(?s)\A\s*ipuz\((.*)\)[;\s]*\Z", r"\1", text), strict=False)
        return _from_fields(fields)
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno}, column {error.colno} is not valid JSON.") from error
    except (TypeError, AttributeError, KeyError, ValueError, RecursionError) as error:
        raise InputError("its grid or its clues are not laid out as ipuz has them.") from error


def _from_fields(fields: dict[str, Any]) -> Foreign:
    # The Crossword Nexus solver saves an acrostic as a crossword, but keeps the quote's own entry.
    if "acrostic" not in str(fields.get("kind")) and QUOTE_CLUE not in str(fields.get("clues")):
        raise InputError(
            CROSSWORD if "crossword" in str(fields.get("kind")) else "it holds no acrostic."
        )
    texts = _texts_of_squares(fields)
    numbers = {p: n for n, p in enumerate((p for p in texts if letters_of(texts[p])), 1)}
    if not numbers:
        raise InputError(NO_ANSWERS)
    clues = [
        clue
        for name, listed in fields["clues"].items()
        for clue in listed
        if not name.lower().endswith("quote") and not is_pseudo_clue(clue.get("clue", ""))
    ]
    clues = [clue for clue in clues if len(clue["cells"]) < len(numbers)] or clues[:1]
    # The base is whichever has the answers take each letter once.
    for base in (1, 0):
        places = [[(x - base, y - base) for x, y in clue["cells"]] for clue in clues]
        places = [[place for place in answer if place in numbers] for answer in places]
        if sorted(numbers[place] for answer in places for place in answer) == [*numbers.values()]:
            break
    else:
        raise InputError("its clues do not take each square of the grid once.")
    month, day, year = [*str(fields.get("date")).split("/"), "", ""][:3]
    names = {"title": "title", "byline": "author", "copyright": "copyright"}
    return Foreign(
        "".join(texts.values()),
        [
            _answer("".join(texts[p] for p in answer), clue)
            for answer, clue in zip(places, clues, strict=True)
        ],
        [typed_from_html(clue.get("clue", "")) for clue in clues],
        [[numbers[place] for place in answer] for answer in places],
        [unmarked(typed_from_html(fields.get(key) or "")) for key in ("explanation", "answer")],
        {key: typed_from_html(fields.get(name) or "") for key, name in names.items()},
        len(fields["solution"][0]),
        f"{year}-{month:0>2}-{day:0>2}" if year else "",
    )


def _answer(letters: str, clue: dict[str, Any]) -> str:
    return spelled_by(letters, f"({clue.get('enumeration')})") or letters.upper()


def _texts_of_squares(fields: dict[str, Any]) -> dict[tuple[int, int], str]:
    """Return each square's text by column and row. A black square is a space."""
    block, texts = fields.get("block", _BLOCK), {}
    shown = {(x, y): c for y, row in enumerate(fields.get("puzzle", ())) for x, c in enumerate(row)}
    for y, row in enumerate(fields.get("solution") or ()):
        for x, cell in enumerate(row):
            value = cell.get("value") if isinstance(cell, dict) else cell
            if value in (block, None, 0, "") and isinstance(given := shown.get((x, y)), dict):
                mark = given.get("value") or given.get("style", {}).get("label") or ""
                value = "" if letters_of(mark) else mark
            texts[x, y] = " " if value in (block, None, 0, "") else str(value).replace("–", "-")
    return texts
