"""The start screen: paste a quote, try an example, or reopen a puzzle."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Button, Footer, OptionList, Static

from acrostic_tui._app.dialogs.form import Field, Form
from acrostic_tui._app.passage_form import PassageForm
from acrostic_tui._puzzle.passage import check_text
from acrostic_tui._store.examples import EXAMPLES
from acrostic_tui._store.opening import Opened, open_file, open_new
from acrostic_tui._store.recent import recent_puzzles
from acrostic_tui._text.decoding import file_name, one_line
from acrostic_tui._text.errors import InputError
from acrostic_tui._text.limits import MAX_QUOTE_LETTERS
from solver import letters_of

_BANNER = "[b $text-accent]Acrostic[/]  Begin with a quote and its credit. [dim]Ctrl+Q quits.[/]"
_PANGRAM_OPENING = "Only a fool would check that this sentence contains exactly"
_PANGRAM_SECONDS = 15


class StartScreen(Screen[Opened]):
    HELP = """\
A double acrostic needs a **quote**, and a **credit** whose letters are all in the quote. Each
letter of the credit begins one answer, and the answers use up the quote exactly.

- Paste the quote, **Tab** to the credit, and press **Enter**.
- **Tab** again reaches the examples and your recent puzzles; **Ctrl+O** opens any file.
- **Ctrl+G** makes a sentence that counts its own letters. It has all 26, so it suits credits
  that other quotes cannot supply.
"""
    AUTO_FOCUS = "TextArea"
    DEFAULT_CSS = """
    StartScreen {
        align-horizontal: center;
        & > VerticalScroll { max-width: 110; scrollbar-size-vertical: 1; }
        & #banner { padding: 0 1; }
        & #buttons { height: 1; margin: 0 1; align-horizontal: right; }
        & #buttons > Button { margin-left: 2; }
        & #shelf {
            height: auto;
            max-height: 20;
            padding: 0 1;
            border: round $foreground 30%;
            border-title-color: $foreground;
            background: transparent;
            text-wrap: nowrap;
            text-overflow: ellipsis;
            &:focus { border: round $primary; background-tint: transparent; }
        }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+o", "open", "Open a file"),
        Binding("ctrl+g", "pangram", "Pangram"),
        Binding("f1", "app.help", "Help"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._form = PassageForm()
        self._shelf: list[tuple[str, str, Callable[[], Opened]]] = [
            (file_name(path.stem), file_name(path.parent), partial(open_file, str(path)))
            for path in recent_puzzles()
        ]
        self._shelf += [
            (
                example.credit,
                f"example, {len(letters_of(example.quote))} letters",
                partial(open_new, example),
            )
            for example in EXAMPLES
        ]

    @property
    def has_draft(self) -> bool:
        return self._form.has_draft

    def compose(self) -> ComposeResult:
        with VerticalScroll(can_focus=False):
            yield Static(
                _BANNER,
                id="banner",
            )
            yield self._form
            rows = (Content.assemble(name, (f"  {note}", "dim")) for name, note, _ in self._shelf)
            shelf = OptionList(*rows, id="shelf")
            has_recent = len(self._shelf) > len(EXAMPLES)
            shelf.border_title = f"Or {'reopen a puzzle, or ' * has_recent}try an example"
            yield shelf
            with Horizontal(id="buttons"):
                yield Button("Begin", "primary", compact=True)
        yield Footer(compact=True, show_command_palette=False)

    def on_button_pressed(self) -> None:
        self._form.action_submit()

    def on_passage_form_submitted(self, event: PassageForm.Submitted) -> None:
        self._open(partial(open_new, event.passage))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._open(self._shelf[event.option_index][2])

    def action_open(self) -> None:
        def read(name: str) -> Opened:
            return open_file(name.strip() if name.strip() != "-" else "./-")

        field = Field("File", hint="a quote file, or a saved .acrostic puzzle")
        self.app.push_screen(Form("Open", [field], read), self._leave)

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

    def _leave(self, opened: Opened | None) -> None:
        if opened and self.is_active:  # a double click chooses twice
            self.dismiss(opened)

    def _open(self, opener: Callable[[], Opened]) -> None:
        try:
            opened = opener()
        except InputError as error:
            self.notify(str(error), severity="error", markup=False)
        else:
            self._leave(opened)
