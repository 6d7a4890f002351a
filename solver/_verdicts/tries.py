"""Ever longer tries at deciding candidates, the short ones many at a time and on both cores."""

from collections.abc import Callable
from concurrent.futures import Future
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

import numpy as np

from solver._kernels.cores import aside
from solver._kernels.exhaustive import probe
from solver._kernels.shortlist import Shortlist, make_shortlist
from solver._kernels.walk import Walker
from solver._model import costs
from solver._model.clock import Clock, Stop
from solver._model.lexicon import LENGTH
from solver._model.position import HOLE, Position, Rows
from solver._search import greed
from solver._search.find import find_fill
from solver._search.objective import Objective
from solver._search.proofs import Proof, ruled_out
from solver._search.sampling import NO_USES, Sample, broad_sample
from solver._verdicts.completion import with_word
from solver._verdicts.witnesses import UNKNOWN, Witnesses


class _Means(Enum):
    WALK = auto()  # on ground shared by all candidates; it can only show that one works
    PROBE = auto()  # the exhaustive search, cut short
    SEARCH = auto()  # all that a whole problem gets, with prices of its own


class _Try(NamedTuple):
    tier: int  # a try costs about ten times one of the tier before
    means: _Means
    seconds: float


_SEARCHES = _Try(2, _Means.SEARCH, 0.15), _Try(3, _Means.SEARCH, 1.0)
_FOR_MANY_SLOTS = (
    _Try(0, _Means.WALK, 0.002),
    _Try(1, _Means.WALK, 0.01),
    _Try(1, _Means.SEARCH, 0.02),
    *_SEARCHES,
)
_FOR_FEW_SLOTS = (
    _Try(0, _Means.PROBE, 0.0003),
    _Try(0, _Means.WALK, 0.0005),
    _Try(1, _Means.PROBE, 0.003),
    _Try(1, _Means.WALK, 0.004),
    _Try(1, _Means.PROBE, 0.02),
    *_SEARCHES,
)
_FEW_SLOTS = 7
_STEP_SECONDS = 0.008  # short enough that a move of the cursor is followed at once
_ASIDE_SECONDS = 0.03  # the second core is looked in on less often
_BATCH = 500  # candidates: more than a step gets through


class _Results(NamedTuple):
    reached: int  # how many of the batch were tried
    fills: Rows
    dead: Rows
    work: int


class _Aside(NamedTuple):
    level: int
    rows: Rows
    results: Future[_Results]
    due: float  # by the solver's clock, so that verdicts do not depend on which core is quicker


