"""Published puzzles: putting them in the library, and getting them out."""

import sqlite3
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import astuple, replace
from datetime import date
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from acrostic_tui._puzzle.document import Origin, Puzzle, Settings
from acrostic_tui._puzzle.searching import matches, search_text
from acrostic_tui._puzzle.series import Published, Series
from acrostic_tui._store.library.database import Schema, reading, writing
from acrostic_tui._store.library.updating import (
    Age,
    Holding,
    Replaced,
    Submission,
    Update,
    entry_for,
    updated,
)
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.folders import data_folder
from solver import letters_of

_PUZZLE = "puzzle INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE"
_SCHEMA = Schema(
    b"Acro",
    (
        (
            """CREATE TABLE puzzles (
            number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL, date TEXT NOT NULL,
            title TEXT NOT NULL, credit TEXT NOT NULL, letters TEXT NOT NULL, quote TEXT NOT NULL,
            byline TEXT NOT NULL, copyright TEXT NOT NULL, width INTEGER, book TEXT NOT NULL,
            place TEXT NOT NULL, uncut TEXT NOT NULL, file TEXT NOT NULL
        )""",
            """CREATE TABLE answers (
            puzzle INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE, slot INTEGER NOT NULL,
            letters TEXT NOT NULL, answer TEXT NOT NULL, clue TEXT NOT NULL, squares TEXT NOT NULL,
            PRIMARY KEY (puzzle, slot)
        ) WITHOUT ROWID""",
            "CREATE INDEX answers_by_letters ON answers (letters)",
        ),
        (
            f"CREATE TABLE details ({_PUZZLE} PRIMARY KEY, edited REAL, written REAL, year TEXT)",
            f"CREATE TABLE drafts ({_PUZZLE}, letters TEXT NOT NULL)",
            f"CREATE TABLE replaced ({_PUZZLE}, part TEXT, letters TEXT, answer TEXT, text TEXT)",
        ),
    ),
)
_NO_SERIES = Series()
_writes = 0  # by this process, since two can fall within one tick of a file's clock


class OwnClue(NamedTuple):
    clue: str
    date: date
    number: int
    title: str


def library_path() -> Path:
    return data_folder() / "library.sqlite"


def load_series() -> Series:
    """Return the published puzzles. It is the same object until the library changes."""
    try:
        status = library_path().stat()
    except OSError:
        return _NO_SERIES
    return _series_at(library_path(), (status.st_mtime_ns, status.st_size, status.st_ino, _writes))


def add_puzzles(submissions: Iterable[Submission]) -> list[Update]:
    """Add or update each of these, which must be filled."""
    updates = []
    with _changing() as database:
        known = {published.number: published for published in _read_series(database).puzzles}
        for submission in submissions:
            old = _entry_for(submission, Series(tuple(known.values())), database)
            update = updated(old, submission, time.time())
            number = _put(database, update.holding)
            known[number] = _read_series(database, number).puzzles[0]
            updates.append(update._replace(holding=update.holding._replace(number=number)))
    return updates


def entry_of(submission: Submission) -> Holding | None:
    """Return the entry that adding this would update."""
    with reading(library_path(), _SCHEMA) as database:
        return _entry_for(submission, load_series(), database)


def _entry_for(new: Submission, series: Series, database: sqlite3.Connection) -> Holding | None:
    kin = series.versions_of(new.puzzle, new.id)
    return entry_for(new, (_holdings(database, other.number)[0] for other in kin))


def remove_puzzles(numbers: Sequence[int]) -> None:
    with _changing() as database:
        database.executemany("DELETE FROM puzzles WHERE number = ?", zip(numbers))


def holdings() -> list[Holding]:
    """Return every puzzle in the library, the latest first."""
    with reading(library_path(), _SCHEMA) as database:
        return _holdings(database)


def published_between(
    first: date | None = None, last: date | None = None, query: str = ""
) -> list[Puzzle]:
    """Return the puzzles of those days, oldest first, or raise InputError if there are none."""
    found = [
        held.puzzle
        for held in reversed(holdings())
        if (first or date.min) <= held.date <= (last or date.max)
        and matches(search_text(held.puzzle), query)
    ]
    if not found:
        raise InputError("The library has no such puzzles. `acrostic library list` shows them all.")
    return found


def own_clues(answer: str) -> list[OwnClue]:
    """Return the constructor's clues, latest first and replaced ones last, without drafts."""
    with reading(library_path(), _SCHEMA) as database:
        rows = database.execute(
            """SELECT clue, date, number, coalesce(nullif(title, ''), credit) FROM (
                SELECT puzzle, clue, 0 AS is_old FROM answers WHERE letters = :letters
                    AND puzzle NOT IN (SELECT puzzle FROM drafts WHERE letters = :letters)
                UNION SELECT puzzle, text, 1 FROM replaced
                    WHERE letters = :letters AND part = 'clue'
            ) JOIN puzzles ON number = puzzle
            WHERE clue != '' ORDER BY is_old, date DESC, number DESC""",
            {"letters": letters_of(answer)},
        )
        found = (OwnClue(clue, date.fromisoformat(day), *rest) for clue, day, *rest in rows)
        return [*dict.fromkeys(found)]


