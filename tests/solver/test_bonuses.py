"""Large bonuses, such as a subject gives, neither mislead the search nor unsettle a fill."""

from dataclasses import replace
from statistics import mean

import numpy as np
import pytest

import solver
from acrostic_tui._store.examples import EXAMPLES
from solver import Problem


def with_bonuses(lexicon, usual):
    bonuses = np.random.default_rng(0).exponential(usual, len(lexicon)).astype(np.float32)
    return Problem(*EXAMPLES[0], lexicon, bonuses=bonuses)


def test_words_that_repeat_the_quote_do_not_crowd_out_the_best_of_the_rest(builtin):
    def value(posed, seed):
        rows = [*map(builtin.row_of, solver.solve(posed, seed=seed).answers)]
        assert not {*rows} & {*echoes}
        return (builtin.scores[rows] + posed.bonuses[rows]).mean()

    problem, echoes = with_bonuses(builtin, 10), np.arange(0, len(builtin), 500)
    tempting = replace(
        problem,
        bonuses=np.where(np.isin(np.arange(len(builtin)), echoes), 120, problem.bonuses),
        roots=lambda text: frozenset([text]),
        taken_roots=frozenset(builtin[row].text for row in echoes),
    )
    barred = replace(problem, rejected=tempting.taken_roots)
    ours, best = (mean(value(posed, seed) for seed in range(2)) for posed in (tempting, barred))
    assert ours > 0.97 * best


@pytest.mark.parametrize("usual", [10, 25])
def test_a_pin_leaves_most_of_a_fill_however_large_the_bonuses(builtin, usual):
    problem = with_bonuses(builtin, usual)
    old, changes = solver.solve(problem).answers, []
    for text in ("tugboat", "tall ship", "torch", "tsunami", "teapot", "thimble", "tundra"):
        new = solver.solve(replace(problem, pins={0: text}), keep=old).answers
        changes.append(len({*new[1:]} - {*old}))
    assert max(changes) <= len(old) / 2
    assert mean(changes) <= len(old) / 3
