"""The candidates for the highlighted slot, with their verdicts."""

from typing import ClassVar, Self

import numpy as np
from numpy.typing import NDArray
from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.geometry import Region
from textual.widgets import Static

from acrostic_tui._app.bench.answers import DUPE, USED, aptness_mark, use_of
from acrostic_tui._app.rows import Cell, RowList, fit, label_column
from acrostic_tui._app.text_box import TextBox
from acrostic_tui._lists.filtering import FILTER_HINT, Order, Rows, matching, ordered
from acrostic_tui._puzzle.dupes import Dupes
from acrostic_tui._puzzle.grid import short_label
from acrostic_tui._puzzle.ideas import idea_rows, slot_for_idea
from acrostic_tui._puzzle.problem import ranking_for
from acrostic_tui._work.session import Session
from solver import GOOD_SCORE, Candidate, Verdicts, candidate_rows, slot_label

_NO_ROWS = np.empty(0, np.int32)
_FIGURES_FROM = 25  # columns; in fewer, the words need the room


class CandidateList(RowList):
    """A slot's candidates or, when `slot` is None, the ideas for every open slot."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.slot: int | None = 0
        self.order = Order.BEST
        self.fitting: Rows = _NO_ROWS  # before the filter
        self.rows: Rows = _NO_ROWS
        self._session = session
        self._dupes: Dupes | None = None
        self._fitted_to: object = None
        self._searched_for: object = None
        self._is_hidden = False
        self._verdicts: Verdicts | None = None
        self._by_row: dict[int, tuple[int | None, bool]] = {}  # as read from those verdicts
        self._under_cursor: list[str] = []

    @property
    def highlighted(self) -> Candidate | None:
        if not len(self.rows):
            return None
        row, verdicts = int(self.rows[self.cursor]), self._session.verdicts_for(self.slot)
        if verdicts is None:
            return Candidate(*self._session.lexicon[row])
        return verdicts.candidate(self.slot_at(self.cursor), row)

    def slot_at(self, index: int) -> int:
        """Return the slot in which that row would be pinned."""
        if self.slot is not None or index >= len(self.rows):
            return self.slot or 0
        session = self._session
        return slot_for_idea(session.puzzle, session.words, session.lexicon[self.rows[index]].text)

    def repeated_by(self, text: str) -> str | None:
        slot = -1 if self.slot is None else self.slot
        return self._dupes.repeated_by(text, slot) if self._dupes else None

    def show(self, slot: int | None, query: str, in_use: bool) -> None:
        """List what fits. While the list is `in_use`, the highlighted row keeps its place."""
        if self._session.vocabulary is None:
            self.empty_text = "Loading the word list…"
            return
        searched = slot, query, self.order, self.order is Order.HELP and self._session.hard_letters
        was_hidden, self._is_hidden, self.slot = self._is_hidden, False, slot
        if self._fit_to_pool() or searched != self._searched_for:
            self._search(query, keep_place=searched == self._searched_for and in_use)
            in_use &= searched == self._searched_for
            self._searched_for = searched
        elif was_hidden:
            self._look()
        if verdicts := self._session.verdicts_for(slot):
            self._sink(verdicts.dead(self.rows), in_use or self.cursor > 0)
        puzzle = self._session.puzzle
        # The fill matters only to ideas, whose slots it decides.
        shared = puzzle if slot is None else (puzzle.spellings, puzzle.settings)
        self.redraw_changed(  # most news is of rows that are out of sight
            {
                index: (row, self._verdict_on(row), shared)
                for index, row in zip(self.visible_range, self._visible.tolist(), strict=False)
            }
        )

    def look_away(self) -> None:
        """Let the solver rest until the list is next shown."""
        if not self._is_hidden:
            self._is_hidden = True
            self._session.worker.look_away()

    def cells(self, index: int, width: int) -> list[Cell]:
        session, row = self._session, int(self.rows[index])
        text, score = session.lexicon[row]
        mark, look, note = ("…", "muted"), "", ("", "")
        weakest, is_dead = self._verdict_on(row)
        if weakest is not None:
            mark, note = ("✓", "good"), (str(weakest), "warn" if weakest < GOOD_SCORE else "")
        elif is_dead:
            mark, look, note = ("✗", "bad"), "muted", ("dead", "muted")
        repeated = self.repeated_by(text)
        used = use_of(session, text)
        warning = f"{DUPE} {repeated}" if repeated else f"{USED} {used}" if used else ""
        flag = warning or aptness_mark(session, text)
        figures = [(f"{score:>4}", "muted"), (f"{note[0]:>5}", note[1])]
        figures = figures if width >= _FIGURES_FROM else []
        label = (
            ""
            if self.slot is not None
            else f" {label_column(self.slot_at(index), len(session.puzzle.initials))}"[:-1]
        )
        room = width - 1 - len(label) - sum(len(figure) for figure, _ in figures)
        shown = fit(f" {session.puzzle.spell(text)}", room - 2 * bool(flag)).rstrip()
        room -= cell_len(shown)
        flag = fit(f" {flag if room > 8 else flag[:1]}", room)
        return [
            mark,
            (label, "muted"),
            (shown, look),
            (flag, "warn" if warning else "good"),
            *figures,
        ]

    def _verdict_on(self, row: int) -> tuple[int | None, bool]:
        """Return the weakest score of its fill if it works, and whether it is dead."""
        if (verdicts := self._session.verdicts_for(self.slot)) is None:
            return None, False
        if verdicts is not self._verdicts:
            self._verdicts, self._by_row = verdicts, {}
        if row not in self._by_row:
            weakest = verdicts.weakest(row)
            is_dead = weakest is None and bool(verdicts.dead(np.array([row], np.int32))[0])
            self._by_row[row] = weakest, is_dead
        return self._by_row[row]

    def _fit_to_pool(self) -> bool:
        """List what fits the slot, if that may have changed."""
        puzzle, words = self._session.puzzle, self._session.words
        if self._fitted_to == (fitted_to := (self.slot, words, self._session.revision)):
            return False
        self._fitted_to = fitted_to
        if self.slot is None:
            self.fitting = idea_rows(puzzle, words)
        else:
            self.fitting = candidate_rows(ranking_for(puzzle, words), self.slot)
        self._dupes = Dupes(puzzle, puzzle.pins)
        return True

    def _search(self, query: str, keep_place: bool) -> None:
        lexicon, hard = self._session.lexicon, self._session.hard_letters
        self.rows = ordered(lexicon, matching(lexicon, self.fitting, query), self.order, hard)
        self.empty_text = "Nothing matches." if len(self.fitting) else "No entry fits."
        if self.slot is None and not len(self.fitting):
            self.empty_text = "None. Press a for a subject."
        cursor = 0
        if keep_place:  # on the same word, or on the next if that has gone
            rows = [lexicon.row_of(text) for text in self._under_cursor]
            places = (np.flatnonzero(self.rows == row) for row in rows)
            cursor = next((int(place[0]) for place in places if len(place)), self.cursor)
        self.set_count(len(self.rows), cursor)
        self._look()

    def _sink(self, dead: NDArray[np.bool_], hold_cursor: bool) -> None:
        risen = 0
        if hold_cursor and len(dead):
            if dead[self.cursor]:  # the constructor is among the dead, or this word has just died
                dead[: self.cursor + 1] = False
            risen = int(np.count_nonzero(dead[: self.cursor]))
        visible, self.rows = self._visible, np.concatenate([self.rows[~dead], self.rows[dead]])
        if risen:
            self.scroll_to(y=self.scroll_y - risen, animate=False, immediate=True, force=True)
            self.set_count(len(self.rows), self.cursor - risen)
        if not np.array_equal(visible, self._visible):
            self._look()

    @property
    def _visible(self) -> Rows:
        visible = self.visible_range
        return self.rows[visible.start : visible.stop]

    def _moved(self) -> None:
        self._look()
        super()._moved()

    def _look(self) -> None:
        """Tell the solver which rows are now in view, so that it judges those first."""
        session, ahead = self._session, self.rows[self.cursor :][:2]
        is_fresh = self._fitted_to == (self.slot, session.vocabulary, session.revision)
        if is_fresh and not self._is_hidden:
            self._under_cursor = [session.lexicon[row].text for row in ahead]
            session.look_at(self.slot, np.concatenate([ahead[:1], self._visible]), self.rows)


class Filter(TextBox):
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

    _edges: tuple[Region, ...] = ()  # the top and bottom borders, while their titles change

    def __init__(self, session: Session) -> None:
        super().__init__(classes="panel")
        self._titles = "", ""
        self._session = session
        self.filter = Filter(placeholder="/ filter", compact=True, select_on_focus=False)
        self.list = CandidateList(session)
        self.shows_ideas = False
        self._columns = Static("score weak", id="columns")

    def compose(self) -> ComposeResult:
        yield Horizontal(self.filter, self._columns)
        yield self.list

    @property
    def in_use(self) -> bool:
        return self.screen.focused in (self.filter, self.list)

    def show(self, slot: int) -> None:
        self.list.show(
            None if self.shows_ideas else slot, self.filter.value, self.screen.focused is self.list
        )
        self.list.set_class(self.screen.focused is self.filter, "live")
        self._columns.display = self.size.width - 2 >= _FIGURES_FROM and not self.filter.has_focus
        shown, fitting = len(self.list.rows), len(self.list.fitting)
        count = f"{shown:,}" + (f" of {fitting:,}" if shown != fitting else "")
        place = f"{short_label(slot_label(slot))}: {self._session.puzzle.initials[slot]}… {count}"
        titles = [f"Candidates for {place}", f"Candidates {place}"]
        title = next((title for title in titles if len(title) + 4 <= self.size.width), place)
        title = f"Ideas: {count}" if self.shows_ideas else title
        hints = ["* theme" if self.shows_ideas else "d ideas", f"s sort: {self.list.order}"]
        subtitle = " · ".join([*hints, *["b steady"] * self._session.steady])
        if (title, subtitle) != self._titles:
            self._titles, (width, height) = (title, subtitle), self.outer_size
            self._edges = Region(-1, -1, width, 1), Region(-1, height - 2, width, 1)
            self.border_title, self.border_subtitle = Content(title), Content(subtitle)
            self._edges = ()

    def refresh(self, *regions: Region, **options: bool) -> Self:
        """A new title would have all of the panel drawn again, under the list."""
        return super().refresh(*(regions or self._edges), **options)
