"""The start screen: paste a quote, try an example, or reopen a puzzle."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from os.path import exists
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.screen import Screen
from textual.widgets import Button, Footer, Static, TextArea

from acrostic_tui._app.book.editor import Edited, QuoteEditor
from acrostic_tui._app.book.screen import BookScreen
from acrostic_tui._app.dialogs.audience import audience_form
from acrostic_tui._app.dialogs.booklet import booklet_form
from acrostic_tui._app.dialogs.form import Field, Form
from acrostic_tui._app.passage_form import PassageForm
from acrostic_tui._app.puzzle_list import PuzzleList
from acrostic_tui._puzzle.document import Puzzle, Settings
from acrostic_tui._puzzle.passage import Passage, check_text
from acrostic_tui._store.opening import Opened, open_file, open_new
from acrostic_tui._store.recent import last_book, remember_book
from acrostic_tui._system.errors import BookError, InputError
from acrostic_tui._system.limits import MAX_QUOTE_LETTERS
from acrostic_tui._system.paths import typed_path, user_path
from acrostic_tui._system.text import one_line

_BANNER = (
    "[b $text-accent]Acrostic[/]  Begin with a quote and its credit, or a book. "
    "[dim]Ctrl+Q quits.[/]"
)
_PANGRAM_OPENING = "Only a fool would check that this sentence contains exactly"
_PANGRAM_SECONDS = 15


class StartScreen(Screen[Opened]):
    HELP = """\
A double acrostic needs a **quote**, and a **credit** whose letters are all in the quote. Each
letter of the credit begins one answer, and the answers use up the quote exactly.

- Paste the quote, **Tab** to the credit, and press **Enter**.
- **Tab** again reaches your puzzles and the examples. Type there to search them.
- **Ctrl+T** trims a quote that is too long. **Ctrl+O** opens a book, to find a quote in it;
  so does dropping its file here.
- **Ctrl+P** has the rest: a puzzle for children or a celebration, a booklet from your library, and
  a sentence that counts its own letters.
"""
    PALETTE: ClassVar = {
        "Audience, level of clues, and hints": "audience",
        "Make a booklet from your library": "booklet",
        "A self-counting pangram, which has all 26 letters": "pangram",
    }
    AUTO_FOCUS = "TextArea"
    DEFAULT_CSS = """
    StartScreen {
        align-horizontal: center;
        & > VerticalScroll { max-width: 110; scrollbar-size-vertical: 1; }
        & #banner { padding: 0 1; }
        & #buttons { height: 1; margin: 0 1; align-horizontal: right; }
        & #buttons > Button { margin-left: 2; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+o", "open", "Open a book or file"),
        Binding("f1", "app.help", "Help"),
    ]

    def __init__(self, set_up: Callable[[Puzzle], Puzzle], book: str | None = None) -> None:
        """`set_up` gives a puzzle the command line's options. A `book` is opened at once."""
        super().__init__()
        self._book, self._model = book, set_up(Puzzle("a", "a"))
        self._form = PassageForm(audience=self._model.settings.audience)

    @property
    def has_draft(self) -> bool:
        return self._form.has_draft

    def compose(self) -> ComposeResult:
        with VerticalScroll(can_focus=False):
            yield Static(_BANNER, id="banner")
            yield self._form
            yield PuzzleList()
            with Horizontal(id="buttons"):
                yield Button("Begin", "primary", compact=True)
        yield Footer(compact=True)

    def on_mount(self) -> None:
        if self._book:
            self._browse(self._book)

    def on_passage_form_trim_asked(self, event: PassageForm.TrimAsked) -> None:
        def begin(edited: Edited | None) -> None:
            if edited:
                self._begin(replace(self._new(edited.passage), origin=edited.origin))

        self.app.push_screen(QuoteEditor(self._new(event.passage)), begin)

    def _browse(self, name: str) -> None:
        remember_book(user_path(name))
        book = BookScreen(name, self._model)
        self.app.push_screen(book, lambda puzzle: self._begin(puzzle, book.is_to_be_played))

    def _new(self, passage: Passage) -> Puzzle:
        return replace(self._model, quote=passage.quote, credit=passage.credit)

    def _begin(self, puzzle: Puzzle | None, is_to_be_played: bool = False) -> None:
        if puzzle:
            self._go_on(replace(open_new(puzzle), is_to_be_played=is_to_be_played))

    def on_text_area_changed(self, event: TextArea.Changed) -> None:
        """A file that is dropped on a terminal arrives as its full path."""
        name = typed_path(event.text_area.text)
        if (path := user_path(name)).is_absolute() and path.suffix and exists(path):
            event.text_area.clear()
            self._open(partial(_read, name))

    def _go_on(self, opened: Opened | str | None) -> None:
        if isinstance(opened, str):
            self._browse(opened)
        elif opened and self.is_active:  # A double click chooses twice.
            self.dismiss(opened)

    def action_audience(self) -> None:
        def use(settings: Settings | None) -> None:
            if settings:
                self._model = replace(self._model, settings=settings)
                self._form.suit(settings.audience)

        self.app.push_screen(audience_form(self._model.settings), use)

    def action_booklet(self) -> None:
        self.app.push_screen(
            booklet_form(), lambda news: self.notify(news, markup=False) if news else None
        )

    def on_button_pressed(self) -> None:
        self._form.action_submit()

    def on_passage_form_submitted(self, event: PassageForm.Submitted) -> None:
        self._begin(self._new(event.passage))

    def on_puzzle_list_chosen(self, event: PuzzleList.Chosen) -> None:
        self._open(event.puzzle.open)

    def action_open(self) -> None:
        field = Field(
            "File", last_book(), "a book, a quote file, or a puzzle in any format", "path"
        )
        self.app.push_screen(Form("Open", [field], _read), self._go_on)

    def action_pangram(self) -> None:
        from solver import find_pangram

        def make(opening: str) -> str:
            check_text("opening", opening := one_line(opening), MAX_QUOTE_LETTERS // 2)
            stop = form.abandoned.is_set
            if found := find_pangram(opening, seconds=_PANGRAM_SECONDS, vary=True, stop=stop):
                return found.sentence
            raise InputError("No true sentence was found. Reword the opening a little.")

        def use(sentence: str | None) -> None:
            if sentence:
                self._form.fill_in(quote=sentence)

        intro = "The sentence will go on to count its own letters: … six 'a's, one 'b', and so on."
        fields = [Field("Opening words", _PANGRAM_OPENING)]
        form = Form("A self-counting pangram", fields, make, intro=intro, busy="Searching…")
        self.app.push_screen(form, use)

    def _open(self, opener: Callable[[], Opened | str]) -> None:
        try:
            self._go_on(opener())
        except InputError as error:
            self.notify(str(error), severity="error", markup=False)


def _read(typed: str) -> Opened | str:
    """Open a puzzle, or return the file's name if it is a book."""
    try:
        return open_file(name := typed_path(typed))
    except BookError:
        return name
