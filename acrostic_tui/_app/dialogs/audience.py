"""The form that says whom a puzzle is for."""

from dataclasses import replace

from acrostic_tui._app.dialogs.form import Field, Form
from acrostic_tui._dictionary.audience import Audience, Level
from acrostic_tui._puzzle.document import Settings


def audience_form(settings: Settings) -> Form[Settings]:
    def read(audience: str, level: str, hints: str) -> Settings:
        if audience == Audience.CHILDREN != settings.audience and level == settings.level:
            level = Level.EASY
        return replace(settings, audience=Audience(audience), level=Level(level), hints=bool(hints))

    intro = (
        "A puzzle for children keeps to words that a child of ten knows, and one for a celebration "
        "has nothing sour. Pins, theme entries and your own clues stay."
    )
    fields = [
        Field("Audience", settings.audience, kind="choice", choices=[*Audience]),
        Field("Drafted clues", settings.level, kind="choice", choices=[*Level]),
        Field("The page offers an easier clue as a hint", "yes" * settings.hints, kind="box"),
    ]
    return Form("Audience and level", fields, read, intro=intro)
