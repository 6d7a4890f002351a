import doctest
import random
import subprocess
import sys
from dataclasses import replace
from itertools import count
from statistics import median

import pytest

import solver
from acrostic_tui._store.examples import EXAMPLES
from solver import Budget, Lexicon, Limits, Problem, Status, Verdict, check_fill, letters_of
from tests.oracle import is_true_fill

FIRST, BRIEF = Budget(improve=0), Budget(improve=0.1)


def words(text, score=50):
    return Lexicon((word, score) for word in text.split())


@pytest.fixture(scope="module")
def problem(builtin):
    return Problem(*EXAMPLES[0], builtin)


@pytest.fixture(scope="module")
def answers(problem):
    return solver.solve(problem, budget=BRIEF).answers


def test_the_example_in_the_docstring():
    assert doctest.testmod(solver) == (0, 3)


def test_the_public_face():
    assert all(getattr(solver, name).__doc__ for name in solver.__all__)
    with pytest.raises(AttributeError):
        solver.nonesuch  # noqa: B018


def test_letters_and_labels():
    assert letters_of("Œuvre, Straße: ﬁancée Ærø™ 42") == "OEUVRESTRASSEFIANCEEAERO"
    assert [solver.slot_label(slot) for slot in (0, 25, 26, 27, 52)] == [
        "A",
        "Z",
        "AA",
        "BB",
        "AAA",
    ]


def test_a_later_layer_wins_but_keeps_the_spaces():
    layered = Lexicon.layered([Lexicon([("ice age", 80), ("cat", 9)]), Lexicon([("ICEAGE", 30)])])
    assert list(layered) == [("cat", 9), ("ice age", 30)]


def test_check_names_every_fault():
    assert check_fill("tot tot a", "tax", ["tot", "TOT"], words("a")) == [
        "The credit has 3 letters, so it needs 3 answers, not 2.",
        "Answer A, tot, is not in the word list.",
        "Answer B, TOT, should begin with A.",
        "Answer B, TOT, is the same as answer A.",
        "Answer B, TOT, is not in the word list.",
        "The answers leave 1 A of the quote unused.",
    ]


@pytest.mark.parametrize("pins", [{0: "bat"}, {2: "ant"}, {0: "ant", 1: "A N T"}])
def test_a_pin_that_cannot_stand_is_a_mistake_of_the_callers(pins):
    with pytest.raises(ValueError, match=r"begin with|no slot|twice"):
        Problem("ant ant", "aa", Lexicon(), pins=pins)


def test_one_letter_words_repeated_initials_and_anagrams():
    outcome = solver.solve(Problem("I stop a spot", "sais", words("a i stop spot tops as is")))
    assert sorted(outcome.answers) == ["a", "i", "spot", "stop"]
    assert solver.solve(Problem("stop stop", "ss", words("stop"))).status is Status.IMPOSSIBLE


@pytest.mark.parametrize(
    ("quote", "credit", "lexicon", "reason"),
    [
        ("wow a cat", "cq", "cat", "The credit needs letters that the quote lacks: 1 Q."),
        ("cat ant", "ca", "cat", "No usable entry beginning with A fits the letters left."),
        ("cat cat", "cc", "cat", "2 answers begin with C, but only 1 such entry fits."),
        ("cawwa aw", "ca", "caw caaw aaw", "3 W's are left and the open slots can use at most 2."),
        ("cat act", "ca", "ca at", "6 letters are left and the open slots can use at most 4."),
    ],
)
def test_impossible_names_its_cause(quote, credit, lexicon, reason):
    outcome = solver.solve(Problem(quote, credit, words(lexicon)))
    assert (outcome.status, outcome.reason) == (Status.IMPOSSIBLE, reason)


def test_the_price_bound_proves_what_no_one_letter_shows(builtin):
    outcome = solver.solve(Problem("strength twelfths " * 6, "stew" * 3, builtin))
    assert outcome.status is Status.IMPOSSIBLE
    assert "are left" in outcome.reason
    assert "was tried" not in outcome.reason


def test_the_way_out_names_the_pin_or_the_limit():
    lexicon = Lexicon([("cat", 50), ("ant", 37), ("can", 50)])
    pinned = solver.find_way_out(Problem("cat ant", "ca", lexicon, pins={0: "can"}))
    assert pinned.advice == "It fills if you unpin CAN (A)."
    floored = solver.find_way_out(Problem("cat ant", "ca", lexicon, limits=Limits(min_score=50)))
    assert floored.advice == "It fills if you lower the score floor to 37."


def test_a_length_limit_is_loosened_no_further_than_it_must_be(problem):
    way = solver.find_way_out(replace(problem, limits=Limits(min_length=14)))
    assert way.advice == "It fills if you lower the minimum length to 8."


def test_running_out_of_time_is_not_a_proof(problem):
    assert solver.solve(problem, budget=Budget(give_up=0)).status is Status.TIMEOUT
    judged = solver.judge_candidates(problem, 0, budget=Budget(give_up=0))
    spare = solver.count_letters(problem.quote) - solver.count_letters(problem.credit[1:])
    fitting = [c for c in judged[:100] if not solver.count_letters(c.text) - spare]
    assert {candidate.verdict for candidate in fitting} == {Verdict.UNKNOWN}


def test_a_stop_ends_the_search_and_keeps_the_best_so_far(problem):
    endless = Budget(give_up=1e6, improve=1e6)
    assert solver.solve(problem, budget=endless, stop=lambda: True).status is Status.STOPPED
    seen, asked = [], count()
    outcome = solver.solve(
        problem, budget=endless, on_fill=seen.append, stop=lambda: bool(seen) and next(asked) > 20
    )
    assert outcome.answers == seen[-1]
    assert next(asked) < 25


