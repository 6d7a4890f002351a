"""Sizes of paper, by name or by measure."""

import re

from reportlab.lib.pagesizes import A4, A5, LETTER
from reportlab.lib.units import cm, inch, mm

from acrostic_tui._system.errors import InputError
from acrostic_tui._system.text import excerpt

_NAMED = {"letter": LETTER, "a4": A4, "a5": A5}
_UNITS = {"in": inch, "mm": mm, "cm": cm}
_MEASURED = re.compile(
    r"(\d{1,3}(?:\.\d+)?) ?(?:in|mm|cm)? ?[x×] ?(\d{1,3}(?:\.\d+)?) ?(in|mm|cm)?"
)
_SMALLEST, _LARGEST = 4 * inch, 20 * inch


def page_size(paper: str) -> tuple[float, float]:
    """Return the width and height of the paper, in points."""
    if (name := paper.strip().lower()) in _NAMED:
        return _NAMED[name]
    if (found := _MEASURED.fullmatch(name)) is None:
        raise InputError(
            f"There is no paper size {excerpt(paper)}: give letter, a4, a5, or a size "
            f"such as 6x9 or 148x210mm."
        )
    width, height = (float(side) * _UNITS[found[3] or "in"] for side in found.groups()[:2])
    if not _SMALLEST <= min(width, height) <= max(width, height) <= _LARGEST:
        raise InputError(f"Each side of the paper must be from 4 to 20 inches, and {paper} is not.")
    return width, height
