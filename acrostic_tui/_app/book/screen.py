"""A book's passages, the best first, as they are found."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.timer import Timer
from textual.widgets import Footer, Input, Static

from acrostic_tui._app.background import Background
from acrostic_tui._app.book.editor import Edited, QuoteEditor
from acrostic_tui._app.book.words import marked_words
from acrostic_tui._app.dialogs.form import Field, Form
from acrostic_tui._app.rows import Cell, RowList, fit
from acrostic_tui._books.draft import Draft
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.passage import make_passage
from acrostic_tui._puzzle.wording import count_squares
from acrostic_tui._system.messages import counted
from acrostic_tui._system.text import file_name, one_line
from acrostic_tui._work import browsing
from acrostic_tui._work.attempt import Attempt
from acrostic_tui._work.browsing import Browser, News
from solver import letters_of

_AHEAD = 20  # passages found beyond the highlighted one
_TYPING_SECONDS = 0.35


class _Passages(RowList, can_focus=False):
    found: Sequence[Attempt] = ()

    def cells(self, index: int, width: int) -> list[Cell]:
        place = self.found[index].puzzle.origin.place.rpartition(", ")[2]
        note = f" at {place:>3} " if place.endswith("%") else " "
        quote = "✗ " * (self.found[index].appraisal is None) + self.found[index].puzzle.quote
        return [(fit(quote, width - len(note)), ""), (note, "muted")]


class BookScreen(Screen[Puzzle | None]):
    """Closes with the puzzle to begin. `model` has the settings for it."""

    HELP = """\
The passages that stand alone and fill best come first. Each has the form of the credit that suits
it. Words in braces are cut to make it fit.

- **↑ ↓** move, and more passages are found as you go. **Enter** begins the puzzle.
- **Ctrl+O** also drafts its clues, and opens it in your browser.
- Type to search by meaning and by word: `the river at night`. A passage's own words go straight
  to it. If it will not do as it stands, it has a ✗, and **Enter** opens it in the quote editor.
