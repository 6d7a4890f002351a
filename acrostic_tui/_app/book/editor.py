"""The quote editor: strike and restore words, and see at once whether the quote will do."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Footer, Input, Static

from acrostic_tui._app.background import Background, Stop
from acrostic_tui._app.book.words import WordsPane
from acrostic_tui._app.rows import Cell, RowList, fit
from acrostic_tui._books.draft import Draft
from acrostic_tui._books.shape import Shape
from acrostic_tui._puzzle import advice, edits
from acrostic_tui._puzzle.document import Origin, Puzzle
from acrostic_tui._puzzle.passage import Passage, make_passage
from acrostic_tui._puzzle.wording import count_squares
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.messages import counted
from acrostic_tui._system.text import one_line
from acrostic_tui._work import filling
from acrostic_tui._work.filling import Aim
from acrostic_tui._work.trimming import trims_that_fill, why_no_trim
from acrostic_tui._work.vocabulary import load_vocabulary
from solver import Budget, Status, count_letters, letters_of, name_letters

_MOST_TRIMS = 8
_TO_CHECK = Budget(give_up=2, improve=0)
_VERDICTS = {
    Status.FILLED: ("✓ Fills", "$text-success"),
    Status.IMPOSSIBLE: ("✗ Cannot be filled", "$text-error"),
}


class Edited(NamedTuple):
    passage: Passage
    origin: Origin


class _Trims(RowList):
    drafts: Sequence[Draft] = ()

    def cells(self, index: int, width: int) -> list[Cell]:
        quote = self.drafts[index].quote
        return [(f"{count_squares(quote):>3} ", "muted"), (fit(quote, width - 4), "")]


class QuoteEditor(Screen[Edited | None]):
    """The screen for trimming a quote. Fills are tried under the settings of `puzzle`."""

    HELP = """\
The bold words are the quote. Those in braces are cut, and the dim ones lie outside the passage.

