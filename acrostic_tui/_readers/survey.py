"""Files of many passages: highlights, JSON, a table, or quotes one after another."""

import html
import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import groupby, islice
from pathlib import Path
from typing import NamedTuple

from acrostic_tui._puzzle.credits import forms_of_credit, main_title, natural_name
from acrostic_tui._readers.book import Paragraph
from acrostic_tui._readers.citation import looks_like_credit
from acrostic_tui._readers.documents.reading import kind_of, read_document
from acrostic_tui._readers.quote import clean_passage, parse_passage, read_quote
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_BOOK_FILE_BYTES, MAX_SURVEY_RECORDS
from acrostic_tui._system.tables import (
    Row,
    columns_named,
    delimiter_of,
    headers_in,
    is_open,
    rows_of,
)
from acrostic_tui._system.text import file_name, one_line, read_any
from solver import letters_of, missing_from_quote

_NAMES = {
    "id": ("id",),
    "quote": ("quote", "quotation", "quotetext", "passage", "text", "content", "highlight"),
    "credit": ("credit", "attribution"),
    "author": ("author", "authors", "quoteauthor", "bookauthor", "writer", "by"),
    "title": ("title", "booktitle", "book", "work", "source"),
}
_SAMPLE_LINES = 50
_LONGEST_RECORD = 100_000  # characters of JSON
_JSON_START = re.compile(r'(?m)^[ \t\[]*\{\s*"\w[\w ]*"\s*:|\A\s*\[\s*\]')
_JSON_BETWEEN = re.compile(r'(?:\A\s*\{\s*"\w+"\s*:\s*\[)?(?:[\s,\]}]|\[(?=\s*[{\]])|```.*)*+')
_DIVIDER = re.compile(r"\s*(?:%%?|-{3,}|={3,}|\* ?\* ?\*)\s*")

_Block = list[tuple[int, str]]  # lines, with their numbers


class Record(NamedTuple):
    """One passage of a survey, or why it cannot be used. `line` is where it starts."""

    line: int
    id: str | None
    quote: str
    credit: str
    error: str | None = None
    note: str = ""  # on how it was read


def read_survey(path: str | Path) -> list[Record]:
    """Return every record of the file. A bad one carries its error and does not stop the rest."""
    data = read_any(path, max_bytes=MAX_BOOK_FILE_BYTES)
    if kind_of(data, path).is_book:
        raise InputError(f"{file_name(path)} is a book. To find its quotes, use `acrostic find`.")
    document = read_document(data, path, as_typed=True)
    if not isinstance(document, str) and document.highlights:
        found: Iterable[Record] = (
            _from_fields(each.line or number, {"quote": each.text, "credit": _credit_for(each)})
            for number, each in enumerate(document.highlights, 1)
        )
    else:
        lines = (document if isinstance(document, str) else document.text).split("\n")
        found = next(filter(None, (form(lines) for form in _FORMS)))
    if not (records := [*islice(found, MAX_SURVEY_RECORDS + 1)]):
        raise InputError(f"{file_name(path)} has no quotes.")
    if len(records) > MAX_SURVEY_RECORDS:
        raise InputError(f"{file_name(path)} has more than {MAX_SURVEY_RECORDS:,} quotes.")
    return records


def _credit_for(highlight: Paragraph) -> str:
    """The fullest form of the credit that the highlight has the letters for, if it has any."""
    forms = [form.credit for form in forms_of_credit(*highlight.work)] or [""]
    return next((form for form in forms if not missing_from_quote(highlight.text, form)), forms[0])


def _json(lines: list[str]) -> Iterator[Record] | None:
    text = "\n".join(lines)
    return _from_json(text) if _JSON_START.search(text[:_LONGEST_RECORD]) else None


def _headed_table(lines: list[str]) -> Iterator[Record] | None:
    if header := next(headers_in(lines[:_SAMPLE_LINES], _NAMES), None):
        (_, names), *rows = (r for r in rows_of(lines, header.delimiter) if r[0] >= header.line)
        return _from_rows((row for row in rows if row[1] != names), names)
    return None


def _divided(lines: list[str]) -> Iterator[Record] | None:
    if not any(map(_DIVIDER.fullmatch, lines)):
        return None
    return map(_from_block, _runs(lines, lambda line: not _DIVIDER.fullmatch(line)))


def _at_signs(lines: list[str]) -> Iterator[Record] | None:
    if not _most(lines, r"@.*@"):
        return None
    rows = ((n, line.split("@", 2)) for n, line in enumerate(lines, 1) if not line.startswith("#"))
    return _from_rows(rows, ["author", "title", "quote"])


def _bare_table(lines: list[str]) -> Iterator[Record] | None:
    """The longest column is the quote, and the credit is the rest, less a column of ids."""
    is_tight = _most(lines, r'\S\t|[^\s\d][,;|][^\s"”]|[,;]"\w')  # Prose has spaces there.
    if not (delimiter := is_tight and delimiter_of(lines[:_SAMPLE_LINES])):
        return None
    rows = [row for row in rows_of(lines, delimiter) if any(row[1])]
    columns = [*zip(*(cells[:3] for _, cells in rows if len(cells) > 1), strict=False)]
    longest = max(columns, key=lambda column: sum(map(len, column)))
    others = iter(["author", "title"])
    names = [
        "quote" if each is longest else "id" if _most(each, r"^\S*\d\S*$") else next(others)
        for each in columns
    ]
    return _from_rows(rows, names)


