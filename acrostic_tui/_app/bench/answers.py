"""Each slot, with its pin or the solver's suggestion."""

from collections.abc import Sequence

from rich.cells import cell_len

from acrostic_tui._app.rows import Cell, RowList, fit, label_column
from acrostic_tui._puzzle.appraisal import is_unseen
from acrostic_tui._puzzle.dupes import Dupes
from acrostic_tui._puzzle.lost_spaces import with_lost_spaces
from acrostic_tui._system.dates import how_long_ago
from acrostic_tui._work.session import Phase, Session
from solver import GOOD_SCORE

PINNED, CHANGED, DUPE, THEME, ON_SUBJECT = "■", "*", "≈", "★", "◆"
BARRED, USED, UNSPACED, UNSCREENED = "!", "↺", "?", "†"
_SCORES_FROM = 21  # columns; in fewer, the words need the room


def aptness_mark(session: Session, text: str) -> str:
    if session.puzzle.is_of_theme(text):
        return THEME
    return ON_SUBJECT if session.vocabulary and session.vocabulary.is_on_subject(text) else ""


def use_of(session: Session, text: str) -> str:
    """Say when another puzzle had this answer, as in "used 3 weeks ago"."""
    day = session.vocabulary and session.vocabulary.last_used(text)
    return f"used {how_long_ago(day)}" if day else ""


class AnswersList(RowList):
    """While a candidate is highlighted, this previews the fill that goes with it."""

    def __init__(self, session: Session) -> None:
        super().__init__(classes="panel")
        self._session = session
        self._texts: Sequence[str] = ()
        self._changed: set[int] = set()
        self._barred: Sequence[int] = ()
        self._dupes: Dupes | None = None
        self._shown: object = None

    def text(self, slot: int) -> str:
        return self._texts[slot]

    def repeated_by(self, slot: int) -> str | None:
        return self._dupes.repeated_by(self._texts[slot], slot) if self._dupes else None

    def is_unseen(self, text: str) -> bool:
        words = self._session.vocabulary
        return words is not None and is_unseen(self._session.puzzle, words, text)

    def spaced_form(self, slot: int) -> str | None:
        text = self._texts[slot]
        return with_lost_spaces(self._session.puzzle, text) if self._dupes and text else None

    def show(self, preview: Sequence[str] | None) -> None:
        session, puzzle = self._session, self._session.puzzle
        if self._shown == (shown := (puzzle, session.vocabulary, session.findings.phase, preview)):
            return
        self._shown = shown
        # What is left of the last fill stays up, dimmed, for the moment that it takes to mend.
        mending = session.findings.phase is Phase.SEARCHING
        self._texts = puzzle.answers if mending else session.settled_answers
        self._changed = session.changed_slots if session.has_fill else set()
        self._barred = session.appraisal.barred if session.appraisal else ()
        if preview:
            self._texts = [puzzle.spell(text) for text in preview]
            self._changed = {
                slot for slot, text in enumerate(preview) if puzzle.slot_of(text) is None
            }
        self._dupes = Dupes(puzzle, dict(enumerate(self._texts))) if session.vocabulary else None
        if self.border_title != (title := "Answers · preview" if preview else "Answers"):
            self.border_title = title
        if len(self._texts) != self.count:
            self.set_count(len(self._texts))
        shared = (
            *(session.vocabulary, session.has_fill, puzzle.credit, puzzle.settings),
            *(puzzle.clues, puzzle.spellings),
        )
        self.redraw_changed({slot: (shared, self._mark(slot)) for slot in range(self.count)})

    def _mark(self, slot: int) -> object:
        text, is_pinned = self._texts[slot], slot in self._session.puzzle.pins
        flags = bool(self.repeated_by(slot)), self.is_unseen(text), slot in self._barred
        return text, is_pinned, slot in self._changed, flags

    def cells(self, index: int, width: int) -> list[Cell]:
        session, text = self._session, self._texts[index]
        label = label_column(index, self.count)
        if not text:
            return [(label, "muted"), (f"  {session.puzzle.initials[index]}…", "muted")]
        entry = session.vocabulary and session.vocabulary.lexicon.find(text)
        score = f"{entry.score if entry else '-':>3}" if width >= _SCORES_FROM else ""
        weak = entry and entry.score < GOOD_SCORE and not session.puzzle.is_of_theme(text)
        used = use_of(session, text)
        flag = DUPE if self.repeated_by(index) else USED if used else aptness_mark(session, text)
        flag = UNSPACED if self.spaced_form(index) else flag
        flag = UNSCREENED if self.is_unseen(text) else flag
        flag = BARRED if index in self._barred and index not in self._changed else flag
        if index in self._changed:
            mark, look = CHANGED, "good"
        elif index in session.puzzle.pins:
            mark, look, text = PINNED, "strong", text.upper()
        else:
            mark, look = " ", "" if session.has_fill else "muted"
        room = width - len(label) - len(score) - 1
        if flag == USED and cell_len(text) + len(used) + 4 <= room:
            flag, room = f"{used} {USED}", room - len(used) - 1
        body = fit(f"{mark} {text}", room)
        return [
            (label, "muted"),
            (body, look),
            (flag or " ", "good" if flag in (THEME, ON_SUBJECT) else "warn"),
            (score, "warn" if weak else "muted"),
        ]
