"""The first sifting of a book, and the sizes that it is sifted for."""

import random
from itertools import islice

import pytest

from acrostic_tui._books.merit import Judge
from acrostic_tui._books.pages import Pages
from acrostic_tui._books.search import BookSearch
from acrostic_tui._books.shape import Shape
from acrostic_tui._books.sieve import Sieve
from acrostic_tui._readers.book import Book, Paragraph, Work
from acrostic_tui._system.notes import Notes
from tests.small_book import WISE
from tools.wordlist.labelled import files_in, read_lines

ODD = ["Mr. Abbot came.", "“Who?” said I.", "It is 3.5 feet … or so!", ". . .", "No. 4 was next."]


@pytest.fixture(scope="module")
def book():
    chance = random.Random(0)
    passages = [line.split(" | ")[0] for line in read_lines(files_in("passages")[0])] + 30 * ODD
    texts = (" ".join(chance.sample(passages, chance.randint(1, 4))) for _ in range(300))
    return Book(tuple(Paragraph(t, Work(), is_highlight=chance.random() < 0.1) for t in texts))


def sieve_of(book, shape, notes):
    judge = Judge(pages := Pages(book))
    return Sieve(pages, shape, lambda: judge, notes)


@pytest.mark.parametrize("shape", [Shape(), Shape(40, 70)])
def test_the_order_is_that_of_reading_every_paragraph(book, shape):
    sieve = sieve_of(book, shape, Notes("order"))
    every = [each for number in range(len(book.paragraphs)) for each in sieve.runs_in(number)]
    assert len(every) > 100
    assert [*sieve.best_first()] == sorted(every, key=lambda each: (-each[0], each[1]))


def test_most_paragraphs_are_never_read_for_the_best_few(book):
    assert len([*islice(sieve_of(book, Shape(), notes := Notes("few")).best_first(), 5)]) == 5
    assert 0 < len(notes.table("runs")) < len(book.paragraphs) / 5


@pytest.mark.parametrize(
    ("author", "title", "least"),
    [
        ("Ann Shore", "Island Days", 150),
        ("Ann Jarrow", "Island Summers", 150),  # A J alone leaves enough to choose from.
        ("Ann Shore", "Emma", 84),
        ("Harriet Jameson", "Quizzical Excursions", 98),
    ],
)
def test_a_credit_that_few_passages_suit_gets_smaller_ones(author, title, least):
    works = [Work(author, title)]
    assert Shape().suited_to(works).min_letters == least
    assert Shape.given(min_letters=150).suited_to(works).min_letters == 150


def test_a_smaller_passage_comes_after_one_of_the_usual_size_that_is_as_good():
    def best(shape):
        book = Book((Paragraph(WISE, Work("Old Salt", "The Harbor Notes")),))
        return {
            len(pick.passage.quote): pick.score
            for pick in BookSearch(book, shape).picks(None, lambda _: False)
            if pick
        }

    asked, shrunk = best(Shape(90)), best(Shape(90, wanted_letters=150))
    assert shrunk[len(WISE)] == asked[len(WISE)]
    assert shrunk[min(shrunk)] < asked[min(asked)] - 0.2
