"""Three to eight open slots, by each means that decides them, compared with brute force."""

import random
from functools import cache, reduce

import numpy as np
import pytest

import solver
from solver import Budget, Lexicon, Outcome, Problem, Status, Verdict
from solver._kernels import exhaustive
from solver._kernels.shortlist import make_shortlist
from solver._model.clock import Clock
from solver._model.position import Position
from solver._verdicts import tries
from tests.oracle import plain

CASES = [(slots, seed) for slots in (3, 5, 6) for seed in range(8)] + [(8, 0), (8, 1)]


@cache
def endgame(slots, seed):
    """Skewed letters and shared initials, so that there are many fills and many dead words."""
    rng = random.Random(seed)
    credit = [*rng.sample("abcdefgh", slots - 1 - seed % 2)]
    credit += rng.choices(credit, k=slots - len(credit))
    each = {3: 60, 5: 14, 6: 8, 8: 4}[slots]
    words = set()
    for initial in credit:
        goal = len(words) + each
        while len(words) < goal:
            words.add(initial + "".join(rng.choices("eeeetttaaz", k=rng.randint(0, 6))))
    planted = []
    for initial in credit:
        planted.append(
            rng.choice([w for w in sorted(words) if w[0] == initial and w not in planted])
        )
    problem = Problem(" ".join(planted), "".join(credit), Lexicon((word, 50) for word in words))
    return problem, by_brute_force(problem, sorted(map(plain, words)))


def by_brute_force(problem, words):
    """Adds up every choice of words, with six bits for each of the ten letters."""

    def number(text):
        return sum(64 ** "ABCDEFGHTZ".index(letter) for letter in plain(text))

    choices = [[word for word in words if word[0] == initial] for initial in plain(problem.credit)]
    sums = reduce(np.add.outer, ([number(word) for word in each] for each in choices))
    fills = (
        {*map(list.__getitem__, choices, hit)} for hit in np.argwhere(sums == number(problem.quote))
    )
    return {tuple(sorted(fill)) for fill in fills if len(fill) == len(choices)}


def spelled(problem, rows):
    return tuple(sorted(plain(problem.lexicon[row].text) for row in rows))


@pytest.mark.parametrize("cores", [1, 2])
@pytest.mark.parametrize(("slots", "seed"), CASES)
def test_the_search_lists_each_fill_once_however_often_it_pauses(slots, seed, cores, monkeypatch):
    monkeypatch.setattr(exhaustive, "SLICE", 3000)
    monkeypatch.setattr(exhaustive, "_ROOM", 2)
    problem, fills = endgame(slots, seed)
    position = Position.of(problem)
    found = np.concatenate([*exhaustive.every_fill(position, position.rows, Clock(60), cores)])
    assert sorted(spelled(problem, fill) for fill in found) == sorted(fills)


@pytest.mark.parametrize(("slots", "seed"), CASES)
def test_a_probe_that_is_cut_short_proves_nothing_and_spoils_nothing(slots, seed):
    problem, fills = endgame(slots, seed)
    position = Position.of(problem)
    [(_, rows), *_] = position.by_initial(position.rows)
    shortlist = make_shortlist(position, position.rows)
    cases = np.tile(position.initials[1:], (len(rows), 1)), position.pool - position.counts[rows]
    live = np.array([any(spelled(problem, [row])[0] in fill for fill in fills) for row in rows])
    for patience in (1, 2000, 5000, 20_000, 10**9):
        probed = exhaustive.probe(shortlist, *cases, patience, 10**10)
        assert not (probed.exhausted & live).any()
        assert (position.counts[probed.fills].sum(axis=1) == cases[1][probed.filled]).all()
    assert len(probed.filled) + probed.exhausted.sum() == len(rows)


@pytest.mark.parametrize("means", ["listing", "PROBE", "WALK", "SEARCH"])
@pytest.mark.parametrize(("slots", "seed"), CASES[:-2])
def test_verdicts_agree_whatever_decides_them(slots, seed, means, monkeypatch):
    problem, fills = endgame(slots, seed)
    monkeypatch.setattr("solver._verdicts.prover._is_listable", lambda _: means == "listing")
    if means != "listing":
        monkeypatch.setattr(tries, "_FOR_FEW_SLOTS", (tries._Try(0, tries._Means[means], 0.02),))
    judge = solver.Judge(problem, Outcome(status=Status.TIMEOUT))
    rows = solver.candidate_rows(problem, 0)
    while judge.step(0, rows[:0], rows):
        pass
    verdicts, twice = judge.verdicts(), problem.credit.count(problem.credit[0]) > 1
    for candidate in (verdicts.candidate(0, row) for row in rows):
        works = any(plain(candidate.text) in fill for fill in fills)
        assert candidate.verdict is not (Verdict.DEAD if works else Verdict.WORKS)
        if candidate.fill:
            assert tuple(sorted(map(plain, candidate.fill))) in fills
        # A walk proves nothing dead, and a batch may offer a word as its own completion.
        if means in ("listing", "SEARCH") or (not twice and (works or means == "PROBE")):
            assert candidate.verdict is not Verdict.UNKNOWN


def test_verdicts_do_not_depend_on_which_core_is_quicker(builtin, monkeypatch):
    problem = Problem(
        "The tide keeps no diary, and yet it is never once late for the shore.",
        "Tide rose",
        builtin,
    )
    budget = Budget(give_up=0.3)
    usual = solver.judge_candidates(problem, 0, budget=budget)

    def at_once(job):
        (done := tries.Future()).set_result(job())
        return done

    monkeypatch.setattr(tries, "aside", at_once)
    assert solver.judge_candidates(problem, 0, budget=budget) == usual
    assert {candidate.verdict for candidate in usual} >= {Verdict.WORKS, Verdict.DEAD}
