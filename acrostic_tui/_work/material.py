"""Telling what a file holds, for a command that takes a quote, a puzzle, a book or a survey."""

from contextlib import suppress
from dataclasses import replace
from os.path import isfile
from pathlib import Path

from acrostic_tui._puzzle.passage import make_passage
from acrostic_tui._readers.book import Book
from acrostic_tui._readers.books import read_book
from acrostic_tui._readers.survey import Record, read_survey
from acrostic_tui._store.overwriting import when_written
from acrostic_tui._store.puzzle_file import Start, read_puzzle
from acrostic_tui._system.errors import BookError, InputError
from acrostic_tui._system.paths import user_path
from acrostic_tui._system.text import file_name
from solver import letters_of

_SURVEYS = (".csv", ".tsv", ".json", ".jsonl", ".ndjson")
_LONGEST_QUOTE = 600  # Letters. Anything longer that names its author and title is a book.
_LEAST_MEAN = 3.5  # letters in an answer
_LARGEST_TYPED_SURVEY = 300_000  # bytes


Material = Start | Book | list[Record]


def read_material(name: str, credit: str | None = None) -> Material:
    """`credit` takes the place of a quote's or a book's own."""
    path, start, trouble = user_path(name), None, None
    credit = None if credit is None else make_passage("a", credit).credit
    try:
        start = read_puzzle(name, credit)
    except InputError as error:
        trouble = error
    if start and credit and not start.file:
        start = start._replace(puzzle=replace(start.puzzle, credit=credit))
    # Standard input can be read only once.
    if not (start and start.file) and path.suffix != ".acrostic" and isfile(path):
        if when_written(path):
            raise InputError(f"{file_name(name)} is an export. Give its puzzle's .acrostic file.")
        if path.suffix.lower() in _SURVEYS:
            return read_survey(name)
        if many := _many_passages(path, start, credit, isinstance(trouble, BookError)):
            return many
    if start is None:
        raise trouble or InputError(f"{file_name(name)} is empty.")
    return start


def _many_passages(
    path: Path, start: Start | None, credit: str | None, is_long: bool
) -> Book | list[Record] | None:
    book = None
    try:
        book = read_book(path)
    except InputError:
        if is_long:
            raise
    if not (book and book.paragraphs[0].is_highlight) and (records := _typed_survey(path)):
        return records
    is_quote = start and len(letters_of(start.puzzle.quote)) <= _LONGEST_QUOTE
    if book and (is_long or len(book.works) > 1 or (all(book.works[0]) and not is_quote)):
        book = book.credited_to(credit) if credit else book
        if not any(letters_of(work.credit) for work in book.works):
            raise InputError(
                f"{file_name(path)} names no author or title. Give --credit 'Author, Title'."
            )
        return book
    return None


def _typed_survey(path: Path) -> list[Record] | None:
    """Quotes one after another, nearly all of which have a credit."""
    with suppress(InputError):
        records = read_survey(path) if path.stat().st_size <= _LARGEST_TYPED_SURVEY else []
        good = [record for record in records if _is_a_quote(record)]
        return records if len(good) > max(1, 0.7 * len(records)) else None
    return None


def _is_a_quote(record: Record) -> bool:
    """A paragraph of a book may also be read as a record, with its last sentence for a credit."""
    letters, answers = len(letters_of(record.quote)), len(letters_of(record.credit))
    return not record.error and _LEAST_MEAN * answers <= letters <= _LONGEST_QUOTE
