"""Fills are not only true but good. Searches are budgeted in work, so these never vary."""

import random
from dataclasses import replace
from statistics import mean

import numpy as np
import pytest

import solver
from acrostic_tui._dictionary.roots import roots_of
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.appraisal import appraise
from acrostic_tui._puzzle.document import Puzzle, Settings
from acrostic_tui._puzzle.dupes import Dupes
from acrostic_tui._puzzle.problem import problem_for
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._store.examples import EXAMPLES
from acrostic_tui._work import filling
from acrostic_tui._work.filling import Aim
from solver import Budget, Entry, Lexicon, Limits, Problem
from solver._model.clock import Clock
from solver._model.position import Position
from solver._search.improve import Improver
from solver._search.objective import Objective
from tests.small import BEST, CREDIT, QUOTE

FIRST = Budget(improve=0)


def lexicon_of(**scores):
    return Lexicon(scores.items())


def fill(puzzle, lexicon, *arguments, **options):
    return filling.fill(puzzle, Vocabulary(lexicon), *arguments, **options)


def scores_of(answers, lexicon):
    return [lexicon.find(answer).score for answer in answers]


@pytest.fixture(scope="module")
def graded(builtin):
    """The familiar entries, with scores spread evenly from 50 to 100."""
    rng = random.Random(0)
    return Lexicon((text, rng.randint(50, 100)) for text, score in builtin if score >= 50)


def test_answers_that_share_a_root_lose_to_lower_scores():
    lexicon = lexicon_of(ran=90, runs=90, rnu=50, rasn=50)
    puzzle = Puzzle("Nurs nar", "R. R.")
    assert sorted(fill(puzzle, lexicon, Budget()).answers) == ["rasn", "rnu"]


@pytest.mark.parametrize(("quote", "credit"), [("Seas tram", "S. M."), ("Sase tram", "Sea M.")])
def test_an_answer_that_repeats_the_quote_or_credit_loses_to_lower_scores(quote, credit):
    if credit == "Sea M.":
        quote, pins = f"{quote} elk auk", {1: "elk", 2: "auk"}
    else:
        pins = {}
    lexicon = lexicon_of(seas=90, mart=90, stars=50, mae=50)
    answers = fill(Puzzle(quote, credit, pins=pins), lexicon, Budget()).answers
    assert (answers[0], answers[-1]) == ("stars", "mae")


def test_a_better_weakest_answer_outweighs_a_slightly_better_mean():
    lexicon = lexicon_of(crew=95, atlas=95, detail=52, castle=78, atwar=78, deli=78)
    assert solver.solve(Problem(QUOTE, CREDIT, lexicon)).answers == ("castle", "atwar", "deli")


@pytest.mark.parametrize("uneven", [("cade", "atlist"), ("cadets", "ailt")])
def test_of_equal_scores_the_evener_lengths_win(uneven):
    lexicon = Lexicon(map(Entry, ("cadet", "alist", *uneven)))
    assert solver.solve(Problem("cadet alist", "ca", lexicon)).answers == ("cadet", "alist")


def test_a_mend_prefers_fewer_changes_to_a_few_more_points():
    lexicon = lexicon_of(atlas=60, claw=60, dieter=60, castle=61, atwar=61, deli=61)
    assert solver.solve(Problem(QUOTE, CREDIT, lexicon)).answers[0] == "castle"
    for steady in (True, False):
        assert (
            solver.solve(Problem(QUOTE, CREDIT, lexicon), keep=BEST, steady=steady).answers[1]
            == "atlas"
        )


def test_even_the_first_mend_found_is_near_the_old_fill(graded):
    problem = Problem(*EXAMPLES[0], graded)
    old = solver.solve(problem, budget=FIRST).answers
    new = solver.solve(replace(problem, rejected=old[:1]), keep=old, budget=FIRST).answers
    assert len(set(old) - set(new)) <= 4


def test_the_usual_effort_gets_near_the_top_of_the_scale(graded):
    fills = [solver.solve(Problem(*EXAMPLES[0], graded), seed=seed).answers for seed in range(3)]
    scores = [scores_of(fill, graded) for fill in fills]
    assert mean(map(mean, scores)) > 99


def test_improving_never_makes_a_fill_worse(graded):
    puzzle = Puzzle(*EXAMPLES[0])
    good = fill(puzzle, graded, Budget()).answers
    again = fill(edits.with_fill(puzzle, good, graded), graded, FIRST, Aim.BETTER).answers
    assert again == good


def test_polish_mends_the_flawed_answers_of_a_fill(graded):
    problem = Problem(*EXAMPLES[0], graded)
    answers = solver.solve(problem, budget=FIRST).answers
    spoiled = Lexicon.layered([graded, Lexicon((text, 30) for text in answers[:3])])
    position = Position.of(replace(problem, lexicon=spoiled))
    improver = Improver(position, Objective(position), np.random.default_rng(0), Clock(9))
    improver.offer(position.partial_fill(answers)[None])
    improver.polish(1)
    assert np.count_nonzero(position.scores[improver.best] < 50) < 3


def test_a_giant_puzzle_has_few_dupes(graded):
    puzzle = Puzzle(*(" ".join(parts * 4) for parts in zip(*EXAMPLES, strict=True)))
    answers = fill(puzzle, graded, Budget()).answers
    dupes = Dupes(puzzle, dict(enumerate(answers)))
    repeats = [text for slot, text in enumerate(answers) if dupes.repeated_by(text, slot)]
    assert len(repeats) <= 2


