"""One file that holds the page's sources and the puzzle."""

import base64
import hashlib
import html
import json
import re
from pathlib import Path
from string import Template

from acrostic_tui._interchange.markup import as_html
from acrostic_tui._puzzle.emphasis import runs_of, unmarked
from acrostic_tui._puzzle.grid import NumberedPuzzle, short_label
from solver import letters_of

_FOLDER = Path(__file__).parent
# They are joined in this order, so each script comes after those that it imports.
_SCRIPTS = "puzzle cursor store game wording board menus controls typing main"
_STYLES = "page board layouts print"


def as_page(puzzle: NumberedPuzzle) -> str:
    script = "".join(_source(f"{name}.js") for name in _SCRIPTS.split())
    return Template(_source("page.html")).substitute(
        title=html.escape(unmarked(puzzle.heading)),
        heading=as_html(puzzle.heading),
        byline=html.escape(puzzle.byline),
        copyright=html.escape(puzzle.copyright),
        styles="".join(_source(f"{name}.css") for name in _STYLES.split()),
        puzzle=json.dumps(_fields(puzzle), separators=(",", ":")).replace("<", "\\u003c"),
        script=re.sub(r"(?ms)^import .*?;\n", "", script),
    )


def _fields(puzzle: NumberedPuzzle) -> dict[str, object]:
    letters = letters_of(puzzle.quote)
    digest = hashlib.sha256(json.dumps([letters, puzzle.numbering]).encode())
    secret = {
        "letters": letters,
        "quote": runs_of(puzzle.quote),
        "credit": runs_of(puzzle.credit),
        "source": runs_of(puzzle.source_line),
        "hints": [runs_of(answer.hint) for answer in puzzle.answers],
    }
    return {
        "id": digest.hexdigest()[:16],  # a corrected clue does not cost a solver their progress
        "width": puzzle.width,
        "squares": "".join("_" if square.is_letter else square.text for square in puzzle.squares),
        "answers": [
            {"label": short_label(a.label), "clue": runs_of(a.printed_clue), "squares": a.squares}
            for a in puzzle.answers
        ],
        "secret": _veiled(json.dumps(secret).encode(), int(digest.hexdigest()[:8], 16)),
    }


def _veiled(data: bytes, state: int) -> str:
    """Against a glance at the source, and no more: the page must be able to reveal it."""
    veiled = bytearray()
    for byte in data:
        state = (state * 1664525 + 1013904223) % 2**32
        veiled.append(byte ^ state >> 24)
    return base64.b64encode(veiled).decode()


def _source(name: str) -> str:
    return (_FOLDER / name).read_text("utf-8")
