"""Choosing from the bank a clue for each answer that has none."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from acrostic_tui._clues.bank import clues_for
from acrostic_tui._clues.spoilers import Spoilers, Spoils
from acrostic_tui._dictionary.audience import Audience, Level
from acrostic_tui._dictionary.labels import label_of, sour_words
from acrostic_tui._dictionary.roots import commonness_of, words_of
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.tags import tag_for
from solver import letters_of

_EASY_SHARE, _LEAST_EASY_SHARE = 0.45, 0.25  # of a mixed puzzle: what is aimed at, and promised
_WRONG_LEVEL_COST = {Level.EASY: 8.0, Level.MIXED: 1.5, Level.HARD: 8.0}
_SPOILING_COST = {Spoils.A_WORD_OF_THE_QUOTE: 1.0, Spoils.PART_OF_AN_ANSWER: 30.0}
_SOUR_COST = 30.0
_SAME_OPENING_COST, _SAME_KIND_COST = 1.6, 0.6  # for each other clue that has it
_SWEEPS = 3


class Option(NamedTuple):
    clue: str
    is_easy: bool
    blemish: float  # the cost of what it spoils or sours


def with_blanks_drafted(puzzle: Puzzle) -> Puzzle:
    """An answer stays blank if the bank lacks it, or if both of its clues give too much away."""
    spoilers, blank = Spoilers(puzzle), puzzle.blank_slots
    options = {slot: found for slot in blank if (found := [*_options(puzzle, slot, spoilers)])}
    drafts = {
        puzzle.answers[slot]: option.clue for slot, option in _chosen(puzzle, options).items()
    }
    # A list without spaces may have given the answer, and its clue needs the tag.
    spellings = {
        letters_of(answer): clues.spelling
        for answer in drafts
        if (clues := clues_for(answer)) and tag_for(clues.spelling) and not tag_for(answer)
    }
    return replace(edits.with_drafts(puzzle, drafts), spellings={**spellings, **puzzle.spellings})


def with_drafts_renewed(puzzle: Puzzle) -> Puzzle:
    """Once drafted answers have left the fill, those that took their places get drafts too."""
    kept = {k: draft for k, draft in puzzle.drafts.items() if puzzle.slot_of(k) is not None}
    if len(kept) == len(puzzle.drafts) or not puzzle.is_filled:
        return puzzle
    return with_blanks_drafted(without_spoilers(replace(puzzle, drafts=kept)))


def without_spoilers(puzzle: Puzzle) -> Puzzle:
    """Without the drafts that give away an answer which has come in since they were chosen."""
    spoilers = Spoilers(puzzle)
    spoiling = (
        slot
        for slot in puzzle.drafted_slots
        if spoilers.of(puzzle.clue_or_draft(slot), slot) >= Spoils.PART_OF_AN_ANSWER
    )
    return edits.with_drafts(puzzle, {puzzle.answers[slot]: "" for slot in spoiling})


def poorly_clued(puzzle: Puzzle) -> list[int]:
    """The slots with no clue, or whose draft is a makeshift. Another answer would do better."""
    spoilers, wants_easy = Spoilers(puzzle), puzzle.settings.level is Level.EASY
    return [
        slot
        for slot in range(len(puzzle.answers))
        if not puzzle.clue(slot)
        and not any(
            option.clue == puzzle.clue_or_draft(slot)
            and option.blemish < _SOUR_COST
            and option.is_easy >= wants_easy
            for option in _options(puzzle, slot, spoilers)
        )
    ]


def hints_for(puzzle: Puzzle) -> dict[int, str]:
    """The easy clue for each answer whose draft is the harder one, unless hints are turned off."""
    if not (puzzle.settings.hints and puzzle.drafted_slots):
        return {}
    spoilers = Spoilers(puzzle)
    return {
        slot: option.clue
        for slot in puzzle.drafted_slots
        for option in _options(puzzle, slot, spoilers)
        if option.is_easy and option.clue != puzzle.clue_or_draft(slot)
        if option.blemish < _SOUR_COST
    }


def _options(puzzle: Puzzle, slot: int, spoilers: Spoilers) -> Iterator[Option]:
    clues = clues_for(puzzle.answers[slot])
    for clue, is_easy in ((clues.easy, True), (clues.hard, False)) if clues else ():
        if (spoils := spoilers.of(clue, slot)) is not Spoils.TOO_MUCH:
            is_sour = puzzle.settings.audience is Audience.CELEBRATION and bool(sour_words(clue))
            yield Option(clue, is_easy, _SPOILING_COST.get(spoils, 0) + _SOUR_COST * is_sour)


def _chosen(puzzle: Puzzle, options: dict[int, list[Option]]) -> dict[int, Option]:
    """Each slot in turn takes the option that suits the others best, for a few sweeps."""
    level, given = puzzle.settings.level, [*map(puzzle.clue_or_draft, range(len(puzzle.answers)))]
    easy_already = sum(
        clue == clues.easy
        for clue, clues in zip(given, map(clues_for, puzzle.answers), strict=True)
        if clues
    )
    count = len(options) + sum(map(bool, given))
    shares = {Level.EASY: 1, Level.MIXED: _EASY_SHARE, Level.HARD: 0}
    wanted = max(round(shares[level] * count) - easy_already, 0)
    ought_to_be_easy = set(_least_familiar_first(puzzle, [*options])[:wanted])
    habits = Counter(habit for clue in filter(None, given) for habit in _habits_of(clue))
    chosen: dict[int, Option] = {}

    def cost(slot: int, option: Option) -> float:
        misfit = _WRONG_LEVEL_COST[level] * (option.is_easy != (slot in ought_to_be_easy))
        sameness = sum(habit[1] * habits[habit] for habit in _habits_of(option.clue))
        return option.blemish + misfit + sameness

    for slot in [*options] * _SWEEPS:
        if slot in chosen:
            habits.subtract(_habits_of(chosen[slot].clue))
        chosen[slot] = min(options[slot], key=lambda option: cost(slot, option))
        habits.update(_habits_of(chosen[slot].clue))
    if level is Level.MIXED:
        lacking = ceil(_LEAST_EASY_SHARE * count) - easy_already
        lacking -= sum(option.is_easy for option in chosen.values())
        spare = [s for s in chosen if options[s][0].is_easy and not chosen[s].is_easy]
        spare.sort(key=lambda slot: cost(slot, options[slot][0]))
        chosen |= {slot: options[slot][0] for slot in spare[: max(lacking, 0)]}
    return chosen


def _least_familiar_first(puzzle: Puzzle, slots: list[int]) -> list[int]:
    """A hard clue is a pleasure for a word that everyone knows, and a wall for any other."""

    def familiarity(slot: int) -> float:
        answer = puzzle.answers[slot]
        label, chance = label_of(answer), random.Random(f"{puzzle.settings.seed} {answer}")
        rarest = min(map(commonness_of, words_of(answer)), default=0)
        return rarest + 1.5 * bool(label and label.is_known_to_children) + 3 * chance.random()

    return sorted(slots, key=familiarity)


def _habits_of(clue: str) -> list[tuple[str, float]]:
    """What would tire a solver if many clues had it, each with its cost."""
    kinds = {"pun": clue.endswith("?"), "blank": "___" in clue, "two ways": ", or " in clue}
    kinds |= {"title": "*" in clue, "saying": '"' in clue}
    opening = (clue.split()[0].lower(), _SAME_OPENING_COST)
    return [opening, *((kind, _SAME_KIND_COST) for kind, has in kinds.items() if has)]
