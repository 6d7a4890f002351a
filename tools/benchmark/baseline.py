"""The same problem as a 0/1 programme in HiGHS: a variable a candidate, an equation a letter."""

import time

import highspy
import numpy as np

from solver import Problem
from solver._model.position import Position
from solver._search.objective import Objective
from tools.benchmark.cases import checked


def time_to_fill(problem: Problem, cap: float) -> tuple[float, bool]:
    """Seconds to any fill, up to `cap`, and whether there was one."""
    began, position = time.perf_counter(), Position.of(problem)
    highs = _model(position, np.zeros(len(position.rows)), whole=True)
    highs.setOptionValue("time_limit", cap)
    highs.setOptionValue("presolve", "off")  # which is quicker here
    highs.run()
    filled = highs.getModelStatus() == highspy.HighsModelStatus.kOptimal
    if filled:
        chosen = position.rows[np.array(highs.getSolution().col_value) > 0.5]
        checked(problem, position.answers(chosen))
    return min(time.perf_counter() - began, cap), filled


def values_in(problem: Problem) -> np.ndarray:
    return problem.lexicon.scores.astype(float) + (
        0 if problem.bonuses is None else problem.bonuses
    )


def best_mean_value(problem: Problem) -> float:
    """The linear-programming bound on the mean score plus bonus, with any lengths and dupes."""
    position = Position.of(problem)
    highs = _model(position, -values_in(problem)[position.rows], whole=False)
    highs.run()
    return -highs.getInfo().objective_function_value / len(position.initials)


def best_flawless_value(problem: Problem) -> float:
    """That bound for fills with no flaw: no low score, odd length or dupe.

    Roots are slow to find, so they are learned for the words that the programme uses, and it is
    solved again until it uses no others.
    """
    position = Position.of(problem)
    objective, rows = Objective(position), position.rows
    highs, kinship = _model(position, -values_in(problem)[rows], whole=False), objective.kinship
    while True:
        flawed = np.flatnonzero(~np.isin(rows, objective.preferred(rows))).astype(np.int32)
        highs.changeColsBounds(len(flawed), flawed, np.zeros(len(flawed)), np.zeros(len(flawed)))
        highs.run()
        used = rows[np.array(highs.getSolution().col_value) > 1e-9]
        if not kinship.learn(used):
            return -highs.getInfo().objective_function_value / len(position.initials)
        for root in set(kinship.numbers[used].ravel()) - {0}:
            kin = np.flatnonzero((kinship.numbers[rows] == root).any(axis=1)).astype(np.int32)
            highs.addRow(0, 1, len(kin), kin, np.ones(len(kin)))


def _model(position: Position, costs: np.ndarray, whole: bool) -> highspy.Highs:
    rows = position.rows
    initials = np.eye(26).repeat(np.diff(position.starts(rows)), axis=0)
    matrix = np.hstack([position.counts[rows, :26], initials])
    variables, equations = np.nonzero(matrix)
    model = highspy.HighsLp()
    model.num_col_, model.num_row_ = matrix.shape
    model.col_cost_ = costs
    model.col_lower_, model.col_upper_ = np.zeros(len(rows)), np.ones(len(rows))
    model.row_lower_ = model.row_upper_ = np.r_[position.pool[:26], position.needs].astype(float)
    model.a_matrix_.start_ = variables.searchsorted(np.arange(len(rows) + 1))
    model.a_matrix_.index_, model.a_matrix_.value_ = equations, matrix[variables, equations]
    if whole:
        model.integrality_ = [highspy.HighsVarType.kInteger] * len(rows)
    highs = highspy.Highs()
    highs.silent()
    highs.setOptionValue("threads", 1)
    highs.passModel(model)
    return highs
