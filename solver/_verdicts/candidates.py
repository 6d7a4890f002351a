"""A slot's candidates: every allowed entry that fits the pool, best first."""

from dataclasses import dataclass, replace
from enum import StrEnum

import numpy as np

from solver._model.letters import letters_of
from solver._model.lexicon import count_row
from solver._model.points import word_points
from solver._model.position import Rows, allowed_rows, among, fits
from solver._model.problem import Problem

_SCREENED = 100  # of the first candidates; roots are too slow to find for all


class Verdict(StrEnum):
    """What is known about pinning a candidate."""

    UNKNOWN = "unknown"
    WORKS = "works"
    DEAD = "dead"


@dataclass(frozen=True)
class Candidate:
    """An entry that fits a slot, and whether the puzzle can be finished with it."""

    text: str
    score: int
    verdict: Verdict = Verdict.UNKNOWN
    fill: tuple[str, ...] | None = None
    """If it works, the best fill found that has it in the slot."""
    weakest: int | None = None
    """The lowest score among that fill's unpinned answers, theme entries aside."""


def with_slot_open(problem: Problem, slot: int) -> Problem:
    """A pinned slot's candidates are those that could take the pin's place."""
    if slot not in problem.pins:
        return problem
    return replace(problem, pins={s: text for s, text in problem.pins.items() if s != slot})


def candidate_rows(problem: Problem, slot: int) -> Rows:
    """Return the lexicon's rows that the rules allow in `slot` and that fit the letters left.

    Theme entries come first, and then the rest by score and bonus. Among equals, those nearest to
    the mean length still needed lead.
    """
    problem, credit = with_slot_open(problem, slot), letters_of(problem.credit)
    columns = problem.lexicon._columns
    pool = count_row(problem.quote) - count_row("".join(problem.pins.values()))
    rows = allowed_rows(problem, credit[slot])
    rows = rows[fits(columns.counts.take(rows, axis=0), pool)]
    mean = pool[:26].sum() / (len(credit) - len(problem.pins))
    offness = np.abs(problem.lexicon.lengths[rows] - mean).round().astype(np.int64)
    points = word_points(columns.scores, problem._bonus_by_row(), rows)
    themed = among(rows, problem.lexicon._rows_of(problem.theme))
    rows = rows[np.lexsort((offness, -points, ~themed))]
    if problem.bonuses is not None and problem.roots:
        # A bonus for being about the quote goes first of all to words that merely repeat it.
        top = rows[np.count_nonzero(themed) :][:_SCREENED]
        roots = (problem.roots(problem.lexicon[row].text) for row in top.tolist())
        echoes = [not problem.taken_roots.isdisjoint(each) for each in roots]
        top[:] = top[np.argsort(echoes, kind="stable")]
    return rows
