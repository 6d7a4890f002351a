"""The application: which screen is up, and the session behind it."""

import asyncio
import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import Any, ClassVar

from textual.app import SystemCommand
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.screen import Screen
from textual.theme import Theme
from textual.widgets import Static

from acrostic_tui._app import clipboard
from acrostic_tui._app.bench import quote_actions
from acrostic_tui._app.bench.acting import Selection
from acrostic_tui._app.bench.commands import COMMANDS
from acrostic_tui._app.bench.screen import Bench
from acrostic_tui._app.clues import ClueScreen
from acrostic_tui._app.dialogs.export import ExportDialog
from acrostic_tui._app.dialogs.page import Page
from acrostic_tui._app.dialogs.question import Question
from acrostic_tui._app.grid.screen import GridScreen
from acrostic_tui._app.typeahead import TypeaheadApp
from acrostic_tui._dictionary.audience import Audience
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.advice import MOST_SQUARES, passage_notices
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.passage import Passage, digest
from acrostic_tui._puzzle.wording import count_squares
from acrostic_tui._store.opening import Opened
from acrostic_tui._store.recent import remember
from acrostic_tui._system.config import Config, remember_in_config
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.text import excerpt, file_name, one_line
from acrostic_tui._work.session import Session
from solver import Budget, missing_from_quote

_LEAVING = "leaving"
_LIVE = (Bench, ClueScreen, ExportDialog)  # the screens that follow the session
SetUp = Callable[[Puzzle], Puzzle]  # applies the command line's options to a puzzle


class AcrosticApp(TypeaheadApp):
    TITLE = "Acrostic"
    CSS = "ToastRack { margin-bottom: 3; } Toast { padding: 0 1; width: 60; max-width: 80%; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "interrupt", show=False, priority=True),
        Binding("f1", "help", "Help", show=False),
    ]

    def __init__(
        self,
        opened: Opened | None,
        set_up: SetUp,
        budget: Budget,
        config: Config,
        book: str | None = None,
    ) -> None:
        super().__init__()
        self.session = opened and Session(opened, self.call_later, self._show, budget)
        self.signal_number = 0  # of the signal that ended it
        self.animation_level = "none"
        self._gives_up_changes = False
        self._first, self._set_up, self._budget = opened, set_up, budget
        self._book = book
        self._one_frame = ExitStack()
        if config.theme in self.available_themes:
            self.theme = config.theme

    def on_mount(self) -> None:
        self._usual_theme = self.theme
        self.theme_changed_signal.subscribe(self, self._remember_theme)
        self.screen_change_signal.subscribe(self, self._follow_screen, immediate=True)
        if self._first and self.session:
            self._show_bench(self._first, self.session)
        else:
            self._start(self._book)

    def on_unmount(self) -> None:
        if self.session and not self.session.saver.is_closed:
            if not self._gives_up_changes:
                self.session.saver.rescue()
            self.session.close()

    def end_on(self, number: int) -> None:
        """Leave as a signal asks, with the terminal put back and the work saved."""
        self.signal_number = number
        self.exit()

    def key_arrived(self) -> None:
        if self.session:
            self.session.worker.right_of_way.claim()
        if isinstance(self.screen, (Bench, ClueScreen)):
            # Otherwise each widget that the key reaches in turn gets a frame of its own.
            self._one_frame.enter_context(self.batch_update())

    def key_handled(self) -> None:
        self._one_frame.close()
        if self.screen_stack:
            self.screen.check_idle()

    def keys_answered(self) -> None:
        if self.session:
            self.session.worker.right_of_way.release()

    def on_grid_screen_width_chosen(self, event: GridScreen.WidthChosen) -> None:
        if session := self.session:
            puzzle = edits.with_settings(session.puzzle, width=event.width)
            session.edit(puzzle, "changing the grid's width", run=True)

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        if isinstance(screen, Bench):
            for index, command in enumerate(COMMANDS):
                run = partial(screen.action_command, index)
                keys = f"  ({command.key_names})" if command.keys else ""
                yield SystemCommand(command.title + keys, "", run)
        for title, action in getattr(screen, "PALETTE", {}).items():
            yield SystemCommand(title, "", getattr(screen, f"action_{action}"))
        yield SystemCommand("Colours", "", self.action_change_theme)

    def action_help(self) -> None:
        from textual.widgets import Markdown  # slow to import

        if prose := getattr(self.screen, "HELP", None):
            commands = [c for c in COMMANDS if c.keys] if isinstance(self.screen, Bench) else []
            keys = [
                Content.assemble((f"{c.key_names:>12}", "bold"), f"  {c.title}") for c in commands
            ]
            self.push_screen(Page("Help", Markdown(prose), Static(Content("\n").join(keys))))

    async def action_interrupt(self) -> None:
        """Copy the selection if there is one, and otherwise quit."""
        if (
            selected := getattr(self.focused, "selected_text", "")
            or self.screen.get_selected_text()
        ):
            self.copy_to_clipboard(selected)
            self.screen.clear_selection()
        else:
            await self.action_quit()

    def copy_to_clipboard(self, text: str) -> None:
        """Copy text and say how that went. Every widget copies through here."""
        self.notify(clipboard.copy(self, text), markup=False)

    async def action_quit(self) -> None:
        self._leave_puzzle(self.exit)

    def action_close_puzzle(self) -> None:
        def to_start() -> None:
            self.on_unmount()
            self.session, self._gives_up_changes = None, False
            self.pop_screen()
            self._start()

        self._leave_puzzle(to_start)

    def _start(self, book: str | None = None) -> None:
        def chosen(opened: Opened | None) -> None:
            try:
                if opened:
                    self._open(replace(opened, puzzle=self._set_up(opened.puzzle)))
            except InputError as error:
                self._start()
                self.notify(str(error), severity="error", markup=False)

        from acrostic_tui._app.start import StartScreen  # a start from a file need not wait for it

        self.push_screen(StartScreen(self._set_up, book), chosen)

    def _open(self, opened: Opened) -> None:
        self.session = Session(opened, self.call_later, self._show, self._budget)
        self._show_bench(opened, self.session)

    def _show_bench(self, opened: Opened, session: Session) -> None:
        self.push_screen(bench := Bench(session))
        remember(opened.file.path)
        if opened.newer:
            self._ask_which(bench, opened.newer)
        elif missing_from_quote(opened.puzzle.quote, opened.puzzle.credit):
            quote_actions.edit_passage(session, Selection(0, ""), bench)
        elif opened.saved is None:
            notes = [*opened.notes, *passage_notices(opened.puzzle.quote, opened.puzzle.credit)]
            is_long = count_squares(opened.puzzle.quote) > MOST_SQUARES and not opened.puzzle.pins
            if is_long and opened.puzzle.settings.audience is Audience.GENERAL:
                notes.append("The quote is too long for a newspaper's grid. T offers trims.")
            bench.greet(notes)
            if opened.is_to_be_played:
                self.call_after_refresh(bench.action_play)

    def _ask_which(self, bench: Bench, newer: Passage) -> None:
        def choose(answer: int) -> None:
            session.acknowledge(digest(newer))
            if answer:
                quote_actions.use_passage(session, bench, newer)

        session, old = bench.session, bench.session.puzzle
        text = (
            f"The quote file has changed since {file_name(session.saver.file.path.name)} was saved."
            f"\n\nThe puzzle: {_difference(old.quote, newer.quote)}, {old.credit}"
            f"\nThe file:   {_difference(newer.quote, old.quote)}, {newer.credit}"
        )
        answers = ["Keep the puzzle's quote", "Use the file's; pins that still fit stay"]
        bench.ask(Question("Which quote?", text, answers), choose)

    def _leave_puzzle(self, then: Callable[[], None]) -> None:
        """Go on at once if nothing would be lost. If asked twice, go on, and save a copy."""
        if self.session:
            self.session.saver.flush()
        if self.screen.name == _LEAVING:
            then()
            return
        answers = ["Go back", "Lose the changes"]
        if self.session and (error := self.session.saver.error):
            title, text = (
                "The puzzle is not saved",
                f"{error} Go back, and Ctrl+S saves it elsewhere.",
            )
            answers.append("Save a copy, and go on")
        elif any(getattr(screen, "has_draft", False) for screen in self.screen_stack):
            title, text = "Quit?", "What you have typed here is not saved yet."
        else:
            then()
            return

        def go_on(answer: int | None) -> None:
            if answer:
                self._gives_up_changes = answer == 1
                then()

        self.push_screen(Question(title, one_line(text), answers, name=_LEAVING), go_on)

    def _show(self) -> None:
        for screen in self.screen_stack if self.session and self.is_running else ():
            if isinstance(screen, _LIVE) and screen.is_mounted and screen.is_current:
                screen.show()

    def _follow_screen(self, _: Screen[Any]) -> None:
        self._one_frame.close()  # a new screen has to be laid out before it can scroll
        self._show()  # one that was covered is out of date, and must not be drawn so

    def _remember_theme(self, theme: Theme) -> None:
        if theme.name != self._usual_theme:
            self._usual_theme = theme.name
            remember_in_config(theme=theme.name)


