"""Raised figures, which are either powers or the numbers of notes and verses."""

import re

RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")

_TWO_LETTER_WORDS = "am|an|as|at|be|by|do|go|he|if|in|is|it|me|my|no|of|oh|on|or|so|to|up|us|we"
# A power follows a small number, a symbol or a unit, and a fraction's top has a stroke after it.
_FIGURES = re.compile(
    rf"(\b(?:\d{{1,3}}|\d*(?!(?i:{_TWO_LETTER_WORDS}))[A-Za-zπ]{{1,2}}|sin|cos|tan)[⁰¹²³⁴-⁹]+"
    r"|[⁰¹²³⁴-⁹]++[/⁄])|[⁰¹²³⁴-⁹]+"
)


def without_raised_numbers(text: str) -> str:
    """Return the text with its powers, such as mc², but with no other raised number."""
    return _FIGURES.sub(lambda found: found[1] or "", text)
