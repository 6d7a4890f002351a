"""The networks that grade passages, and the examples that they are trained on."""

from collections import Counter
from dataclasses import replace

import pytest

from acrostic_tui._books import grader
from acrostic_tui._books.grader import Glossary, Grader, tokens_of
from acrostic_tui._books.merit import Judge
from acrostic_tui._books.pages import Pages, Run
from acrostic_tui._readers.book import Book, Paragraph, Work
from acrostic_tui._readers.books import read_book
from acrostic_tui._subject.vectors import load_table
from tests.small_book import GARDEN, LEANING, LONG, WISE, write_book
from tools.grader.examples import examples_in, key_of, read_labels

APT = [
    WISE,
    GARDEN,
    "The fog came up the valley like a grey cat, and rubbed itself against every window in the "
    "village, until the church tower stood alone above it with the last red light on its vane.",
    "My aunt had a face like a disappointed pudding, and a voice that could take the paint off a "
    "door. She believed in cold baths, early rising, and the wickedness of nearly everybody.",
]
DULL = [
    LEANING,
    "The second method is generally to be preferred in cases of the kind described, since the "
    "result does not depend on the order in which the operations are performed by the assistant.",
    "You will see that I am right about the other matter, and you must not say anything to them "
    "until I have had time to write. I am sure that it can all be arranged before they come back.",
    "A small quantity of the solution is placed in the tube, and the lower end is connected with "
    "the vessel, so that the gas which is formed passes through the water and may be collected.",
]


def glance(quotes):
    return Grader(Glossary(Counter())).glance(quotes)


def merits(quotes):
    """Each as a book's only paragraph."""
    books = (Pages(Book((Paragraph(quote, Work()),))) for quote in quotes)
    return [
        Judge(pages).merit(Run(0, 0, len(pages.sentences(0))), quote)
        for pages, quote in zip(books, quotes, strict=True)
    ]


def test_what_is_vivid_or_wise_is_graded_above_business_and_method():
    assert min(merits(APT)) > 0.3 and max(merits(DULL)) < 0
    assert min(glance(APT)) > max(glance(DULL))


def test_a_quote_is_graded_alike_alone_and_among_others():
    quotes = [*APT, "Yes", *DULL, "!"] * 4
    assert glance(quotes) == pytest.approx([glance([quote])[0] for quote in quotes], abs=0.002)
    assert glance([]) == []


def test_grades_outlast_a_rebuild_of_the_vectors_that_turns_their_axes(monkeypatch):
    before, table = glance(APT) + merits(APT), load_table()
    turned = replace(table, vectors=table.vectors[:, ::-1], axes=table.axes[:, ::-1])
    monkeypatch.setattr(grader, "load_table", lambda: turned)
    monkeypatch.setattr(grader, "load_weights", grader.load_weights.__wrapped__)
    assert glance(APT) + merits(APT) == pytest.approx(before, abs=0.002)


def test_a_new_capital_is_part_of_its_word():
    assert tokens_of("[T]he cat’s out--again…") == ["The", "cat", "’s", "out", "—", "again", "…"]


def test_graded_quotes_are_found_again_in_their_book_with_their_cuts(files, tmp_path):
    first_two = LONG[: LONG.index(" We listen")]
    grades = tmp_path / "grades.txt"
    grades.write_text(f"{key_of(WISE)} 5\n{key_of(first_two)} 3d 8-14\n{key_of('Not here.')} 1b\n")
    wise, rain = examples_in(read_book(write_book("epub")), read_labels(grades))
    assert (wise.quote, wise.label.grade, rain.label.fault) == (WISE, 5, "d")
    assert rain.quote.startswith("Rain is the oldest storyteller in the world…. It learned")
    assert len(rain.reading.tokens) == len(rain.reading.traits)
    assert rain.reading.whole["cut away"] > wise.reading.whole["cut away"] == 0
