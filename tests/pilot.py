"""Driving the app as a user does: by keys, and by reading the screen."""

import asyncio
import re
from contextlib import asynccontextmanager
from dataclasses import replace
from unittest.mock import patch

from textual import events
from textual.notifications import Notify

import solver
from acrostic_tui._app import typeahead
from acrostic_tui._app.app import AcrosticApp
from acrostic_tui._cli.choices import Choices
from acrostic_tui._store.opening import open_file
from acrostic_tui._store.puzzle_file import read_puzzle
from acrostic_tui._system.config import load_config
from solver import Budget
from tests.waiting import PATIENCE

_POLL = 0.005  # with no delay, the pilot waits for the solver's thread to be idle too


class User:
    def __init__(self, pilot, toasts=()):
        self.pilot, self.app, self._toasts = pilot, pilot.app, toasts

    @property
    def screen(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    @property
    def puzzle(self):
        return self.app.session.puzzle

    @property
    def saved(self):
        return read_puzzle(self.app.session.saver.file.path)[0]

    async def until(self, condition):
        try:
            async with asyncio.timeout(PATIENCE):
                while not condition():
                    await self.pilot.pause(_POLL)
        except TimeoutError:
            raise AssertionError(f"Still waiting, at:\n{self.screen}") from None

    async def sees(self, *texts):
        await self.until(lambda: all(self.shows(text) or self._was_told(text) for text in texts))

    def _was_told(self, text):
        """On a busy machine, a toast may come and go between two looks at the screen."""
        return any(t.has_expired and _unwrap(text) in _unwrap(t.message) for t in self._toasts)

    def shows(self, text):
        """On the screen as a whole, or within one widget however it is wrapped."""
        if _unwrap(text) in _unwrap(self.screen):
            return True
        strips = self.app.screen._compositor.render_strips()
        for _, (region, clip) in self.app.screen._compositor.visible_widgets.items():
            x, y, width, height = region.intersection(clip)
            inside = "".join(strip.crop(x, x + width).text for strip in strips[y : y + height])
            if _unwrap(text) in _unwrap(inside):
                return True
        return False

    async def settle(self):
        """Wait for the search to end and the puzzle to be saved."""
        await self.until(lambda: self.screen.lstrip().startswith(("Filled", "Impossible")))
        await self.until(lambda: self.app.session.saver.is_saved)

    async def press(self, *keys):
        """All at once, as from a fast typist."""
        for key in keys:
            self.app.post_message(events.Key(_NAMES.get(key, key), key if len(key) == 1 else None))
        await self.pilot.pause(_POLL)
        await self.until(lambda: not self.app.has_typeahead or not self.app.is_running)

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.press()

    async def double_click(self, x, y):
        """As a terminal sends it: both clicks at once, whatever the first one does."""
        for kind in (events.MouseDown, events.MouseUp) * 2:
            self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))
        await self.press()

    def find(self, text):
        """Where `text` begins on the screen."""
        lines = enumerate(self.screen.split("\n"))
        return next((line.index(text), y) for y, line in lines if text in line)

    async def command(self, title):
        [command] = [
            c
            for c in self.app.get_system_commands(self.app.screen)
            if title in c.title.split("  (")[0] and (title != "Pin all" or c.title == title)
        ]
        self.app.call_later(command.callback)
        await self.press()


def _unwrap(text):
    """Without spaces or borders, since a line may be broken anywhere, even inside a path."""
    return re.sub(r"[\s│▌▊▎▁-▇]", "", text)


_NAMES = {"/": "slash", "?": "question_mark", "=": "equals_sign", " ": "space", "*": "asterisk"}


@asynccontextmanager
async def using(file=None, *lists, size=(80, 24), improve=0.1, **options):
    solver.warm_up()
    options.setdefault("subject", "none" if lists else None)
    choices, opened = Choices(tuple(map(str, lists)), **options), file and open_file(str(file))
    opened = opened and replace(opened, puzzle=choices.set_up(opened.puzzle))
    app = AcrosticApp(opened, choices.set_up, Budget(improve=improve), load_config())
    toasts = []

    def hear(message):
        if isinstance(message, Notify):
            toasts.append(message.notification)

    # The app soon gives up waiting for a slow widget, and a key would then go astray. It must still
    # give up well before a test does, in case a widget never answers.
    with patch.object(typeahead, "_PATIENCE", PATIENCE / 10):
        async with app.run_test(size=size, notifications=True, message_hook=hear) as pilot:
            yield User(pilot, toasts)
