"""How many of each letter are left."""

from collections import Counter
from collections.abc import Mapping
from math import ceil
from string import ascii_uppercase

from textual.content import Content
from textual.widget import Widget

from acrostic_tui._puzzle.advice import vowel_share

_BARS_FROM = 28  # columns


class LettersPanel(Widget):
    """The panel of letters that are left. `!` marks one that is hard to use up."""

    DEFAULT_CSS = "LettersPanel { height: 100%; padding-left: 1; text-wrap: nowrap; }"

    def __init__(self) -> None:
        super().__init__(classes="panel")
        self._shown: tuple[dict[str, int], int, list[str]] = ({}, 0, [])

    def show(self, left: Mapping[str, int], open_slots: int, hard: Mapping[str, float]) -> None:
        """Show the counts. One is negative where the word being typed is short of it."""
        shown = dict(left), open_slots, [letter for letter in hard if left.get(letter, 0) > 0]
        if shown != self._shown:
            self._shown = shown
            self.border_title = f"Letters: {(+Counter(left)).total()}"
            self.refresh()

    def render(self) -> Content:
        counts, slots, hard = self._shown
        left, (width, height) = +Counter(counts), self.size
        columns = 2 if width >= _BARS_FROM and height >= 16 else 3
        depth, room = ceil(len(ascii_uppercase) / columns), width // columns
        lines = [
            Content().join(self._cell(letter, room) for letter in ascii_uppercase[row::depth])
            for row in range(depth)
        ]
        if height > depth + 3:
            lines.append(Content())
        mean = f"{left.total() / slots:.1f}" if slots else "-"
        lines.append(Content(f"vowels {vowel_share(left):.0%}"))
        lines.append(Content(f"need mean {mean}"))
        if hard:
            label = "hard to use up:" if width >= _BARS_FROM else "! hard:"
            lines.append(Content.styled(f"{label} {' '.join(hard)}", "$text-warning"))
        return Content("\n").join(lines)

    def _cell(self, letter: str, room: int) -> Content:
        counts, _, hard = self._shown
        count, most = counts.get(letter, 0), max(counts.values(), default=0)
        style = "$foreground 40%" if not count else "$text-warning" if letter in hard else ""
        number = f"{count:>{3 if most > 99 or room > 6 else 2}}"
        text = f"{letter}{' ' * (room == 6 and most < 100)}{number}{'!' if letter in hard else ' '}"
        bar = "▇" * ceil(count / max(most, 1) * (room - len(text) - 1)) if room > 9 else ""
        cell = Content.assemble(
            (text, "bold reverse $text-error" if count < 0 else style), (bar, style or "$primary")
        )
        return cell.pad_right(room - cell.cell_length)
