"""Files of many passages: JSON, a table, or quote-file blocks between "%" lines."""

import csv
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby, islice
from pathlib import Path
from typing import NamedTuple

from acrostic_tui._formats.quote import parse_passage, split_passage
from acrostic_tui._puzzle.passage import make_passage
from acrostic_tui._text.decoding import file_name, one_line, read_text
from acrostic_tui._text.errors import InputError
from acrostic_tui._text.limits import MAX_SURVEY_BYTES, MAX_SURVEY_RECORDS

# What a field may be called, best first.
_QUOTE_NAMES = ("quote", "quotation", "quotes", "quotetext", "passage", "text", "content")
_CREDIT_NAMES = ("credit", "credits", "attribution", "author", "quoteauthor", "source", "title")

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

_Row = tuple[int, list[str] | None]  # a line number, and the cells if they can be read


class Record(NamedTuple):
    """One passage of a survey, or why it cannot be used. `line` is where it starts."""

    line: int
    id: str | None
    quote: str
    credit: str
    error: str | None = None


def read_survey(path: str | Path) -> list[Record]:
    """Every record of the file. A bad one carries its error and does not stop the rest."""
    text = read_text(path, max_bytes=MAX_SURVEY_BYTES)
    is_table = str(path).lower().removesuffix(".gz").endswith((".csv", ".tsv"))
    records = list(islice(_records(text, is_table), MAX_SURVEY_RECORDS + 1))
    if not records:
        raise InputError(f"{file_name(path)} has no quotes.")
    if len(records) > MAX_SURVEY_RECORDS:
        raise InputError(f"{file_name(path)} has more than {MAX_SURVEY_RECORDS:,} quotes.")
    return records


def _records(text: str, is_table: bool) -> Iterator[Record]:
    if _JSON_START.search(text[:_LONGEST_RECORD]) or re.match(r"\s*\[\s*[{\]]", text):
        return _from_json(text)
    lines = text.split("\n")
    for delimiter in _DELIMITERS:
        for line, cells in islice(_rows(lines, delimiter), _SAMPLE_ROWS):
            if cells and _is_header(cells):
                return _from_table(_rows(lines, delimiter, start=line), cells)
    if not any(map(_is_divider, lines)):
        sample = list(islice(filter(str.strip, lines), _SAMPLE_ROWS))
        tight = sum(bool(_TIGHT_DELIMITER.search(line.strip())) for line in sample)
        if is_table or 2 * tight > len(sample):
            return _from_bare_table(lines)
    return _from_blocks(lines)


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


def _from_blocks(lines: list[str]) -> Iterator[Record]:
    for is_divider, group in groupby(enumerate(lines, 1), lambda item: _is_divider(item[1])):
        block = list(group)
        first = next((number for number, line in block if line.strip()), None)
        if is_divider or first is None:
            continue
        text = "\n".join(line for _, line in block)
        try:
            yield Record(first, None, *parse_passage(text))
        except InputError as error:
            quote, credit = split_passage(text) or (text, "")
            yield Record(first, None, one_line(quote), one_line(credit), str(error))


def _from_fields(line: int, fields: Mapping[str, object]) -> Record:
    label = fields.get("id")
    name = one_line(str(label)) or None if isinstance(label, str | int | float) else None
    quote, credit = _pick(fields, _QUOTE_NAMES), _pick(fields, _CREDIT_NAMES)
    if quote is not None and credit is not None:
        try:
            return Record(line, name, *make_passage(quote, credit))
        except InputError as error:
            cause = str(error)
    else:
        cause = f"There is no {'quote' if quote is None else 'credit'}."
    return Record(line, name, one_line(quote or ""), one_line(credit or ""), cause)


def _pick(fields: Mapping[str, object], names: Iterable[str]) -> str | None:
    return next((value for name in names if isinstance(value := fields.get(name), str)), None)


def _field_name(name: str) -> str:
    return re.sub("[^a-z]", "", name.lower())


def _is_header(cells: list[str]) -> bool:
    """Two kinds of column are enough, so that a table with no quotes is refused as such."""
    names = set(map(_field_name, cells))
    return sum(not names.isdisjoint(kind) for kind in (_QUOTE_NAMES, _CREDIT_NAMES, ["id"])) >= 2


def _is_divider(line: str) -> bool:
    return line.strip() in ("%", "%%")
