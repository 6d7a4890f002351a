"""A passage's own words go straight to it, whether or not it will do."""

import json
from collections import Counter
from pathlib import Path

import pytest

from acrostic_tui._books import grader
from acrostic_tui._books.pages import Pages
from acrostic_tui._books.quoting import Concordance
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._readers.book import Book, Paragraph, Work
from acrostic_tui._work import browsing, finding
from acrostic_tui._work.attempt import Attempt
from tests.pilot import using
from tests.small_book import AUTHOR, GARDEN, LEANING, LONG, SLURRED, TITLE, WISE, write_book

VERSE = "The tide is out, the boats lie down."
RAMBLE = (
    "The clerk who had the keys of the shed where the nets that nobody had mended since the winter "
    "of the long frost were kept would never tell the boy who came each day from the farm beyond "
    "the second bridge which of the seven doors it was that he had really meant to lock."
)


def listed(run, about, *more, book=None):
    done = run(
        "acrostic find --json --first", book or str(write_book("epub")), "--about", about, *more
    )
    assert done.code == 0, done.err
    return [*map(json.loads, done.out.splitlines())]


def write(*paragraphs):
    Path("b.txt").write_text("\n\n".join([f"{TITLE}\nby {AUTHOR}", *paragraphs]), "utf-8")
    return "b.txt"


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        ("CAFÉS shut — it's the well known hour", "The cafes shut; it’s the well-known hour."),
        ("the boats lie down. Nobody", f"{VERSE} Nobody minds."),
        ("The tide is … lie down", VERSE),
        ("nobody minds the cafes shut", "Nobody minds. The cafes shut; it’s the well-known hour."),
        ("the tide is", VERSE),
        ("boats lie down", None),
        ("the tide", None),
        ("lie down ... the tide is", None),
        ("the boats lie down at night", None),
        ("12 34 56 … 78 90", None),
    ],
)
def test_words_are_found_whatever_their_marks_but_a_short_phrase_is_a_subject(typed, wanted):
    texts = (f"We wait. {VERSE} Nobody minds.", "The cafes shut; it’s the well-known hour. Bed.")
    pages = Pages(Book(tuple(Paragraph(text, Work()) for text in texts)))
    found = [pages.uncut(*quoted.runs) for quoted in Concordance(pages).find(typed)]
    assert found == [wanted] * bool(wanted)


def test_a_poor_passage_comes_first_and_once_if_it_is_asked_for(run):
    first, *rest = listed(run, "before the last boat left")
    assert (first["quote"], first["status"]) == (LEANING, "filled")
    assert LEANING not in [result["quote"] for result in rest]


def test_a_short_sentence_gets_its_neighbour_and_a_trim_keeps_the_words_typed(run):
    assert listed(run, "a garden never forgets a lazy spring")[0]["quote"] == GARDEN
    first = listed(run, "the roofs have the plot by heart")[0]
    assert "the roofs have the plot by heart" in first["quote"] and first["uncut"] in LONG


@pytest.mark.parametrize(
    ("passage", "more", "reason"),
    [
        (VERSE, (), "too short: 27 letters"),
        (RAMBLE, (), "too long: 268 squares"),
        (WISE, ("--credit", "Old Salt, The Quiz Notes"), "quote lacks: 1 Q, 1 U and 1 Z"),
        (SLURRED, (), "may demean"),
    ],
    ids=range(4),
)
def test_one_that_will_not_do_is_shown_with_the_reason_and_not_saved(run, passage, more, reason):
    book = write(GARDEN, passage, LEANING)
    first = listed(run, passage, *more, book=book)[0]
    assert (first["quote"], first["answers"]) == (passage, [])
    assert reason in first["reason"]
    done = run("acrostic find b.txt --first -o p.acrostic --about", passage, *more)
    assert done.code == 3 and "✗" in done.out and not Path("p.acrostic").exists()


def test_one_that_was_used_says_when(run):
    listed(run, WISE, "-o", "p.acrostic")
    run("acrostic library add p.acrostic")
    assert "used today" in listed(run, WISE)[0]["reason"]


def test_make_takes_it_whatever_the_seed_but_never_one_that_is_left_out(run):
    write_book("epub")
    done = run("acrostic make book.epub --first --json --seed 1 --about", "the last boat left on")
    assert json.loads(done.out)["quote"] == LEANING
    done = run("acrostic make book.epub --first --json -o x.html --about", SLURRED)
    assert "passed over. It may demean" in done.err and "bastard" not in done.out


async def test_in_the_app_it_shows_the_reason_and_opens_in_the_editor(files):
    async with using(size=(100, 30)) as user:
        await user.press(
            "ctrl+o", *write(*["Nobody answered the bell."] * 300, VERSE, WISE), "enter"
        )
        await user.sees("All found")
        await user.press(*"the tide is out")
        await user.sees("✗ The tide is out", "too short")
        await user.press("enter")
        await user.sees("As printed", "✗ Lacks")


def test_clearing_a_search_reads_grades_and_fills_nothing_again(files, monkeypatch):
    calls = Counter()

    def counting(owner, name):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given: calls.update([name]) or real(*given))

    counting(browsing, "read_book")
    counting(finding, "quick_attempt")
    counting(grader, "tokens_of")
    browser = browsing.Browser(str(write_book("epub")), Puzzle("a", "a"))

    def search(about):
        return [news for news in browser.search(about, 20, bool) if isinstance(news, Attempt)]

    whole = search("")
    assert search("flowers") != whole and len(calls) == 3
    calls.clear()
    assert search("") == whole and not calls
