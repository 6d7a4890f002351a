"""Published puzzles: putting them in the library, and getting them out."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import astuple, replace
from datetime import date
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from acrostic_tui._puzzle.document import Origin, Puzzle, Settings
from acrostic_tui._puzzle.series import Published, Series
from acrostic_tui._puzzle.tags import split_tag
from acrostic_tui._store.library.database import Schema, reading, writing
from acrostic_tui._system.folders import data_folder
from acrostic_tui._system.text import file_name
from solver import letters_of

_SCHEMA = Schema(
    b"Acro",
    1,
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
)
_NO_SERIES = Series()
_writes = 0  # by this process, since two can fall within one tick of a file's clock


class Holding(NamedTuple):
    """All that the library has of a puzzle. Its answers are pins."""

    number: int
    id: str
    date: date
    file: str  # where it was when it was added
    puzzle: Puzzle


class Submission(NamedTuple):
    puzzle: Puzzle
    id: str
    file: Path
    date: date  # unless it is in the library already
    is_redated: bool = False  # or even so
    is_imported: bool = False


class OwnClue(NamedTuple):
    clue: str
    date: date
    number: int
    title: str


def library_path() -> Path:
    return data_folder() / "library.sqlite"


def load_series() -> Series:
    """Quick, and the same object, for as long as the library has not changed."""
    try:
        status = library_path().stat()
    except OSError:
        return _NO_SERIES
    return _series_at(library_path(), (status.st_mtime_ns, status.st_size, status.st_ino, _writes))


def add_puzzles(submissions: Iterable[Submission]) -> list[tuple[int, bool]]:
    """Each one's number, and whether it is new rather than updated. They must be filled."""
    results = []
    with _changing() as database:
        known = {published.number: published for published in _read_series(database).puzzles}
        for submission in submissions:
            versions = Series(tuple(known.values())).versions_of(submission.puzzle, submission.id)
            old = _holdings(database, versions[0].number)[0] if versions else None
            number = _put(database, _merged(submission, old))
            known[number] = _read_series(database, number).puzzles[0]
            results.append((number, old is None))
    return results


def remove_puzzles(numbers: Sequence[int]) -> None:
    with _changing() as database:
        database.executemany("DELETE FROM puzzles WHERE number = ?", zip(numbers))


def holdings() -> list[Holding]:
    """The latest first."""
    with reading(library_path(), _SCHEMA) as database:
        return _holdings(database)


def own_clues(answer: str) -> list[OwnClue]:
    """The latest first."""
    with reading(library_path(), _SCHEMA) as database:
        rows = database.execute(
            """SELECT clue, date, number, coalesce(nullif(title, ''), credit)
            FROM answers JOIN puzzles ON number = puzzle
            WHERE answers.letters = ? AND clue != '' ORDER BY date DESC, number DESC""",
            [letters_of(answer)],
        )
        return [OwnClue(clue, date.fromisoformat(day), *rest) for clue, day, *rest in rows]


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
    found = []
    for head, group in groupby(rows, lambda row: row[:-4]):
        number, id, day, file, quote, credit, title, byline, copyright, width, *origin = head
        letters, answers, clues, squares = zip(*(row[-4:] for row in group), strict=True)
        puzzle = Puzzle(
            quote,
            credit,
            title,
            byline,
            copyright,
            pins=dict(enumerate(answers)),
            clues={key: clue for key, clue in zip(letters, clues, strict=True) if clue},
            settings=Settings(width=width),
            numbering=tuple(tuple(map(int, n.split())) for n in squares) if all(squares) else None,
            origin=Origin(*origin),
        )
        found.append(Holding(number, id, date.fromisoformat(day), file, puzzle))
    return found


def _merged(submission: Submission, old: Holding | None) -> Holding:
    puzzle, id, file, day, is_redated, is_imported = submission
    new = Holding(old.number if old else 0, id, day, file_name(file.absolute()), puzzle)
    if old is None:
        return new
    if (
        is_imported
        and old.id != id
        and [*map(letters_of, old.puzzle.answers)] == [*map(letters_of, puzzle.answers)]
    ):
        # An export of a puzzle that we have: it has lost all but the clues, which may be newer.
        clues = {letters: split_tag(clue)[0] for letters, clue in puzzle.clues.items()}
        changed = {
            k: puzzle.clues[k]
            for k, clue in clues.items()
            if clue != split_tag(old.puzzle.clues.get(k, ""))[0]
        }
        new = old._replace(puzzle=replace(old.puzzle, clues={**old.puzzle.clues, **changed}))
    return new._replace(date=day if is_redated else old.date)


def _put(database: sqlite3.Connection, holding: Holding) -> int:
    number, id, day, file, puzzle = holding
    database.execute("DELETE FROM puzzles WHERE number = ?", [number])
    values = (
        *(number or None, id, day.isoformat(), puzzle.title, puzzle.credit),
        *(letters_of(puzzle.quote), puzzle.quote, puzzle.byline, puzzle.copyright),
        *(puzzle.settings.width, *astuple(puzzle.origin)[:3], file),
    )
    added = database.execute(f"INSERT INTO puzzles VALUES ({', '.join('?' * len(values))})", values)
    numbering = puzzle.numbering or [()] * len(puzzle.answers)
    database.executemany(
        "INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?)",
        (
            (
                added.lastrowid,
                slot,
                letters_of(answer),
                answer,
                puzzle.clue(slot),
                " ".join(map(str, numbering[slot])),
            )
            for slot, answer in enumerate(puzzle.answers)
        ),
    )
    return added.lastrowid or number
