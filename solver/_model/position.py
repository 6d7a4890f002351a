"""The open part of a problem as arrays: its slots, its pool and the candidates that fit."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from solver._model.letters import ALPHABET, letters_of
from solver._model.lexicon import LENGTH, ROW, count_row
from solver._model.problem import Problem
from solver._model.rules import check_fill

Rows = NDArray[np.int32]  # rows of the lexicon
Counts = NDArray[np.int32]  # letter counts that may be large or negative
Values = NDArray[np.float64]  # of words or fills, in points

HOLE = -1  # in a partial fill, a slot with no word


@dataclass(frozen=True, eq=False)
class Position:
    """Slots with the same initial are interchangeable, so the search forgets their order.

    A *fill* here is a lexicon row for each open slot, ascending, which lines it up with
    `initials`. `answers` puts it back in the credit's order.
    """

    problem: Problem
    initials: Rows  # of the open slots, A as 0, ascending
    pool: Counts
    allowed: Rows  # ascending; they obey the rules, but need not fit the pool

    @classmethod
    def of(cls, problem: Problem) -> Self:
        credit = letters_of(problem.credit)
        initials = sorted(c for slot, c in enumerate(credit) if slot not in problem.pins)
        pool = count_row(problem.quote) - count_row("".join(problem.pins.values()))
        allowed = [allowed_rows(problem, initial) for initial in dict.fromkeys(initials)]
        numbers = np.array([ALPHABET.index(initial) for initial in initials], np.int32)
        return cls(problem, numbers, pool, np.concatenate([np.empty(0, np.int32), *allowed]))

    def after(self, *rows: int) -> Self:
        """Return the position once these candidates have taken slots."""
        taken = np.sort(np.array(rows, np.int32))
        needs = self.needs - np.diff(self.starts(taken))
        return replace(
            self,
            initials=np.repeat(np.arange(26, dtype=np.int32), needs),
            pool=self.pool - self.counts[taken].sum(axis=0, dtype=np.int32),
            allowed=np.delete(self.rows, self.rows.searchsorted(taken)),
        )

    @property
    def counts(self) -> NDArray[np.uint8]:
        return self.problem.lexicon._columns.counts

    @property
    def lengths(self) -> NDArray[np.uint8]:
        return self.problem.lexicon.lengths

    @property
    def scores(self) -> NDArray[np.int32]:
        return self.problem.lexicon._columns.scores

    def weakest(self, fills: Rows) -> NDArray[np.int32]:
        """Return each fill's lowest score, leaving out theme entries."""
        scores = self.scores.take(fills)
        if self.problem.theme:
            themed = among(fills, self.problem.lexicon._rows_of(self.problem.theme))
            scores = np.where(themed, scores.max(axis=-1, keepdims=True), scores)
        return np.asarray(scores.min(axis=-1))

    @cached_property
    def needs(self) -> NDArray[np.int64]:
        """How many open slots have each initial."""
        return np.bincount(self.initials, minlength=26).astype(np.int64)

    @cached_property
    def spare(self) -> Counts:
        """The pool, less the open slots' initials."""
        return spare_of(self.pool, self.initials)

    @cached_property
    def rows(self) -> Rows:
        """The candidates that fit the pool and leave the other slots their initials."""
        fitting = [np.empty(0, np.int32)]
        for initial, rows in self.by_initial(self.allowed):
            most = self.spare + count_row(ALPHABET[initial])
            fitting.append(rows[fits(self.counts.take(rows, axis=0), most)])
        return np.concatenate(fitting)

    def starts(self, rows: Rows) -> NDArray[np.int64]:
        """Return where each initial begins in ascending `rows`, and where the last one ends."""
        return rows.searchsorted(self._bounds).astype(np.int64)

    def by_initial(self, rows: Rows) -> list[tuple[int, Rows]]:
        """Return ascending `rows`, split among the initials of the open slots."""
        starts = self.starts(rows)
        return [(int(i), rows[starts[i] : starts[i + 1]]) for i in np.flatnonzero(self.needs)]

    def has_enough(self, rows: Rows) -> bool:
        """Tell whether `rows` has a different word for every open slot."""
        return bool((np.diff(self.starts(rows)) >= self.needs).all())

    def place_of(self, row: int) -> int:
        """Return the first place in a fill that has the initial of `row`."""
        return int(self.initials.searchsorted(self.initials_of(np.array(row))))

    def initials_of(self, rows: Rows) -> NDArray[np.intp]:
        return self._bounds.searchsorted(rows, side="right") - 1

    def partial_fill(self, texts: Iterable[str | None]) -> Rows:
        """Return as many of `texts` as are still candidates, with holes in the other slots."""
        fill = np.full(len(self.initials), HOLE, np.int32)
        rows = self.problem.lexicon._rows_of(filter(None, texts))
        for initial, kept in self.by_initial(rows[among(rows, self.rows)]):
            first, count = self.initials.searchsorted(initial), min(len(kept), self.needs[initial])
            fill[first : first + count] = kept[:count]
        return fill

    def is_fill(self, fill: Rows) -> bool:
        return HOLE not in fill and bool((self.counts[fill].sum(axis=0) == self.pool).all())

    def answers(
        self, fill: Rows, like: Sequence[str | None] = (), wanted: Mapping[int, str] | None = None
    ) -> tuple[str, ...]:
        """Return `fill` and the pins in slot order, checked against the rules.

        Words go to the slots that they have in `wanted`, or else in `like`.
        """
        problem, credit = self.problem, letters_of(self.problem.credit)
        texts = [problem.lexicon[row].text for row in fill]
        unplaced = {letters_of(text): text for text in texts}
        placed = dict(problem.pins)
        for slot, text in (*(wanted or {}).items(), *enumerate(like[: len(credit)])):
            letters = letters_of(text or "")
            if slot not in placed and letters in unplaced and letters[0] == credit[slot]:
                placed[slot] = unplaced.pop(letters)
        open_slots = sorted(set(range(len(credit))) - set(placed), key=lambda s: (credit[s], s))
        placed.update(zip(open_slots, unplaced.values(), strict=True))
        answers = tuple(placed[slot] for slot in range(len(credit)))
        faults = check_fill(problem.quote, problem.credit, answers)
        if not among(fill, self.allowed).all():
            faults.append("It has an entry that is not allowed.")
        if faults:
            raise RuntimeError(f"The solver made a false fill. {faults[0]}")
        return answers

    @cached_property
    def _bounds(self) -> Rows:
        letters = self.problem.lexicon._columns.letters
        return letters.searchsorted(np.array([*ALPHABET, "["], letters.dtype)).astype(np.int32)


