"""The commands on what the answers should be about."""

from contextlib import suppress

from acrostic_tui._app.bench.acting import Interface, Selection
from acrostic_tui._app.dialogs.download import ModelDialog
from acrostic_tui._app.dialogs.form import Field, Form
from acrostic_tui._lists.parse import parse_theme
from acrostic_tui._puzzle import edits
from acrostic_tui._subject.closeness import STRENGTHS
from acrostic_tui._subject.model import installed_model
from acrostic_tui._system.errors import InputError
from acrostic_tui._work.filling import Aim, aim_after
from acrostic_tui._work.session import Session

OFFER = (
    "A sentence model would find more answers about the quote. To download it, "
    'choose "Get the sentence model" in the palette (Ctrl+P).'
)


def set_subject(session: Session, at: Selection, ui: Interface) -> None:
    def use(subject: str, strength: str) -> None:
        changed = edits.with_subject(session.puzzle, subject, strength)
        session.revise(changed, "changing the subject")

    settings = session.puzzle.settings
    fields = [
        Field("Subject", settings.subject, "the quote's own; or such as: ships, the sea"),
        Field("Strength", settings.strength, kind="choice", choices=[*STRENGTHS]),
    ]
    intro = (
        'Answers near the subject are preferred; "none" goes by the scores alone. '
        "Answers that are pinned or clued stay."
    )
    ui.ask(Form("Subject", fields, use, intro=intro))


def toggle_theme(session: Session, at: Selection, ui: Interface) -> None:
    themed = edits.toggle_theme(session.puzzle, at.word)
    is_answer = session.puzzle.slot_of(at.word) is not None
    aim = Aim.KEEP if is_answer else aim_after(session.puzzle, themed)
    verb = "adding" if themed.is_of_theme(at.word) else "removing"
    session.edit(themed, f"{verb} the theme entry {at.word}", aim=aim)


def set_theme(session: Session, at: Selection, ui: Interface) -> None:

    def use(text: str) -> None:
        theme, warnings = parse_theme(text)
        themed = edits.with_settings(session.puzzle, theme=theme)
        session.revise(themed, "changing the theme")
        if warnings:
            ui.tell("\n".join(warnings), warning=True)

    entries = "".join(f"{text}\n" for text in session.puzzle.settings.theme)
    field = Field("One a line, or separated by commas.", entries, kind="text")
    intro = "The solver uses as many of these as it can. They need not be in a word list."
    ui.ask(Form("Theme entries", [field], str, intro=intro), use)


def pin_apt(session: Session, at: Selection, ui: Interface) -> None:
    puzzle = session.shown
    pinned = edits.pin_all(
        puzzle, lambda text: puzzle.is_of_theme(text) or session.words.is_on_subject(text)
    )
    if not (count := len(pinned.pins) - len(puzzle.pins)):
        raise InputError("No unpinned answer is of the theme or on the subject.")
    session.edit(pinned, "pinning the apt answers")
    ui.tell(f"Pinned {count} answer{'s' * (count > 1)}.")


def get_model(session: Session, at: Selection, ui: Interface) -> None:
    def use(_: bool) -> None:
        session.reload_words()
        ui.tell("The model is in use. The fill is as it was; r or i gives one by the model.")

    with suppress(InputError):
        if installed_model():
            ui.tell("The sentence model is already in use.")
            return
    ui.ask(ModelDialog(), use)
