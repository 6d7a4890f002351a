"""Files of many passages: JSON, a table, or clippings, or quote files one after another."""

import csv
import html
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import groupby, islice
from pathlib import Path
from typing import NamedTuple

from acrostic_tui._puzzle.credits import natural_name
from acrostic_tui._puzzle.passage import CREDIT_DASH
from acrostic_tui._readers.citation import looks_like_credit
from acrostic_tui._readers.documents.clippings import is_clippings, read_clippings
from acrostic_tui._readers.documents.document import Document
from acrostic_tui._readers.documents.reading import kind_of, read_document
from acrostic_tui._readers.quote import clean_passage, parse_passage, read_quote
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_SURVEY_BYTES, MAX_SURVEY_RECORDS
from acrostic_tui._system.text import (
    decode,
    file_name,
    one_line,
    read_any,
    require_text,
)
from solver import letters_of

# What a field may be called, best first.
_QUOTE_NAMES = (
    "quote",
    "quotation",
    "quotes",
    "quotetext",
    "passage",
    "text",
    "content",
    "highlight",
)
_WHOLE_NAMES = ("credit", "credits", "attribution")
_AUTHOR_NAMES = ("author", "authors", "quoteauthor", "bookauthor", "authorname", "writer", "by")
_TITLE_NAMES = ("title", "booktitle", "book", "work", "source")
_CREDIT_NAMES = (*_WHOLE_NAMES, *_AUTHOR_NAMES, *_TITLE_NAMES)

_DELIMITERS = "\t;,|"
_SAMPLE_ROWS = 50
_LONGEST_RECORD = 100_000  # characters of JSON
_LONGEST_ROW = 250  # lines

_JSON_START = re.compile(r'(?m)^[ \t\[]*\{\s*["\']\w[\w ]*["\']\s*:')
_JSON_WRAPPER = re.compile(r'\s*\{\s*"\w+"\s*:\s*\[(?=\s*\{)')
_JSON_BETWEEN = re.compile(r"(?:[\s,\]}]|\[(?=\s*[{\]])|(?:#|//|```).*)*+")
_NEXT_ON_LINE = re.compile(r"\n|\}\s*,\s*(?=\{)|\Z")
_NEXT_OBJECT = re.compile(r"[\n,][ \t]*+(?=\{)|\Z")
_TIGHT_DELIMITER = re.compile(r'\S\t|[^\s\d][,;|][^\s"”]|[,;]"\w')

_Block = list[tuple[int, str]]  # lines, with their numbers
_Row = tuple[int, list[str] | None]  # a line number, and the cells if they can be read


class Record(NamedTuple):
    """One passage of a survey, or why it cannot be used. `line` is where it starts."""

    line: int
    id: str | None
    quote: str
    credit: str
    error: str | None = None
    note: str = ""  # on how it was read


def read_survey(path: str | Path) -> list[Record]:
    """Every record of the file. A bad one carries its error and does not stop the rest."""
    data = read_any(path, max_bytes=MAX_SURVEY_BYTES)
    is_prose = kind_of(data, str(path)) in ("docx", "rtf", "html")
    document = read_document(data, str(path), MAX_SURVEY_BYTES) if is_prose else None
    if document is None:
        require_text(data, path)
    text = document.text if isinstance(document, Document) else document or decode(data)
    is_table = str(path).lower().removesuffix(".gz").endswith((".csv", ".tsv"))
    records = list(islice(_records(text, is_table), MAX_SURVEY_RECORDS + 1))
    if not records:
        raise InputError(f"{file_name(path)} has no quotes.")
    if len(records) > MAX_SURVEY_RECORDS:
        raise InputError(f"{file_name(path)} has more than {MAX_SURVEY_RECORDS:,} quotes.")
    return records


def _records(text: str, is_table: bool) -> Iterator[Record]:
    if is_clippings(text):
        return (
            _from_fields(c.line, {"quote": c.text, "author": c.author, "title": c.title})
            for c in read_clippings(text)
        )
    if _JSON_START.search(text[:_LONGEST_RECORD]) or re.match(r"\s*\[\s*[{\]]", text):
        return _from_json(text)
    lines = text.split("\n")
    for delimiter in _DELIMITERS:
        for line, cells in islice(_rows(lines, delimiter), _SAMPLE_ROWS):
            if cells and _is_header(cells):
                return _from_table(_rows(lines, delimiter, start=line), cells)
    if not any(map(_is_divider, lines)):
        sample = list(islice(filter(str.strip, lines), _SAMPLE_ROWS))
        if 2 * sum(line.count("@") >= 2 for line in sample) > len(sample):
            return _from_at_signs(lines)
        tight = sum(bool(_TIGHT_DELIMITER.search(line.strip())) for line in sample)
        if is_table or 2 * tight > len(sample):
            return _from_bare_table(lines)
        return map(_from_block, _parted_by_credits(lines))
    groups = groupby(enumerate(lines, 1), lambda item: _is_divider(item[1]))
    blocks = ([*group] for is_divider, group in groups if not is_divider)
    return (_from_block(block) for block in blocks if any(line.strip() for _, line in block))


