"""The candidates for the highlighted slot, with their verdicts."""

from typing import ClassVar

import numpy as np
from numpy.typing import NDArray
from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Input, Static

from acrostic_tui._app.bench.answers import DUPE, THEME
from acrostic_tui._app.rows import Cell, RowList, fit
from acrostic_tui._exports.model import short_label
from acrostic_tui._puzzle.background import View
from acrostic_tui._puzzle.dupes import Dupes
from acrostic_tui._puzzle.filling import problem_for
from acrostic_tui._puzzle.searching import FILTER_HINT, Order, matching, ordered
from acrostic_tui._puzzle.session import Session
from solver import Candidate, letters_of, slot_label
from solver._candidates import candidate_rows
from solver._position import Rows
from solver._problem import GOOD_SCORE
from solver._witnesses import DEAD

_NO_ROWS = np.empty(0, np.int32)
_FIGURES_FROM = 25  # columns; in fewer, the words need the room


class CandidateList(RowList):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.slot, self.order = 0, Order.SCORE
        self.fitting: Rows = _NO_ROWS  # before the filter
        self.rows: Rows = _NO_ROWS
        self._session = session
        self._dupes: Dupes | None = None
        self._theme: set[str] = set()
        self._fitted_to: object = None
        self._searched_for: object = None
        self._told: object = None
        self._drawn: object = None
        self._under_cursor: list[str] = []

    @property
    def highlighted(self) -> Candidate | None:
        if not len(self.rows):
            return None
        row, prover = int(self.rows[self.cursor]), self._session.prover_for(self.slot)
        return (
            prover.candidate(self.slot, row) if prover else Candidate(*self._session.lexicon[row])
        )

    def repeated_by(self, text: str) -> str | None:
        return self._dupes.repeated_by(text, self.slot) if self._dupes else None

    def show(self, slot: int, query: str, in_use: bool) -> None:
        """While the list is `in_use`, the row under the cursor stays where it is."""
        if self._session.words is None:
            self.empty_text = "Loading the word list…"
            return
        searched = slot, query, self.order, self.order is Order.HELP and self._session.hard_letters
        self.slot = slot
        if self._fit_to_pool() or searched != self._searched_for:
            self._search(query, keep_place=searched == self._searched_for and in_use)
            in_use &= searched == self._searched_for
            self._searched_for = searched
        if prover := self._session.prover_for(slot):
            self._sink(prover.witnesses.marks.take(self.rows) == DEAD, in_use or self.cursor > 0)
        span = self.visible_range
        visible = self.rows[span.start : span.stop]
        drawn = visible.tolist(), prover and prover.witnesses.stamps(visible), self._session.puzzle
        if drawn != self._drawn:  # most news is of rows that are out of sight
            self._drawn = drawn
            self.refresh()
        self._tell_solver(visible)

    def cells(self, index: int, width: int) -> list[Cell]:
        session, row = self._session, int(self.rows[index])
        text, score = session.lexicon[row]
        mark, look, note = ("…", "muted"), "", ("", "")
        if prover := session.prover_for(self.slot):
            if (fill := prover.witnesses.fill_with(row)) is not None:
                weakest = int(prover.position.scores[fill].min())
                mark, note = ("✓", "good"), (str(weakest), "warn" if weakest < GOOD_SCORE else "")
            elif prover.witnesses.marks[row] == DEAD:
                mark, look, note = ("✗", "bad"), "muted", ("dead", "muted")
        repeated = self.repeated_by(text)
        flag = f"{DUPE} {repeated}" if repeated else THEME * (letters_of(text) in self._theme)
        figures = [(f"{score:>4}", "muted"), (f"{note[0]:>5}", note[1])]
        figures = figures if width >= _FIGURES_FROM else []
        room = width - 1 - sum(len(figure) for figure, _ in figures)
        shown = fit(f" {session.puzzle.spell(text)}", room - 2 * bool(flag)).rstrip()
        room -= cell_len(shown)
        flag = fit(f" {flag if room > 8 else flag[:1]}", room)
        return [mark, (shown, look), (flag, "warn"), *figures]

    def _fit_to_pool(self) -> bool:
        """List what fits the slot, if that may have changed."""
        puzzle, lexicon = self._session.puzzle, self._session.lexicon
        asked = (
            puzzle.quote,
            puzzle.credit,
            puzzle.pins,
            puzzle.rejections,
            puzzle.settings.limits,
        )
        if self._fitted_to == (fitted_to := (self.slot, lexicon, puzzle.settings.theme, asked)):
            return False
        self._fitted_to = fitted_to
        self.fitting = candidate_rows(problem_for(puzzle, lexicon), self.slot)
        self._dupes = Dupes(puzzle, puzzle.pins)
        self._theme = set(map(letters_of, puzzle.settings.theme))
        return True

    def _search(self, query: str, keep_place: bool) -> None:
        lexicon, hard = self._session.lexicon, self._session.hard_letters
        self.rows = ordered(lexicon, matching(lexicon, self.fitting, query), self.order, hard)
        self.empty_text = "Nothing matches." if len(self.fitting) else "No entry fits."
        cursor = 0
        if keep_place:  # on the same word, or on the next if that has gone
            rows = [lexicon._row(text) for text in self._under_cursor]
            places = (np.flatnonzero(self.rows == row) for row in rows)
            cursor = next((int(place[0]) for place in places if len(place)), self.cursor)
        self.set_count(len(self.rows), cursor)

    def _sink(self, dead: NDArray[np.bool_], hold_cursor: bool) -> None:
        risen = 0
        if hold_cursor and len(dead):
            if dead[self.cursor]:  # the constructor is among the dead, or this word has just died
                dead[: self.cursor + 1] = False
            risen = int(np.count_nonzero(dead[: self.cursor]))
        self.rows = np.concatenate([self.rows[~dead], self.rows[dead]])
        if risen:
            self.scroll_to(y=self.scroll_y - risen, animate=False, immediate=True, force=True)
            self.set_count(len(self.rows), self.cursor - risen)

    def _tell_solver(self, visible: Rows) -> None:
        session, visible = self._session, np.concatenate([self.rows[self.cursor :][:1], visible])
        told = session.revision, session.lexicon, self._searched_for, visible.tolist()
        if told != self._told:
            self._told = told
            self._under_cursor = [session.lexicon[r].text for r in self.rows[self.cursor :][:2]]
            session.solver.look_at(
                View(session.revision, session.lexicon, self.slot, visible, self.rows)
            )


