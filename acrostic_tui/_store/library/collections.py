"""Other people's clues. Each collection is a file of its own beside the library, made whole and
then put in place, so that taking in millions neither locks the library nor puts it at risk.
"""

import itertools
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from acrostic_tui._readers.clue_table import ClueTable
from acrostic_tui._store.library.database import Schema, reading, set_up
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.folders import data_folder
from acrostic_tui._system.text import file_name
from acrostic_tui._system.writing import replacing
from solver import letters_of

_SCHEMA = Schema(
    b"Clue",
    (
        (
            """CREATE TABLE clues (
            letters TEXT NOT NULL, clue TEXT NOT NULL, source TEXT NOT NULL,
            year INTEGER NOT NULL, uses INTEGER NOT NULL, PRIMARY KEY (letters, clue)
        ) WITHOUT ROWID""",
            "CREATE TABLE about (clues INTEGER NOT NULL)",
        ),
        ("CREATE TABLE origin (file TEXT NOT NULL)",),
    ),
)
_SUFFIX = ".sqlite"
_READING_SHARE = 0.6  # of the time that a large table takes; the rest is sorting
_STEPS_A_ROW, _STEPS_A_LOOK = 45, 200_000  # of SQLite's machine, while it sorts


class OthersClue(NamedTuple):
    clue: str
    source: str  # of its latest use
    year: int
    uses: int
    collection: str

    @property
    def credit(self) -> str:
        return f"{self.source or self.collection} {self.year or ''}".strip()


def collection_names() -> list[str]:
    return sorted(path.stem for path in _folder().glob(f"*{_SUFFIX}"))


def collection_file(name: str) -> str:
    """Return the file that it was taken from, or "" if that is not known."""
    with suppress(InputError), reading(_path(name), _SCHEMA) as database:
        return str(database.execute("SELECT coalesce(max(file), '') FROM origin").fetchone()[0])
    return ""


def collection_size(name: str) -> int:
    with reading(_path(name), _SCHEMA) as database:
        return int(database.execute("SELECT coalesce(max(clues), 0) FROM about").fetchone()[0])


def clues_in(name: str, answer: str) -> list[OthersClue]:
    with reading(_path(name), _SCHEMA) as database:
        rows = database.execute(
            "SELECT clue, source, year, uses, ? FROM clues WHERE letters = ?",
            [name, letters_of(answer)],
        )
        return [*map(OthersClue._make, rows)]


def every_clue_in(name: str) -> Iterator[tuple[str, str, str, int]]:
    with reading(_path(name), _SCHEMA) as database:
        yield from database.execute("SELECT letters, clue, source, year FROM clues")


def remove_collection(name: str) -> None:
    try:
        _path(name).unlink()
    except OSError as error:
        raise InputError(f"Cannot remove the collection {name}: {error.strerror}.") from error


def add_collection(
    path: Path,
    name: str,
    on_progress: Callable[[float], object] = lambda _: None,
    keep: bool = False,
) -> tuple[int, int]:
    """Return the counts of clues held and of rows skipped. The clues already under that name are
    replaced, unless `keep`.
    """
    table = ClueTable(path, lambda share: on_progress(share * _READING_SHARE))
    with reading(_path(name), _SCHEMA):  # so that a newer one is not replaced
        pass
    with _drafting(_path(name)) as database:
        database.execute("CREATE TEMP TABLE taken (letters, clue, source, year)")
        count = database.executemany("INSERT INTO taken VALUES (?, ?, ?, ?)", table).rowcount
        if count <= 0:
            raise InputError(f"{file_name(path)} has no row with both an answer and a clue.")
        shares = (looks * _STEPS_A_LOOK / _STEPS_A_ROW / count for looks in itertools.count())
        with _watched(
            database,
            lambda: on_progress(_READING_SHARE + (1 - _READING_SHARE) * min(next(shares), 1)),
        ):
            database.execute(
                """INSERT INTO clues SELECT letters, clue, source, max(year), count(*)
                FROM taken GROUP BY letters, clue"""
            )
        if keep and name in collection_names():
            with reading(_path(name), _SCHEMA) as old:
                # A cursor with a name would keep its file open, which Windows then cannot rename.
                count += database.executemany(
                    "INSERT OR IGNORE INTO clues VALUES (?,?,?,?,?)",
                    old.execute("SELECT * FROM clues"),
                ).rowcount
        database.execute("INSERT INTO about VALUES (?)", [count])
        database.execute("INSERT INTO origin VALUES (?)", [file_name(path.resolve())])
    return count, table.skipped


@contextmanager
def _watched(database: sqlite3.Connection, look: Callable[[], object]) -> Iterator[None]:
    """SQLite swallows what its callback raises, as on Ctrl-C, so that is raised again here."""
    raised: list[BaseException] = []

    def looks() -> Iterator[int]:
        # A signal is raised as a function is entered, so only a generator can always catch it.
        try:
            while True:
                yield 0
                look()
        except GeneratorExit:
            raise
        except BaseException as error:
            raised.append(error)

    next(watcher := looks())
    database.set_progress_handler(watcher.__next__, _STEPS_A_LOOK)
    try:
        yield
    except sqlite3.OperationalError:
        if raised:
            raise raised[0] from None
        raise
    finally:
        database.set_progress_handler(None, 0)


@contextmanager
def _drafting(path: Path) -> Iterator[sqlite3.Connection]:
    with replacing(path, make_folder=True) as draft:
        try:
            with closing(sqlite3.connect(draft)) as database:
                database.execute("PRAGMA journal_mode = OFF")
                database.execute("PRAGMA temp_store = FILE")
                database.execute("PRAGMA cache_size = -32000")
                set_up(database, _SCHEMA)
                yield database
                database.commit()
        except sqlite3.Error as error:
            raise InputError(f"Cannot write {file_name(path)}: {error}.") from error


def _folder() -> Path:
    return data_folder() / "clues"


def _path(name: str) -> Path:
    return _folder() / f"{name}{_SUFFIX}"
