"""How fast candidates are judged."""

import random
import time
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

import solver
from solver import Problem
from solver._candidates import candidate_rows
from solver._meter import Meter
from solver._prover import Prover
from solver._witnesses import UNKNOWN, WORKS
from tools.benchmark.cases import Row, Suite, checked, milliseconds

_PAGE = 25


class _Judging:
    """One slot's verdicts, worked on as in the app, and timed from the very start."""

    def __init__(self, problem: Problem, answers: tuple[str, ...], slot: int) -> None:
        self._began, self._problem, self._slot = time.perf_counter(), problem, slot
        self._rows = candidate_rows(problem, slot)
        self._prover = Prover(problem, answers, 0, Meter(np.inf))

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

    def check(self) -> None:
        for row in self._rows[self.marks == WORKS].tolist():
            checked(self._problem, self._prover.candidate(self._slot, row).fill)


def rows(suite: Suite) -> Iterator[Row]:
    pages, rates, endgames = [], [], {3: [], 4: []}
    for seed, problem in enumerate(map(suite.words.problem, suite.standard)):
        rng, answers = random.Random(seed), solver.solve(problem).answers
        judging = _Judging(problem, answers, rng.randrange(len(answers)))
        pages.append(judging.work_while(lambda j: UNKNOWN in j.marks[:_PAGE] and j.seconds < 2))
        seconds = judging.work_while(lambda j: UNKNOWN in j.marks and j.seconds < 2)
        rates.append(np.count_nonzero(judging.marks == WORKS) / seconds)
        judging.check()
        for count, times in endgames.items():
            slots = rng.sample(range(len(answers)), count)
            pins = {slot: text for slot, text in enumerate(answers) if slot not in slots}
            judging = _Judging(replace(problem, pins=pins), answers, slots[0])
            times.append(judging.work_while(lambda j: UNKNOWN in j.marks))
            judging.check()
    low, middle = np.percentile(rates, [5, 50])
    yield (
        f"One slot's candidates proved to work, nothing pinned, {suite.words.name}",
        "1,500 a second",
        f"median {middle:,.0f} a second, 5th percentile {low:,.0f}",
    )
    yield f"Every verdict on a page of {_PAGE}", "100 ms", milliseconds(pages)
    yield "Every verdict of a slot, 3 slots open", "median 10 ms", milliseconds(endgames[3])
    yield "Every verdict of a slot, 4 slots open", "median 500 ms", milliseconds(endgames[4])