def _from_json(text: str) -> Iterator[Record]:
    """Objects are read one by one, so JSON Lines and arrays are alike, and damage stays local."""
    decoder = json.JSONDecoder(strict=False)
    wrapper = _JSON_WRAPPER.match(text)
    place, line, counted = wrapper.end() if wrapper else 0, 1, 0
    while (gap := _JSON_BETWEEN.match(text, place)) and (place := gap.end()) < len(text):
        line, counted = line + text.count("\n", counted, place), place
        rest = text[place : place + _LONGEST_RECORD]
        try:
            value, size = decoder.raw_decode(rest)
        except (ValueError, RecursionError) as error:
            cause = getattr(error, "msg", "it is too large").removesuffix(" at").lower()
            yield Record(line, None, "", "", f"This is not valid JSON: {cause}.")
            resume = _NEXT_OBJECT if re.match(r"\{ *\n", rest) else _NEXT_ON_LINE
            found = resume.search(text, place + 1)
            place = found.end() if found else len(text)
            continue
        place += size
        if isinstance(value, dict):
            yield _from_fields(line, {_field_name(key): item for key, item in value.items()})
        else:
            yield Record(line, None, "", "", 'This is not an object with "quote" and "credit".')


def _from_table(rows: Iterable[_Row], header: list[str]) -> Iterator[Record]:
    names = [_field_name(cell) for cell in header]
    for line, cells in rows:
        if cells is None:
            yield Record(line, None, "", "", "A quotation mark is not closed.")
        elif len(cells) > len(names):
            cause = (
                f"There are {len(cells)} cells, not {len(names)}. Put the quote and the credit "
                "in double quotes, or name the columns in a header."
            )
            yield Record(line, None, one_line(cells[0]), "", cause)
        elif cells != header:
            yield _from_fields(line, dict(zip(names, cells, strict=False)))


def _from_bare_table(lines: list[str]) -> Iterator[Record]:
    """With no header the columns are the quote and the credit, perhaps after an id."""

    def sample(delimiter: str) -> list[list[str]]:
        rows = islice(_rows(lines, delimiter), _SAMPLE_ROWS)
        return [cells for _, cells in rows if cells and len(cells) > 1]

    def fitness(delimiter: str) -> float:
        return sum(1 if len(cells) <= 3 else 0.5 for cells in sample(delimiter))

    delimiter = max(_DELIMITERS, key=fitness)
    rows = sample(delimiter)
    with_id = [row[1:] for row in rows if len(row) == 3 and re.fullmatch(r"\S*\d\S*", row[0])]
    header = ["id"] if 2 * len(with_id) > len(rows) else []
    pairs = with_id if header else rows
    swapped = 2 * sum(len(pair[1]) > len(pair[0]) for pair in pairs) > len(pairs)
    header += ["credit", "quote"] if swapped else ["quote", "credit"]
    if (
        not with_id
        and rows
        and all(len(row) == 3 for row in rows)
        and (len(rows) > 1 or delimiter != ",")
    ):
        header = ["author", "title"]
        header.insert(
            max(range(3), key=lambda place: sum(len(row[place]) for row in rows)), "quote"
        )
    return _from_table(_rows(lines, delimiter), header)


def _rows(lines: list[str], delimiter: str, start: int = 0) -> Iterator[_Row]:
    """The rows that are not blank or comments. A stray quotation mark spoils only its line."""
    while start < len(lines):
        line, size = lines[start], 1
        cells: list[str] | None = None
        if line.startswith(("# ", "sep=", "```")) or not line.strip():
            cells = []
        else:
            ahead = range(start, min(start + _LONGEST_ROW, len(lines)))
            source = (lines[number].rstrip(" ") + "\n" for number in ahead)
            reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True, strict=True)
            try:
                cells, size = next(reader), reader.line_num
            except csv.Error:
                cells = None if line.count('"') % 2 else _loose_cells(line, delimiter)
        while cells and not cells[-1].strip():
            cells.pop()
        if cells != []:
            yield start + 1, cells
        start += size


