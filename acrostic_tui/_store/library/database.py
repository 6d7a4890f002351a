"""The library's SQLite files. One that is damaged, foreign or newer is never written to."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import chain
from os.path import exists
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from acrostic_tui._system.errors import InputError
from acrostic_tui._system.text import file_name

_PATIENCE = 10.0  # seconds to wait for another copy's write


class Schema(NamedTuple):
    """Each version only adds tables, so an older file can be read without being changed."""

    mark: bytes  # four letters that say what the file is
    additions: tuple[tuple[str, ...], ...]  # by version, from 1

    @property
    def version(self) -> int:
        return len(self.additions)


@contextmanager
def reading(path: Path, schema: Schema) -> Iterator[sqlite3.Connection]:
    """Open a file to read. A missing one reads as empty tables, and is not made."""
    with _explained(path):
        if exists(path):
            # Not read-only, so that a write that was killed can be rolled back.
            with closing(_connect(path, "rw")) as database:
                database.execute("BEGIN")
                if version := _version_of(database, path, schema):
                    for table in chain(*schema.additions[version:]):
                        database.execute(table.replace("TABLE", "TEMP TABLE", 1))
                    yield database
                    return
        with closing(sqlite3.connect(":memory:")) as database:
            set_up(database, schema)
            yield database


@contextmanager
def writing(path: Path, schema: Schema) -> Iterator[sqlite3.Connection]:
    """Open a file for one transaction, which happens whole or not at all."""
    with _explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(_connect(path, "rwc")) as database:
            database.execute("PRAGMA foreign_keys = ON")
            database.execute("BEGIN IMMEDIATE")
            version = _version_of(database, path, schema)
            if (verdict := database.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(verdict.splitlines()[-1])
            set_up(database, schema, version)
            yield database
            database.execute("COMMIT")


def set_up(database: sqlite3.Connection, schema: Schema, had: int = 0) -> None:
    """Add the tables that came after the version which the file `had`."""
    database.execute(f"PRAGMA application_id = {int.from_bytes(schema.mark)}")
    database.execute(f"PRAGMA user_version = {schema.version}")
    for table in chain(*schema.additions[had:]):
        database.execute(table)


def _connect(path: Path, mode: str) -> sqlite3.Connection:
    # SQLite refuses a host in the address, so a UNC path goes whole into the address's path.
    uri = f"file:///{quote(os.fsencode(path.absolute().as_posix()), '/:')}?mode={mode}"
    return sqlite3.connect(uri.replace("////", "///", 1), _PATIENCE, isolation_level=None, uri=True)


def _version_of(database: sqlite3.Connection, path: Path, schema: Schema) -> int:
    """Return the version of the file, or 0 if it is empty."""
    (mark,) = database.execute("PRAGMA application_id").fetchone()
    (version,) = database.execute("PRAGMA user_version").fetchone()
    (tables,) = database.execute("SELECT count(*) FROM sqlite_master").fetchone()
    if version > schema.version:
        raise InputError(
            f"The library {file_name(path)} is from a newer version (format {version}), and is "
            "left as it is. Upgrade to use it."
        )
    if (tables or mark) and mark != int.from_bytes(schema.mark):
        raise sqlite3.DatabaseError("it is some other program's database")
    return int(version) if tables else 0


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    name = f"The library {file_name(path)}"
    try:
        yield
    except OSError as error:
        raise InputError(f"{name} cannot be used: {str(error.strerror).lower()}.") from error
    # The last two are from values that we did not write.
    except (sqlite3.Error, ValueError, TypeError) as error:
        code = getattr(error, "sqlite_errorname", "")
        if code.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
            raise InputError(f"{name} is busy in another program. Try again.") from error
        if code.startswith(("SQLITE_FULL", "SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_IOERR")):
            raise InputError(f"{name} cannot be used: {error}.") from error
        raise InputError(
            f"{name} is damaged ({error}), and is left as it is. Restore a copy, or move it away."
        ) from error
