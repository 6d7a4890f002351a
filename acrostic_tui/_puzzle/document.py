"""The puzzle: everything that the constructor has decided, as one immutable value."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from acrostic_tui._dictionary.audience import Audience, Level
from acrostic_tui._puzzle.numbering import Numbering
from acrostic_tui._subject.closeness import USUAL_STRENGTH
from solver import Entry, Limits, check_fill, count_letters, letters_of

NO_SUBJECT = "none"
BY_ANSWER = ("clues", "drafts", "references", "spellings")  # the parts kept by an answer's letters


@dataclass(frozen=True)
class Settings:
    word_lists: tuple[str, ...] = ()
    theme: tuple[str, ...] = ()
    limits: Limits = field(default_factory=Limits)
    seed: int = 0
    width: int | None = None
    subject: str = ""  # in the constructor's words; "" for the quote's own, or NO_SUBJECT
    strength: str = USUAL_STRENGTH
    ignore_library: bool = False
    audience: Audience = Audience.GENERAL
    level: Level = Level.MIXED  # of the drafts
    hints: bool = True  # whether the page offers an easier clue in place of a draft


@dataclass(frozen=True)
class Origin:
    """Where the quote is from, as far as that is known."""

    book: str = ""  # the author and title in full
    place: str = ""
    uncut: str = ""  # the passage as it stands there
    before: str = ""  # the sentences on either side, into which the quote may be extended
    after: str = ""
    year: str = ""  # of the book


@dataclass(frozen=True)
class Snapshot:
    """A puzzle put by under a name. It has no snapshots of its own."""

    name: str
    puzzle: "Puzzle"
    taken: str = ""  # when, in ISO 8601; those of format 1 have no date, and kept no clues


@dataclass(frozen=True)
class Puzzle:
    """Slots count from 0. No slot has both a pin and a suggestion, and no word is in two slots.

    After an edit the suggestions are what is left of the last fill, for the solver to mend.
    """

    quote: str
    credit: str
    title: str = ""
    byline: str = ""
    copyright: str = ""
    pins: Mapping[int, str] = field(default_factory=dict)  # in the order pinned
    suggestions: Mapping[int, Entry] = field(default_factory=dict)
    rejections: tuple[str, ...] = ()
    exclusions: tuple[str, ...] = ()  # words and patterns, each of which rejects many entries
    clues: Mapping[str, str] = field(default_factory=dict)  # by an answer's letters
    spellings: Mapping[str, str] = field(default_factory=dict)  # by an answer's letters
    settings: Settings = field(default_factory=Settings)
    numbering: Numbering | None = None
    snapshots: tuple[Snapshot, ...] = ()
    source: str = ""  # a digest of the quote file, or the imported one, as it was last seen
    origin: Origin = Origin()
    drafts: Mapping[str, str] = field(default_factory=dict)  # model-written clues, not yet accepted
    references: Mapping[str, str] = field(default_factory=dict)  # the answers that a clue names

    @cached_property
    def initials(self) -> str:
        return letters_of(self.credit)

    @cached_property
    def answers(self) -> tuple[str, ...]:
        """Each slot's pin or suggestion as the constructor spells it, or ""."""
        texts = {slot: entry.text for slot, entry in self.suggestions.items()} | dict(self.pins)
        return tuple(self.spell(texts.get(slot, "")) for slot in range(len(self.initials)))

    @cached_property
    def answer_letters(self) -> tuple[str, ...]:
        return tuple(map(letters_of, self.answers))

    @cached_property
    def is_filled(self) -> bool:
        """Whether the answers use up the quote. The word list is not consulted."""
        return all(self.answers) and not check_fill(self.quote, self.credit, self.answers)

    @cached_property
    def open_slots(self) -> tuple[int, ...]:
        return tuple(slot for slot in range(len(self.initials)) if slot not in self.pins)

    @cached_property
    def pool(self) -> Counter[str]:
        """The letters of the quote that the pins have not used."""
        return count_letters(self.quote) - count_letters("".join(self.pins.values()))

    @cached_property
    def mean_length(self) -> float:
        return len(letters_of(self.quote)) / len(self.initials)

    def is_of_theme(self, text: str) -> bool:
        return letters_of(text) in self._theme_letters

    def spell(self, text: str) -> str:
        return self.spellings.get(letters_of(text), text) if self.spellings else text

    def clue_or_draft(self, slot: int) -> str:
        """Return the clue that a solver would be given."""
        return self.clue(slot) or self.drafts.get(self.answer_letters[slot], "")

    @cached_property
    def drafted_slots(self) -> tuple[int, ...]:
        slots = range(len(self.initials))
        return tuple(slot for slot in slots if self.clue_or_draft(slot) and not self.clue(slot))

    @cached_property
    def blank_slots(self) -> tuple[int, ...]:
        """The slots whose answers have neither a clue nor a draft."""
        answers = enumerate(self.answers)
        return tuple(slot for slot, answer in answers if answer and not self.clue_or_draft(slot))

    def clue(self, slot: int) -> str:
        """Return the clue that the constructor wrote or accepted."""
        return self.clues.get(self.answer_letters[slot], "") if self.answers[slot] else ""

    @cached_property
    def clued_slots(self) -> tuple[int, ...]:
        return tuple(slot for slot in range(len(self.initials)) if self.clue(slot))

    def clues_lost_to(self, answers: Iterable[str]) -> list[str]:
        """Return the clued answers that are not among `answers`."""
        staying = set(map(letters_of, answers))
        clued = (self.answers[slot] for slot in self.clued_slots)
        return [answer for answer in clued if letters_of(answer) not in staying]

    def slot_of(self, text: str) -> int | None:
        """Return the slot that holds this word, if any does."""
        return self._slots.get(letters_of(text))

    @cached_property
    def _theme_letters(self) -> frozenset[str]:
        return frozenset(map(letters_of, self.settings.theme))

    @cached_property
    def _slots(self) -> dict[str, int]:
        return {letters_of(answer): slot for slot, answer in enumerate(self.answers) if answer}
