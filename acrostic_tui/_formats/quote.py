"""A quote file: the quote, a blank line, the credit."""

from pathlib import Path

from acrostic_tui._puzzle.passage import CREDIT_DASH, Passage, check_text, make_passage, unwrap
from acrostic_tui._text import limits
from acrostic_tui._text.decoding import file_name, printable, read_text
from acrostic_tui._text.errors import InputError

_SENTENCE_END = tuple(".!?…\"'”’»)")


_LONGEST_NAME = 5  # in words


def split_passage(text: str) -> tuple[str, str] | None:
    """The quote and the credit, parted at a last line "— Author" or else the last blank line."""
    lines = [line.strip() for line in printable(text).strip().split("\n")]
    if len(lines) < 2:
        return None
    last_block = max((n + 1 for n, line in enumerate(lines) if not line), default=0)
    start = last_block
    if CREDIT_DASH.match(lines[-1]) and not (last_block and _begins_credit(lines[last_block:])):
        start = len(lines) - 1
    return ("\n".join(lines[:start]).strip(), "\n".join(lines[start:])) if start else None


def parse_passage(text: str) -> Passage:
    """The passage in the text of a quote file."""
    if not text.strip():
        raise InputError("There is no quote: the text is empty.")
    if parts := split_passage(text):
        return make_passage(*parts)
    check_text("quote", unwrap(text), limits.MAX_QUOTE_LETTERS)
    raise InputError("There is no credit. Put it after the quote, with a blank line between.")


def read_passage(path: str | Path) -> Passage:
    """The passage in a quote file: the quote, a blank line, the credit."""
    text = read_text(path, max_bytes=limits.MAX_TEXT_BYTES)
    try:
        return parse_passage(text)
    except InputError as error:
        raise InputError(f"{file_name(path)}: {error}") from error


def _begins_credit(block: list[str]) -> bool:
    """Whether the last block is all credit ("Author", "- Title") rather than a last paragraph."""
    first = block[0]
    is_name = len(first.split()) <= _LONGEST_NAME and first.istitle()
    if len(block) > 2 or first.endswith(_SENTENCE_END):
        return False
    return is_name or bool(CREDIT_DASH.match(first))