def allowed_rows(problem: Problem, initial: str) -> Rows:
    """Return the entries with this initial that the rules allow."""
    start, end = problem.lexicon._beginning_with(initial)
    return (np.flatnonzero(problem._allowed(start, end)) + start).astype(np.int32)


def spare_of(pools: Counts, initials: Rows) -> Counts:
    """Return a pool less its slots' initials; or many, row by row."""
    spare = pools - (initials[..., None] == np.arange(ROW)).sum(axis=-2, dtype=np.int32)
    spare[..., LENGTH] -= initials.shape[-1]
    return np.asarray(spare, np.int32)


def among(rows: Rows, ascending: Rows) -> NDArray[np.bool_]:
    """Mark those of `rows` that are in `ascending`."""
    return np.asarray(ascending.searchsorted(rows) != ascending.searchsorted(rows, side="right"))


def fits(counts: NDArray[np.uint8], most: Counts) -> NDArray[np.bool_]:
    """Mark the rows of `counts` that have no more of any letter than `most`."""
    if (most < 0).any():
        return np.zeros(len(counts), np.bool_)
    # Eight comparisons to a machine word is many times quicker than .all(axis=1).
    over = (counts > most.clip(max=255).astype(np.uint8)).view(np.uint64).reshape(-1, ROW // 8)
    return np.asarray((over[:, 0] | over[:, 1] | over[:, 2] | over[:, 3]) == 0)
