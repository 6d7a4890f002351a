"""Finding and checking sentences that count their own letters."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import check_pangram, find_pangram, stated_counts
from solver._wordplay.pangram import number_name

FOOL = "Only a fool would check that this sentence contains exactly"
NO_LUCK = "The lighthouse keeper swears that this line holds exactly"
LONG = "The seven geese never left the green field where we were keeping these " * 5
FOREVER = 1e6


def assert_true(sentence):
    """A recount that shares nothing with the search but the names of numbers."""
    for letter in "abcdefghijklmnopqrstuvwxyz":
        count = sentence.lower().count(letter)
        claim = f" {number_name(count)} '{letter}'" + "s" * (count != 1)
        assert any(claim + end in sentence for end in ",. ")


@pytest.fixture(scope="module")
def sentence():
    return find_pangram(FOOL, seconds=FOREVER).sentence


@pytest.mark.parametrize(
    ("number", "name"),
    [
        (13, "thirteen"),
        (40, "forty"),
        (99, "ninety-nine"),
        (100, "one hundred"),
        (214, "two hundred fourteen"),
        (1021, "one thousand twenty-one"),
    ],
)
def test_number_names(number, name):
    assert number_name(number) == name


@given(st.integers(0, 99_999))
def test_every_name_is_read_back(number):
    assert stated_counts(f"It has {number_name(number)} 'e's.") == {"E": number}


def test_other_ways_to_write_counts():
    text = "One is sure of Four A's, one b, twenty one ‘c’s, one hundred and five d’s and 7 i's."
    assert stated_counts(text) == {"A": 4, "B": 1, "C": 21, "D": 105, "I": 7}


def test_a_number_before_a_count_is_not_part_of_it():
    assert stated_counts("Found on page two six 'a's") == {"A": 6}


def test_a_sentence_is_true_and_in_the_set_form(sentence):
    assert_true(sentence)
    assert sentence.startswith(FOOL + " six 'a's, one 'b', ")
    assert sentence.endswith("'y's and one 'z'.")
    assert find_pangram(FOOL, seconds=FOREVER, vary=True) == (sentence, ())


def test_counts_above_99():
    found = find_pangram(LONG, seconds=FOREVER, seed=-3)
    assert_true(found.sentence)
    assert "one hundred" in found.sentence
    assert find_pangram(LONG, seconds=FOREVER, seed=-3) == found


def test_an_opening_may_be_given_up_and_then_varied():
    assert find_pangram(NO_LUCK, seconds=FOREVER) is None
    found = find_pangram(NO_LUCK, seconds=FOREVER, vary=True)
    assert_true(found.sentence)
    assert found.changes == ('"&" for "and"',)
    assert found.sentence.endswith(" & one 'z'.")


def test_stopping():
    progress = []
    found = find_pangram(
        NO_LUCK, seconds=FOREVER, stop=lambda: len(progress) == 9, on_progress=progress.append
    )
    assert (found, len(progress)) == (None, 9)


def test_wrong_counts_are_named(sentence):
    assert check_pangram(sentence) == []
    assert check_pangram("Baa! " + sentence) == [("A", 6, 8), ("B", 1, 2)]
    assert ("Q", None, 1) in check_pangram(sentence.replace("one 'q'", "q"))
