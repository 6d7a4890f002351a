"""A quote and its credit."""

import hashlib
import re
from typing import NamedTuple

from acrostic_tui._system import limits
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.text import UNREADABLE, excerpt, one_line, printable
from solver import foreign_letters, letters_of

CREDIT_DASH = re.compile(r"\s*[-~‐‑‒–—―−]+\s*")
_WRAPPED_HYPHEN = re.compile(r"-(?<=[^\W\d]-) *\n *(?=[^\W\d])")
_WRAPPED_SOFT_HYPHEN = re.compile("\xad\r?\n *")


class Passage(NamedTuple):
    """A quote and its credit, each tidied to one line."""

    quote: str
    credit: str


def make_passage(quote: str, credit: str) -> Passage:
    """Tidy both parts and check each on its own. Whether they fit is not checked."""
    quote, credit = unwrap(quote), unwrap(credit)
    if dash := CREDIT_DASH.match(credit):
        credit = credit[dash.end() :]
    check_text("quote", quote, limits.MAX_QUOTE_LETTERS)
    check_text("credit", credit, limits.MAX_CREDIT_LETTERS)
    return Passage(quote, credit)


def digest(passage: Passage) -> str:
    return hashlib.sha256("\n".join(passage).encode()).hexdigest()[:16]


def check_script(what: str, text: str) -> None:
    """Refuse text with letters that would otherwise be dropped without a word."""
    if (place := text.find(UNREADABLE)) >= 0:
        near = excerpt(text[max(place - 15, 0) : place + 15])
        raise InputError(f"The {what} has unreadable characters, near {near}. Save it as UTF-8.")
    if foreign := foreign_letters(text):
        shown = " ".join(foreign[:8]) + (" …" if len(foreign) > 8 else "")
        raise InputError(
            f"The {what} has letters in a script that cannot be folded to A-Z: {shown}"
        )


def unwrap(text: str) -> str:
    """Return `text` on one line, with the words that were broken at line ends joined."""
    return one_line(_WRAPPED_HYPHEN.sub("-", printable(_WRAPPED_SOFT_HYPHEN.sub("", text))))


def check_text(what: str, text: str, max_letters: int) -> None:
    """Refuse text that has no letters, too many, or some that cannot be counted."""
    check_script(what, text)
    count = len(letters_of(text))
    if not count:
        raise InputError(f"The {what} has no letters." if text else f"The {what} is empty.")
    if count > max_letters:
        raise InputError(f"The {what} has {count:,} letters; the limit is {max_letters:,}.")
    if len(text) > limits.MAX_QUOTE_CHARACTERS:
        limit = limits.MAX_QUOTE_CHARACTERS
        raise InputError(f"The {what} has {len(text):,} characters; the limit is {limit:,}.")
