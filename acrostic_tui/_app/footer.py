"""The line of keys at the foot of a screen."""

from typing import Any

from textual.screen import Screen
from textual.widgets import Footer


class SteadyFooter(Footer):
    """Textual's own footer is built anew whenever the focus moves, even if its keys stay."""

    _shown: object = None

    def bindings_changed(self, screen: Screen[Any]) -> None:
        keys = [
            (each.binding, each.enabled, each.tooltip)
            for each in screen.active_bindings.values()
            if each.binding.show or each.binding.key == self.app.COMMAND_PALETTE_BINDING
        ]
        if keys != self._shown:
            self._shown = keys if self.app.app_focus else None  # without it, nothing is built
            super().bindings_changed(screen)
