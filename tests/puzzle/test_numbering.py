from collections import Counter
from itertools import permutations, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from acrostic_tui._puzzle.numbering import (
    Clash,
    clashes,
    count_clashes,
    fewest_clashes,
    is_numbering,
    number_squares,
)
from acrostic_tui._puzzle.wording import grid_words
from acrostic_tui._system.errors import InputError
from solver import letters_of
from tests.exports.test_exports import QUOTE, dealt
from tools.benchmark.scatter import most_side_by_side, repeated_side_by_side, span, widest_gap

TINY, TINY_ANSWERS = "It's a well-read cat.", ["crew", "atlas", "detail"]
TINY_NUMBERING = ((13, 9, 6, 5), (4, 15, 7, 14, 3), (12, 10, 2, 11, 1, 8))


def every_numbering(quote, answers):
    letters = letters_of(quote)
    kinds = sorted(set(letters))
    squares = [[n for n, letter in enumerate(letters, 1) if letter == kind] for kind in kinds]
    for orders in product(*map(permutations, squares)):
        supply = dict(zip(kinds, map(iter, orders), strict=True))
        yield tuple(tuple(next(supply[letter]) for letter in answer) for answer in answers)


@st.composite
def small_puzzles(draw):
    letters = draw(st.permutations("AAABBBCCD"))[: draw(st.integers(1, 9))]

    def cut(letters):
        return "".join(letter + draw(st.sampled_from(["", "", " "])) for letter in letters)

    return cut(letters), cut(draw(st.permutations(letters))).split()


@given(small_puzzles())
def test_the_search_finds_the_fewest_clashes_and_the_bound_never_exceeds_them(puzzle):
    quote, answers = puzzle
    best = min(count_clashes(clashes(quote, answers, n)) for n in every_numbering(quote, answers))
    numbering = number_squares(quote, answers)
    assert is_numbering(quote, answers, numbering)
    assert fewest_clashes(quote, answers) <= best
    assert count_clashes(clashes(quote, answers, numbering)) == best


@given(st.text())
def test_the_grid_has_exactly_the_letters_of_any_quote(quote):
    assert letters_of("".join(grid_words(quote))) == letters_of(quote)


@pytest.mark.parametrize(
    ("quote", "answers", "fewest"),
    [
        ("abc d", ["ab", "cd"], 1),  # a word longer than the number of answers
        ("ab cd", ["abc", "d"], 1),  # an answer longer than the number of words
        ("aa bb c d", ["aac", "bbd"], 2),  # letters that only one word has
        ("ab ab", ["ab", "ab"], 0),
    ],
)
def test_the_bound_sees_what_the_letters_force(quote, answers, fewest):
    assert fewest_clashes(quote, answers) == fewest


@pytest.mark.parametrize("seed", range(3))
def test_a_standard_puzzle_is_clash_free_and_scattered(seed):
    answers = dealt(QUOTE, 22)
    numbering = number_squares(QUOTE, answers, seed)
    assert clashes(QUOTE, answers, numbering) == ()
    assert widest_gap(numbering) < 1.7
    assert span(numbering) > 0.8
    assert most_side_by_side(numbering) <= 2


def test_the_seed_decides_the_numbering():
    answers = dealt(QUOTE, 22)
    assert number_squares(QUOTE, answers, 1) == number_squares(QUOTE, answers, 1)
    assert number_squares(QUOTE, answers, 1) != number_squares(QUOTE, answers, 2)


def test_the_largest_puzzle_is_numbered():
    words = Random(0).choices(QUOTE.split(), k=1250)
    quote = " ".join(words)
    answers = dealt(quote, 500)
    numbering = number_squares(quote, answers)
    assert is_numbering(quote, answers, numbering)
    assert clashes(quote, answers, numbering) == ()


def test_clashes_name_the_answer_the_word_and_the_squares():
    found = clashes(TINY, TINY_ANSWERS, TINY_NUMBERING)
    assert found[0] == Clash(0, "WELL-READ", (5, 6, 9))
    assert Counter(clash.slot for clash in found) == {0: 1, 1: 1, 2: 2}
    assert count_clashes(found) == 7


def test_answers_that_do_not_use_the_quote_are_refused():
    with pytest.raises(InputError, match="exactly the letters"):
        number_squares(TINY, ["crew", "atlas"])


def test_a_numbering_may_come_from_json():
    assert is_numbering(TINY, TINY_ANSWERS, [list(squares) for squares in TINY_NUMBERING])


@pytest.mark.parametrize(
    "numbering",
    [None, "ab", [], [1, 2], [[1], [1]], [[2], [1]], [[1, 2], []], [[True], [2]], [[1.0], [2]],
     [[0], [1]], [["1"], [2]], [[[1]], [2]], [[1], [2], []]],
)  # fmt: skip
def test_a_damaged_numbering_is_recognised(numbering):
    assert not is_numbering("a b", ["a", "b"], numbering)


def test_the_measures_tell_good_scatter_from_bad():
    woven, bunched = ((1, 3, 5), (2, 4, 6)), ((1, 2, 3), (4, 5, 6))
    assert (widest_gap(woven), widest_gap(bunched)) == (1, 2)
    assert span(bunched) == 0.5
    assert most_side_by_side(woven) == 5
    assert repeated_side_by_side(woven) == pytest.approx(0.8)