def test_the_seed_decides_the_fill(problem, answers):
    assert solver.solve(problem, budget=BRIEF).answers == answers
    assert solver.solve(problem, budget=BRIEF, seed=-1).answers != answers


def test_improving_raises_the_scores_and_keeps_the_preferences(problem, answers):
    first = solver.solve(problem, budget=FIRST).answers
    before, after = ([problem.lexicon.find(a).score for a in fill] for fill in (first, answers))
    assert sum(after) > sum(before)
    assert min(after) >= min(before) >= 50
    mean = len(letters_of(problem.quote)) / len(answers)
    assert all(abs(len(letters_of(answer)) - mean) <= 4 for answer in (*first, *answers))


def test_scores_far_past_100_fill_and_improve_as_usual(problem):
    rng = random.Random(0)
    counted = Lexicon((text, rng.randrange(1_000_000)) for text, _ in problem.lexicon)
    outcome = solver.solve(replace(problem, lexicon=counted), budget=Budget(give_up=0.1))
    assert median(counted.find(answer).score for answer in outcome.answers) > 700_000


def test_limits_rejections_and_unlisted_pins_are_rules(problem, answers):
    limits = Limits(min_score=60, min_length=8, max_length=10)
    ruled = replace(problem, limits=limits, rejected=answers, pins={0: "Thermostat Wars"})
    pin, *rest = fill = solver.solve(ruled, budget=BRIEF).answers
    assert is_true_fill(problem.quote, problem.credit, fill)
    assert pin == "Thermostat Wars"
    assert not set(rest) & set(answers)
    assert all(problem.lexicon.find(a).score >= 60 and 8 <= len(letters_of(a)) <= 10 for a in rest)


def test_a_fill_that_holds_is_kept_and_a_rejection_changes_little(problem, answers):
    assert solver.solve(problem, keep=answers, seed=5).answers == answers
    changes = []
    for rejected in answers[:5]:
        mended = solver.solve(replace(problem, rejected=[rejected]), keep=answers).answers
        assert rejected not in mended
        changes.append(sum(old != new for old, new in zip(answers, mended, strict=True)) - 1)
    assert median(changes) <= 3


def test_another_fill_is_really_different(problem, answers):
    assert len(set(answers) & set(solver.solve(problem, budget=BRIEF, avoid=answers).answers)) < 3


def test_as_much_of_the_theme_as_fits_is_used(problem):
    theme = solver.solve(problem, budget=FIRST, seed=3).answers[:6]
    assert set(theme) <= set(solver.solve(replace(problem, theme=theme)).answers)


def test_a_dupe_loses_to_lower_scores_but_not_to_no_fill():
    lexicon = Lexicon([("ran", 90), ("runs", 90), ("rans", 50), ("run", 50)])
    roots = {"ran": {"run"}, "runs": {"run"}, "rans": {"rans"}, "run": {"run"}}
    problem = Problem("ran runs", "rr", lexicon, roots=lambda text: frozenset(roots[text]))
    assert sorted(solver.solve(problem).answers) == ["rans", "run"]
    assert sorted(solver.solve(replace(problem, rejected=["rans"])).answers) == ["ran", "runs"]


def test_a_quote_with_more_than_255_of_a_letter(builtin):
    good = [entry.text for entry in builtin if entry.score >= 50 and 7 < len(entry.text) < 11]
    planted = random.Random(1).sample(good, 300)
    quote, credit = " ".join(planted), "".join(letters_of(word)[0] for word in planted)
    assert letters_of(quote).count("E") > 255
    assert is_true_fill(
        quote, credit, solver.solve(Problem(quote, credit, builtin), budget=FIRST).answers
    )


def test_a_working_candidate_comes_with_its_fill(problem, answers):
    judged = solver.judge_candidates(problem, 2, budget=Budget(give_up=0.3), keep=answers)
    assert [c.score for c in judged] == sorted((c.score for c in judged), reverse=True)
    working = [candidate for candidate in judged if candidate.verdict is Verdict.WORKS]
    assert len(working) > 30
    for candidate in working:
        assert is_true_fill(problem.quote, problem.credit, candidate.fill)
        assert candidate.fill[2] == candidate.text
        assert candidate.weakest == min(problem.lexicon.find(a).score for a in candidate.fill)


def test_a_page_of_verdicts_never_changes(problem, answers):
    judge = solver.Judge(problem, solver.Outcome(status=Status.FILLED, answers=answers))
    rows, before = solver.candidate_rows(problem, 0)[:10], judge.verdicts()
    known = [before.weakest(row) for row in rows]
    for _ in range(5):
        judge.step(0, rows, rows)
    assert (
        [before.weakest(row) for row in rows]
        == known
        != [judge.verdicts().weakest(row) for row in rows]
    )


def test_a_stopgap_is_a_true_fill_that_keeps_the_pins(problem, answers):
    pinned = replace(problem, pins={2: answers[2]}, roots=lambda text: {text[:4].lower()})
    stopgap = solver.find_stopgap(pinned)
    assert not check_fill(problem.quote, problem.credit, stopgap, problem.lexicon)
    assert stopgap[2] == answers[2]
    assert len({text[:4].lower() for text in stopgap}) == len(stopgap)
    assert min(problem.lexicon.find(text).score for text in stopgap) >= solver.GOOD_SCORE


def test_a_stopgap_gives_up_when_told_to_or_when_there_is_no_fill(problem):
    assert solver.find_stopgap(problem, stop=lambda: True) is None
    assert solver.find_stopgap(Problem("a cat, a dog", "cd", words("cat dog"))) is None
    assert solver.find_stopgap(Problem("a cat, a dog", "cd", words("cat"))) is None


def test_a_stopgap_does_not_wait_for_numba():
    script = "import sys, solver; solver.find_stopgap; print('numba' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
