"""The commands that change which words there are."""

from dataclasses import replace

from acrostic_tui._app.bench.acting import Interface, Selection
from acrostic_tui._app.dialogs.form import Field, Form
from acrostic_tui._app.dialogs.picker import Pick, Picker
from acrostic_tui._app.dialogs.spelling import spelling_form
from acrostic_tui._lists.layers import load_layers
from acrostic_tui._lists.names import BUILTIN, MERGE, file_of
from acrostic_tui._lists.personal import personal_path
from acrostic_tui._puzzle import edits
from acrostic_tui._system.config import load_config, save_config
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.paths import typed_path
from acrostic_tui._system.text import excerpt, file_name, one_line
from acrostic_tui._work.session import Session
from acrostic_tui._work.vocabulary import list_names
from solver import Limits, anagrams, letters_of, near_anagrams

_OWN_SCORE = 70  # offered for a word of the constructor's that no list has


def choose_lists(session: Session, at: Selection, ui: Interface) -> None:
    def load(merged: str, layered: str, usual: str) -> tuple[tuple[str, ...], bool]:
        names = list_names(
            [*(_files_in(layered) or [BUILTIN]), *(MERGE + f for f in _files_in(merged))]
        )
        load_layers(names)
        return names, bool(usual)

    def use(chosen: tuple[tuple[str, ...], bool]) -> None:
        names, usual = chosen
        session.revise(edits.with_settings(session.puzzle, word_lists=names), "changing word lists")
        if usual:
            save_config(replace(load_config(), word_lists=names))

    names = session.puzzle.settings.word_lists
    merged = "".join(f"{file_of(name)}\n" for name in names if name.startswith(MERGE))
    layered = "".join(f"{name}\n" for name in names if not name.startswith(MERGE))
    fields = [
        Field(
            "Merge: take the good new entries of these lists, rescored to match.",
            merged,
            hint="a file to a line, such as ~/spreadthewordlist.dict",
            kind="text",
        ),
        Field(
            "Or use lists with their own scores. A later one's score wins.", layered, kind="text"
        ),
        Field("Use these for new puzzles too", kind="box"),
    ]
    intro = f"Your personal list always lies on top: {file_name(personal_path())}"
    ui.ask(Form("Word lists", fields, load, intro=intro, busy="Loading…"), use)


def _files_in(text: str) -> list[str]:
    return [typed_path(line) for line in text.splitlines() if line.strip()]


def set_limits(session: Session, at: Selection, ui: Interface) -> None:
    limits = session.puzzle.settings.limits

    def use(score: str, shortest: str, longest: str) -> None:
        new = Limits(
            min_score=_number(score),
            min_length=_number(shortest, 1),
            max_length=_number(longest, 1),
        )
        session.revise(edits.with_settings(session.puzzle, limits=new), "changing the limits")

    fields = [
        Field("Score floor", str(limits.min_score or ""), "none: 50 or more is preferred"),
        Field(
            "Minimum length",
            str(limits.min_length or ""),
            "none: within 4 of the mean is preferred",
        ),
        Field("Maximum length", str(limits.max_length or ""), "none"),
    ]
    intro = "A limit is a rule for the solver and the candidates. Pins are exempt."
    ui.ask(Form("Score floor and lengths", fields, use, intro=intro))


def rescore(session: Session, at: Selection, ui: Interface) -> None:
    entry = session.lexicon.find(at.word)
    _ask_score(session, ui, f"Rescore {at.word}", at.word, entry.score if entry else _OWN_SCORE)


def add_word(session: Session, at: Selection, ui: Interface) -> None:
    _ask_score(session, ui, "Add a word", None, _OWN_SCORE)


def ban(session: Session, at: Selection, ui: Interface) -> None:
    word = at.word
    session.rescore(word, 0)
    ui.tell(f"{word} is banned from every puzzle. u undoes that.")


def respell(session: Session, at: Selection, ui: Interface) -> None:
    ui.ask(spelling_form(session, at.word))


def find_anagrams(session: Session, at: Selection, ui: Interface) -> None:
    lexicon, puzzle = session.lexicon, session.puzzle

    def search(text: str, change: str) -> list[tuple[str, str]]:
        edits.check_answer(text)
        found = [(entry.text, str(entry.score)) for entry in anagrams(lexicon, letters_of(text))]
        for entry, removed, added in near_anagrams(lexicon, letters_of(text)) if change else ():
            found.append((entry.text, f"{removed} to {added} · {entry.score}"))
        if not found:
            raise InputError("No entry has those letters.")
        return found

    def show(found: list[tuple[str, str]]) -> None:
        def type_it(pick: Pick) -> None:
            ui.begin_typing(found[pick.row][0])

        ui.ask(Picker("Anagrams", len(found), found.__getitem__, "try it as an answer"), type_it)

    last = "".join(sorted(puzzle.pool.elements())) if len(puzzle.open_slots) == 1 else ""
    fields = [
        Field("Letters", last or at.text),
        Field("Also with one letter changed", "yes", kind="box"),
    ]
    ui.ask(Form("Anagrams", fields, search, busy="Searching…"), show)


def _ask_score(session: Session, ui: Interface, title: str, word: str | None, score: int) -> None:
    def apply(*values: str) -> str:
        text, number = one_line(word or values[0]), _number(values[-1])
        edits.check_answer(text)
        session.rescore(text, number)
        if number is None:
            return f"{text} is out of your personal list."
        return f"{text} now scores {number} in every puzzle."

    fields = [*([] if word else [Field("Word or phrase")]), Field("Score", str(score))]
    intro = "This goes in your personal list. 0 bans the word; no score forgets yours."
    ui.ask(Form(title, fields, apply, intro=intro), ui.tell)


def _number(text: str, least: int = 0) -> int | None:
    if not (text := text.strip()):
        return None
    if not (text.isdecimal() and len(text) <= 6 and int(text) >= least):
        raise InputError(f"{excerpt(text)} is not a whole number from {least} to 999,999.")
    return int(text)