@pytest.mark.parametrize(
    "change",
    [
        {"settings": Settings(limits=Limits(max_length=5))},
        {"settings": Settings(limits=Limits(min_length=5))},
        {"settings": Settings(limits=Limits(min_score=61))},
        {"rejections": ("CREW",)},
    ],
)
def test_a_saved_fill_is_kept_only_under_every_rule(change):
    lexicon = lexicon_of(crew=60, atlas=80, detail=80, claws=70, attie=70, dealr=70)
    puzzle = edits.with_fill(Puzzle(QUOTE, CREDIT), BEST, lexicon)
    assert fill(puzzle, lexicon, Budget()).answers == BEST
    mended = fill(replace(puzzle, **change), lexicon, Budget()).answers
    assert mended == ("claws", "attie", "dealr")


def test_a_bonus_steers_the_fill_but_is_no_score():
    lexicon = lexicon_of(crew=80, atlas=80, detail=80, castle=60, atwar=60, deli=60)
    problem = Problem(QUOTE, CREDIT, lexicon, bonuses={"castle": 70, "at war": 30, "nonesuch": 9})
    assert solver.solve(problem).answers == ("castle", "atwar", "deli")
    assert solver.solve(replace(problem, bonuses={"crew": -150})).answers[0] == "castle"
    assert solver.solve(replace(problem, limits=Limits(min_score=70))).answers == BEST
    first = solver.judge_candidates(problem, 0)[0]
    assert (first.text, first.score, first.weakest) == ("castle", 60, 60)


def test_no_bonus_buys_a_flaw():
    lexicon = lexicon_of(crew=50, atlas=50, detail=50, castle=49, atwar=90, deli=90)
    bonuses = np.where(lexicon.scores == 50, np.nan, np.inf)
    assert solver.solve(Problem(QUOTE, CREDIT, lexicon, bonuses=bonuses)).answers == BEST
    with pytest.raises(ValueError, match="one bonus for each"):
        Problem(QUOTE, CREDIT, lexicon, bonuses=bonuses[1:])


def test_a_walk_leaves_a_flawed_fill_however_large_the_bonuses_of_flawed_words(builtin):
    poor = Lexicon(entry for entry in builtin if entry.score < 50)
    flawed = solver.solve(Problem(*EXAMPLES[0], poor), budget=FIRST).answers
    position = Position.of(Problem(*EXAMPLES[0], builtin, bonuses=100.0 * (builtin.scores < 50)))
    improver = Improver(position, Objective(position), np.random.default_rng(0), Clock(9))
    improver.offer(position.partial_fill(flawed)[None])
    improver.improve(0.5)
    assert not improver.is_flawed()


def test_every_seed_does_well_when_the_best_words_share_roots(builtin):
    rng, shared = random.Random(0), {"head", "hand", "light", "time", "house", "water", "line"}
    lexicon = Lexicon(
        (text, 100 if shared & roots_of(text) else rng.randint(50, 85))
        for text, score in builtin
        if score >= 50
    )
    puzzles = [Puzzle(*EXAMPLES[0], settings=Settings(seed=seed)) for seed in range(4)]
    fills = [fill(puzzle, lexicon, Budget()).answers for puzzle in puzzles]
    means = [mean(scores_of(answers, lexicon)) for answers in fills]
    assert min(means) > max(82, max(means) - 3)


def test_a_repeated_particle_loses_to_lower_scores_and_is_reported():
    puzzle = Puzzle("ffotsac erohsffo", "C. O.")
    lexicon = Lexicon([("cast off", 90), ("offshore", 90), ("caffstofo", 50), ("ofsher", 50)])
    assert fill(puzzle, lexicon, Budget()).answers == ("caffstofo", "ofsher")
    repeating = edits.with_fill(puzzle, ("cast off", "offshore"), lexicon)
    assert appraise(repeating, Vocabulary(lexicon)).notes == (
        "Repeated small words: cast off repeats the OFF of offshore (B), "
        "offshore repeats the OFF of cast off (A).",
    )


def test_a_pins_roots_are_avoided_too():
    lexicon = lexicon_of(seas=90, mart=90, stars=50, mae=50)
    puzzle = Puzzle("Sase tram lsvee ael", "S. M. S.", pins={2: "sea level"})
    assert fill(puzzle, lexicon, Budget()).answers[:2] == ("stars", "mae")


def test_a_theme_entry_is_never_the_weakest_nor_a_flaw():
    lexicon = lexicon_of(crew=10, atlas=80, detail=70, castle=60, atwar=60, deli=60)
    puzzle = Puzzle(QUOTE, CREDIT, settings=Settings(theme=("crew",)))
    first = solver.judge_candidates(problem_for(puzzle, Vocabulary(lexicon)), 0)[0]
    assert (first.text, first.weakest) == ("crew", 70)
    found = appraise(edits.with_fill(puzzle, BEST, lexicon), Vocabulary(lexicon))
    assert (found.weakest, found.notes) == (70, ())


def test_of_two_theme_entries_a_low_score_does_not_choose():
    lexicon = lexicon_of(crew=49, atlas=90, detail=90, castle=50, atwar=50, deli=50)
    assert solver.solve(Problem(QUOTE, CREDIT, lexicon, theme=["crew", "castle"])).answers == BEST


def test_another_fill_also_does_without_the_fills_before(graded):
    puzzle = Puzzle(*EXAMPLES[0])
    first = fill(puzzle, graded, Budget(improve=0.2)).answers
    assert not set(first) & set(fill(puzzle, graded, Budget(), Aim.ANOTHER, seen=first).answers)


def test_the_puzzles_seed_is_the_searchs(graded):
    puzzles = [Puzzle(*EXAMPLES[0], settings=Settings(seed=seed)) for seed in (1, 1, 2)]
    one, same, other = (fill(puzzle, graded, FIRST).answers for puzzle in puzzles)
    assert one == same != other
