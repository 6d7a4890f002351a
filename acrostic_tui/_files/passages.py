"""A quote and its credit, from a file or as typed."""

import re
from pathlib import Path
from typing import NamedTuple

from acrostic_tui._errors import InputError
from acrostic_tui._files import limits
from acrostic_tui._files.text import UNREADABLE, excerpt, file_name, one_line, printable, read_text
from solver._letters import foreign_letters, letters_of

_DASH = re.compile(r"\s*[-~‐‑‒–—―−]+\s*")
_WRAPPED_HYPHEN = re.compile(r"(?<=[^\W\d]-) *\n *(?=[^\W\d])")
_WRAPPED_SOFT_HYPHEN = re.compile("\xad\r?\n *")
_SENTENCE_END = tuple(".!?…\"'”’»)")
_LONGEST_NAME = 5  # in words


class Passage(NamedTuple):
    """A quote and its credit, each tidied to one line."""

    quote: str
    credit: str


def make_passage(quote: str, credit: str) -> Passage:
    """Tidy both parts and check each on its own. Whether they fit is not checked."""
    quote, credit = _unwrap(quote), _unwrap(credit)
    if dash := _DASH.match(credit):
        credit = credit[dash.end() :]
    check_text("quote", quote, limits.MAX_QUOTE_LETTERS)
    check_text("credit", credit, limits.MAX_CREDIT_LETTERS)
    return Passage(quote, credit)


def split_passage(text: str) -> tuple[str, str] | None:
    """The quote and the credit, parted at a last line "— Author" or else the last blank line."""
    lines = [line.strip() for line in printable(text).strip().split("\n")]
    if len(lines) < 2:
        return None
    last_block = max((n + 1 for n, line in enumerate(lines) if not line), default=0)
    start = last_block
    if _DASH.match(lines[-1]) and not (last_block and _begins_credit(lines[last_block:])):
        start = len(lines) - 1
    return ("\n".join(lines[:start]).strip(), "\n".join(lines[start:])) if start else None


def parse_passage(text: str) -> Passage:
    """The passage in the text of a quote file."""
    if not text.strip():
        raise InputError("There is no quote: the text is empty.")
    if parts := split_passage(text):
        return make_passage(*parts)
    check_text("quote", _unwrap(text), limits.MAX_QUOTE_LETTERS)
    raise InputError("There is no credit. Put it after the quote, with a blank line between.")


def read_passage(path: str | Path) -> Passage:
    """The passage in a quote file: the quote, a blank line, the credit."""
    text = read_text(path, max_bytes=limits.MAX_TEXT_BYTES)
    try:
        return parse_passage(text)
    except InputError as error:
        raise InputError(f"{file_name(path)}: {error}") from error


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


def _begins_credit(block: list[str]) -> bool:
    """Whether the last block is all credit ("Author", "- Title") rather than a last paragraph."""
    first = block[0]
    is_name = len(first.split()) <= _LONGEST_NAME and first.istitle()
    if len(block) > 2 or first.endswith(_SENTENCE_END):
        return False
    return is_name or bool(_DASH.match(first))


def _unwrap(text: str) -> str:
    return one_line(_WRAPPED_HYPHEN.sub("", printable(_WRAPPED_SOFT_HYPHEN.sub("", text))))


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