def _paragraphs(lines: list[str]) -> Iterator[Record]:
    """With no dividers, a quote runs through paragraphs until one ends in a credit."""
    paragraphs, block = [*_runs(lines, str.strip)], _Block()
    if len(paragraphs) == 1 and all(_has_credit([line]) for line in paragraphs[0][:5]):
        paragraphs = [[line] for line in paragraphs[0]]
    for paragraph, following in zip(paragraphs, [*paragraphs[1:], []], strict=False):
        is_whole = (block and _is_credit(paragraph)) or _has_credit(paragraph)
        block += [*paragraph, (0, "")]
        if not following or (is_whole and not _is_credit(following)):
            yield _from_block(block)
            block = []


_FORMS = (_json, _headed_table, _divided, _at_signs, _bare_table, _paragraphs)


def _from_json(text: str) -> Iterator[Record]:
    """Objects are read one by one, so JSON Lines and arrays are alike, and damage stays local."""
    decoder, place, line, counted = json.JSONDecoder(strict=False), 0, 1, 0
    while (gap := _JSON_BETWEEN.match(text, place)) and (place := gap.end()) < len(text):
        line, counted = line + text.count("\n", counted, place), place
        rest = text[place : place + _LONGEST_RECORD]
        try:
            value, size = decoder.raw_decode(rest)
        except (ValueError, RecursionError) as error:
            cause = getattr(error, "msg", "it is too large").removesuffix(" at").lower()
            yield Record(line, None, "", "", f"This is not valid JSON: {cause}.")
            resume = r"\n[ \t]*+(?=\{)" if re.match(r"\{ *\n", rest) else r"\n|\}\s*,\s*(?=\{)"
            size = found.end() if (found := re.search(resume, rest)) else len(rest)
        else:
            problem = Record(line, None, "", "", 'This is not an object with "quote" and "credit".')
            yield _from_fields(line, value) if isinstance(value, dict) else problem
        place += size


def _from_rows(rows: Iterable[Row], names: list[str]) -> Iterator[Record]:
    for line, cells in rows:
        if is_open(cells[:1]) and '"' not in "".join(cells)[1:]:
            yield Record(line, None, "", "", "A quotation mark is not closed.")
        elif any(cells[len(names) :]):
            cause = (
                f"There are {len(cells)} cells, not {len(names)}. Put the quote and the credit "
                "in double quotes, or name the columns in a header."
            )
            yield Record(line, None, one_line(cells[0]), "", cause)
        elif any(cells) and not cells[0].startswith(("# ", "```")):
            yield _from_fields(line, dict(zip(names, cells, strict=False)))


def _from_block(block: _Block) -> Record:
    first = next(number for number, line in block if line.strip())
    text = "\n".join(line for _, line in block)
    try:
        passage, note = parse_passage(text)
    except InputError as error:
        return Record(first, None, one_line(text[:1000]), "", str(error))
    return Record(first, None, *passage, None, note)


def _from_fields(line: int, given: Mapping[str, object]) -> Record:
    """An author and a title together make the credit, unless there is one."""
    fields = {key: [*given.values()][place] for key, place in columns_named(given, _NAMES).items()}
    name = one_line(str(fields["id"])) if isinstance(fields.get("id"), str | int | float) else ""
    quote, credit, author, title = (
        value if isinstance(value := fields.get(key), str) else ""
        for key in ("quote", "credit", "author", "title")
    )
    is_titled = not letters_of(author).endswith(letters_of(title)) and "://" not in title
    named = [natural_name(html.unescape(author)), main_title(title)] if is_titled else [author]
    credit = credit if letters_of(credit) else ", ".join(filter(None, named))
    try:
        if not (quote and credit):
            raise InputError(f"There is no {'credit' if quote else 'quote'}.")
        passage, note = clean_passage(quote, credit)
    except InputError as error:
        return Record(line, name or None, one_line(quote), one_line(credit), str(error))
    return Record(line, name or None, *passage, None, note)


def _runs(lines: list[str], belongs: Callable[[str], object]) -> Iterator[_Block]:
    for is_kept, group in groupby(enumerate(lines, 1), lambda item: bool(belongs(item[1]))):
        if is_kept and (run := [*group]) and any(line.strip() for _, line in run):
            yield run


def _most(texts: Iterable[str], pattern: str) -> bool:
    sample = [text.strip()[:2000] for text in islice(filter(str.strip, texts), _SAMPLE_LINES)]
    return 2 * sum(bool(re.search(pattern, text)) for text in sample) > len(sample)


def _is_credit(paragraph: _Block) -> bool:
    text = " ".join(line for _, line in paragraph[:4]).strip()
    return looks_like_credit(text) and not re.fullmatch(r'[\w"“][^,]*[.!?"”]', text)


def _has_credit(paragraph: _Block) -> bool:
    with suppress(InputError):
        return bool(read_quote("\n".join(line for _, line in paragraph), has_credit=False).credit)
    return False
