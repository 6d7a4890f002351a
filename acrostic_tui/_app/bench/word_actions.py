"""The commands that change which words there are. Any may refuse by raising InputError."""

from dataclasses import replace
from typing import TYPE_CHECKING

from acrostic_tui._app.clues import ask_spelling
from acrostic_tui._app.dialogs.form import Field, Form
from acrostic_tui._app.dialogs.picker import Pick, Picker
from acrostic_tui._errors import InputError
from acrostic_tui._files.config import load_config, save_config
from acrostic_tui._files.text import excerpt, file_name, one_line
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.filling import aim_after
from acrostic_tui._puzzle.words import list_names
from acrostic_tui._wordlists.layers import load_layers
from acrostic_tui._wordlists.load import BUILTIN
from acrostic_tui._wordlists.parse import parse_entries
from acrostic_tui._wordlists.personal import personal_path
from solver import Limits, letters_of
from solver._anagram import anagrams, near_anagrams

if TYPE_CHECKING:
    from acrostic_tui._app.bench.screen import Bench

_OWN_SCORE = 70  # offered for a word of the constructor's that no list has


def choose_lists(bench: "Bench") -> None:
    session = bench.session

    def load(text: str, usual: str) -> tuple[str, ...]:
        given = [line.strip().strip("'\"") for line in text.splitlines() if line.strip()]
        names = list_names(["./-" if name == "-" else name for name in given] or [BUILTIN])
        load_layers(names)
        if usual:
            save_config(replace(load_config(), word_lists=names))
        return names

    def use(names: tuple[str, ...]) -> None:
        session.edit(edits.with_settings(session.puzzle, word_lists=names), "changing word lists")

    names = "".join(f"{name}\n" for name in session.puzzle.settings.word_lists)
    fields = [
        Field("One file a line, or builtin. A later list's score wins.", names, kind="text"),
        Field("Use these for new puzzles too", kind="box"),
    ]
    intro = f"Your personal list always lies on top: {file_name(personal_path())}"
    bench.ask(Form("Word lists", fields, load, intro=intro, busy="Loading…"), use)


def set_limits(bench: "Bench") -> None:
    session, limits = bench.session, bench.session.puzzle.settings.limits

    def read(score: str, shortest: str, longest: str) -> Limits:
        limits = Limits(
            min_score=_number(score),
            min_length=_number(shortest, 1),
            max_length=_number(longest, 1),
        )
        edits.check_limits(limits)
        return limits

    def use(limits: Limits) -> None:
        session.edit(edits.with_settings(session.puzzle, limits=limits), "changing the limits")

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
    bench.ask(Form("Score floor and lengths", fields, read, intro=intro), use)


def set_theme(bench: "Bench") -> None:
    session = bench.session

    def use(text: str) -> None:
        entries, warnings = parse_entries(text)
        theme = tuple(dict.fromkeys(entry.text for entry in entries if entry.score))
        themed = edits.with_settings(session.puzzle, theme=theme)
        session.edit(themed, "changing the theme", aim=aim_after(session.puzzle, themed))
        if warnings:
            bench.tell("\n".join(warnings), warning=True)

    entries = "".join(f"{text}\n" for text in session.puzzle.settings.theme)
    field = Field("One a line, or separated by commas.", entries, kind="text")
    intro = "The solver uses as many of these as it can. They need not be in a word list."
    bench.ask(Form("Theme entries", [field], str, intro=intro), use)


def rescore(bench: "Bench") -> None:
    entry = bench.session.lexicon.find(bench.word)
    _ask_score(bench, f"Rescore {bench.word}", bench.word, entry.score if entry else _OWN_SCORE)


def add_word(bench: "Bench") -> None:
    _ask_score(bench, "Add a word", None, _OWN_SCORE)


def ban(bench: "Bench") -> None:
    word = bench.word
    bench.session.rescore(word, 0)
    bench.tell(f"{word} is banned from every puzzle. u undoes that.")


def respell(bench: "Bench") -> None:
    bench.session.hold()
    ask_spelling(bench, bench.session, bench.word)


def find_anagrams(bench: "Bench") -> None:
    lexicon, puzzle = bench.session.lexicon, bench.session.puzzle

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
            bench.typing_bar.open(bench.slot)
            bench.typing_bar.line.value = found[pick.row][0]

        bench.ask(Picker("Anagrams", len(found), found.__getitem__, "try it as an answer"), type_it)

    last = "".join(sorted(puzzle.pool.elements())) if len(puzzle.open_slots) == 1 else ""
    fields = [
        Field("Letters", last or bench.answers.text(bench.slot)),
        Field("Also with one letter changed", "yes", kind="box"),
    ]
    bench.ask(Form("Anagrams", fields, search, busy="Searching…"), show)


def _ask_score(bench: "Bench", title: str, word: str | None, score: int) -> None:
    def apply(*values: str) -> str:
        text, number = one_line(word or values[0]), _number(values[-1])
        edits.check_answer(text)
        bench.session.rescore(text, number)
        if number is None:
            return f"{text} is out of your personal list."
        return f"{text} now scores {number} in every puzzle."

    fields = [*([] if word else [Field("Word or phrase")]), Field("Score", str(score))]
    intro = "This goes in your personal list. 0 bans the word; no score forgets yours."
    bench.ask(Form(title, fields, apply, intro=intro), bench.tell)


def _number(text: str, least: int = 0) -> int | None:
    if not (text := text.strip()):
        return None
    if not (text.isdecimal() and len(text) <= 6 and int(text) >= least):
        raise InputError(f"{excerpt(text)} is not a whole number from {least} to 999,999.")
    return int(text)
