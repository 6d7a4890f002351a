import pytest

from acrostic_tui._puzzle.passage import make_passage
from acrostic_tui._readers.quote import read_quote
from acrostic_tui._store.puzzle_file import read_puzzle
from acrostic_tui._system.errors import InputError
from solver import letters_of


@pytest.mark.parametrize(
    "text",
    [
        "The tide came in. We ran.\n\nSea Days",
        "\n\n  The tide\ncame   in.\r\n \t\r\nWe ran.\n\n\n Sea Days \n\n\n",
        "The tide came in. We ran.\n— Sea Days\n",
        "The tide came in.\n\nWe ran.\n\t\t-- Sea Days",
        "The tide came in. We ran.\n\n– Sea\nDays",
        "The ti\xadde\xa0came in. We ran.\n\n~Sea Days",
    ],
)
def test_layouts_of_a_quote_file(tmp_path, text):
    (tmp_path / "quote.txt").write_bytes(text.encode())
    puzzle, _, note = read_puzzle(tmp_path / "quote.txt")
    assert (puzzle.quote, puzzle.credit, note) == ("The tide came in. We ran.", "Sea Days", "")


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("One line.", None),
        ("Two\nlines.", None),
        ("— Only a credit", None),
        ("", None),
        ("We ran.\n\nA Sailor\n- Sea Days", ("We ran.", "A Sailor - Sea Days")),
        ("We ran.\n\nRun!\n- Sea Days", ("We ran. Run!", "Sea Days")),
        ("— Go.\n— No.\n\nSea Days", ("— Go. — No.", "Sea Days")),
    ],
)
def test_where_the_credit_begins(text, parts):
    assert read_quote(text)[:2] == (parts or (" ".join(text.split()), ""))


def test_a_word_broken_at_a_line_end_stays_one_word():
    assert (
        make_passage("A well-\nknown har\xad\nbour -\nno", "A").quote == "A well-known harbour - no"
    )


def test_accents_and_ligatures_are_letters():
    assert letters_of(make_passage("E\u0301té ﬁn Straße Æ Ø", "É").quote) == "ETEFINSTRASSEAEO"


@pytest.mark.parametrize(
    ("quote", "credit", "cause"),
    [
        ("", "A", "quote is empty"),
        ("12 + 3!", "A", "quote has no letters"),
        ("Fine", " — ", "credit is empty"),
        ("Море", "A", "script that cannot be folded to A-Z: М о р е"),
        ("Mostly fine, but λ", "A", "folded to A-Z: λ"),
        ("caf\ufffd", "A", "unreadable"),
        ("a" * 5001, "A", "5,001 letters; the limit is 5,000"),
        ("a", "a" * 501, "501 letters; the limit is 500"),
        ("a" + "1" * 50_000, "a", "characters; the limit is 50,000"),
    ],
    ids=lambda text: text[:20],
)
def test_refusals(quote, credit, cause):
    with pytest.raises(InputError, match=cause):
        make_passage(quote, credit)


def test_the_limits_themselves_are_allowed():
    assert make_passage("a" * 5000, "b" * 500) == ("a" * 5000, "b" * 500)


@pytest.mark.parametrize(("text", "cause"), [("A quote.\n\n", "no credit"), (" \n", "no quote")])
def test_a_missing_part_is_named_with_the_file(tmp_path, text, cause):
    (tmp_path / "quote.txt").write_text(text)
    with pytest.raises(InputError, match=f"quote.txt.*{cause}"):
        read_puzzle(tmp_path / "quote.txt")
