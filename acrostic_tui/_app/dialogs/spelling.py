"""The form that corrects an answer's spaces, hyphens and capitals."""

from acrostic_tui._app.dialogs.form import Field, Form
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.lost_spaces import with_lost_spaces
from acrostic_tui._work.session import Session


def spelling_form(session: Session, answer: str) -> Form[None]:
    def respell(spelling: str) -> None:
        session.edit(edits.respell(session.puzzle, answer, spelling), f"respelling {answer}")

    intro = "Put in the spaces, hyphens and capitals. The clue's tag follows from them."
    if spaced := with_lost_spaces(session.puzzle, answer):
        intro = f"The list has {answer}, which may be a phrase. {intro}"
    return Form("Correct the spelling", [Field("Spelling", spaced or answer)], respell, intro=intro)
