"""Candidates judged as in the app, and what pinning one costs."""

import random
import time
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

import solver
from solver import Problem, candidate_rows
from solver._model.clock import Clock
from solver._verdicts.prover import Prover
from solver._verdicts.witnesses import UNKNOWN as UNKNOWN  # for contestant.py
from solver._verdicts.witnesses import WORKS
from tools.benchmark.cases import Row, Suite, checked

_PAGE = 25


class _Judging:
    """One slot's verdicts, worked on as in the app, and timed from the very start."""

    def __init__(self, problem: Problem, answers: tuple[str, ...], slot: int, steady=False) -> None:
        self._began, self._problem, self._slot = time.perf_counter(), problem, slot
        self._rows = candidate_rows(problem, slot)
        self._prover = Prover(problem, answers, 0, Clock(np.inf), steady)

    @property
    def marks(self) -> np.ndarray:
        return self._prover.witnesses.marks[self._rows]

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self._began

    def work_while(self, condition: Callable[["_Judging"], bool]) -> float:
        while condition(self) and self._prover.step(self._slot, self._rows[:_PAGE], [self._rows]):
            pass
        return self.seconds

    def highlight(self, place: int):
        """What would be previewed for this row, once the constructor has rested on it."""
        row = self._rows[place : place + 1]
        until = self.seconds + 0.3
        while self.seconds < until and self._prover.step(self._slot, row, []):
            pass
        return self._prover.verdicts({}).candidate(self._slot, int(row[0]))

    def check(self) -> None:
        verdicts = self._prover.verdicts({})
        for row in self._rows[self.marks == WORKS].tolist():
            checked(self._problem, verdicts.candidate(self._slot, row).fill)


def previews(suite: Suite) -> Iterator[Row]:
    """Pinning a candidate adopts its preview, which keeps the quality unless asked not to."""
    for words in (suite.words, replace(suite.builtin, subject=True)):
        results = {False: [], True: []}
        for seed, problem in enumerate(map(words.problem, suite.standard)):
            rng, answers = random.Random(seed), solver.solve(problem).answers
            slot, place = rng.randrange(len(answers)), rng.randrange(_PAGE)
            for steady, found in results.items():
                candidate = _Judging(problem, answers, slot, steady).highlight(place)
                if candidate.fill:
                    changed = set(answers) - set(checked(problem, candidate.fill)) - {answers[slot]}
                    found.append((len(changed), candidate.weakest))
        best, steadiest = (np.median(found, axis=0) for found in results.values())
        yield (
            f"Other answers changed by pinning a previewed candidate, {words.name}",
            f"median {best[0]:g}, leaving a weakest of {best[1]:g}; "
            f"with `b`, {steadiest[0]:g}, leaving {steadiest[1]:g}",
        )