@contextmanager
def _changing() -> Iterator[sqlite3.Connection]:
    global _writes
    with writing(library_path(), _SCHEMA) as database:
        yield database
    _writes += 1


@lru_cache(maxsize=1)
def _series_at(path: Path, _state: object) -> Series:
    with reading(path, _SCHEMA) as database:
        return _read_series(database)


def _read_series(database: sqlite3.Connection, only: int | None = None) -> Series:
    rows = database.execute(
        f"""SELECT number, id, date, title, credit, book, letters,
            (SELECT group_concat(letters, ' ') FROM answers WHERE puzzle = number)
        FROM puzzles {"WHERE number = ?" if only else ""} ORDER BY date, number""",
        [only] if only else [],
    ).fetchall()
    if not all(isinstance(value, str) for row in rows for value in row[1:]):
        raise ValueError("a puzzle lacks some of its parts")
    return Series(
        tuple(Published(n, id, date.fromisoformat(day), *rest) for n, id, day, *rest in rows)
    )


def _holdings(database: sqlite3.Connection, only: int | None = None) -> list[Holding]:
    rows = database.execute(
        f"""SELECT number, id, date, file, quote, credit, title, byline, copyright, width,
            book, place, uncut, answers.letters, answer, clue, squares
        FROM puzzles JOIN answers ON puzzle = number {"WHERE number = ?" if only else ""}
        ORDER BY date DESC, number DESC, slot""",
        [only] if only else [],
    )
    details, drafts, replaced = (
        _by_puzzle(database, table, only) for table in ("details", "drafts", "replaced")
    )
    found = []
    for head, group in groupby(rows, lambda row: row[:-4]):
        number, id, day, file, quote, credit, title, byline, copyright, width, *origin = head
        letters, answers, clues, squares = zip(*(row[-4:] for row in group), strict=True)
        [(edited, written, year)] = details[number] or [(0, 0, "")]
        texts = {key: clue for key, clue in zip(letters, clues, strict=True) if clue}
        drafted = {key: texts.pop(key) for (key,) in drafts[number] if key in texts}
        puzzle = Puzzle(
            quote,
            credit,
            title,
            byline,
            copyright,
            pins=dict(enumerate(answers)),
            clues=texts,
            drafts=drafted,
            settings=Settings(width=width),
            numbering=tuple(tuple(map(int, n.split())) for n in squares) if all(squares) else None,
            origin=replace(Origin(*origin), year=year),
        )
        gone = tuple(Replaced(part, answer, text) for part, _, answer, text in replaced[number])
        age = Age(edited, written)
        found.append(Holding(number, id, date.fromisoformat(day), file, puzzle, age, gone))
    return found


def _by_puzzle(database: sqlite3.Connection, table: str, only: int | None) -> dict[int, list[Any]]:
    rows = defaultdict(list)
    query = f"SELECT * FROM {table} WHERE puzzle = coalesce(?, puzzle) ORDER BY rowid"
    for number, *row in database.execute(query, [only]):
        rows[number].append(row)
    return rows


def _put(database: sqlite3.Connection, holding: Holding) -> int:
    number, id, day, file, puzzle, age, replaced = holding
    database.execute("DELETE FROM puzzles WHERE number = ?", [number])
    values = (
        *(number or None, id, day.isoformat(), puzzle.title, puzzle.credit),
        *(letters_of(puzzle.quote), puzzle.quote, puzzle.byline, puzzle.copyright),
        *(puzzle.settings.width, *astuple(puzzle.origin)[:3], file),
    )
    number = _insert(database, "puzzles", *values).lastrowid or number
    numbering = puzzle.numbering or [()] * len(puzzle.answers)
    for slot, answer in enumerate(puzzle.answers):
        clue, squares = puzzle.clue_or_draft(slot), " ".join(map(str, numbering[slot]))
        _insert(database, "answers", number, slot, letters_of(answer), answer, clue, squares)
    _insert(database, "details", number, *age, puzzle.origin.year)
    for slot in puzzle.drafted_slots:
        _insert(database, "drafts", number, puzzle.answer_letters[slot])
    for part, answer, text in replaced:
        _insert(database, "replaced", number, part, letters_of(answer), answer, text)
    return number


def _insert(database: sqlite3.Connection, table: str, *values: object) -> sqlite3.Cursor:
    return database.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(values))})", values)
