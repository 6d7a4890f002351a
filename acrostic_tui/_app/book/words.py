"""Prose in which words can be struck and restored."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import ClassVar

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.style import Style

from acrostic_tui._books.draft import Draft
from solver import letters_of


def marked_words(draft: Draft, places: range, cursor: int = -1, wanted: str = "") -> Content:
    """What is cut is struck and in braces, for terminals that cannot strike. What lies outside the
    passage is dim. Words with a `wanted` letter are underlined.
    """
    parts = []
    for place in places:
        word, is_cut = draft.prose.words[place], _is_cut(draft, place)
        look = "bold" if place in draft.kept else "dim strike" if is_cut else "dim"
        if place not in draft.kept and not {*wanted}.isdisjoint(letters_of(word.text)):
            look = look.replace("dim", "underline $text-warning")
        parts.append(
            (_shown(draft, place).rstrip(), f"{look} reverse" if place == cursor else look)
        )
        parts.append((" " * word.trail.endswith(" "), ""))
    return Content.assemble(*parts)


def _is_cut(draft: Draft, place: int) -> bool:
    return place in draft.reach and place not in draft.kept


def _shown(draft: Draft, place: int) -> str:
    written = draft.prose.words[place].written
    if not _is_cut(draft, place):
        return written
    opening, closing = (
        "" if _is_cut(draft, place + step) else mark for step, mark in ((-1, "{"), (1, "}"))
    )
    return f"{opening}{written.rstrip()}{closing}{' ' * written.endswith(' ')}"


class WordsPane(ScrollView, can_focus=True):
    DEFAULT_CSS = (
        "WordsPane { overflow-x: hidden; overflow-y: scroll; scrollbar-size-vertical: 1; }"
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space,x", "strike", "Strike/restore"),
        Binding("s", "sentence", "Sentence"),
        Binding("left_square_bracket", "extend(-1)", "Earlier"),
        Binding("right_square_bracket", "extend(1)", "Later"),
        Binding("left", "move(-1)", show=False),
        Binding("right", "move(1)", show=False),
        Binding("up", "line(-1)", show=False),
        Binding("down", "line(1)", show=False),
        Binding("home", "move(-99999)", show=False),
        Binding("end", "move(99999)", show=False),
    ]
    ALLOW_SELECT = False

    @dataclass
    class Changed(Message):
        draft: Draft

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft, self._wanted = draft, ""
        self._cursor = min(draft.kept, default=0)
        self._lines: list[range] = []

    def show(self, draft: Draft, wanted: str) -> None:
        self._draft, self._wanted = draft, wanted
        self._wrap()

    def on_resize(self) -> None:
        self._wrap()

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset and (line := offset.y + int(self.scroll_y)) < len(self._lines):
            self._cursor = self._word_at(line, offset.x)
            self._change([self._cursor])

    def render_line(self, y: int) -> Strip:
        line, width = y + int(self.scroll_y), self.scrollable_content_region.width
        places = self._lines[line] if line < len(self._lines) else range(0)
        content = marked_words(
            self._draft, places, self._cursor if self.has_focus else -1, self._wanted
        )
        segments = [
            Segment(text, style.rich_style)
            for text, style in content.render(self.visual_style, end="", parse_style=self._style_of)
        ]
        return Strip(segments).adjust_cell_length(width, self.rich_style)

    def action_strike(self) -> None:
        self._change([self._cursor])
        self.action_move(1)

    def action_sentence(self) -> None:
        self._change(self._draft.sentence_at(self._cursor))

    def action_extend(self, step: int) -> None:
        if (sentence := self._draft.neighbour(step)) is None:
            self.notify(f"There is no sentence {'before' if step < 0 else 'after'} the quote.")
        else:
            self._cursor = sentence.start
            self._change(sentence)

    def action_move(self, step: int) -> None:
        self._cursor = max(0, min(self._cursor + step, len(self._draft.prose.words) - 1))
        if self._lines and self.size.height:
            self.scroll_to_region(
                Region(0, self._line - 1, 1, 3), animate=False, force=True, immediate=True
            )
        self.refresh()

    def action_line(self, step: int) -> None:
        if 0 <= self._line + step < len(self._lines):
            column = sum(map(self._width_of, range(self._lines[self._line].start, self._cursor)))
            self.action_move(self._word_at(self._line + step, column + 1) - self._cursor)

    @property
    def _line(self) -> int:
        return next((n for n, line in enumerate(self._lines) if self._cursor in line), 0)

    def _style_of(self, look: str | Style) -> Style:
        return self.app.stylesheet.parse_style(look)

    def _change(self, places: Iterable[int]) -> None:
        self._draft = self._draft.toggled(places)
        self.post_message(self.Changed(self._draft))

    def _width_of(self, place: int) -> int:
        return cell_len(_shown(self._draft, place))

    def _word_at(self, line: int, column: int) -> int:
        ends = accumulate(map(self._width_of, self._lines[line]))
        found = (place for place, end in zip(self._lines[line], ends, strict=True) if column < end)
        return next(found, self._lines[line][-1])

    def _wrap(self) -> None:
        starts, used, room = [0], 0, self.scrollable_content_region.width + 1
        for place in range(len(self._draft.prose.words)):
            if used and used + self._width_of(place) > room:
                starts.append(place)
                used = 0
            used += self._width_of(place)
        self._lines = [range(*ends) for ends in pairwise([*starts, len(self._draft.prose.words)])]
        self.virtual_size = Size(0, len(self._lines))
        self.call_after_refresh(self.action_move, 0)
