"""The quote and credit being entered, with a live check of how they suit each other."""

from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Input, OptionList, Static, TextArea

from acrostic_tui._app.dialogs.base import Dialog
from acrostic_tui._dictionary.audience import Audience
from acrostic_tui._puzzle import advice
from acrostic_tui._puzzle.passage import CREDIT_DASH, Passage, make_passage
from acrostic_tui._puzzle.wording import count_squares
from acrostic_tui._readers.quote import Reading, read_quote
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.messages import counted
from acrostic_tui._system.text import excerpt, one_line
from solver import count_letters, letters_of, missing_from_quote

_MOST_VARIANTS = 4


class PassageForm(Vertical):
    DEFAULT_CSS = """
    PassageForm {
        height: auto;
        & > TextArea, & > Input {
            border: round $foreground 30%;
            border-title-color: $foreground;
            background: transparent;
            padding: 0 1;
            &:focus { border: round $primary; background-tint: transparent; }
        }
        & > TextArea { height: 30vh; min-height: 5; max-height: 12; scrollbar-size-vertical: 1; }
        & > Static { padding: 0 1; }
        & > OptionList { margin: 0 1; background: transparent; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "submit", "Begin"),
        Binding("ctrl+t", "trim", "Trim"),
    ]

    @dataclass
    class TrimAsked(Message):
        passage: Passage

    @dataclass
    class Submitted(Message):
        passage: Passage

    def __init__(
        self, quote: str = "", credit: str = "", audience: Audience = Audience.GENERAL
    ) -> None:
        super().__init__()
        self._audience = audience
        hint = "Paste or type the quote. Its credit may follow, after a blank line."
        self.quote = TextArea(quote, placeholder=hint, highlight_cursor_line=False)
        self.credit = Input(credit, placeholder="Author, Title", select_on_focus=False)
        self._check, self._choices = Static(), OptionList(compact=True)
        self._variants: list[str] = []
        self._given = quote, credit
        self._pasted_credit = ""

    @property
    def has_draft(self) -> bool:
        return (self.quote.text, self.credit.value) != self._given

    def compose(self) -> ComposeResult:
        self.credit.border_title = "Credit"
        yield from (self.quote, self.credit, self._check, self._choices)

    def on_mount(self) -> None:
        self._review()

    def on_text_area_changed(self) -> None:
        self._review()

    def on_input_changed(self) -> None:
        self._review()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        self.action_submit()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self.fill_in(credit=self._variants[event.option_index])

    def fill_in(self, quote: str = "", credit: str = "") -> None:
        """Replace either part, keeping the other even if they were pasted together."""
        old_quote, old_credit = self._parts()
        self.quote.replace(quote or old_quote, (0, 0), self.quote.document.end)
        self.quote.move_cursor((0, 0))
        self.credit.value = credit or one_line(old_credit).lstrip("-–— ")
        self.screen.set_focus(self.credit)

    def suit(self, audience: Audience) -> None:
        self._audience = audience
        self._review()

    def action_submit(self) -> None:
        try:
            passage = make_passage(*self._parts())
            advice.require_fit(passage, audience=self._audience)
        except InputError as error:
            self.notify(str(error), severity="error", markup=False)
        else:
            self.post_message(self.Submitted(passage))

    def action_trim(self) -> None:
        try:
            self.post_message(self.TrimAsked(make_passage(*self._parts())))
        except InputError as error:
            self.notify(str(error), severity="error", markup=False)

    def _parts(self) -> tuple[str, str]:
        """A credit pasted with the quote stays out of it, even once another is typed."""
        quote, credit = self.quote.text, self.credit.value
        if quote == self._given[0]:
            return quote, credit  # the puzzle's own, which has been read already
        if (reading := self._split()) is None:
            return _read(quote).quote, credit
        if not credit.strip():
            self._pasted_credit = reading.credit
            return reading.quote, reading.credit
        is_dashed = CREDIT_DASH.match(quote.strip().rpartition("\n")[2])
        is_credit = is_dashed or reading.note or letters_of(reading.credit) in letters_of(credit)
        return (
            reading.quote if is_credit or reading.credit == self._pasted_credit else quote
        ), credit

    def _split(self) -> Reading | None:
        """Return the text box as a quote file, if it has a credit."""
        return reading if (reading := _read(self.quote.text)).credit else None

    def _reading(self, quote: str) -> str | None:
        """Return how a paste was read, or what became of its credit when there is another."""
        if self.quote.text == self._given[0]:
            return None
        if (parts := self._split()) is None or not self.credit.value.strip():
            return _read(self.quote.text).note
        if quote == self.quote.text:
            return f"{excerpt(parts[1])} counts as part of the quote. Delete it if it is a credit."
        return f"{excerpt(parts[1])} is left out of the quote, as the credit that came with it."

    def _review(self) -> None:
        quote, credit = self._parts()
        letters = count_letters(quote)
        vowels = f" · {advice.vowel_share(letters):.0%} vowels" if letters else ""
        self.quote.border_title = f"Quote · {letters.total()} letters{vowels}"
        lines, self._variants = [], []
        try:
            passage = (
                make_passage(quote, credit if credit.strip() else "A") if quote.strip() else None
            )
        except InputError as error:
            lines, passage = [(f"✗ {error}", "$text-error")], None
        if passage and credit.strip():
            lines = _verdict(passage, self._audience)
            self._variants = advice.credit_variants(passage, self._audience)
        elif passage:
            lines = [("Now give the credit: the author, the title, or both.", "$text-muted")]
        if reading := self._reading(quote):
            lines.insert(1, (f"! {reading}", "$text-warning"))
        lines[1:1] = [
            (f"! {notice}", "$text-warning") for notice in advice.passage_notices(quote, credit)
        ]
        pasted = passage.credit if passage and credit.strip() else ""
        self.credit.placeholder = pasted or "Author, Title"
        del self._variants[_MOST_VARIANTS:]
        if self._variants:
            lines.append(("These credits would suit it (Tab, then Enter):", ""))
        self._check.update(Content("\n").join(Content.styled(*line) for line in lines))
        self._choices.display = bool(self._variants)
        self._choices.set_options(
            Content(f"  {v} · {_shape(Passage(quote, v))}") for v in self._variants
        )
        self._choices.highlighted = 0 if self._variants else None


class PassageDialog(Dialog[PassageForm.Submitted | PassageForm.TrimAsked]):
    """The dialog for changing the quote or credit of a puzzle in progress."""

    DEFAULT_CSS = "PassageDialog PassageForm > * { background: transparent; }"

    def __init__(self, quote: str, credit: str, audience: Audience) -> None:
        super().__init__(
            "Edit the quote and credit", "Tab next · Ctrl+S apply · Ctrl+T trim · Esc cancel"
        )
        self._form = PassageForm(quote, credit, audience)

    def body(self) -> ComposeResult:
        yield self._form

    @property
    def has_draft(self) -> bool:
        return self._form.has_draft

    def on_passage_form_submitted(self, event: PassageForm.Submitted) -> None:
        event.stop()
        self.finish(event)

    def on_passage_form_trim_asked(self, event: PassageForm.TrimAsked) -> None:
        event.stop()
        self.finish(event)


@lru_cache(maxsize=2)
def _read(text: str) -> Reading:
    try:
        return read_quote(text, has_credit=False)
    except InputError as error:
        return Reading(text, "", str(error))


def _verdict(passage: Passage, audience: Audience) -> list[tuple[str, str]]:
    if missing := missing_from_quote(*passage):
        return [(f"✗ {missing} {advice.supply_advice(passage, audience)}", "$text-error")]
    warnings = [
        (f"! {warning}", "$text-warning") for warning in advice.craft_warnings(passage, audience)
    ]
    if count_squares(passage.quote) > advice.MOST_SQUARES and audience is Audience.GENERAL:
        warnings.insert(0, ("✂ It is too long for a newspaper. Ctrl+T offers trims.", "bold"))
    return [(f"✓ The credit fits: {_shape(passage)}.", "$text-success"), *warnings]


def _shape(passage: Passage) -> str:
    answers = counted(len(letters_of(passage.credit)), "answer")
    return f"{answers}, mean length {advice.mean_length(passage):.1f}"