class Filter(Input):
    """The list below it is steered from here too."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", "Pin"),
        Binding("down", "screen.focus_candidates(1)", "To the list"),
        Binding("escape", "screen.back", "Clear"),
    ]

    def on_focus(self) -> None:
        self.placeholder = FILTER_HINT

    def on_blur(self) -> None:
        self.placeholder = "/ filter"


class CandidatesPanel(Vertical):
    DEFAULT_CSS = """
    CandidatesPanel {
        & > Horizontal { height: 1; padding: 0 1; }
        & Filter { width: 1fr; background: transparent; }
        & Filter:focus { background: $foreground 10%; }
        & #columns { width: auto; color: $text-muted; }
        & > CandidateList { height: 1fr; overflow-y: scroll; }
    }
    """

    def __init__(self, session: Session) -> None:
        super().__init__(classes="panel")
        self._session = session
        self.filter = Filter(placeholder="/ filter", compact=True, select_on_focus=False)
        self.list = CandidateList(session)
        self._columns = Static("score weak", id="columns")

    def compose(self) -> ComposeResult:
        yield Horizontal(self.filter, self._columns)
        yield self.list

    @property
    def in_use(self) -> bool:
        return self.screen.focused in (self.filter, self.list)

    def show(self, slot: int) -> None:
        self.list.show(slot, self.filter.value, self.screen.focused is self.list)
        self.list.set_class(self.screen.focused is self.filter, "live")
        self._columns.display = self.size.width - 2 >= _FIGURES_FROM and not self.filter.has_focus
        shown, fitting = len(self.list.rows), len(self.list.fitting)
        count = f"{shown:,}" + (f" of {fitting:,}" if shown != fitting else "")
        place = f"{short_label(slot_label(slot))}: {self._session.puzzle.initials[slot]}… {count}"
        titles = [f"Candidates for {place}", f"Candidates {place}"]
        title = next((title for title in titles if len(title) + 4 <= self.size.width), place)
        subtitle = f"s sort: {self.list.order}" + " · b steady" * self._session.steady
        if (title, subtitle) != (self.border_title, self.border_subtitle):
            self.border_title, self.border_subtitle = Content(title), Content(subtitle)
