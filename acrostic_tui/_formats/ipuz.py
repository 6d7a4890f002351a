"""ipuz: the grid is the quote alone, and each clue lists its squares in it."""

import html
import json
from collections.abc import Iterable

from acrostic_tui._puzzle.grid import INSTRUCTIONS, QUOTE_CLUE, NumberedPuzzle, Square

_BLOCK = "#"


def as_ipuz(puzzle: NumberedPuzzle) -> str:
    clues: list[dict[str, object]] = [
        {
            "number": answer.label,
            "label": answer.label,
            "clue": _html(answer.printed_clue),
            "cells": _cells(puzzle, answer.squares),
        }
        for answer in puzzle.answers
    ]
    clues.append({"clue": QUOTE_CLUE, "cells": _cells(puzzle, puzzle.places)})
    fields = {
        "version": "http://ipuz.org/v2",
        # Some apps refuse the second kind alone, and others need it to show an acrostic.
        "kind": ["http://ipuz.org/crossword#1", "http://ipuz.org/acrostic#1"],
        "title": _html(puzzle.heading),
        "author": _html(puzzle.byline),
        "copyright": _html(puzzle.copyright),
        "notes": _html(INSTRUCTIONS),
        "explanation": _html(puzzle.solution),
        "block": _BLOCK,
        "empty": "0",
        "dimensions": {"width": puzzle.width, "height": len(puzzle.rows)},
        "puzzle": [[_cell(square) for square in row] for row in puzzle.rows],
        "solution": [[s.text if s.is_letter else _BLOCK for s in row] for row in puzzle.rows],
        "clues": {"Clues": clues},
    }
    return json.dumps(fields, ensure_ascii=False) + "\n"


def _cell(square: Square) -> object:
    if square.is_letter:
        return {"cell": square.number, "style": {"mark": {"TR": square.label}}}
    return _BLOCK if square.is_black else {"cell": _BLOCK, "value": square.text}


def _cells(puzzle: NumberedPuzzle, numbers: Iterable[int]) -> list[list[int]]:
    """Columns and rows counted from 1. Apps disagree on the base, and this suits the most."""
    return [[index + 1 for index in puzzle.places[number]] for number in numbers]


def _html(text: str) -> str:
    return html.escape(text, quote=False)