def _loose_cells(line: str, delimiter: str) -> list[str]:
    """The cells of a typed line, whose quotation marks need not surround a whole cell."""
    cells = re.findall(f'((?:"[^"]*"|[^"{delimiter}])*+)[{delimiter}]', line + delimiter)
    return [re.sub(r'^"([^"]*)"$', r"\1", cell.strip()) for cell in cells]


def _from_at_signs(lines: list[str]) -> Iterator[Record]:
    for number, line in enumerate(lines, 1):
        if line.strip() and not line.startswith("#"):
            names = ("author", "title", "quote") if line.count("@") >= 2 else ("author", "quote")
            yield _from_fields(number, dict(zip(names, line.split("@", 2), strict=False)))


def _parted_by_credits(lines: list[str]) -> Iterator[_Block]:
    """With no dividers, a quote runs through paragraphs until one ends in a credit."""
    groups = groupby(enumerate(lines, 1), lambda item: bool(item[1].strip()))
    paragraphs = [[*group] for is_written, group in groups if is_written]
    if len(paragraphs) == 1 < len(paragraphs[0]) and all(
        _has_credit([line]) for line in paragraphs[0][:5]
    ):
        paragraphs = [[line] for line in paragraphs[0]]
    is_bare = [_is_credit(paragraph) for paragraph in paragraphs] + [False]
    block: _Block = []
    for place, paragraph in enumerate(paragraphs):
        block += [(0, ""), *paragraph] if block else paragraph
        is_whole = (is_bare[place] and len(block) > len(paragraph)) or _has_credit(paragraph)
        if is_whole and (
            is_bare[place + 1] is False
            or (
                is_bare[place + 2 : place + 3] == [False]
                and _has_credit(paragraph)
                and place + 2 < len(paragraphs)
            )
        ):
            yield block
            block = []
    if block:
        yield block


def _is_credit(paragraph: _Block) -> bool:
    text = " ".join(line for _, line in paragraph[:4]).strip()
    is_sentence = text.endswith((".", "!", "?", '"', "”")) and "," not in text
    return looks_like_credit(text) and (not is_sentence or bool(CREDIT_DASH.match(text)))


def _has_credit(paragraph: _Block) -> bool:
    with suppress(InputError):
        return bool(read_quote("\n".join(line for _, line in paragraph), has_credit=False).credit)
    return False


def _from_block(block: _Block) -> Record:
    first = next(number for number, line in block if line.strip())
    text = "\n".join(line for _, line in block)
    try:
        passage, note = parse_passage(text)
    except InputError as error:
        return Record(first, None, one_line(text[:1000]), "", str(error))
    return Record(first, None, *passage, None, note)


def _from_fields(line: int, fields: Mapping[str, object]) -> Record:
    label = fields.get("id")
    name = one_line(str(label)) or None if isinstance(label, str | int | float) else None
    quote, credit = _pick(fields, _QUOTE_NAMES), _credit_of(fields)
    if quote is not None and credit is not None:
        try:
            passage, note = clean_passage(quote, credit)
            return Record(line, name, *passage, None, note)
        except InputError as error:
            cause = str(error)
    else:
        cause = f"There is no {'quote' if quote is None else 'credit'}."
    return Record(line, name, one_line(quote or ""), one_line(credit or ""), cause)


def _credit_of(fields: Mapping[str, object]) -> str | None:
    """An author and a title together make the credit, unless there is one."""
    whole, author, title = (_pick(fields, n) for n in (_WHOLE_NAMES, _AUTHOR_NAMES, _TITLE_NAMES))
    if letters_of(whole or "") or not (author or title):
        return whole
    if not letters_of(title or "") or re.match(r"https?://|www\.", title or ""):
        return author
    if letters_of(author or "").endswith(letters_of(title or "")):
        return author
    return ", ".join(filter(None, (natural_name(html.unescape(author or "")), title)))


def _pick(fields: Mapping[str, object], names: Iterable[str]) -> str | None:
    return next((value for name in names if isinstance(value := fields.get(name), str)), None)


def _field_name(name: str) -> str:
    return re.sub("[^a-z]", "", name.lower())


def _is_header(cells: list[str]) -> bool:
    """Two kinds of column are enough, so that a table with no quotes is refused as such."""
    names = set(map(_field_name, cells))
    return sum(not names.isdisjoint(kind) for kind in (_QUOTE_NAMES, _CREDIT_NAMES, ["id"])) >= 2


def _is_divider(line: str) -> bool:
    return bool(re.fullmatch(r"%%?|-{3,}|={3,}|\* ?\* ?\*", line.strip()))
