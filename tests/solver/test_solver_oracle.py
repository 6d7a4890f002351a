"""Every fill, verdict and proof, compared with brute force."""

import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings

import solver
from solver import Budget, Lexicon, Outcome, Problem, Status, Verdict
from solver._kernels.exhaustive import every_fill as search_every_fill
from solver._model.clock import Clock
from solver._model.position import Position
from solver._search.proofs import counting_proof, plain_proof, ruled_out
from tests.oracle import allowed, every_fill, is_true_fill, plain, small_problems


@settings(max_examples=400)
@given(small_problems())
def test_fills_exactly_when_brute_force_does(problem):
    fills, outcome = every_fill(problem), solver.solve(problem)
    if fills:
        assert tuple(map(plain, outcome.answers)) in fills
    else:
        assert outcome.status is Status.IMPOSSIBLE
        assert outcome.reason


@settings(max_examples=250)
@given(small_problems())
def test_every_verdict_agrees(problem):
    for slot in {0, len(problem.credit) - 1}:
        opened = replace(problem, pins={s: t for s, t in problem.pins.items() if s != slot})
        fills, pinned = every_fill(opened), [plain(text) for text in opened.pins.values()]
        pool = Counter(plain(problem.quote)) - Counter("".join(pinned))
        judged = solver.judge_candidates(problem, slot)
        assert {plain(candidate.text) for candidate in judged} == {
            word
            for word in allowed(problem)
            if word[0] == plain(problem.credit)[slot]
            and word not in pinned
            and not Counter(word) - pool
        }
        for candidate in judged:
            if any(fill[slot] == plain(candidate.text) for fill in fills):
                assert candidate.verdict is Verdict.WORKS
                assert tuple(map(plain, candidate.fill)) in fills
                assert candidate.fill[slot] == candidate.text
            else:
                assert (candidate.verdict, candidate.fill) == (Verdict.DEAD, None)


@settings(max_examples=250)
@given(small_problems())
def test_the_ways_to_finish_are_all_the_fills_once_each(problem):
    judge, none = solver.Judge(problem, Outcome(status=Status.TIMEOUT)), np.empty(0, np.int32)
    while judge.step(0, none, none):
        pass
    verdicts = judge.verdicts()
    ways = [sorted(map(plain, verdicts.way(rank).answers)) for rank in range(verdicts.way_count)]
    assert sorted(ways) == sorted(map(list, {tuple(sorted(fill)) for fill in every_fill(problem)}))


@settings(max_examples=400)
@given(small_problems())
def test_a_counting_proof_is_never_wrong(problem):
    position = Position.of(problem)
    if plain_proof(position) or (len(position.initials) and counting_proof(position, Clock(60))):
        assert not every_fill(problem)


@settings(max_examples=200)
@given(small_problems())
def test_no_weights_rule_out_a_word_of_a_fill(problem):
    position, used = Position.of(problem), {w for fill in every_fill(problem) for w in fill}
    if len(position.initials) and not plain_proof(position):
        weights = np.random.default_rng(len(problem.quote)).integers(-9, 9, 32).astype(np.float32)
        assert not used & {plain(problem.lexicon[row].text) for row in ruled_out(position, weights)}


@settings(max_examples=200)
@given(small_problems())
def test_a_way_out_really_fills(problem):
    if every_fill(problem):
        return
    way = solver.find_way_out(problem)
    if way is None:
        assert not every_fill(Problem(problem.quote, problem.credit, problem.lexicon))
        return
    changed = replace(
        problem,
        pins={slot: text for slot, text in problem.pins.items() if slot not in way.unpin},
        rejected=[text for text in problem.rejected if text not in way.restore],
        limits=way.limits,
    )
    assert tuple(map(plain, way.answers)) in every_fill(changed)


@settings(max_examples=200)
@given(small_problems())
def test_a_low_score_gives_way_only_when_it_must(problem):
    def is_good(fill):
        mean = len(plain(problem.quote)) / len(problem.credit)
        chosen = [word for slot, word in enumerate(fill) if slot not in problem.pins]
        return all(problem.lexicon.find(w).score >= 50 and abs(len(w) - mean) <= 4 for w in chosen)

    if any(map(is_good, every_fill(problem))):
        assert is_good(solver.solve(problem).answers)


@pytest.mark.parametrize("seed", range(6))
def test_verdicts_from_walks_and_prices_agree_with_the_exhaustive_search(builtin, seed):
    """With the exhaustive listing turned off, the other provers must do the work."""
    rng = random.Random(seed)
    entries = rng.sample([e for e in builtin if e.text[0] in "cst" and len(e.text) < 8], 700)
    planted = [entry.text for entry in rng.sample(entries, 7)]
    problem = Problem(" ".join(planted), "".join(w[0] for w in planted), Lexicon(entries))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("solver._verdicts.prover._is_listable", lambda _: False)
        judged = solver.judge_candidates(problem, 0, budget=Budget(give_up=0.4))
    assert Verdict.WORKS in {candidate.verdict for candidate in judged}
    for candidate in judged:
        if candidate.verdict is Verdict.WORKS:
            assert is_true_fill(problem.quote, problem.credit, candidate.fill)
        elif candidate.verdict is Verdict.DEAD:
            pinned = Position.of(replace(problem, pins={0: candidate.text}))
            assert not any(map(len, search_every_fill(pinned, pinned.rows, Clock(60))))


@pytest.mark.parametrize("seed", range(4))
def test_a_short_list_is_searched_to_the_end_however_many_the_slots(builtin, seed):
    entries = random.Random(seed).sample([e for e in builtin if e.score and len(e.text) < 11], 80)
    planted = [entry.text for entry in entries[:20]]
    problem = Problem(" ".join(planted), "".join(plain(w)[0] for w in planted), Lexicon(entries))
    assert sorted(solver.solve(problem, budget=Budget(improve=0)).answers) == sorted(planted)
    assert solver.solve(replace(problem, rejected=planted[:1])).status is Status.IMPOSSIBLE


def test_more_completions_than_one_batch_holds():
    """Anagrams give one chosen word thousands of completions at once."""
    rng = random.Random(0)
    words = {initial + "".join(rng.sample("defgh", 5)) for initial in "ab" for _ in range(3000)}
    problem = Problem("c adefgh bdefgh", "cab", Lexicon((word, 50) for word in ["c", *words]))
    position = Position.of(problem)
    found = np.concatenate(list(search_every_fill(position, position.rows, Clock(60))))
    assert len(found) == len(np.unique(found, axis=0)) == 120 * 120
