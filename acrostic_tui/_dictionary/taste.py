"""The rules for what the built-in list leaves out, and for what it scores as grim."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from solver import letters_of

GRIM = 20

_DATA = Path(__file__).parent / "data"


class Rules:
    """A file of rules such as data/blocked.txt, whose head explains them."""

    def __init__(self, lines: Iterable[str]) -> None:
        rules = [line.strip().lower() for line in lines if line.strip() and line[0] != "#"]
        self._allowed = {letters_of(rule) for rule in rules if rule.startswith("+")}
        self._entries = {letters_of(r) for r in rules if r[0] not in "+=" and "*" not in r}
        self._words = {rule[1:] for rule in rules if rule.startswith("=")}
        self._starts = tuple(r[:-1] for r in rules if r[0] != "*" == r[-1])
        self._ends = tuple(r[1:] for r in rules if r[0] == "*" != r[-1])
        self._within = [r[1:-1] for r in rules if r[0] == "*" == r[-1]]

    def allows(self, text: str) -> bool:
        return letters_of(text) in self._allowed

    def matches(self, text: str, bases: Iterable[str] = ()) -> bool:
        """Tell whether a rule catches `text`, or one of the entries that it is an inflection of."""
        words = (word.removesuffix("'s") for word in re.split("[ -]", text.lower()))
        return (
            any(map(self._catches, words))
            or any(letters_of(form) in self._entries for form in (text, *bases))
        ) and not self.allows(text)

    def _catches(self, word: str) -> bool:
        return (
            word in self._words
            or word.startswith(self._starts)
            or word.endswith(self._ends)
            or any(part in word for part in self._within)
        )


@cache
def load_rules(name: str) -> Rules:
    return Rules((_DATA / f"{name}.txt").read_text("utf-8").splitlines())


def left_out() -> frozenset[str]:
    """The letters of the entries that were considered for the built-in list, and turned down."""
    return frozenset((_DATA / "left-out.txt").read_text("ascii").split())
