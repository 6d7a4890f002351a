"""What is asked of the solver, and what it answers."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver._model.letters import count_letters, letters_of, name_letters, slot_label
from solver._model.lexicon import Lexicon
from solver._model.preferences import Flaw, length_flaws, score_flaws


@dataclass(frozen=True, kw_only=True)
class Limits:
    """Rules for the answers that the solver chooses. Pins are exempt."""

    min_score: int | None = None
    min_length: int | None = None
    max_length: int | None = None


@dataclass(frozen=True)
class Problem:
    """A quote to be spelled out as answers whose initials give the credit.

    Raises ValueError if the quote or credit has no letters, or a pin cannot stand in its slot.
    A pin or credit that needs letters which the quote lacks makes the problem impossible.
    """

    quote: str
    credit: str
    lexicon: Lexicon
    pins: Mapping[int, str] = field(default_factory=dict, kw_only=True)
    """Answers fixed by the constructor, by slot from 0. They need not be in the lexicon."""
    rejected: Collection[str] = field(default=(), kw_only=True)
    limits: Limits = field(default=Limits(), kw_only=True)
    theme: Collection[str] = field(default=(), kw_only=True)
    """Entries of the lexicon to use as many of as possible."""
    roots: Callable[[str], frozenset[str]] | None = field(default=None, kw_only=True)
    """Gives an answer's roots. Answers that share one are dupes, and are avoided."""
    taken_roots: frozenset[str] = field(default=frozenset(), kw_only=True)
    """The roots of the quote and credit, which are avoided too."""
    small_words: Callable[[str], frozenset[str]] | None = field(default=None, kw_only=True)
    """Gives an answer's particles and openings. Answers that share one are lesser dupes."""
    bonuses: Mapping[str, float] | NDArray[np.floating[Any]] | None = field(
        default=None, kw_only=True, compare=False, repr=False
    )
    """Points added to entries' scores when fills are compared; a penalty is negative. Give them by
    text, or one for each row of the lexicon. Limits, flaws and reported scores ignore them."""
    protected: Collection[str] = field(default=(), kw_only=True)
    """Entries to use as many of as possible before all else, such as answers that have clues."""
    barred: NDArray[np.bool_] | None = field(default=None, kw_only=True, compare=False, repr=False)
    """Rows of the lexicon that may not be chosen, where they are too many to name in `rejected`."""

    def __post_init__(self) -> None:
        initials = letters_of(self.credit)
        if not initials or not letters_of(self.quote):
            raise ValueError(f"The {'quote' if initials else 'credit'} has no letters.")
        for slot, text in self.pins.items():
            if not 0 <= slot < len(initials):
                raise ValueError(f"There is no slot {slot} for the pin {text}.")
            if not letters_of(text).startswith(initials[slot]):
                raise ValueError(f"Answer {slot_label(slot)} must begin with {initials[slot]}.")
        if len({letters_of(text) for text in self.pins.values()}) < len(self.pins):
            raise ValueError("The same answer is pinned twice.")
        if isinstance(self.bonuses, np.ndarray) and self.bonuses.shape != (len(self.lexicon),):
            raise ValueError("There must be one bonus for each entry of the lexicon.")
        if self.barred is not None and self.barred.shape != (len(self.lexicon),):
            raise ValueError("`barred` must have one value for each entry of the lexicon.")

    def allows(self, text: str) -> bool:
        """Tell whether the rules let the solver choose `text`. It need not fit the letters."""
        row = self.lexicon.row_of(text)
        return row is not None and bool(self._allowed(row, row + 1)[0])

    def flaws(self, text: str) -> Flaw:
        """Return the preferences that would give way if the solver chose `text`, dupes aside."""
        entry, flaws = self.lexicon.find(text), Flaw(0)
        if entry and self.lexicon.row_of(text) not in self.lexicon._rows_of(self.theme):
            if score_flaws(np.array(entry.score)):
                flaws |= Flaw.LOW_SCORE
            if length_flaws(np.array(len(letters_of(text))), self._mean_length):
                flaws |= Flaw.ODD_LENGTH
        return flaws

    @cached_property
    def _mean_length(self) -> float:
        return len(letters_of(self.quote)) / len(letters_of(self.credit))

    def _allowed(self, start: int, end: int) -> NDArray[np.bool_]:
        """Mark the rows that the limits allow, less those rejected or pinned."""
        limits, lengths = self.limits, self.lexicon.lengths[start:end]
        allowed = self.lexicon.scores[start:end] >= max(limits.min_score or 0, 1)
        if limits.min_length is not None:
            allowed &= lengths >= limits.min_length
        if limits.max_length is not None:
            allowed &= lengths <= limits.max_length
        if self.barred is not None:
            allowed &= ~self.barred[start:end]
        for texts in (self.rejected, self.pins.values()):
            barred = self.lexicon._rows_of(texts)
            allowed[barred[slice(*barred.searchsorted([start, end]))] - start] = False
        return allowed

    def _bonus_by_row(self) -> NDArray[np.floating[Any]] | None:
        if not isinstance(self.bonuses, Mapping):
            return self.bonuses
        bonuses = np.zeros(len(self.lexicon), np.float32)
        for text, bonus in self.bonuses.items():
            if (row := self.lexicon.row_of(text)) is not None:
                bonuses[row] = bonus
        return bonuses


@dataclass(frozen=True, kw_only=True)
class Budget:
    """How long a search may run, in seconds from its start.

    Unless `by_clock` is set, seconds are reckoned from the work done, roughly as on a fast
    desktop, so that the same problem and seed always give the same fill.
    """

    give_up: float = 10.0
    """With no fill and no proof by now, stop."""
    improve: float = 0.5
    """With a fill, look for a better one until now. 0 takes the first."""
    by_clock: bool = False


class Status(StrEnum):
    """How a search ended. Only IMPOSSIBLE says that there is no fill."""

    FILLED = "filled"
    IMPOSSIBLE = "impossible"
    TIMEOUT = "timeout"
    STOPPED = "stopped"


@dataclass(frozen=True, kw_only=True)
class WayOut:
    """A change that makes an impossible problem possible, with a fill to show it."""

    advice: str
    answers: tuple[str, ...]
    unpin: tuple[int, ...] = ()
    restore: tuple[str, ...] = ()
    limits: Limits = Limits()
    """The limits after the change."""


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """The result of a search."""

    status: Status
    answers: tuple[str, ...] = ()
    """The fill, pins included, in slot order; empty unless FILLED."""
    reason: str | None = None
    """Why there is no fill, in a constructor's words."""
    seconds: float = 0.0


def missing_from_quote(quote: str, credit: str) -> str | None:
    """Return a sentence naming the letters that the credit needs and the quote lacks, if any."""
    missing = count_letters(credit) - count_letters(quote)
    if not missing:
        return None
    return f"The credit needs letters that the quote lacks: {name_letters(missing)}."
