"""An app that takes keys and clicks strictly in turn."""

import asyncio
from collections import deque
from contextlib import suppress

from textual import events
from textual.app import App
from textual.dom import DOMNode
from textual.errors import NoWidget
from textual.widgets import Input

from acrostic_tui._system.text import one_line, printable

_PATIENCE = 0.5  # seconds to wait on one widget before letting the next key through
_IN_TURN = (events.Key, events.Paste, events.MouseDown, events.MouseUp)


class TypeaheadApp(App[None]):
    """Textual sends every waiting key to whatever has the focus now, even if one of them is about
    to move it: "tear" typed quickly would open the typing bar, export, and refill. So each key
    waits here until the one before has had its effect, and so does each click.
    """

    def __init__(self) -> None:
        super().__init__()
        self._typed: deque[events.Event] = deque()
        self._last_click: tuple[object, object, float] | None = None
        self._is_dropping = False
        self._passing: asyncio.Task[None] | None = None

    @property
    def has_typeahead(self) -> bool:
        return bool(self._typed)

    def key_arrived(self) -> None:
        """This is called just before each key or paste is handled."""

    def key_handled(self) -> None:
        """This is called when every widget has dealt with it, and before the next."""

    def keys_answered(self) -> None:
        """This is called once all that was typed has had its effect on the screen."""

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, _IN_TURN) or event.is_forwarded:
            await super().on_event(event)
            return
        if not self._typed or self._typed[0] is not event:
            self._typed.append(event)
        if self._typed[0] is event:
            if isinstance(event, events.Paste):
                clean = one_line if isinstance(self.focused, Input) else printable
                event.text = clean(event.text)
            self.key_arrived()
            under = self._under(event)
            path = (under or self.focused or self.screen).ancestors_with_self
            # Until the next frame a click can land on what has just gone, and that crashes Textual.
            if not self._is_stray(event) and (under is None or under.is_attached):
                await super().on_event(event)
            self._passing = asyncio.create_task(self._pass_next(path))

    def _under(self, event: events.Event) -> DOMNode | None:
        if isinstance(event, events.MouseEvent):
            with suppress(NoWidget):
                return self.screen.get_widget_at(event.screen_x, event.screen_y)[0]
        return None

    def _is_stray(self, event: events.Event) -> bool:
        """Tell whether this is the second half of a double click whose first closed its screen."""
        if isinstance(event, events.MouseDown):
            last, self._last_click = (
                self._last_click,
                (self.screen, event.screen_offset, event.time),
            )
            self._is_dropping = bool(
                last
                and last[0] is not self.screen
                and last[1] == event.screen_offset
                and event.time - last[2] < self.CLICK_CHAIN_TIME_THRESHOLD
            )
        return self._is_dropping and isinstance(event, events.MouseEvent)

    async def _pass_next(self, path: list[DOMNode]) -> None:
        # Twice up the path: for the key itself, and for the messages that its binding posts.
        for node in path * 2:
            await _caught_up(node)
        if self.screen_stack and self.screen not in path:
            for node in (self.screen, self.screen, self):
                await _caught_up(node)
        self.key_handled()
        self._typed.popleft()
        if self._typed:
            self.post_message(self._typed[0])
        elif self.screen_stack:
            self.call_after_refresh(self._note_drawn)

    def _note_drawn(self) -> None:
        if not self._typed:
            self.keys_answered()


async def _caught_up(node: DOMNode) -> None:
    done = _Done()
    if node.is_running and node.post_message(events.Callback(callback=done.finish)):
        # A closed dialog never answers, but its task ends.
        ends = [done] if isinstance(node, App) else [done, node.task]
        await asyncio.wait(ends, timeout=_PATIENCE, return_when=asyncio.FIRST_COMPLETED)


class _Done(asyncio.Future[None]):
    def finish(self) -> None:
        """Textual inspects a method only once, but what `call_later` wraps it in every time."""
        self.set_result(None)
