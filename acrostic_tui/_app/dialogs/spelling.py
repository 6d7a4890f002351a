"""The form that corrects an answer's spaces, hyphens and capitals."""

from collections.abc import Callable

from acrostic_tui._app.dialogs.form import Field, Form
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.lost_spaces import with_lost_spaces
from acrostic_tui._work.session import Session


def spelling_form(
    session: Session, answer: str
) -> tuple[Form[Puzzle], Callable[[Puzzle | None], None]]:
    """The dialog, and what to do with its result."""

    def apply(puzzle: Puzzle | None) -> None:
        if puzzle:
            session.edit(puzzle, f"respelling {answer}")

    intro = "Put in the spaces, hyphens and capitals. The clue's tag follows from them."
    if spaced := with_lost_spaces(session.puzzle, answer):
        intro = f"The list has {answer}, which may be a phrase. {intro}"
    field = Field("Spelling", spaced or answer)
    form = Form(
        "Correct the spelling",
        [field],
        lambda s: edits.respell(session.puzzle, answer, s),
        intro=intro,
    )
    return form, apply
