"""The second look at a book's best passages, and how its weights are found."""

import numpy as np
import pytest

from acrostic_tui._books.merit import Judge
from acrostic_tui._books.pages import Pages, Run
from acrostic_tui._books.second_look import correction
from acrostic_tui._readers.book import Book, Paragraph, Work
from tests.small_book import GARDEN, LEANING, WISE
from tools.grader.close_calls import Call, calls_in, weights_for
from tools.grader.examples import Label, key_of

FILLER = ["The clerk wrote a letter to the office and then went home to dinner."] * 2000


def book_of(*texts):
    return Book(tuple(Paragraph(text, Work()) for text in texts))


def merit(quote, before="", others=()):
    return Judge(Pages(book_of(before or "Yes.", quote, "Yes.", *others))).merit(
        Run(1, 0, 2), quote
    )


def test_words_that_a_long_book_harps_on_count_against_a_passage():
    harping = ["The beans and the roses and the weeds were in the garden at harvest."] * 60
    assert merit(GARDEN, others=FILLER + harping) < merit(GARDEN, others=FILLER) - 0.2
    assert merit(GARDEN, others=harping) == pytest.approx(merit(GARDEN))


def test_a_passage_gains_by_coming_after_reflection_and_not_after_business():
    assert merit(GARDEN, before=WISE) > merit(GARDEN, before=LEANING) + 0.1


def test_a_quote_with_no_telling_word_has_a_merit():
    assert merit("It is. It is.", others=FILLER) < merit(WISE, others=FILLER)


def test_graded_quotes_are_found_again_with_their_places():
    labels = {key_of(WISE): Label(5, "", frozenset())}
    [call] = calls_in(book_of(LEANING, f"We sail. {WISE}"), labels)
    assert (call.grade, call.traits["opens"], call.traits["closes"]) == (5, False, True)


def test_a_weight_goes_to_the_trait_that_the_first_look_missed_and_adds_nothing_on_the_whole():
    marks = np.random.default_rng(0).integers(2, size=(5000, 2)).tolist()
    calls = [Call(3 + apt, 0, {"always": 1, "apt": apt, "idle": idle}) for apt, idle in marks]
    weights = weights_for(calls)
    assert weights["apt"] > 0.8 and abs(weights["idle"]) < 0.05
    assert np.mean([correction(call.traits, weights) for call in calls]) == pytest.approx(
        0, abs=0.01
    )
