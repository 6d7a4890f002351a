"""From a book to its best passages."""

import json
from pathlib import Path

import pytest

from acrostic_tui._books.quotability import standing
from acrostic_tui._puzzle.credits import forms_of_credit
from acrostic_tui._readers.book import Work
from acrostic_tui._readers.books import read_book
from acrostic_tui._readers.documents import reading as book_format
from acrostic_tui._store.puzzle_file import read_puzzle
from tests import small_book as books
from tests.oracle import is_true_fill
from tests.pilot import using
from tests.small_book import AUTHOR, GARDEN, LEANING, LONG, PROSE, TITLE, WISE, write_book

PLAIN = (
    "A harbor is a good place to spend an idle hour in the summer. There are boats to look at and "
    "nets to step over, and there is always some old sailor on the wall who is ready to talk about "
    "the great storms."
)


def found(run, *more):
    done = run("acrostic find --json --first", *map(str, more))
    assert done.code == 0, done.err
    return [*map(json.loads, done.out.splitlines())]


@pytest.mark.parametrize("kind", ["txt", "md", "html", "epub", "docx"])
def test_every_kind_of_book_gives_its_prose_and_nothing_else(files, kind):
    book = read_book(write_book(kind))
    assert [paragraph.text for paragraph in book.paragraphs] == PROSE
    assert book.works == (Work(AUTHOR, TITLE),)
    assert book.place_of(3).title() == "Ashore, 60%"


def test_text_with_a_paragraph_to_a_line_and_speech_in_single_marks(files):
    Path("b.txt").write_text(
        f"{TITLE}\nby {AUTHOR}\nChapter 1\n'It's late,' he said--twice.\n{WISE}\n"
    )
    book = read_book("b.txt")
    assert [paragraph.text for paragraph in book.paragraphs] == [
        "“It's late,” he said—twice.",
        WISE,
    ]
    assert book.works == (Work(AUTHOR, TITLE),)


def test_the_best_come_first_each_filled_and_none_with_a_slur(run):
    results = found(run, write_book("txt"))
    assert [result["uncut"] for result in results][-1] == LEANING
    assert {WISE, GARDEN} <= {result["quote"] for result in results}
    assert "bastard" not in str(results)
    for result in results:
        assert is_true_fill(
            result["quote"], result["credit"], [a["text"] for a in result["answers"]]
        )
        assert (
            result["letters"] >= 150
            and result["squares"] <= 216
            and 7 <= result["mean_length"] <= 10
        )
    [trimmed] = [result for result in results if result["uncut"] in LONG]
    assert "…" in trimmed["quote"] and trimmed["place"] == "ASHORE, 80%"
    assert Path("book.txt").read_text().split("\n")[trimmed["line"] - 1].startswith("Rain is")


def test_options_change_the_size_the_credit_and_the_count(run):
    write_book("md")
    [result] = found(
        run, "book.md", "--max-squares", 90, "--credit", "Old Tar Salt, Notes", "--top", 1
    )
    assert result["squares"] <= 90 and result["credit"] in (
        "Salt, Notes",
        "Old Tar Salt",
        "Old Salt",
        "O. T. Salt",
    )


@pytest.mark.parametrize(
    ("about", "wanted"),
    [("flowers and vegetables", GARDEN), ("harvests", GARDEN), ("ships", WISE)],
    ids=range(3),
)
def test_searching_by_meaning_and_by_word(run, about, wanted):
    assert found(run, write_book("md"), "--about", about, "--top", 1)[0]["quote"] == wanted


def test_what_the_library_has_used_is_skipped(run):
    [best] = found(run, write_book("epub"), "--top", 1, "-o", "best.acrostic")
    origin = read_puzzle("best.acrostic")[0].origin
    assert (origin.book, origin.place) == (f"{AUTHOR}, {TITLE}", best["place"])
    run("acrostic library add best.acrostic")
    assert best["quote"] not in [result["quote"] for result in found(run, "book.epub")]
    assert "This book was used today" in run("acrostic find book.epub --first --top 1").err
    assert found(run, "book.epub", "--ignore-library", "--top", 1)[0]["quote"] == best["quote"]


def test_each_highlight_has_its_own_books_credit(run):
    heads = ("Harbor Notes at Sea (Salt, Old)", "Roots and Shoots (Green, Hal)")
    clips = (
        f"{head}\n- Your Highlight on page 7 | Added on 1 May\n\n{text}\n==========\n"
        for head, text in zip(heads * 2, (WISE, GARDEN, WISE), strict=False)
    )
    Path("My Clippings.txt").write_text("".join(clips))
    results = {(r["quote"], r["book"], r["place"]) for r in found(run, "My Clippings.txt")}
    assert results == {
        (WISE, "Old Salt, Harbor Notes at Sea", "page 7"),
        (GARDEN, "Hal Green, Roots and Shoots", "page 7"),
    }


@pytest.mark.parametrize("more", [(), ("--about", "sailors")])
def test_what_is_said_of_a_whole_people_is_left_out(run, more):
    sweeping = WISE.replace("A sailor learns", "All native sailors learn")
    Path("b.txt").write_text(f"{TITLE}\nby {AUTHOR}\n\n{PLAIN}\n\n{sweeping}\n")
    assert [result["quote"] for result in found(run, "b.txt", *more)] == [PLAIN]


