"""The sources of suggestions for a clue. A new source is a function, and a row of SOURCES."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from acrostic_tui._clues.bank import clues_for
from acrostic_tui._dictionary.audience import Level
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._work.old_clues import OldClues


class Suggestion(NamedTuple):
    clue: str
    note: str
    is_draft: bool = False  # whether a model wrote it


class Wanted(NamedTuple):
    """The answer to be clued, and what has been looked up or asked for already."""

    answer: str
    puzzle: Puzzle
    old: OldClues
    asked: tuple[str, ...] = ()


class Source(NamedTuple):
    title: str
    suggest: Callable[[Wanted], Iterator[Suggestion]]
    is_ours: bool = True  # Other people's clues are there to be read, so no single key takes one.


def _own(wanted: Wanted) -> Iterator[Suggestion]:
    return (Suggestion(old.clue, str(old.date)) for old in wanted.old.own)


def _asked(wanted: Wanted) -> Iterator[Suggestion]:
    return (Suggestion(clue, "draft", is_draft=True) for clue in wanted.asked)


def _bank(wanted: Wanted) -> Iterator[Suggestion]:
    if clues := clues_for(wanted.answer):
        both = [Suggestion(clues.easy, "easy", True), Suggestion(clues.hard, "harder", True)]
        yield from reversed(both) if wanted.puzzle.settings.level is Level.HARD else both


def _others(wanted: Wanted) -> Iterator[Suggestion]:
    return (Suggestion(old.clue, old.credit) for old in wanted.old.others)


SOURCES = (
    Source("Model", _asked),
    Source("Yours", _own),
    Source("Bank", _bank),
    Source("Others", _others, is_ours=False),
)

Suggestions = dict[Source, list[Suggestion]]


def suggestions_for(wanted: Wanted) -> Suggestions:
    return {source: found for source in SOURCES if (found := [*source.suggest(wanted)])}
