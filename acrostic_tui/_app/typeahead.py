"""An app that takes keys strictly in turn."""

import asyncio
from collections import deque

from textual import events
from textual.app import App
from textual.dom import DOMNode
from textual.widgets import Input

from acrostic_tui._text.decoding import one_line, printable

_PATIENCE = 0.5  # seconds to wait on one widget before letting the next key through


class TypeaheadApp(App[None]):
    """Textual sends every waiting key to whatever has the focus now, even if one of them is about
    to move it: "tear" typed quickly would open the typing bar, export, and refill. So each key
    waits here until the one before has had its effect.
    """

    def __init__(self) -> None:
        super().__init__()
        self._typed: deque[events.Event] = deque()
        self._passing: asyncio.Task[None] | None = None

    @property
    def has_typeahead(self) -> bool:
        return bool(self._typed)

    def key_arrived(self) -> None:
        """Called just before each key or paste is handled."""

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.Key | events.Paste) or event.is_forwarded:
            await super().on_event(event)
            return
        if not self._typed or self._typed[0] is not event:
            self._typed.append(event)
        if self._typed[0] is event:
            if isinstance(event, events.Paste):
                clean = one_line if isinstance(self.focused, Input) else printable
                event.text = clean(event.text)
            self.key_arrived()
            path = (self.focused or self.screen).ancestors_with_self
            await super().on_event(event)
            self._passing = asyncio.create_task(self._pass_next(path))

    async def _pass_next(self, path: list[DOMNode]) -> None:
        # Twice up the path: for the key itself, and for the messages that its binding posts.
        for node in path * 2:
            await _caught_up(node)
        if self.screen_stack and self.screen not in path:
            for node in (self.screen, self.screen, self):
                await _caught_up(node)
        self._typed.popleft()
        if self._typed:
            self.post_message(self._typed[0])


async def _caught_up(node: DOMNode) -> None:
    done = asyncio.Event()
    if node.is_running and node.call_later(done.set):
        waiting = asyncio.create_task(done.wait())
        # A closed dialog never answers, but its task ends.
        ends = [waiting] if isinstance(node, App) else [waiting, node.task]
        await asyncio.wait(ends, timeout=_PATIENCE, return_when=asyncio.FIRST_COMPLETED)
        waiting.cancel()