def run_app(
    opened: Opened | None, set_up: SetUp, budget: Budget, config: Config, book: str | None
) -> None:
    sys.setswitchinterval(0.001)  # keys take the GIL back from the solver's thread sooner
    # A key waits for any collection of garbage, so they are kept small, and pass over the modules.
    gc.freeze()
    gc.set_threshold(2000, 1, 200)
    app = AcrosticApp(opened, set_up, budget, config, book)
    try:
        asyncio.run(_run_until_signalled(app))
    finally:
        app.on_unmount()
    with suppress(OSError):  # the terminal may have gone
        if app.session and (saver := app.session.saver).has_work:
            saved = f"Saved as {file_name(saver.file.path)}"
            print(f"Not saved: {saver.error}" if saver.error else saved, file=sys.stderr)
        sys.stdout.flush()
        sys.stderr.flush()
    code = 128 + app.signal_number if app.signal_number else 70 if app.return_code else 0
    if threading.active_count() > 1:  # a compile cannot be stopped, and may crash a tidy exit
        os._exit(code)
    sys.exit(code)


async def _run_until_signalled(app: AcrosticApp) -> None:
    loop = asyncio.get_running_loop()

    def on_signal(number: int, _: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(app.end_on, number)

    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, on_signal)
    await app.run_async()


def _difference(text: str, other: str) -> str:
    """Return `text`, from a little before where it first differs from `other`."""
    same = sum(1 for _ in takewhile(bool, map(str.__eq__, text, other)))
    start = max(same - 15, 0) if text != other else 0
    return excerpt(("…" if start else "") + text[start:])
