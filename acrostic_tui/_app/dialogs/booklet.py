"""The form that makes a booklet from the library."""

from datetime import date
from pathlib import Path

from acrostic_tui._app.dialogs.form import Field, Form
from acrostic_tui._store import exporting
from acrostic_tui._store.library.puzzles import published_between
from acrostic_tui._store.overwriting import is_users, write_export
from acrostic_tui._system.config import load_config
from acrostic_tui._system.dates import day_in, today
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.messages import counted
from acrostic_tui._system.paths import typed_path, user_path
from acrostic_tui._system.text import file_name


def booklet_form() -> Form[str]:
    """Return a form that makes the booklet, and closes with what to tell the constructor."""

    def make(first: str, last: str, words: str, title: str, paper: str, name: str) -> str:
        path = user_path(typed_path(name).removesuffix(".pdf") + ".pdf").absolute()
        if is_users(path):
            raise InputError(f"{file_name(path)} is not an unchanged export. Choose another name.")
        puzzles = published_between(_day(first), _day(last), words)
        made = exporting.booklet(puzzles, title, None, paper)
        if not form.abandoned.is_set():
            write_export(path, made.content)
        news = f"Made a booklet of {counted(len(puzzles), 'puzzle')}: {file_name(path)}"
        return "\n".join([news, *made.warnings[:3]])

    fields = [
        Field("From", hint=f"a date such as {today()}, or blank for the first"),
        Field("To", hint="blank for the last"),
        Field("With the words", hint="in the quote, credit, title or answers"),
        Field("Title", exporting.SERIES_TITLE),
        Field("Paper", load_config().paper, "letter, a4, a5, or a size such as 6x9"),
        Field("File", str(Path("booklet.pdf").absolute()), kind="path"),
    ]
    form = Form("A booklet from your library", fields, make, busy="Writing…")
    return form


def _day(typed: str) -> date | None:
    if (day := day_in(typed)) is None and typed.strip():
        raise InputError(f"Give the date year first, as in {today()}.")
    return day
