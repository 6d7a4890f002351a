"""Applying the shared options to a puzzle."""

from contextlib import suppress
from dataclasses import dataclass, fields, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from acrostic_tui._books.shape import Shape
from acrostic_tui._dictionary.audience import Audience
from acrostic_tui._lists.names import file_of
from acrostic_tui._lists.parse import parse_theme
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.grid import short_label
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._system.config import load_config
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.text import STDIN, file_name, read_text
from acrostic_tui._work.vocabulary import list_names, load_vocabulary
from solver import Budget, Lexicon, letters_of, slot_label


@dataclass(frozen=True)
class Choices:
    """What was given on the command line. What was not leaves a saved puzzle's settings alone."""

    lists: tuple[str, ...] = ()
    theme: str | None = None
    subject: str | None = None
    strength: str | None = None
    ignore_library: bool | None = None
    audience: str | None = None
    min_score: int | None = None
    min_length: int | None = None
    max_length: int | None = None
    rejects: tuple[str, ...] = ()
    exclusions: tuple[str, ...] = ()
    pins: tuple[str, ...] = ()
    seed: int | None = None
    seconds: float | None = None
    first: bool = False

    def budget(self, usual: Budget = Budget()) -> Budget:  # noqa: B008 (immutable)
        if self.seconds is not None:
            usual = Budget(give_up=self.seconds, improve=self.seconds, by_clock=True)
        return replace(usual, improve=0) if self.first else usual

    def audience_for(self, puzzle: Puzzle) -> Audience:
        return Audience(self.audience or puzzle.settings.audience)

    def check_stdin(self, *files: str | None) -> None:
        if [*files, *map(file_of, self.lists), self.theme].count(STDIN) > 1:
            raise InputError("Only one file can be read from standard input.")

    def prepare(
        self, puzzle: Puzzle, folder: Path | None = None, personal: bool = True
    ) -> tuple[Puzzle, Vocabulary]:
        """Return the puzzle with every choice applied, and its words."""
        strict = bool(self.lists) or not puzzle.settings.word_lists
        puzzle = self.set_up(puzzle)
        words = load_vocabulary(puzzle, folder, strict=strict, personal=personal)
        words = replace(words, warnings=(*words.warnings, *self._theme[1]))
        return self.pin(puzzle, words.lexicon), words

    def set_up(self, puzzle: Puzzle) -> Puzzle:
        """Apply every choice but the pins, which need the word list for their spelling."""
        settings = puzzle.settings
        if not (settings.word_lists or puzzle.byline or any(puzzle.answers)):  # it is new
            with suppress(InputError):
                puzzle = replace(puzzle, byline=load_config().byline)
        limits = {name: getattr(self, name) for name in ("min_score", "min_length", "max_length")}
        puzzle = edits.with_settings(
            puzzle,
            word_lists=(not self.lists and settings.word_lists) or list_names(self.lists),
            theme=self._theme[0] or settings.theme,
            limits=replace(settings.limits, **{k: v for k, v in limits.items() if v is not None}),
            seed=settings.seed if self.seed is None else self.seed,
            ignore_library=settings.ignore_library
            if self.ignore_library is None
            else self.ignore_library,
        )
        if self.audience and self.audience != settings.audience:
            puzzle = edits.with_audience(puzzle, Audience(self.audience))
        for text in self.rejects:
            puzzle = edits.reject(puzzle, text) if text == text.strip("*") else puzzle
        # A star at either end can only be a pattern. Elsewhere it may be M*A*S*H.
        for rule in (*self.exclusions, *(text for text in self.rejects if text != text.strip("*"))):
            puzzle = edits.exclude(puzzle, rule)
        return edits.with_subject(puzzle, self.subject, self.strength)

    def pin(self, puzzle: Puzzle, lexicon: Lexicon) -> Puzzle:
        rejected, labelled = set(map(letters_of, self.rejects)), set()
        for given in sorted(self.pins, key=lambda given: "=" not in given):
            label, text = given.split("=", 1) if "=" in given else (None, given)
            edits.check_answer(text)
            if letters_of(text) in rejected:
                raise InputError(f"{text} cannot be both pinned and rejected.")
            slot = _slot_for(puzzle, text) if label is None else slot_named(puzzle, label)
            if slot in labelled:
                raise InputError(f"Answer {slot_label(slot)} is pinned twice.")
            labelled.add(slot)
            puzzle = edits.pin_typed(puzzle, slot, text, lexicon)
        return puzzle

    @cached_property
    def _theme(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        if self.theme is None:
            return (), ()
        theme, warnings = parse_theme(read_text(self.theme))
        name = file_name(self.theme)
        if not theme:
            raise InputError(f"The theme list {name} has no entries.")
        return theme, tuple(f"{name}: {warning}" for warning in warnings)


@dataclass(frozen=True)
class PassageCommand:
    """A command that chooses passages. A subclass has a field for each option of its own."""

    choices: Choices
    sizes: dict[str, Any]  # those of a Shape that were given

    @classmethod
    def of(cls, options: dict[str, Any]) -> Self:
        sizes = {each.name: options.pop(each.name, None) for each in fields(Shape)}
        own = {field.name: options.pop(field.name) for field in fields(cls)[2:]}
        return cls(Choices(**options), {k: v for k, v in sizes.items() if v is not None}, **own)


def slot_named(puzzle: Puzzle, label: str) -> int:
    labels = [slot_label(slot) for slot in range(len(puzzle.initials))]
    for slot, known in enumerate(labels):
        if label.strip().upper() in (known, short_label(known)):
            return slot
    raise InputError(f'There is no slot "{label}": the labels run from A to {labels[-1]}.')


def _slot_for(puzzle: Puzzle, text: str) -> int:
    if (slot := puzzle.slot_of(text)) is not None:
        return slot
    initial = letters_of(text)[0]
    for slot in puzzle.open_slots:
        if puzzle.initials[slot] == initial:
            return slot
    raise InputError(f"{text} cannot be pinned: no open slot begins with {initial}.")
