"""Verdicts: for each candidate, a fill that contains it or a proof that there is none."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from solver._kernels.exhaustive import every_fill
from solver._model.clock import Clock, Stop
from solver._model.letters import letters_of
from solver._model.position import Position, Rows
from solver._model.problem import Problem
from solver._search.find import EXHAUSTIVE_SLOTS, find_fill, is_small
from solver._search.objective import Objective
from solver._search.proofs import Proof, plain_proof
from solver._search.sampling import hard_letters
from solver._verdicts.completion import FOR_SCORES, FOR_STEADINESS, Completer
from solver._verdicts.pages import Verdicts
from solver._verdicts.tries import Tries
from solver._verdicts.witnesses import UNKNOWN, Listing, Witnesses

_FINDING_SECONDS = 0.15
_LISTING_ALONE_SECONDS = 0.03  # most listings end by then, and give the rows in view their best
_FEW_GAPS = 4  # rows in view that have no verdict after their first try
_LISTED_SLOTS = 5  # with this many open, every fill can usually be listed within...
_LISTING_SECONDS = 1.0  # ...this time, after which candidates are tried one by one instead


class Prover:
    """A prover works through one problem's candidates in steps, the visible ones first."""

    def __init__(
        self, problem: Problem, fill: Sequence[str], seed: int, clock: Clock, steady: bool = False
    ) -> None:
        """Completions put the weakest score before nearness to `fill`, unless `steady`."""
        self.position = position = Position.of(problem)
        self.witnesses = Witnesses(position)
        self.ways: Rows | None = None
        """Once an exhaustive search has ended, its fills, best first."""
        self.way_count = 0
        self._fill, self._clock = fill, clock
        self._rng = np.random.default_rng(seed % 2**64)
        self._refined = np.zeros(len(problem.lexicon), np.uint8)
        anchor = position.partial_fill(t for slot, t in enumerate(fill) if slot not in problem.pins)
        filled = position.is_fill(anchor)
        self._anchored, self._efforts = filled, FOR_STEADINESS if steady else FOR_SCORES
        near = anchor if filled else None
        self._objective = Objective(position, near, steady=steady)
        self._completer = Completer(position, self._objective, near, self._rng, clock)
        self._tries = Tries(position, self._objective, self.witnesses, self._rng, clock)
        self._listing = self._list_every_fill() if _is_listable(position) else None
        self._listing_alone_until = clock.now + _LISTING_ALONE_SECONDS
        self._needs_a_fill = not filled and self._listing is None
        if plain_proof(position):
            self.concede()
        elif filled:
            self.witnesses.settle(anchor, anchor)
            self._refined[anchor] = len(self._efforts)

    def concede(self) -> None:
        """Mark every candidate as dead, since the problem is proved impossible."""
        self.witnesses.rule_out(self.position.rows)
        self._listing, self._needs_a_fill = None, False
        self.ways = np.empty((0, len(self.position.initials)), np.int32)

    def step(
        self, slot: int | None, visible: Rows, rest: Sequence[Rows], interrupt: Stop | None = None
    ) -> bool:
        """Do the most urgent few milliseconds of work for `slot`. False if none is left.

        `rest` is what to turn to, in order, after `visible`. A long try is dropped on `interrupt`.
        """
        if self._needs_a_fill:
            return self._find_any(interrupt)
        tries = self._tries
        if self._listing is not None and self._clock.now < self._listing_alone_until:
            return self._list_more()
        if tries.next(visible, 1, interrupt):  # a mark for each row in view, if it comes easily
            return True
        if self._listing is not None:
            return self._list_more()
        for rows in rest:
            tries.keep_aside_busy(rows)
        # A completion can take half a second, and the last gaps in a page only milliseconds.
        gaps = np.count_nonzero(self.witnesses.marks.take(visible) == UNKNOWN)
        if gaps <= _FEW_GAPS and tries.next(visible, 2, interrupt):
            return True
        # The highlighted word is about to be pinned, so its completion comes before the rest.
        if any(
            self._refine_next(slot, visible[:1], level, interrupt)
            for level in range(len(self._efforts))
        ):
            return True
        # Then by tiers of tries, with fewer for each step from the constructor's eye.
        listed, others = rest[:1], rest[1:]
        return (
            tries.next(visible, 2, interrupt)
            or self._refine_next(slot, visible, 0, interrupt)
            or any(tries.next(rows, 2, interrupt) for rows in listed)
            or tries.next(visible, 3, interrupt)
            or self._refine_next(slot, visible, 1, interrupt)
            or any(tries.next(rows, 1, interrupt) for rows in others)
            or tries.next(visible, 4, interrupt)
            or any(tries.next(rows, 3, interrupt) for rows in listed)
            or any(tries.next(rows, 2, interrupt) for rows in others)
            or tries.wait()
        )

    def sweep(self, rows: Rows) -> bool:
        """Give some of `rows` their short tries. False if all had them, or a listing is due."""
        if self.is_listing:
            return False
        self._tries.keep_aside_busy(rows)
        return self._tries.next(rows, 1, None) or self._tries.wait()

    def verdicts(self, hard_letters: Mapping[str, float]) -> Verdicts:
        known = self.witnesses.copy()
        return Verdicts(self.position, self._fill, known, self.ways, self.way_count, hard_letters)

    @property
    def is_listing(self) -> bool:
        return self._listing is not None

    def hard_letters(self) -> dict[str, float]:
        """Return the letters that are hardest to use up, hardest first, each with its bounty."""
        if not len(self.position.initials) or plain_proof(self.position):
            return {}
        return hard_letters(self.position, self._tries.broad.prices)

    def _find_any(self, interrupt: Stop | None) -> bool:
        self._needs_a_fill = False
        with self._clock.part(_FINDING_SECONDS, interrupt) as clock:
            found = find_fill(self.position, self._objective, self._rng, clock)
            if isinstance(found, Proof):
                self.concede()
            else:
                self._tries.record(found)
        return True

    def _list_more(self) -> bool:
        if self._listing is not None and not next(self._listing, False):
            self._listing = None
        return True

    def _list_every_fill(self) -> Iterator[bool]:
        position, began = self.position, self._clock.now
        ways = Listing(len(position.initials))
        for fills in every_fill(position, position.rows, self._clock, cores=2):
            values = self._objective.values(fills)
            self.witnesses.add(fills, values)
            ways.add(fills, values)
            too_long = self._clock.now > began + _LISTING_SECONDS
            if too_long and len(position.initials) > EXHAUSTIVE_SLOTS:
                return
            yield True
        self.witnesses.rule_out(position.rows)
        self.way_count = ways.count
        self.ways = ways.best_first()

    def _refine_next(
        self, slot: int | None, visible: Rows, level: int, interrupt: Stop | None
    ) -> bool:
        """Find a better completion for a visible word that works, and settle on it."""
        for row in visible[self._refined.take(visible) <= level].tolist():
            if (fill := self.witnesses.fill_with(row)) is None:
                continue
            if self.ways is not None:
                fill = self._completer.best_of(row, fill, self.ways)
            else:
                partial = self._swapped_in(slot, row) if self._anchored else None
                fill = self._completer.better(row, fill, partial, self._efforts[level], interrupt)
            self.witnesses.settle(np.array([row], np.int32), fill)
            if not (level and interrupt and interrupt()):
                self._refined[row] = level + 1
            return True
        return False

    def _swapped_in(self, slot: int | None, row: int) -> Rows:
        """The anchor with `row` in `slot`, or else in place of the least wanted of its initial."""
        lexicon, pins = self.position.problem.lexicon, self.position.problem.pins
        texts = {s: text for s, text in enumerate(self._fill) if s not in pins}
        if slot is None:
            held = {
                s: lexicon.row_of(t)
                for s, t in texts.items()
                if letters_of(t)[0] == chr(lexicon.letters[row][0])
            }
            slot = [*held][self._objective.appeal(np.array([*held.values()])).argmin()]
        return self.position.partial_fill((texts | {slot: lexicon[row].text}).values())


def _is_listable(position: Position) -> bool:
    return len(position.initials) <= _LISTED_SLOTS or is_small(position)
