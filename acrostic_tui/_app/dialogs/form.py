"""A few fields, and a function that makes something of them."""

import asyncio
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import ClassVar, Literal, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.suggester import Suggester
from textual.widgets import Button, Checkbox, Input, Static, TextArea

from acrostic_tui._app.background import Background, cause_of
from acrostic_tui._app.dialogs.base import Dialog, Result
from acrostic_tui._system.paths import completed
from acrostic_tui._system.text import printable

_Made = TypeVar("_Made")


@dataclass(frozen=True)
class Field:
    """A ticked box has the value "yes"."""

    label: str
    value: str = ""
    hint: str = ""
    kind: Literal["line", "path", "text", "box", "choice"] = "line"
    choices: Sequence[str] = ()


class TickBox(Checkbox):
    """Textual's checkbox draws an X either way, so this one leaves an empty box empty."""

    def render(self) -> Content:
        return Content("[x] " if self.value else "[ ] ") + self.label


class _Paths(Suggester):
    """Shows the rest of a file's name, which the right arrow takes."""

    async def get_suggestion(self, value: str) -> str | None:
        rest = await asyncio.to_thread(completed, value)
        return rest and printable(rest)


class _Choice(Static, can_focus=True):
    """One of a few words, all in view on one line."""

    DEFAULT_CSS = "_Choice:focus { background: $foreground 10%; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "move(-1)", show=False),
        Binding("right,space", "move(1)", show=False),
        Binding("enter", "screen.submit", show=False),
    ]

    def __init__(self, choices: Sequence[str], value: str) -> None:
        super().__init__()
        self._choices, self.value = choices, value

    def render(self) -> Content:
        return Content("".join(map(self._label, self._choices)))

    def action_move(self, step: int) -> None:
        self.value = self._choices[(self._choices.index(self.value) + step) % len(self._choices)]
        self.refresh()

    def on_click(self, event: events.Click) -> None:
        ends = accumulate(len(self._label(choice)) for choice in self._choices)
        clicked = (c for c, end in zip(self._choices, ends, strict=True) if event.x < end)
        self.value = next(clicked, self.value)
        self.refresh()

    def _label(self, choice: str) -> str:
        return f"({'•' if choice == self.value else ' '}) {choice}   "


class WorkingDialog(Dialog[Result]):
    """A dialog that stays open, with what was typed, until its job succeeds."""

    def __init__(self, title: str, keys: str) -> None:
        super().__init__(title, keys)
        self.abandoned = threading.Event()
        self.is_working = False
        self._background = Background(self, self._fail)

    def foot(self, actions: Mapping[str, str]) -> ComposeResult:
        """End the body with a line for news, a button for each labelled action, and Cancel."""
        yield Static(id="news")
        with Horizontal(classes="buttons"):
            for place, (label, action) in enumerate({**actions, "Cancel": "cancel"}.items()):
                button = Button(label, "default" if place else "primary", name=action, compact=True)
                button.active_effect_duration = 0  # or Enter is ignored just after a quick failure
                yield button

    async def on_button_pressed(self, event: Button.Pressed) -> None:
        await self.run_action(event.button.name or "")

    def work(self, job: Callable[[], Result], busy: str = "") -> None:
        """Close with the job's result. Esc drops that, so a `busy` job must change nothing."""
        self.work_then(job, lambda result: result, busy)

    def work_then(
        self, job: Callable[[], _Made], commit: Callable[[_Made], Result], busy: str = ""
    ) -> None:
        """A job with a `busy` message runs on a thread. Unless the dialog is cancelled meanwhile,
        `commit` then does what is to last, and gives the result. A failure of either is shown.
        """

        def conclude(outcome: Callable[[], _Made]) -> None:
            self.is_working = False
            try:
                self.finish(commit(outcome()))
            except Exception as error:  # What was typed must not be lost with the app.
                self._fail(cause_of(error))

        if self.is_working:
            return
        if busy:
            self.is_working = True
            self.say(busy)
            self._background.run(job, lambda made: conclude(lambda: made))
        else:
            conclude(job)

    def _fail(self, cause: str) -> None:
        self.is_working = False
        self.say(cause, trouble=True)

    def action_cancel(self) -> None:
        self.on_unmount()
        super().action_cancel()

    def say(self, text: str, trouble: bool = False) -> None:
        news = self.query_one("#news", Static)
        news.update(Content(printable(text)))
        news.set_classes("trouble" if trouble else "hint")

    def on_unmount(self) -> None:
        self.abandoned.set()
        self._background.cancel()


class Form(WorkingDialog[Result]):
    """A dialog of fields, whose values are passed to `submit` in order."""

    DEFAULT_CSS = """
    Form {
        & .field { height: 1; margin-top: 1; }
        & .field > Static { width: 16; }
        & .field > Input, & .field > _Choice { width: 1fr; }
        & .caption, & Checkbox, & #news { margin-top: 1; }
        & Checkbox:focus { text-style: reverse; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+s", "submit", "OK")]

    def __init__(
        self,
        title: str,
        fields: Sequence[Field],
        submit: Callable[..., Result],
        *,
        intro: str = "",
        busy: str = "",
    ) -> None:
        key = "Ctrl+S" if any(field.kind == "text" for field in fields) else "Enter"
        super().__init__(title, f"{'Tab next · ' if len(fields) > 1 else ''}{key} OK · Esc cancel")
        self._fields, self._submit, self._intro, self._busy = fields, submit, intro, busy
        self._values: list[Callable[[], str]] = []

    def body(self) -> ComposeResult:
        if self._intro:
            yield Static(Content(self._intro), classes="hint")
        for field in self._fields:
            yield from self._compose_field(field)
        yield from self.foot({"OK": "submit"})

    @property
    def has_draft(self) -> bool:
        return any(v() != field.value for v, field in zip(self._values, self._fields, strict=False))

    def on_input_submitted(self) -> None:
        self.action_submit()

    def action_submit(self) -> None:
        values = [value() for value in self._values]
        self.work(lambda: self._submit(*values), self._busy)

    def _compose_field(self, field: Field) -> ComposeResult:
        if field.kind in ("line", "path"):
            line = Input(printable(field.value), placeholder=field.hint, compact=True)
            if field.kind == "path":
                line.suggester = _Paths(use_cache=False, case_sensitive=True)
            self._values.append(lambda: line.value)
            yield Horizontal(Static(Content(field.label)), line, classes="field")
        elif field.kind == "choice":
            choice = _Choice(field.choices, field.value)
            self._values.append(lambda: choice.value)
            yield Horizontal(Static(Content(field.label)), choice, classes="field")
        elif field.kind == "text":
            text = TextArea(printable(field.value), placeholder=Content(field.hint), compact=True)
            text.styles.height = 6 // sum(other.kind == "text" for other in self._fields)
            text.move_cursor(text.document.end)
            self._values.append(lambda: text.text)
            yield Static(Content(field.label), classes="caption")
            yield text
        else:
            box = TickBox(Content(field.label), bool(field.value), compact=True)
            self._values.append(lambda: "yes" if box.value else "")
            yield box
