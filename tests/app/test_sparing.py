"""Drawing only what has changed leaves the terminal as drawing everything would."""

import pytest
from textual._compositor import ChopsUpdate
from textual.widget import Widget

from acrostic_tui._app.app import AcrosticApp
from tests.pilot import using

KEYS = ["down", "right", "down", "pagedown", "p", "left", "t", "escape", "c", *"a clue", "enter"]


def cells(segments):
    return [(character, style) for text, style, _ in segments for character in text]


async def test_each_update_has_all_that_lies_in_its_spans(newspaper, monkeypatch):
    updates, faults = [], []

    def display(_, screen, update):
        if isinstance(update, ChopsUpdate):
            updates.append(update)
            whole = screen._compositor.render_strips()
            for y, start, end in update.spans:
                line = [None] * whole[y].cell_length
                for x, strip in update.chops[y].items():
                    if strip is not None:
                        line[x : x + strip.cell_length] = cells(strip)
                if line[start:end] != cells(whole[y])[start:end]:
                    faults.append(whole[y].text)

    async with using(newspaper, size=(120, 36)) as user:
        await user.settle()
        monkeypatch.setattr(AcrosticApp, "_display", display)
        for key in KEYS:
            await user.press(key)
    assert updates
    assert not faults


@pytest.mark.parametrize("no_color", [False, True])
async def test_a_bare_list_looks_as_textual_would_draw_it(newspaper, monkeypatch, no_color):
    monkeypatch.delenv("NO_COLOR", raising=False)
    if no_color:
        monkeypatch.setenv("NO_COLOR", "1")
    async with using(newspaper) as user:
        await user.settle()
        await user.press("right")
        await user.sees("works: weakest")
        rows = user.app.screen.candidates.list
        crop, width = rows.outer_size.region, rows.scrollable_content_region.width
        ours, theirs = (
            [cells(strip)[:width] for strip in strips]
            for strips in (rows.render_lines(crop), Widget.render_lines(rows, crop))
        )
        assert ours == theirs
