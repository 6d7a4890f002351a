"""Typing an answer of one's own, listed or not."""

from collections import Counter
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from acrostic_tui._app.bench.answers import use_of
from acrostic_tui._app.text_box import TextBox
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.advice import clue_cost
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.dupes import Dupes
from acrostic_tui._puzzle.grid import short_label
from acrostic_tui._system.errors import InputError
from acrostic_tui._work.events import Tried
from acrostic_tui._work.session import Session
from solver import Lexicon, Status, count_letters, letters_of, name_letters, slot_label


class _Line(TextBox):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", "Pin"),
        Binding("escape", "screen.back", "Cancel"),
    ]


class TypingBar(Vertical):
    """A word with another initial goes to the next open slot that has it."""

    DEFAULT_CSS = """
    TypingBar {
        display: none;
        height: auto;
        padding: 0 1;
        & > Horizontal { height: 1; }
        & #prompt { width: auto; padding-right: 1; text-style: bold; }
        & Input { width: 1fr; background: $foreground 10%; }
        & #verdict { min-height: 1; max-height: 2; }
    }
    """

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._home = session, 0
        self.line = _Line(compact=True, placeholder="any word or phrase, such as Ice Age")
        self._prompt, self._verdict = Static(id="prompt"), Static(id="verdict")
        self._said = Content()

    def compose(self) -> ComposeResult:
        yield Horizontal(self._prompt, self.line)
        yield self._verdict

    def open(self, slot: int, text: str) -> None:
        self._home, self.line.value, self.display = slot, text, True
        self.screen.set_focus(self.line)

    @property
    def slot(self) -> int:
        puzzle, initial = self._session.puzzle, letters_of(self.line.value)[:1]
        home = min(self._home, len(puzzle.initials) - 1)
        slots = [home, *sorted(puzzle.open_slots, key=lambda slot: slot < home)]
        return next((slot for slot in slots if puzzle.initials[slot] == initial), home)

    def letters_left(self) -> Counter[str]:
        """Return the pool as it would be after this pin; a letter that is short is negative."""
        puzzle = self._session.puzzle
        left = puzzle.pool + count_letters(puzzle.pins.get(self.slot, ""))
        left.subtract(count_letters(self.line.value))
        return left

    def pinned(self) -> Puzzle:
        """Return the puzzle with the word pinned. Raises InputError if it cannot fit."""
        session, slot, text = self._session, self.slot, self.line.value.strip()
        lexicon = session.vocabulary.lexicon if session.vocabulary else Lexicon()
        puzzle = edits.pin_typed(session.puzzle, slot, text, lexicon)
        if taken := edits.initials_taken(session.puzzle, slot, text):
            raise InputError(
                f"{text} does not fit: it is short of {name_letters(taken)}, "
                "kept for the initials of other answers."
            )
        return puzzle

    def show(self) -> None:
        initial = self._session.puzzle.initials[self.slot]
        prompt = f"Answer {short_label(slot_label(self.slot))} ({initial}…)"
        if prompt != self._prompt.content:
            self._prompt.update(prompt)
        old, new = self._said, self._judge() if self.line.value.strip() else Content()
        if not new.is_same(old):
            may_wrap = max(old.cell_length, new.cell_length) > self._verdict.size.width
            self._said = new
            self._verdict.update(new, layout=may_wrap)

    def close(self) -> None:
        if self.display:
            self.display = False
            self._session.try_out(None)

    def mended(self) -> Puzzle:
        """Return the puzzle with the word pinned, and with the promised fill if it is in hand."""
        puzzle = self.pinned()
        tried = self._session.try_out(puzzle)
        if tried and tried.outcome.answers:
            return edits.with_fill(puzzle, tried.outcome.answers, self._session.lexicon)
        return puzzle

    def _judge(self) -> Content:
        session, text = self._session, self.line.value
        try:
            tried = session.try_out(self.pinned())
        except InputError as error:
            session.try_out(None)
            return Content.styled(f"✗ {error}", "$text-error")
        if tried and tried.outcome.status is Status.IMPOSSIBLE:
            return Content.styled(f"✗ {self._why_not(tried)}", "$text-error")
        if tried and tried.outcome.answers:
            cost = clue_cost(session.puzzle, tried.outcome.answers)
            facts = Content.styled(" · ".join(filter(None, ["✓ Fits", cost])), "$text-success")
        else:
            facts = Content.styled("? No fill found yet" if tried else "… Checking", "$text-muted")
        count = len(letters_of(text))
        facts += f" · {count} letter{'s' * (count != 1)}"
        if session.vocabulary:
            entry = session.lexicon.find(text)
            facts += f" · score {entry.score}" if entry else " · not in the list, which is fine"
            if repeated := Dupes(session.puzzle, session.puzzle.pins).repeated_by(text, self.slot):
                facts += Content.styled(f" · repeats {repeated}", "$text-warning")
            if used := use_of(session, text):
                facts += Content.styled(f" · {used}", "$text-warning")
        return facts

    def _why_not(self, tried: Tried) -> str:
        if tried.way is None:
            return f"There is no fill with it. {tried.outcome.reason}"
        if self.slot in tried.way.unpin:
            return f"No fill was found with it, whatever else is unpinned. {tried.outcome.reason}"
        return f"There is no fill with it as things stand. {tried.way.advice}"