- **Ctrl+T** opens the quote editor first. **Ctrl+R** corrects the author and title.
"""
    AUTO_FOCUS = "Input"
    DEFAULT_CSS = """
    BookScreen {
        & > #status { height: 1; padding: 0 1; background: $panel; }
        & > #status { text-wrap: nowrap; text-overflow: ellipsis; }
        & > Input, & > Input:focus { padding: 0 1 !important; background: transparent; }
        & > _Passages, & > VerticalScroll {
            border: round $foreground 30%;
            border-title-color: $foreground;
            border-subtitle-color: $foreground;
            scrollbar-size-vertical: 1;
        }
        & > _Passages { height: 1fr; min-height: 5; border: round $primary; }
        & > #context { height: 36%; padding: 0 1; }
        & > #fill { height: 6; padding: 0 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "begin", "Begin", priority=True),
        Binding("ctrl+o", "play", "Play"),
        Binding("ctrl+t", "edit", "Edit quote"),
        Binding("ctrl+r", "credit", "Credit"),
        Binding("escape", "back", "Back"),
        Binding("f1", "app.help", "Help"),
        Binding("up", "steer(-1)", show=False),
        Binding("down", "steer(1)", show=False),
        Binding("pageup", "steer(-8)", show=False),
        Binding("pagedown", "steer(8)", show=False),
    ]

    def __init__(self, name: str, model: Puzzle) -> None:
        super().__init__()
        self._browser, self._background = Browser(name, model), Background(self, self._fail)
        self._search = Input(
            placeholder="Search: a subject, or the words of a passage", compact=True
        )
        self._list, self._status = _Passages(classes="live"), Static(id="status")
        self._around, self._fill = Static(), Static()
        self._typing: Timer | None = None
        self._credit, self._told = file_name(Path(name).name), set[str]()
        self._is_busy = self._is_at_end = self.is_to_be_played = False

    def compose(self) -> ComposeResult:
        yield from (self._status, self._search, self._list)
        yield VerticalScroll(self._around, id="context", can_focus=False)
        yield VerticalScroll(self._fill, id="fill", can_focus=False)
        yield Footer(compact=True, show_command_palette=False)

    def on_mount(self) -> None:
        self._say("Opening")
        self.call_after_refresh(self._start)

    def on_unmount(self) -> None:
        self._background.cancel()

    def on_input_changed(self) -> None:
        self._background.cancel()
        self._clear()
        if self._typing:
            self._typing.stop()
        self._typing = self.set_timer(_TYPING_SECONDS, self._start)

    def on_row_list_moved(self) -> None:
        self._show()
        self._find_more()

    def on_row_list_chosen(self) -> None:
        self.action_begin()

    def action_steer(self, step: int) -> None:
        self._list.action_move(step)

    def action_back(self) -> None:
        if self._search.value:
            self._search.value = ""
        else:
            self._leave(None)

    def action_begin(self) -> None:
        if (made := self._highlighted) and made.appraisal:
            self._leave(made.puzzle)
        else:
            self.action_edit()

    def action_play(self) -> None:
        self.is_to_be_played = bool(self._highlighted and self._highlighted.appraisal)
        self.action_begin()

    def action_edit(self) -> None:
        def begin(edited: Edited | None) -> None:
            if made and edited:
                puzzle, _ = edits.with_passage(made.puzzle, edited.passage)
                self._leave(replace(puzzle, origin=edited.origin))

        if made := self._highlighted:
            self.app.push_screen(QuoteEditor(made.puzzle), begin)

    def action_credit(self) -> None:
        def use(credit: str | None) -> None:
            if credit:
                self._browser.credit = credit
                self._start()

        field = Field("Credit", self._browser.credit, "Author, Title")
        intro = "Give the author and title in full. Each passage gets the form that suits it."
        form = Form(
            "The book", [field], lambda credit: make_passage("a", credit).credit, intro=intro
        )
        self.app.push_screen(form, use)

    @property
    def _highlighted(self) -> Attempt | None:
        return self._list.found[self._list.cursor] if self._list.found else None

    def _leave(self, puzzle: Puzzle | None) -> None:
        if self.is_active:
            self._background.cancel()
            self.dismiss(puzzle)

    def _clear(self) -> None:
        self._list.found, self._list.empty_text = (), ""
        self._is_busy, self._is_at_end = True, False
        self._list.set_count(0)
        self._show()

    def _start(self) -> None:
        self._clear()
        self._background.stream(
            partial(self._browser.search, self._search.value, _AHEAD), self._hear
        )

    def _find_more(self) -> None:
        if (
            self._list.found
            and not (self._is_busy or self._is_at_end)
            and self._list.visible_range.stop + 3 > self._list.count
        ):
            self._is_busy = True
            self._background.stream(partial(self._browser.more, _AHEAD), self._hear)

    def _hear(self, news: News) -> None:
        match news:
            case browsing.Opened(credit, warnings):
                self._credit = credit or self._credit
                if new := [warning for warning in warnings if warning not in self._told]:
                    self._told.update(new)
                    self.notify("\n".join(new), severity="warning", timeout=8, markup=False)
                if not credit:
                    self._fail("The book names no author or title. Ctrl+R gives them.")
                    self.action_credit()
            case browsing.Progress(doing):
                self._say(doing)
            case Attempt():
                self._list.found = (*self._list.found, news)
                self._list.set_count(len(self._list.found))
                self._say("Searching")
                if len(self._list.found) == 1:
                    self._show()
            case browsing.Paused(is_at_end):
                self._is_busy, self._is_at_end = False, is_at_end
                self._say("All found" if is_at_end else "Ready", "$text-success")
                self._find_more()

    def _fail(self, cause: str) -> None:
        self._say("No passages", "$text-error")
        self._around.update(Content.styled(one_line(cause), "$text-error"))

    def _say(self, doing: str, look: str = "$text-warning") -> None:
        found = f" · {counted(self._list.count, 'passage')}" * bool(self._list.count)
        self._status.update(Content.assemble((doing, f"bold {look}"), found, f" · {self._credit}"))

    def _show(self) -> None:
        context, fill = self.query_one("#context"), self.query_one("#fill")
        if (made := self._highlighted) is None:
            context.border_title = context.border_subtitle = fill.border_title = ""
            self._around.update("")
            self._fill.update("")
            return
        puzzle, appraisal = made.puzzle, made.appraisal
        draft = Draft.of(puzzle.quote, puzzle.origin)
        room = context.size.width * context.size.height * 0.85 - len(puzzle.origin.uncut)
        margin = max(int(room / 12), 2)  # words, on either side
        places = range(
            max(draft.reach.start - margin, 0),
            min(draft.reach.stop + margin, len(draft.prose.words)),
        )
        self._around.update(marked_words(draft, places))
        context.border_title = Content(puzzle.origin.place)
        context.border_subtitle = Content(puzzle.credit)
        sizes = f"{len(letters_of(puzzle.quote))} letters · {count_squares(puzzle.quote)} squares"
        if appraisal is None:
            fill.border_title = sizes
            reason = Content.styled(f"{made.reason} ", "$text-warning")
            self._fill.update(reason + "Enter opens it in the quote editor.")
            return
        fill.border_title = f"{sizes} · mean score {appraisal.mean:.0f}"
        answers = zip(puzzle.answers, appraisal.on_subject, strict=True)
        self._fill.update(
            Content(", ").join(Content.styled(a, "$text-success" * is_apt) for a, is_apt in answers)
        )
