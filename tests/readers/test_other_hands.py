"""An editor's or a translator's pages are never credited to the author."""

import textwrap
from pathlib import Path

import pytest
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate

from acrostic_tui._readers.books import read_book
from tests import small_book
from tests.small_book import AUTHOR, GARDEN, LONG, TITLE, WISE, write_book

SURNAME = AUTHOR.split()[-1]
PRAISE = (
    "A good book is a lamp in a window, and those who come home late by the marsh road will be "
    "glad of it long after they have forgotten who it was that trimmed the wick."
)
LIFE = (
    f"{SURNAME} was born above a chandler's shop, and never in all his days slept out of earshot "
    "of the tide, which he took for the only clock that a sensible person needs."
)
WORK = ["LANDFALL", WISE, "ASHORE", GARDEN]


def prose_of(*blocks):
    text = "\n\n".join(textwrap.fill(block, 70) for block in blocks)
    (path := Path("edition.txt")).write_text(f"Title: {TITLE}\n\nAuthor: {AUTHOR}\n\n{text}")
    return [paragraph.text for paragraph in read_book(path).paragraphs if len(paragraph.text) > 99]


@pytest.mark.parametrize("kind", ["txt", "md", "html", "epub", "docx"])
def test_each_kind_of_book_loses_the_editors_pages_and_keeps_the_authors(files, monkeypatch, kind):
    chapters = {
        "Introduction": (LIFE, PRAISE),
        "Preface": (WISE,),
        "Ashore": (GARDEN * 20, LONG),
        "Translator's Afterword": (PRAISE,),
    }
    monkeypatch.setattr(small_book, "CHAPTERS", chapters)
    prose = [paragraph.text for paragraph in read_book(write_book(kind)).paragraphs]
    assert (len(prose), prose[0], prose[-1]) == (3, WISE, LONG)


def test_a_pdf_and_rich_text_lose_them_too(files):
    texts, styles = ["Introduction", LIFE, PRAISE, "Landfall", WISE], getSampleStyleSheet()
    story = [Paragraph(text, styles["Title" if len(text) < 20 else "BodyText"]) for text in texts]
    SimpleDocTemplate("b.pdf", author=AUTHOR, title=TITLE).build(story)
    rich = r"\par\par ".join([TITLE, f"by {AUTHOR}", *texts])
    Path("b.rtf").write_text(rf"{{\rtf1 {rich}}}")
    for name in ("b.pdf", "b.rtf"):
        assert [paragraph.text for paragraph in read_book(name).paragraphs] == [WISE]


@pytest.mark.parametrize(
    "matter",
    [
        ["TRANSLATOR’S PREFACE", PRAISE],
        ["Editor's Note.", PRAISE],
        ["BIOGRAPHICAL SKETCH", PRAISE],
        ["FOREWORD BY ADA QUILL", PRAISE],
        ["INTRODUCTION TO THE SECOND EDITION", "By Ada Quill", PRAISE],
        ["INTRODUCTION", "OF LAMPS", "By", "Ada Quill", PRAISE],
        ["PREFACE", PRAISE, "A. Q."],
        ["PREFACE", PRAISE, "A. QUILL.", "London, in March."],
        ["Preface.", PRAISE, "The Editors."],
        ["INTRODUCTION", "I", LIFE, "II", PRAISE, "HIS LAST YEARS", LIFE],
    ],
)
def test_a_heading_a_signature_or_the_authors_name_shows_another_hand(files, matter):
    assert prose_of(*matter, *WORK) == [WISE, GARDEN]


@pytest.mark.parametrize(
    "matter",
    [
        ["PREFACE", PRAISE],
        ["PREFACE", PRAISE, f"{AUTHOR[0]}. {SURNAME[0]}."],
        ["PREFACE", PRAISE, f"{AUTHOR}."],
        [f"PREFACE BY {AUTHOR.upper()}", PRAISE],
        ["AUTHOR'S NOTE", LIFE],
        ["CHAPTER I", "INTRODUCTION", LIFE],
        ["CONTENTS", "INTRODUCTION", "CHAPTER I", LIFE],
        ["INTRODUCTION BY LETTER", PRAISE],
        ["NOTES OF A DULL VOYAGE", LIFE],
    ],
)
def test_the_authors_own_pages_stay(files, matter):
    assert len(prose_of(*matter, *WORK)) == 3


@pytest.mark.parametrize("opening", ["CHAPTER I", "I", TITLE.upper()])
def test_an_introduction_ends_where_the_work_begins_though_that_names_its_author(files, opening):
    assert prose_of("EDITOR'S PREFACE", PRAISE, opening, LIFE, *WORK) == [LIFE, WISE, GARDEN]


def test_an_editors_notes_run_to_the_end_under_the_chapters_headings(files):
    notes = ["NOTES", "LANDFALL", LIFE, "ASHORE", PRAISE]
    assert prose_of("LANDFALL", *[WISE] * 20, *notes) == [WISE] * 20


def test_a_signed_note_goes_from_among_the_authors_words(files):
    noted = WISE.replace(". ", ". [A saying of the coast.—Tr.] ", 1)
    assert noted != WISE
    assert prose_of("LANDFALL", noted, f"{PRAISE}--Ed.", GARDEN) == [WISE, GARDEN]
