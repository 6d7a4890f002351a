"""What the worker is asked, and each kind of news that it sends back. All are immutable."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from acrostic_tui._lists.filtering import Rows
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.near_misses import NearMiss
from acrostic_tui._puzzle.numbering import Numbering
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._work.filling import Aim
from solver import Budget, Lexicon, Outcome, Verdicts, WayOut


@dataclass(frozen=True)
class Request:
    revision: int
    puzzle: Puzzle
    folder: Path
    aim: Aim = Aim.KEEP
    budget: Budget = field(default_factory=Budget)
    seen: tuple[str, ...] = ()
    steady: bool = False  # whether mends and previews put few changes before quality
    spare_clues: bool = True
    id: str = ""  # of the puzzle's file


class View(NamedTuple):
    """The candidates that the constructor is looking at: rows of `lexicon`."""

    revision: int
    lexicon: Lexicon
    slot: int | None  # None for candidates of any open slot
    visible: Rows  # the highlighted one first
    listed: Rows


class Event:
    """News from the worker. Each kind is a subclass."""


@dataclass(frozen=True)
class WordsLoaded(Event):
    vocabulary: Vocabulary


@dataclass(frozen=True)
class Compiling(Event):
    """The solver is being compiled, or is ready."""

    busy: bool


@dataclass(frozen=True)
class BetterFill(Event):
    """The best so far, of a search that goes on."""

    answers: tuple[str, ...]


@dataclass(frozen=True)
class SearchEnded(Event):
    outcome: Outcome
    searched: bool  # False if the puzzle's own fill simply held


@dataclass(frozen=True)
class Numbered(Event):
    numbering: Numbering | None


@dataclass(frozen=True)
class WaysOut(Event):
    way: WayOut | None
    near_misses: tuple[NearMiss, ...]


@dataclass(frozen=True)
class Judged(Event):
    pinned_slot: int | None  # None for the verdicts that all open slots share
    verdicts: Verdicts


@dataclass(frozen=True)
class Tried(Event):
    """How a puzzle would fare after an edit that has not been made."""

    puzzle: Puzzle
    outcome: Outcome
    way: WayOut | None = None


@dataclass(frozen=True)
class Idle(Event):
    """There is nothing left to do for the view with this number."""

    views: int


@dataclass(frozen=True)
class Failed(Event):
    reason: str
