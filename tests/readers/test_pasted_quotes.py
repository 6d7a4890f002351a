"""Quotes as pages, sites, e-readers, PDFs and word processors give them."""

import json
from dataclasses import replace
from pathlib import Path

import docx
import pytest

from acrostic_tui._puzzle.advice import passage_notices
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.passage import Passage, digest
from acrostic_tui._readers.quote import parse_passage
from acrostic_tui._readers.survey import read_survey
from acrostic_tui._store.puzzle_file import read_puzzle
from solver import letters_of
from tests.pilot import using

Q = (
    "The ferry left before daylight, carrying well-known gossip and nothing else that "
    "anybody wanted."
)
A, T = "Harbor Pilot", "Tide Letters"  # an author's name in all but fact
C, INVERTED = f"{A}, {T}", "Pilot, Harbor"
CLIP = (
    f"{T} (Vintage Classics) ({INVERTED})\n- Your Highlight on page 4 | Location 61-62 | "
    f"Added on Monday\n\n"
)

GUESSED = [
    *(f"{Q}{gap}{C}" for gap in ("\n", " — ", " - ", "--", " ~", "― ", " –")),
    f"“{Q}” {C}",
    f"“{Q}” ({C})",
    f'"{Q}" (from "{T}" by {A})',
    f"{Q[:31]}\n\n{Q[32:]} — {C}",
    f"{Q}\n{A}\n{T}",
    f"{Q}\n\n{A}\n\n{T}",
    f"{Q}\n— {A}\n{T}",
    f"{Q}\n\n— {A}\n\n{T}",
    f"{Q}\n\n{T}\n\nby {A}",
    f"{Q}\n{T} by {A}",
    f"{C}\n\n{Q}",
    f"{C}:\n{Q}",
    f"{C}: “{Q}”",
    f"{A}\n{T}\n\n{Q}",
    f"{T}\nby {A}\n\n{Q}",
    f"{Q}\n\nAuthor: {A}\nTitle: {T}",
    f"BOOK: {T}\nYear: 2031\nQuote: {Q[:31]}\n{Q[32:]}\nAuthor: {INVERTED}",
    f"**Title:** {T}\n**By:** {A}\n\n{Q}",
    f"Quote: {Q}\nCredit: {C}",
    *(
        f"{Q}\n\n{C}{end}"
        for end in (
            " (2031), Ch. 2, p. 42.",
            ", pp. 3-4",
            ", chapter IV",
            " (Hull: Quay, 2031), 42",
        )
    ),
    f"{Q}\n\n{INVERTED}. {T} (Quay Classics) (p. 42). Quay. Kindle Edition. ",
    f"{Q}\n\n{INVERTED}. {T}. Quay Press, 2031.",
    f"{Q}\n\n{INVERTED}. (2031). {T}. Quay Press.",
    f"“{Q}”\n\nExcerpt From\n{T}\n{A}\nThis material may be protected by copyright.",
    f"“{Q}”\n\nExcerpt From: {A}. “{T}.” Apple Books.",
    f"\ufeff{CLIP}{Q}\n==========\n",
    f"“{Q}”\n― {C}\ntags: boats, life\n1,212 likes\nLike",
    f"{Q}\n\n{C}\n\nRead more at: https://example.org/quotes/1",
    *(
        f"{Q.replace(',', ',' + mark)}\n\n{C}"
        for mark in ("¹", "[12]", "[^a]", "[b]", "†", "3", "<sup><a href='#n'>[1]</a></sup>")
    ),
    f"{Q}[1]\n\n{C}\n\n[1] Or so it is said.",
    f"<blockquote><p>{Q.replace('ferry ', '<em>ferry</em>&nbsp;')}</p><footer>&mdash; "
    f"{A}, <cite>{T}</cite></footer></blockquote>",
    f"# Spring\n\n> "
    f"{Q.replace('ferry', '[**ferry**](https://example.org/a_(b))')}\n>\n> — {A}, _{T}_",
    f"Acrostic for March\n\n{Q}\n\n{C}",
    f"PUZZLE 12\n\n{Q}\n\n{C}",
    f"{Q.replace('carrying well-', 'carry-' + chr(10) + 'ing well-' + chr(10))}\n\n{C}",
    f"{Q.replace('daylight', 'day-' + chr(10) + 'light').replace('gossip', 'gos- sip')}\n\n{C}",
    f"{Q.replace('gossip ', 'gossip' + chr(10) + '42' + chr(10))}\n\n{C}",
]


@pytest.mark.parametrize("text", GUESSED, ids=lambda text: text.replace(Q, "Q")[:70])
def test_a_guess_is_right_and_says_so(text):
    passage, note = parse_passage(text)
    assert passage == (Q, C)
    assert f'Took "{C}" as the credit.' in note