class Tries:
    """This tries candidates, and puts what it finds in `witnesses`."""

    def __init__(
        self,
        position: Position,
        objective: Objective,
        witnesses: Witnesses,
        rng: np.random.Generator,
        clock: Clock,
    ) -> None:
        self._position, self._objective, self._witnesses = position, objective, witnesses
        self._rng, self._clock = rng, clock
        self._had = np.zeros(len(position.problem.lexicon), np.uint8)
        slots = len(position.initials)
        self._ladder = _FOR_FEW_SLOTS if 2 < slots <= _FEW_SLOTS else _FOR_MANY_SLOTS
        self._aside: _Aside | None = None

    def next(self, rows: Rows, tiers: int, interrupt: Stop | None) -> bool:
        """Give the least tried of `rows` their next try, if that is in the first `tiers`."""
        level, batch = self._least_tried(rows, tiers)
        if not len(batch):
            return False
        if self._aside and self._aside.level < level and np.isin(batch, self._aside.rows).any():
            return self.wait()  # for the shorter try that they are having
        if self._ladder[level].means is _Means.SEARCH:
            self._search(batch, self._ladder[level].seconds, interrupt)
        else:
            self._had[batch] += 1
            results = self._job(batch, self._ladder[level], _STEP_SECONDS)()
            self._take(batch, results)
            self._clock.spend(results.work)
        return True

    def keep_aside_busy(self, rows: Rows) -> None:
        """Have the second core give `rows` their short tries, whatever this one is doing."""
        if self._aside and self._clock.now >= self._aside.due:
            self.wait()
        if self._aside is None:
            level, batch = self._least_tried(rows, 2)
            if len(batch) and self._ladder[level].means is not _Means.SEARCH:
                batch = batch[: (len(batch) + 1) // 2] if len(batch) < _BATCH else batch
                self._had[batch] += 1
                job = self._job(batch, self._ladder[level], _ASIDE_SECONDS)
                self._aside = _Aside(level, batch, aside(job), self._clock.now + _ASIDE_SECONDS)

    def wait(self) -> bool:
        """Take in what the second core is doing. False if that is nothing."""
        job, self._aside = self._aside, None
        if job:
            self._take(job.rows, job.results.result())
        return job is not None

    def record(self, fills: Rows) -> None:
        if len(fills):
            self._witnesses.add(fills, self._objective.values(fills))

    @cached_property
    def broad(self) -> Sample:
        return broad_sample(self._position, greed.FINDING, self._rng, self._clock)

    def _least_tried(self, rows: Rows, tiers: int) -> tuple[int, Rows]:
        """Return those undecided `rows` that have had fewest tries and the first one's initial."""
        rows = rows[self._witnesses.marks.take(rows) == UNKNOWN]
        had = self._had.take(rows)
        level = int(had.min(initial=len(self._ladder)))
        if level == len(self._ladder) or self._ladder[level].tier >= tiers:
            return level, rows[:0]
        rows = rows[had == level][:_BATCH]
        initials = self._position.initials_of(rows)
        return level, rows[initials == initials[0]]

    def _job(self, rows: Rows, each: _Try, seconds: float) -> Callable[[], _Results]:
        """A job shares nothing that changes, so either core can do it."""
        position, patience, work = self._position, int(each.seconds * 1e9), int(seconds * 1e9)
        place = position.place_of(rows[0])
        initials = np.delete(position.initials, place)
        self._clock.spend(costs.BATCHING.of(len(rows)))
        if each.means is _Means.PROBE:
            shortlist, pools = self._whole, position.pool - position.counts[rows]

            def probing() -> _Results:
                cases = np.tile(initials, (len(rows), 1)), pools.astype(np.int32)
                filled, fills, exhausted, done = probe(shortlist, *cases, patience, work)
                dead = rows[np.flatnonzero(exhausted)]
                return _Results(len(exhausted), _whole_fills(rows[filled], fills), dead, done)

            return probing
        tails = position.counts[rows]
        tails[:, [position.initials[place], LENGTH]] -= 1
        seed = int(self._rng.integers(2**63))
        walker = Walker(self.broad.terrain, initials, position.spare, seed, NO_USES)

        def walking() -> _Results:
            fills, done = walker.run_without(tails, patience, work)
            return _Results(len(fills), _whole_fills(rows[: len(fills)], fills), rows[:0], done)

        return walking

    def _take(self, rows: Rows, results: _Results) -> None:
        self._had[rows[results.reached :]] -= 1
        self.record(results.fills)
        self._witnesses.rule_out(results.dead)

    def _search(self, rows: Rows, seconds: float, interrupt: Stop | None) -> None:
        until, position = self._clock.now + _STEP_SECONDS, self._position
        seconds += costs.BOUNDING.of(len(position.rows)) / 1e9
        for row in rows.tolist():
            if self._witnesses.marks[row] == UNKNOWN:
                with self._clock.part(seconds, interrupt) as clock:
                    found = find_fill(position.after(row), self._objective, self._rng, clock)
                    self._learn(row, found)
            if interrupt and interrupt():
                return
            self._had[row] += 1
            if self._clock.now > until:
                return

    def _learn(self, row: int, found: Rows | Proof) -> None:
        if not isinstance(found, Proof):
            self.record(with_word(row, found))
            return
        self._witnesses.rule_out(np.array([row], np.int32))
        if found.weights is not None:  # what killed this word often kills its like
            self._witnesses.rule_out(ruled_out(self._position, found.weights))

    @cached_property
    def _whole(self) -> Shortlist:
        self._clock.spend(costs.INDEXING.of(len(self._position.rows)))
        return make_shortlist(self._position, self._position.rows)


def _whole_fills(rows: Rows, completions: Rows) -> Rows:
    """Return each row with its completion, unless it has none, or one that has the row itself."""
    sound = ((completions != rows[:, None]) & (completions != HOLE)).all(axis=1)
    return np.sort(np.hstack([completions, rows[:, None]])[sound], axis=1)
