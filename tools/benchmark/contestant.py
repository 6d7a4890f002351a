"""Measures whichever version is in the current folder, a case to a line of standard input.

It is run as a script, so it may use only what the benchmark of every version has had.
"""

import json
import sys
from dataclasses import replace
from functools import cache

import numpy as np

import solver
from tools.benchmark.cases import Puzzle, Words, checked, load_word_list
from tools.benchmark.verdicts import UNKNOWN, WORKS, _Judging

_PAGE = 25
_SECONDS = 2


def sweep(problem, answers, slot):
    """Seconds to decide the first page, and candidates proved a second."""
    judging = _Judging(problem, tuple(answers), slot)
    page = judging.work_while(lambda j: UNKNOWN in j.marks[:_PAGE] and j.seconds < _SECONDS)
    seconds = judging.work_while(lambda j: UNKNOWN in j.marks and j.seconds < _SECONDS)
    judging.check()
    return page, np.count_nonzero(judging.marks == WORKS) / seconds


def endgame(problem, answers, slots, seconds):
    """With only `slots` open: seconds spent on the first, and the share of it that is decided."""
    pins = {slot: text for slot, text in enumerate(answers) if slot not in slots}
    judging = _Judging(replace(problem, pins=pins), tuple(answers), slots[0])
    spent = judging.work_while(lambda j: UNKNOWN in j.marks and j.seconds < seconds)
    judging.check()
    return spent, float(np.mean(judging.marks != UNKNOWN))


def search(problem, seconds, improve, seed=0):
    budget = solver.Budget(give_up=seconds, improve=improve, by_clock=True)
    outcome = solver.solve(problem, budget=budget, seed=seed)
    return outcome.status, outcome.answers and checked(problem, outcome.answers)


@cache
def _words(path, floor, *subject):
    return Words(path, load_word_list(path).lexicon, floor, *subject)


if __name__ == "__main__":
    solver.warm_up()
    for line in sys.stdin:
        measure, words, passage, arguments = json.loads(line)
        result = globals()[measure](_words(*words).problem(Puzzle(*passage)), *arguments)
        print(json.dumps(result), flush=True)
