"""The quote, its letters dimmed as pins use them."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content, Span
from textual.widgets import Static

from acrostic_tui._puzzle.document import Puzzle
from solver import count_letters, letters_of


class QuotePanel(VerticalScroll, can_focus=False):
    DEFAULT_CSS = """
    QuotePanel {
        height: auto;
        padding: 0 1;
        scrollbar-size-vertical: 1;
        border-subtitle-style: italic;
    }
    """

    def __init__(self) -> None:
        super().__init__(classes="panel")
        self._text = Static()
        self._shown: object = None

    def compose(self) -> ComposeResult:
        yield self._text

    def show(self, puzzle: Puzzle) -> None:
        if self._shown == (shown := (puzzle.quote, puzzle.credit, puzzle.pins)):
            return
        self._shown = shown
        used, spans = count_letters("".join(puzzle.pins.values())), []
        for place, character in enumerate(puzzle.quote if puzzle.pins else ""):
            if (letters := letters_of(character)) and all(used[letter] > 0 for letter in letters):
                used.subtract(letters)
                spans.append(Span(place, place + 1, "$foreground 40%"))
        self._text.update(Content(puzzle.quote, spans).simplify())
        count, answers = len(letters_of(puzzle.quote)), len(puzzle.initials)
        self.border_title = (
            f"Quote · {count} letters · {answers} answers · mean {puzzle.mean_length:.1f}"
        )
        self.border_subtitle = Content(puzzle.credit)