@pytest.mark.parametrize(
    ("quote", "credit"),
    [
        (f"“{Q}”", C),
        (f"Ahoy.\n\n{Q}\n\nAll Aboard!", "anon"),
        (f"{Q} — Harbor Rules", C),
        (f"{Q} It is 2 m², 5* or 4*, _so_ 1 < 2 > 0; pre- and post-war.", "Pilot, _Tides_"),
        (Q, "Pilot, 1984"),
        (Q, "J. R. Pilot, Mr. Tide Goes to Sea. A Tale"),
        (Q, "A. Page - Henry IV, Part 1"),
        (f"Note: {Q}", "Like"),
        (Q * 2, "what the old lady said to her son."),
    ],
)
def test_an_ordinary_file_is_read_as_it_stands(quote, credit):
    assert parse_passage(f"{quote}\n\n{credit}\n") == ((" ".join(quote.split()), credit), "")


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (f"Over the water\n\n{Q}\n\n{C}", "counts as part of the quote"),
        (f"{Q}\n\n{T} by {A}", "Every word of the credit"),
        (f"{Q}\n— {A}\n\n{Q}\n— {A}", "several quotes"),
        (f"{Q} & so on\n\n{C}", '"&" gets no square'),
        (f"{Q}[citation needed]\n\n{C}", "counted as part of the quote: [citation needed]"),
        (f"{Q}\n\n{A}, 2031", "Digits in the credit"),
    ],
)
def test_what_may_be_a_mistake_is_kept_with_a_warning(text, warning):
    passage, note = parse_passage(text)
    assert letters_of("".join(passage)) == letters_of(text)
    assert warning in " ".join([note, *passage_notices(*passage)])


def test_a_credit_on_top_takes_no_line_of_the_quote():
    assert parse_passage(f"{C}\n\nOn Monday Hull Ferry\nLtd {Q}")[0].credit == C


def test_a_title_above_its_author():
    assert parse_passage(f"The Tides\n{A}\n\n{Q}")[0] == (Q, f"{A}, The Tides")


def test_a_quote_with_no_stop_before_its_dash():
    assert parse_passage(f"{Q[:-1]} — {C}")[0] == (Q[:-1], C)


def test_a_changed_capital_is_no_bracketed_word():
    assert passage_notices("[T]he ferry left.", A) == []


def test_a_quote_of_two_paragraphs_and_no_credit_is_named_as_that(run):
    Path("q.txt").write_text(
        f"{Q}\n\nBy evening the quay had quizzed it, and sent it puffing back."
    )
    done = run("acrostic fill q.txt")
    assert done.code == 2 and "reads like more of the quote" in done.err and "lacks" not in done.err


def saved_as(kind):
    path = Path(f"q.{kind}")
    if kind == "docx":
        document = docx.Document()
        document.add_heading("Spring")
        document.add_paragraph(Q[:4]).add_run(Q[4:]).italic = True
        document.add_paragraph(C)
        document.save(path)
    elif kind == "rtf":
        head = r"{\rtf1\ansi\ansicpg1252{\fonttbl\f0\fswiss Helvetica;}{\*\colortbl;;}\f0\fs24 "
        path.write_text(f"{head}{Q}\\\n\\uc0\\u8213 {C}}}")
    else:
        path.write_text(
            f"<!DOCTYPE html><title>x</title><nav>Home</nav><p>{Q}<p>{C}<script>a<b</script>"
        )
    return path


@pytest.mark.parametrize("kind", ["docx", "rtf", "html"])
def test_documents_are_read(run, kind):
    assert read_puzzle(saved_as(kind))[0] == replace(Puzzle(Q, C), source=digest(Passage(Q, C)))
    assert read_survey(f"q.{kind}")[0][2:4] == (Q, C)


def test_a_command_says_how_it_read(run):
    Path("q.txt").write_text("It's a well-read <b>cat</b>. — C. A. D.")
    done = run("acrostic fill q.txt -w small.dict")
    assert done.code == 0 and 'Note: Took "C. A. D." as the credit. Dropped HTML tags.' in done.err


R = "Nobody minded the fog, which hid the bills as well as the rocks."


@pytest.mark.parametrize(
    "text",
    [
        f'Quote,Author,Title\n"{Q}",{A},{T}\n"{R}",{A},\n',
        f'Highlight,Book Title,Book Author\n"{Q}",{T},"{INVERTED}"\n"{R}",,{A}\n',
        f"{A}\t{T}\t{Q}\n{A}\t—\t{R}\n",
        "\n".join(
            map(
                json.dumps,
                [
                    {"text": f"<p>{Q}</p>", "author": A, "work": T},
                    {"text": R, "author": A, "source": "https://example.org"},
                ],
            )
        ),
        f"{A}@{T}@{Q}\n{A}@@{R}\n",
        f"{Q}\n— {C}\n\n{R}\n— {A}\n",
        f"{Q[:31]}\n\n{Q[32:]}\n\n{C}\n\n\n{R}\n\n{A}\n",
        f"“{Q}” — {C}\n“{R}” — {A}\n",
        f"{Q}\n\n{C}\n---\n{R}\n\n{A}\n",
        "".join(
            f"{clip}\n==========\n"
            for clip in (
                CLIP + Q[:40],
                CLIP + Q,
                CLIP.replace("Highlight", "Note").replace("61-", "") + "Hm",
                CLIP[CLIP.index("(Pilot") :] + R,
            )
        ),
    ],
    ids=range(10),
)
def test_surveys(tmp_path, text):
    (tmp_path / "quotes").write_text(text, "utf-8")
    assert [record[2:5] for record in read_survey(tmp_path / "quotes")] == [
        (Q, C, None),
        (R, A, None),
    ]


async def test_the_app_reads_a_paste_the_same_way(files):
    async with using() as user:
        await user.paste(f"“{Q}”\n― {A}\ntags: boats\n3 likes")
        await user.sees(f'Took "{A}" as the credit', "The credit fits")
        await user.press("ctrl+s")
        await user.until(lambda: user.app.session)
        assert (user.puzzle.quote, user.puzzle.credit) == (Q, A)
