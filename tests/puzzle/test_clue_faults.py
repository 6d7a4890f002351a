"""What an editor would query in a clue."""

from dataclasses import replace

import pytest

from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.clue_faults import faults_in_clue
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.problem import problem_for
from acrostic_tui._puzzle.vocabulary import Vocabulary
from solver import Entry, Lexicon, solve

THREE = Puzzle("tea ton tan toe", "TTT", pins={0: "tea", 1: "ton", 2: "tan"})


def faults(puzzle, slot=0):
    return [f"{fault}: {what}" for fault, what in faults_in_clue(puzzle, slot)]


@pytest.mark.parametrize(
    ("answer", "clue", "fault"),
    [
        ("aardvark", "Digger (2 wds.)", "wrong tag"),
        ("aardvark", "Digger (4, 3)", "wrong tag"),
        ("aardvark", "Digger (4, 4)", "wrong tag"),
        ("aardvark", "Digger (hyph.)", "wrong tag"),
        ("aardvark", "Digger (8)", None),
        ("aardvark", "First noun of many a dictionary (1828)", None),
        ("at war", "Fighting: three words", "wrong tag"),
        ("at war", "Fighting (3, 2)", "wrong tag"),
        ("at war", "Fighting (2, 3)", None),
        ("at war", "Fighting (2 wds.)", None),
        ("a-list", "Top (1-4)", None),
        ("atthezoo", "Among cages (3 wds.)", None),
        ("Sunday", "Day of rest", "answer in clue"),
        ("aardvark", "See Z", "broken reference"),
        ("aardvark", "Cousin of answer A", "broken reference"),
        ("aardvark", "Word I learned first; key with C major", None),
    ],
)
def test_one_clue(answer, clue, fault):
    puzzle = edits.with_clue(Puzzle(answer, answer[0], pins={0: answer}), answer, clue)
    assert [each.split(":")[0] for each in faults(puzzle)] == [*filter(None, [fault])]


def test_a_reference_made_before_its_slot_had_an_answer_is_not_queried():
    early = edits.with_clue(replace(THREE, pins={0: "tea"}), "tea", "Drink by the answer B")
    assert faults(edits.pin(early, 1, "ton")) == []


def test_a_reference_follows_its_answer_and_is_queried_if_that_goes():
    puzzle = edits.with_clue(THREE, "tea", "Drink by the answer B; see C")
    moved = edits.swap(puzzle, 1, 2)
    assert (moved.clue(0), faults(moved)) == ("Drink by the answer C; see B", [])
    assert faults(edits.pin(moved, 2, "toe")) == [
        "broken reference: refers to C, which is no longer TON"
    ]


@pytest.mark.parametrize(
    ("rejected", "twin", "other"),
    [("infuses", "infuse", "ifsune"), ("en vogue", "in vogue", "iguvone")],
)
def test_a_rejection_puts_off_its_twins(rejected, twin, other):
    words = Vocabulary(Lexicon([Entry(twin, 90), Entry(other, 50)]))
    puzzle = Puzzle(" ".join(twin), "I")
    assert solve(problem_for(puzzle, words)).answers == (twin,)
    assert solve(problem_for(replace(puzzle, rejections=(rejected,)), words)).answers == (other,)
