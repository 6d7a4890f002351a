"""The quote, its letters dimmed as pins use them, over its subject and its credit."""

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content, Span
from textual.widgets import Static

from acrostic_tui._app.rows import fit
from acrostic_tui._puzzle.document import NO_SUBJECT, Puzzle
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._subject.closeness import USUAL_STRENGTH
from solver import count_letters, letters_of


class QuotePanel(VerticalScroll, can_focus=False):
    DEFAULT_CSS = """
    QuotePanel {
        height: auto;
        padding: 0 1;
        scrollbar-size-vertical: 1;
    }
    """

    def __init__(self) -> None:
        super().__init__(classes="panel")
        self._text = Static()
        self._shown: object = None
        self._foot = self._quote = ""

    def compose(self) -> ComposeResult:
        yield self._text

    def show(self, puzzle: Puzzle, words: Vocabulary | None) -> None:
        if self._shown != (shown := (puzzle.quote, puzzle.credit, puzzle.pins)):
            self._shown = shown
            self._show_quote(puzzle)
        keywords = words.subject.keywords if words and words.subject else ()
        subject = puzzle.settings.subject or ", ".join(keywords) or ("the quote" if words else "…")
        if puzzle.settings.strength != USUAL_STRENGTH and subject != NO_SUBJECT:
            subject += f" ({puzzle.settings.strength})"
        width = self.size.width - 2
        left = fit(
            f"a subject: {subject}", max(width - cell_len(puzzle.credit) - 4, width // 2)
        ).rstrip()
        right = fit(puzzle.credit, width - cell_len(left) - 4).rstrip()
        rule = "─" * (width - cell_len(left) - cell_len(right) - 2)
        foot = Content.assemble(left, (f" {rule} ", "$foreground 30%"), (right, "italic"))
        if foot.plain != self._foot:
            self._foot, self.border_subtitle = foot.plain, foot

    def _show_quote(self, puzzle: Puzzle) -> None:
        used, spans = count_letters("".join(puzzle.pins.values())), []
        for place, character in enumerate(puzzle.quote if puzzle.pins else ""):
            if (letters := letters_of(character)) and all(used[letter] > 0 for letter in letters):
                used.subtract(letters)
                spans.append(Span(place, place + 1, "$foreground 40%"))
        is_new, self._quote = puzzle.quote != self._quote, puzzle.quote
        self._text.update(Content(puzzle.quote, spans).simplify(), layout=is_new)
        count, answers = len(letters_of(puzzle.quote)), len(puzzle.initials)
        self.border_title = (
            f"Quote · {count} letters · {answers} answers · mean {puzzle.mean_length:.1f}"
        )
