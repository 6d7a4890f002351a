"""A screen that draws only what has changed."""

from collections.abc import Iterable
from typing import TypeVar

from textual._compositor import ChopsUpdate, Compositor
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip

_Result = TypeVar("_Result")


class SparingScreen(Screen[_Result]):
    """For any change, Textual has nearly every widget draw itself, and then drops most of that."""

    def __init__(self) -> None:
        super().__init__()
        self._compositor = _SparingCompositor()


class _SparingCompositor(Compositor):
    _changed: Iterable[Region] = ()  # while a part of the screen is drawn

    def render_partial_update(self) -> ChopsUpdate | None:
        self._changed = [*self._dirty_regions]
        try:
            return super().render_partial_update()
        finally:
            self._changed = ()

    def _get_renders(
        self, crop: Region | None = None
    ) -> Iterable[tuple[Region, Region, list[Strip]]]:
        if not (changed := self._changed):
            yield from super()._get_renders(crop)
            return
        for widget, (region, clip) in self.visible_widgets.items():  # from the front
            shown = region.intersection(clip)
            if hits := [*filter(shown.overlaps, changed)]:
                _, top, _, height = Region.from_union(hits).intersection(shown)
                lines = Region(shown.x, top, shown.width, height)
                yield region, lines, widget.render_lines(lines.translate(-region.offset))
                changed = [part for part in changed if not shown.contains_region(part)]
