"""Verdicts: for each candidate, a fill that contains it or a proof that there is none."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

import numpy as np

from solver._kernels.exhaustive import every_fill
from solver._model import costs
from solver._model.clock import Clock, Stop
from solver._model.letters import letters_of
from solver._model.position import Position, Rows
from solver._model.problem import Problem
from solver._search import greed
from solver._search.find import EXHAUSTIVE_SLOTS, find_fill, is_small
from solver._search.objective import Objective
from solver._search.proofs import Proof, plain_proof, ruled_out
from solver._search.sampling import Sample, broad_sample, hard_letters
from solver._verdicts.completion import FOR_SCORES, FOR_STEADINESS, Completer, with_word
from solver._verdicts.pages import Verdicts
from solver._verdicts.witnesses import UNKNOWN, Listing, Witnesses

# Seconds for each try at a candidate. The first is a walk on ground shared by all candidates;
# the others are searches of its own, which can also prove it dead.
_TRIES = (0.002, 0.02, 0.15, 1.0)
_STEP_SECONDS = 0.01  # short enough that a move of the cursor is followed at once
_SMALL_SECONDS = 2.0  # to list every fill of a small problem with many slots


class Prover:
    """Works through the candidates of one problem a step at a time, the visible ones first."""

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
        self._tries = np.zeros(len(problem.lexicon), np.uint8)
        anchor = position.partial_fill(t for slot, t in enumerate(fill) if slot not in problem.pins)
        filled = position.is_fill(anchor)
        self._anchored, self._efforts = filled, FOR_STEADINESS if steady else FOR_SCORES
        near = anchor if filled else None
        self._objective = Objective(position, near, steady=steady)
        self._completer = Completer(position, self._objective, near, self._rng, clock)
        self._listing = self._list_every_fill() if is_small(position) else None
        self._needs_a_fill = not filled and self._listing is None
        if plain_proof(position):
            self.concede()
        elif filled:
            self.witnesses.settle(anchor, anchor)
            self._refined[anchor] = len(self._efforts)

    def concede(self) -> None:
        """The problem is proved impossible, so every candidate is dead."""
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
        if self._listing is not None and len(self.position.initials) < EXHAUSTIVE_SLOTS:
            return self._list_more()
        if self._try_next(visible, 1, interrupt):  # a mark for each row in view, if it comes easily
            return True
        if self._listing is not None:
            return self._list_more()
        # The highlighted word is about to be pinned, so its completion comes before all else.
        if any(self._refine_next(slot, visible[:1], level) for level in range(len(self._efforts))):
            return True
        # Then in rounds. Each try costs ten times the last, so rows get one fewer for each step
        # that they are from the constructor's eye.
        return any(
            self._try_next(visible, level + 2, interrupt)
            or (level < len(self._efforts) and self._refine_next(slot, visible, level))
            or any(
                self._try_next(rows, level + 1 - far, interrupt) for far, rows in enumerate(rest)
            )
            for level in range(len(_TRIES) - 1)
        )

    def sweep(self, rows: Rows) -> bool:
        """Give some of `rows` their first try. False if all have had it, or a listing is due."""
        return not self.is_listing and self._try_next(rows, 1, None)

    def verdicts(self, hard_letters: Mapping[str, float]) -> Verdicts:
        known = self.witnesses.copy()
        return Verdicts(self.position, self._fill, known, self.ways, self.way_count, hard_letters)

    @property
    def is_listing(self) -> bool:
        return self._listing is not None

    def hard_letters(self) -> dict[str, float]:
        """The letters that are hardest to use up, hardest first, each with its bounty."""
        if not len(self.position.initials) or plain_proof(self.position):
            return {}
        return hard_letters(self.position, self._broad.prices)

    def _find_any(self, interrupt: Stop | None) -> bool:
        self._needs_a_fill = False
        with self._clock.part(_TRIES[2], interrupt) as clock:
            found = find_fill(self.position, self._objective, self._rng, clock)
            if isinstance(found, Proof):
                self.concede()
            else:
                self._record(found)
        return True

    def _list_more(self) -> bool:
        if self._listing is not None and not next(self._listing, False):
            self._listing = None
        return True

    def _list_every_fill(self) -> Iterator[bool]:
        position, began = self.position, self._clock.now
        ways = Listing(len(position.initials))
        for fills in every_fill(position, position.rows, self._clock):
            values = self._objective.values(fills)
            self.witnesses.add(fills, values)
            ways.add(fills, values)
            too_long = self._clock.now > began + _SMALL_SECONDS
            if too_long and len(position.initials) > EXHAUSTIVE_SLOTS:
                return
            yield True
        self.witnesses.rule_out(position.rows)
        self.way_count = ways.count
        self.ways = ways.best_first()

    def _try_next(self, rows: Rows, tries: int, interrupt: Stop | None) -> bool:
        """Give the least tried of `rows` their next try, if it is among the first `tries`."""
        rows = rows[self.witnesses.marks.take(rows) == UNKNOWN]
        done = self._tries.take(rows)
        if not len(rows) or (level := int(done.min())) >= tries:
            return False
        until = self._clock.now + _STEP_SECONDS
        for row in rows[done == level][:200].tolist():
            if self.witnesses.marks[row] == UNKNOWN:
                if level == 0:
                    self._record(self._completer.walk_with(row, self._broad.terrain, _TRIES[0], 1))
                else:
                    self._search_with(row, _TRIES[level], interrupt)
            if level and interrupt and interrupt():
                break
            self._tries[row] += 1
            if self._clock.now > until:
                break
        return True

    def _search_with(self, row: int, seconds: float, interrupt: Stop | None) -> None:
        with self._clock.part(
            seconds + costs.BOUNDING.of(len(self.position.rows)) / 1e9, interrupt
        ) as clock:
            found = find_fill(self.position.after(row), self._objective, self._rng, clock)
            if not isinstance(found, Proof):
                self._record(with_word(row, found))
                return
            self.witnesses.rule_out(np.array([row], np.int32))
            if found.weights is not None:  # what killed this word often kills its like
                self.witnesses.rule_out(ruled_out(self.position, found.weights))

    def _refine_next(self, slot: int | None, visible: Rows, level: int) -> bool:
        """Find a better completion for a visible word that works, and settle on it."""
        for row in visible[self._refined.take(visible) <= level].tolist():
            if (fill := self.witnesses.fill_with(row)) is None:
                continue
            if self.ways is not None:
                fill = self._completer.best_of(row, fill, self.ways)
            else:
                partial = self._swapped_in(slot, row) if self._anchored else None
                fill = self._completer.better(row, fill, partial, self._efforts[level])
            self.witnesses.settle(np.array([row], np.int32), fill)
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

    def _record(self, fills: Rows) -> None:
        if len(fills):
            self.witnesses.add(fills, self._objective.values(fills))

    @cached_property
    def _broad(self) -> Sample:
        return broad_sample(self.position, greed.FINDING, self._rng, self._clock)
