"""A quote and its credit, however they were typed, pasted or saved. See docs/input-files.md.

A quote, a blank line and a credit are read as just that. Any other reading is a guess, and says so.
"""

import re
from typing import NamedTuple

from acrostic_tui._puzzle.credits import main_title
from acrostic_tui._puzzle.passage import CREDIT_DASH, Passage, check_text, make_passage, unwrap
from acrostic_tui._readers import pasted
from acrostic_tui._readers.book import Work
from acrostic_tui._readers.broken_words import with_words_joined
from acrostic_tui._readers.citation import credit_in, looks_like_name
from acrostic_tui._readers.documents import clippings
from acrostic_tui._readers.documents.document import Document
from acrostic_tui._readers.documents.reading import kind_of, read_document
from acrostic_tui._readers.quote_forms import heading_and_rest, is_prose, parts_of
from acrostic_tui._system import limits
from acrostic_tui._system.errors import BookError, InputError
from acrostic_tui._system.messages import name_some
from acrostic_tui._system.text import excerpt, file_name, one_line, printable, reading
from solver import letters_of, missing_from_quote

_LONGEST_PASTE = 4 * limits.MAX_QUOTE_CHARACTERS  # with its markup
_USE_FIND = "To find a quote in a book, use `acrostic find`."


class Reading(NamedTuple):
    """A quote, its credit or "", and a note that says how any guess went."""

    quote: str
    credit: str
    note: str = ""


def text_of_quote(data: bytes, name: str) -> str:
    """Return the text of a quote file, whatever kind of document it is."""
    kind = kind_of(data, name)
    if kind.is_book or (kind.name in ("text", "markdown") and len(data) > limits.MAX_TEXT_BYTES):
        what = "a book" if kind.is_book else "over the limit of 1 MB for a quote file"
        raise BookError(f"{file_name(name)} is {what}. {_USE_FIND}")
    document = read_document(data, name, as_typed=True)
    with reading(name):
        return document if isinstance(document, str) else _text_of(document)


def parse_passage(text: str, credit: str | None = None) -> tuple[Passage, str]:
    """The passage in a quote file, and how it was read. A `credit` takes the place of its own."""
    if not text.strip():
        raise InputError("There is no quote: the text is empty.")
    quote, own, note = read_quote(text, has_credit=credit is None)
    if not (credit or own):
        check_text("quote", quote, limits.MAX_QUOTE_LETTERS)
        raise InputError("There is no credit. Put it after the quote, with a blank line between.")
    passage = make_passage(quote, credit or own)
    if not credit and is_prose(own) and missing_from_quote(*passage):
        raise InputError(
            f"The last paragraph, {excerpt(own)}, reads like more of the quote, so there is no "
            "credit. Put the credit after it, with a blank line between."
        )
    return passage, note


def clean_passage(quote: str, credit: str) -> tuple[Passage, str]:
    """The passage of a record that has its quote and its credit apart, and how it was read."""
    dropped: list[str] = []
    if max(len(quote), len(credit)) <= _LONGEST_PASTE:
        quote = with_words_joined(pasted.without_clutter(quote, dropped), dropped)
        credit = credit_in(one_line(pasted.without_markup(credit, dropped)), True, dropped)
    return make_passage(quote, credit), _note("", dropped)


def read_quote(text: str, has_credit: bool = True) -> Reading:
    """Part a text. Unless it surely `has_credit`, only what looks like one is taken for it."""
    text, dropped = printable(text).strip(), list[str]()
    if re.match(clippings.SIGN, text):
        text = _text_of(clippings.read_clippings(text.encode()))
    if len(text) <= _LONGEST_PASTE:
        text = re.sub(r"[^\S\n]*\n[^\S\n]*", "\n", pasted.without_clutter(text, dropped).strip())
    letters = len(letters_of(text))
    if len(text) > _LONGEST_PASTE or letters > limits.MAX_QUOTE_LETTERS + limits.MAX_CREDIT_LETTERS:
        count = f"{letters:,} letters, and a quote may have {limits.MAX_QUOTE_LETTERS:,}"
        raise BookError(f"It has {count}. {_USE_FIND}")
    parts = parts_of(re.sub(r"\n{3,}", "\n\n", text), has_credit, dropped)
    heading, quoted = heading_and_rest(parts.quote)
    dropped += [f"the heading {excerpt(heading)}"] * bool(heading)
    quote = unwrap(with_words_joined(quoted, dropped))
    credit = one_line(credit_in(parts.credit, parts.is_plain, dropped))
    if is_guess := bool(credit and (dropped or not parts.is_plain)):
        quote = re.sub(r"\A[\"“«]([^\"“”«»]*)[\"”»],?\Z", r"\1", quote)
    notes = _note(credit * is_guess, dropped), _ambiguity_note(quoted, credit)
    return Reading(quote, credit, " ".join(filter(None, notes)))


def _text_of(document: Document) -> str:
    if len(document.highlights) > 1:
        raise BookError("It has several highlights. Use `acrostic find` or `acrostic survey`.")
    labelled = (
        f"Quote: {each.text}\nCredit: {_credit_of(each.work)}" for each in document.highlights
    )
    return next(labelled, document.text)


def _credit_of(work: Work) -> str:
    return work._replace(title=main_title(work.title)).credit


def _note(credit: str, dropped: list[str]) -> str:
    took = f"Took {excerpt(credit, 70)} as the credit." * bool(credit)
    left = f"Dropped {name_some([*dict.fromkeys(dropped)])}." * bool(dropped)
    return f"{took} {left}".strip()


def _ambiguity_note(quote: str, credit: str) -> str:
    """Warn of what is read as it stands, though it may not have been meant so."""
    if any(
        CREDIT_DASH.match(line) and looks_like_name(line.partition(",")[0])
        for line in quote.split("\n")[1:]
    ):
        return (
            "The quote has a credit within it. If these are several quotes, try `acrostic survey`."
        )
    if first := re.match(r"((?:\S+ ){0,7}\S*\w)\n\n", quote):
        return f"{excerpt(first[1])} counts as part of the quote. Delete it if it is a heading."
    if re.match(r"(?:[Bb]y|from) [A-Z]", credit) or looks_like_name(credit.partition(" by ")[2]):
        return f"Every word of the credit gives answers: {excerpt(credit, 70)}."
    return ""
