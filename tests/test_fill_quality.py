"""Fills are not only true but good. Searches are budgeted in work, so these never vary."""

import random
from dataclasses import replace
from statistics import mean

import numpy as np
import pytest

import solver
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.document import Puzzle, Settings
from acrostic_tui._puzzle.dupes import Dupes
from acrostic_tui._store.examples import EXAMPLES
from acrostic_tui._work import filling
from acrostic_tui._work.filling import Aim
from solver import Budget, Lexicon, Limits, Problem
from solver._model.clock import Clock
from solver._model.position import Position
from solver._search.improve import Improver
from solver._search.objective import Objective
from tests.small import BEST, CREDIT, QUOTE

FIRST = Budget(improve=0)


def lexicon_of(**scores):
    return Lexicon(scores.items())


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
    assert sorted(filling.fill(puzzle, lexicon, Budget()).answers) == ["rasn", "rnu"]


@pytest.mark.parametrize(("quote", "credit"), [("Seas tram", "S. M."), ("Sase tram", "Sea M.")])
def test_an_answer_that_repeats_the_quote_or_credit_loses_to_lower_scores(quote, credit):
    if credit == "Sea M.":
        quote, pins = f"{quote} elk auk", {1: "elk", 2: "auk"}
    else:
        pins = {}
    lexicon = lexicon_of(seas=90, mart=90, stars=50, mae=50)
    answers = filling.fill(Puzzle(quote, credit, pins=pins), lexicon, Budget()).answers
    assert (answers[0], answers[-1]) == ("stars", "mae")


def test_a_better_weakest_answer_outweighs_a_slightly_better_mean():
    lexicon = lexicon_of(crew=95, atlas=95, detail=52, castle=78, atwar=78, deli=78)
    assert solver.solve(Problem(QUOTE, CREDIT, lexicon)).answers == ("castle", "atwar", "deli")


def test_of_equal_scores_the_evener_lengths_win():
    lexicon = lexicon_of(ca=60, atedlist=60, cadet=60, alist=60)
    assert solver.solve(Problem("cadet alist", "ca", lexicon)).answers == ("cadet", "alist")
    assert solver.solve(Problem("cadet alist", "ac", lexicon)).answers == ("alist", "cadet")


def test_the_usual_effort_gets_near_the_top_of_the_scale(graded):
    fills = [solver.solve(Problem(*EXAMPLES[0], graded), seed=seed).answers for seed in range(3)]
    scores = [scores_of(fill, graded) for fill in fills]
    assert mean(map(mean, scores)) > 99


def test_improving_never_makes_a_fill_worse(graded):
    puzzle = Puzzle(*EXAMPLES[0])
    good = filling.fill(puzzle, graded, Budget()).answers
    again = filling.fill(edits.with_fill(puzzle, good, graded), graded, FIRST, Aim.BETTER).answers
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
    answers = filling.fill(puzzle, graded, Budget()).answers
    dupes = Dupes(puzzle, dict(enumerate(answers)))
    repeats = [text for slot, text in enumerate(answers) if dupes.repeated_by(text, slot)]
    assert len(repeats) <= len(answers) / 15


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
    assert filling.fill(puzzle, lexicon, Budget()).answers == BEST
    mended = filling.fill(replace(puzzle, **change), lexicon, Budget()).answers
    assert mended == ("claws", "attie", "dealr")
