"""The form for a puzzle's title, byline, copyright and source."""

from dataclasses import replace

from acrostic_tui._app.dialogs.form import Field, Form
from acrostic_tui._system.config import load_config, remember_in_config
from acrostic_tui._system.text import one_line
from acrostic_tui._work.session import Session


def details_form(session: Session, intro: str = "") -> Form[bool]:
    """Return a form that edits the puzzle. A new byline is remembered for later puzzles."""
    puzzle = session.puzzle

    def use(*values: str) -> bool:
        title, byline, copyright, book, year = map(one_line, values)
        origin = replace(session.puzzle.origin, book=book, year=year)
        detailed = replace(
            session.puzzle, title=title, byline=byline, copyright=copyright, origin=origin
        )
        session.edit(detailed, "changing the title or other details")
        if byline and byline != puzzle.byline:
            remember_in_config(byline=byline)
        return True

    fields = [
        Field("Title", puzzle.title, "one that does not give the quote away"),
        Field("Byline", puzzle.byline or load_config().byline),
        Field("Copyright", puzzle.copyright),
        Field("Source", puzzle.origin.book, "the author and the whole title, for the solution"),
        Field("Its year", puzzle.origin.year),
    ]
    return Form("Title, byline, copyright and source", fields, use, intro=intro)
