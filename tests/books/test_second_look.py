"""The second look at a book's best passages, and how a ranking is tried."""

import numpy as np
import pytest

from acrostic_tui._books.merit import Judge
from acrostic_tui._books.pages import Pages, Run
from acrostic_tui._readers.book import Book, Paragraph, Work
from tests.small_book import GARDEN, LEANING, WISE
from tools.grader.examples import Label, examples_in, key_of
from tools.grader.trial import report

FILLER = ["The clerk wrote a letter to the office and then went home to dinner."] * 2000


def book_of(*texts):
    return Book(tuple(Paragraph(text, Work()) for text in texts))


def merit(quote, before="", others=()):
    return Judge(Pages(book_of(before or "Yes.", quote, "Yes.", *others))).merit(
        Run(1, 0, 2), quote
    )


def test_words_that_a_long_book_harps_on_count_against_a_passage():
    harping = ["The beans and the roses and the weeds were in the garden at harvest."] * 60
    assert merit(GARDEN, others=FILLER + harping) < merit(GARDEN, others=FILLER) - 0.03
    assert merit(GARDEN, others=harping) == pytest.approx(merit(GARDEN))


def test_a_passage_gains_by_coming_after_reflection_and_not_after_business():
    assert merit(GARDEN, before=WISE) > merit(GARDEN, before=LEANING) + 0.1


def test_a_quote_with_no_telling_word_has_a_merit():
    assert merit("It is. It is.", others=FILLER) < merit(WISE, others=FILLER)


def test_graded_quotes_are_found_again_with_their_places():
    labels = {key_of(WISE): Label(5, "", frozenset())}
    [example] = examples_in(book_of(LEANING, f"We sail. {WISE}"), labels)
    whole = example.reading.whole
    assert (example.label.grade, whole["opens"], whole["closes"]) == (5, False, True)


def test_the_grader_is_told_which_words_were_said_just_before():
    def traits(before):
        judge = Judge(Pages(book_of(before, "The heron waits.")))
        return judge.read(Run(1, 0, 1), "The heron waits.")[1].traits

    differs = (traits("We saw a heron.") != traits("We saw a barge.")).any(axis=1)
    assert differs.tolist() == [False, True, False, False]


def test_a_trial_counts_no_passage_that_overlaps_a_better_one():
    grades = {"We sail.": 4, "We sail. We sink.": 2, "We swim.": 3}
    labels = {key_of(text): Label(grade, "", frozenset()) for text, grade in grades.items()}
    examples = examples_in(book_of("We sail. We sink.", "We swim."), labels)
    lines = report(examples, np.zeros(3), np.array([0.9, 0.7, 0.5]))
    assert "Fit, in 1 books: of the first 100%, of the top ten 50%." in lines