def test_refusals(run, monkeypatch):
    books._epub(Path("locked.epub"), encrypted="Ashore%20.xhtml")
    Path("scan.pdf").write_bytes(b"%PDF-1.7")
    Path("bare.txt").write_text(WISE)
    causes = {"locked.epub": "protected by DRM", "scan.pdf": "a PDF", "bare.txt": "Give --credit"}
    for name, cause in causes.items():
        done = run("acrostic find", name)
        assert (done.code, cause in done.err) == (2, True)
    done = run("acrostic find bare.txt --credit", "Jazz Quiz, The Harbor Notes")
    assert done.code == 3 and "has the credit's letters" in done.err
    assert "acrostic find" in run("acrostic fill", str(write_book("txt"))).err
    monkeypatch.setattr(book_format, "MAX_BOOK_BYTES", 100)
    assert "larger than the limit" in run("acrostic find bare.txt").err


def test_forms_of_a_credit_the_fullest_first():
    forms = [form.credit for form in forms_of_credit("Anna de Salt", "The Boats of Hull: A Life")]
    assert forms[0] == "Anna de Salt, The Boats of Hull"
    assert {"A. de Salt, Boats of Hull", "de Salt, The Boats", "Anna de Salt"} <= {*forms}


@pytest.mark.parametrize(
    ("title", "shorter"),
    [
        ("The Ballad of Stormy Pete", ["Stormy Pete", "The Ballad"]),
        ("Far from the Wintry Shore", ["Wintry Shore", "Far"]),
        ("Rowing Alone Around the Pond", ["Rowing Alone"]),
        ("The End of It", ["The End"]),
    ],
)
def test_a_title_is_shortened_to_its_most_telling_part(title, shorter):
    forms = [form.credit.removeprefix("Salt, ") for form in forms_of_credit("Salt", title)]
    bare = {f.removeprefix("The ") for f in (title, *shorter)} - {title, *shorter}
    assert [form for form in forms if form not in {title, "Salt", *bare}] == shorter


@pytest.mark.parametrize(
    "credit", ["Old Salt, Notes", "Old Tarry Salt, Another Altogether Shorter Story"]
)
def test_a_credit_that_suits_no_usual_size_gets_smaller_passages_unless_a_size_is_given(
    run, credit
):
    done = run("acrostic find --first --json --top 1", str(write_book("md")), "--credit", credit)
    assert "so passages from 84 letters may be used" in done.err
    assert 84 <= json.loads(done.out)["letters"] <= 120
    done = run("acrostic find book.md --min-letters 150 --credit", credit)
    assert done.code == 3 and done.err.rstrip().endswith("or --min-letters 84.")


@pytest.mark.parametrize(
    "leaning",
    [
        "But he left.",
        "They never came back.",
        "Such is the rule.",
        "It was green.",
        "In this way we won.",
    ],
)
def test_a_sentence_that_leans_on_the_last_stands_worse(leaning):
    assert (
        standing(leaning) < standing("It is hard to leave.") == standing("Those who wait win.") == 0
    )


async def test_from_a_book_to_a_puzzle_in_the_app(files):
    async with using(size=(100, 30)) as user:
        await user.press("ctrl+o", *str(write_book("epub")), "enter")
        await user.sees("All found · 4 passages", "mean score")
        await user.paste("flowers")  # At once, so that no part of the word is searched for.
        await user.sees("All found", "›A garden never", "Ashore, 60%", "Rain is the oldest")
        await user.press("enter")
        await user.settle()
        assert (user.saved.quote, user.saved.origin.place) == (GARDEN, "Ashore, 60%")
        await user.press("E", "]")
        await user.sees("of 216 squares", "harvest. Rain is the oldest")
        await user.press("u", "right", "space", "enter")
        await user.settle()
        assert user.saved.quote != GARDEN and user.saved.origin.uncut == GARDEN
    async with using(size=(100, 30)) as user:  # next week, from the same book
        await user.press("ctrl+o", "enter")
        await user.sees("All found", "Every harbor")


async def test_a_book_that_names_no_author_asks_for_one(files):
    Path("b.txt").write_text(f"{LEANING}\n\n" * 40 + WISE)
    async with using() as user:
        await user.press("ctrl+o", *"b.txt", "enter")
        await user.sees("Give the author and title")
        await user.press(*f"{AUTHOR}, {TITLE}", "enter")
        await user.sees("›Every harbor")


async def test_a_short_credit_gets_short_passages_in_the_app(files):
    Path("b.txt").write_text(f"Notes\nby {AUTHOR}\n\n" + f"{LEANING}\n\n" * 40 + WISE)
    async with using() as user:
        await user.press("ctrl+o", *"b.txt", "enter")
        await user.sees("All found", "›A sailor learns", "The credit is short")


def test_a_byline_is_not_taken_for_a_chapter(files):
    Path("b.txt").write_text(f"{TITLE}\n\nBy {AUTHOR}\n\n{WISE}\n")
    assert read_book("b.txt").place_of(0) == "0%"


@pytest.mark.parametrize("about", ["", "letter office Monday harbor"])
def test_a_series_passes_over_a_poor_passage_even_if_it_is_nearest_the_subject(run, about):
    write_book("epub")
    if about:
        assert found(run, "book.epub", "--about", about)[0]["quote"] == LEANING
    done = run("acrostic make book.epub --count 4 --first --json -o set --about", about)
    quotes = [json.loads(line)["quote"] for line in done.out.splitlines()]
    assert WISE in quotes and LEANING not in quotes