- **Space** or a click strikes a word, or restores it. **s** does that to a whole sentence.
- **[** and **]** extend the quote into the sentence before, or after.
- If the credit lacks a letter, the words that would supply it are underlined.
- **Tab** reaches the credit, and the trims that fit and fill. **Ctrl+Z** undoes.
- **Enter** uses the quote, with its ellipses and brackets as shown.
"""
    DEFAULT_CSS = """
    QuoteEditor {
        & > #counts { height: auto; padding: 0 1; background: $panel; }
        & > .panel, & > .panel:focus {
            border: round $foreground 30%;
            border-title-color: $foreground;
            background: transparent;
            background-tint: transparent;
            padding: 0 1;
        }
        & > .panel:focus { border: round $primary; }
        & > WordsPane { height: 1fr; min-height: 5; }
        & > #printed { height: auto; max-height: 6; }
        & > _Trims, & > _Trims:focus { height: 25%; max-height: 10; }
        & > _Trims.panel, & > _Trims.panel:focus { padding: 0; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "use", "Use", priority=True),
        Binding("escape", "cancel", "Cancel"),
        Binding("u,ctrl+z", "undo", show=False),
        Binding("f1,question_mark", "app.help", "Help"),
    ]

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__()
        self._puzzle, self._drafts = puzzle, [Draft.of(puzzle.quote, puzzle.origin)]
        self._words, self._trims = WordsPane(self._drafts[0]), _Trims(classes="panel")
        self._credit = Input(puzzle.credit, select_on_focus=False, classes="panel")
        self._counts, self._printed = Static(id="counts"), Static(id="printed", classes="panel")
        self._checks, self._trimming = Background(self, self._say), Background(self, self._no_trim)
        self._trimmed_for: object = None

    @property
    def has_draft(self) -> bool:
        return self._drafts[-1] != self._drafts[0] or self._credit.value != self._puzzle.credit

    def compose(self) -> ComposeResult:
        self._words.add_class("panel").border_title = Content(
            self._puzzle.origin.place or "Passage"
        )
        self._printed.border_title, self._credit.border_title = "As printed", "Credit"
        self._trims.border_title = "Trims that fit and fill, with their squares"
        yield from (self._counts, self._words, self._printed, self._trims, self._credit)
        yield Footer(compact=True, show_command_palette=False)

    def on_mount(self) -> None:
        self._review()
        is_long = count_squares(self._puzzle.quote) > advice.MOST_SQUARES
        self.set_focus(self._trims if is_long else self._words)

    def on_unmount(self) -> None:
        self._checks.cancel()
        self._trimming.cancel()

    def on_words_pane_changed(self, event: WordsPane.Changed) -> None:
        self._adopt(event.draft)

    def on_input_changed(self) -> None:
        self._review()

    def on_row_list_moved(self) -> None:
        if self._trims.has_focus and self._trims.drafts:
            self._adopt(self._trims.drafts[self._trims.cursor])

    def on_descendant_focus(self) -> None:
        self.on_row_list_moved()

    def action_undo(self) -> None:
        if len(self._drafts) > 1:
            self._drafts.pop()
            self._review()

    def action_cancel(self) -> None:
        if self.is_active:
            self.dismiss(None)

    def action_use(self) -> None:
        try:
            advice.require_fit(passage := make_passage(self._quote, self._credit.value))
        except InputError as error:
            self.notify(str(error), severity="error", markup=False)
        else:
            if self.is_active:
                self.dismiss(Edited(passage, self._drafts[-1].origin))

    @property
    def _quote(self) -> str:
        """The quote keeps its own punctuation exactly, until a word changes."""
        return self._puzzle.quote if self._drafts[-1] == self._drafts[0] else self._drafts[-1].quote

    def _adopt(self, draft: Draft) -> None:
        if draft != self._drafts[-1]:
            self._drafts.append(draft)
            self._review()

    def _review(self) -> None:
        quote, credit = self._quote, one_line(self._credit.value)
        missing = count_letters(credit) - count_letters(quote)
        self._words.show(self._drafts[-1], "".join(missing))
        self._printed.update(Content(quote))
        self._checks.cancel()
        if not (letters_of(quote) and letters_of(credit)):
            self._say(f"There is no {'credit' if letters_of(quote) else 'quote'}")
        elif missing:
            self._say(f"✗ Lacks {name_letters(missing)}")
        else:
            self._say("Trying…", "$text-muted")
            trial = edits.with_passage(self._puzzle, Passage(quote, credit))[0]
            self._checks.stream(partial(_check, trial), lambda verdict: self._say(*verdict))
        about = self._drafts[-1].reach, letters_of(credit)
        if letters_of(credit) and self._trimmed_for != about:
            self._trimmed_for = about
            self._offer_trims(credit)

    def _say(self, verdict: str, look: str = "$text-error") -> None:
        letters, answers = (len(letters_of(text)) for text in (self._quote, self._credit.value))
        squares, most = count_squares(self._quote), advice.MOST_SQUARES
        self._counts.update(
            Content.assemble(
                (verdict, f"bold {look}"),
                f" · {letters} letters · ",
                (
                    f"{squares} of {most} squares{': too long' * (squares > most)}",
                    "bold $text-warning" if squares > most else "",
                ),
                f" · {counted(answers, 'answer')}, mean {letters / max(answers, 1):.1f}",
            )
        )

    def _offer_trims(self, credit: str) -> None:
        draft = self._drafts[-1]
        self._trims.display = count_squares(draft.prose.written(draft.reach)) > advice.MOST_SQUARES
        self._trims.drafts, self._trims.empty_text = (), "Looking…"
        self._trims.set_count(0)
        if self._trims.display:
            self._trimming.stream(
                partial(_trims_of, draft, replace(self._puzzle, credit=credit)), self._add_trim
            )

    def _add_trim(self, draft: Draft) -> None:
        self._trims.drafts = (*self._trims.drafts, draft)
        self._trims.set_count(len(self._trims.drafts))
        self.on_row_list_moved()

    def _no_trim(self, cause: str) -> None:
        self._trims.empty_text = "None. Tab goes to the words, to cut them yourself."
        self._trims.refresh()
        if self._trims.has_focus:
            self.notify(cause, severity="warning", timeout=10, markup=False)


def _check(puzzle: Puzzle, stop: Stop) -> Iterator[tuple[str, str]]:
    words = load_vocabulary(puzzle)
    status = filling.fill(puzzle, words, _TO_CHECK, Aim.KEEP, steady=True, stop=stop).status
    if status is not Status.FILLED and puzzle.pins:
        bare = replace(puzzle, pins={}, suggestions={})
        if filling.fill(bare, words, _TO_CHECK, stop=stop).status is Status.FILLED:
            yield "Fills without the pins", "$text-warning"
            return
    yield _VERDICTS.get(status, ("No fill found", "$text-warning"))


def _trims_of(draft: Draft, puzzle: Puzzle, stop: Stop) -> Iterator[Draft]:
    prose, shape = draft.prose.part(draft.reach), Shape.for_any_credit()
    trims = trims_that_fill(prose, puzzle, load_vocabulary(puzzle), shape, _TO_CHECK, stop)
    trimmed = None
    for trimmed in islice(trims, _MOST_TRIMS):
        yield replace(draft, kept=frozenset(draft.reach[place] for place in trimmed.kept))
    if trimmed is None and not stop():
        raise InputError(why_no_trim(prose, puzzle.credit, shape))
