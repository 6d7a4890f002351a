"""Slurs and obscenities in prose."""

import re
from functools import cache
from pathlib import Path

_PATH = Path(__file__).parent / "data" / "slurs.txt"


def has_slur(prose: str) -> bool:
    pattern, innocent = _rules()
    return any(found[0] not in innocent for found in pattern.finditer(prose.lower()))


@cache
def _rules() -> tuple[re.Pattern[str], frozenset[str]]:
    lines = _PATH.read_text("ascii").splitlines()
    rules = [rule for line in lines if not line.startswith("#") for rule in line.split()]
    words = "|".join(r.replace("*", r"\w*").replace("_", "[ -]") for r in rules if r[0] != "+")
    return re.compile(rf"\b(?:{words})s?\b"), frozenset(r[1:] for r in rules if r[0] == "+")
