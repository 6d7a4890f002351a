"""Cutting a passage to fit, by the program and by hand."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from acrostic_tui._books.cuts import cuts_in
from acrostic_tui._books.draft import Draft
from acrostic_tui._books.prose import Prose, sentences_of
from acrostic_tui._books.quotability import points_back
from acrostic_tui._books.sentence import Sentence
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.document import Origin, Puzzle
from acrostic_tui._puzzle.passage import Passage
from acrostic_tui._store.puzzle_file import read_puzzle
from solver import letters_of
from tests.oracle import is_true_fill
from tests.pilot import using
from tests.small_book import GARDEN, LONG, WISE

CREDIT = "Old Salt, The Harbor Notes"


def cut(marked):
    """The prose, and the places of the words that are not in braces."""
    prose, is_cut, kept = Prose(re.sub("[{}]", "", marked)), False, []
    for place, word in enumerate(Prose(marked).words):
        is_cut |= "{" in word.lead
        kept += [place] * (not is_cut)
        is_cut &= "}" not in word.trail
    return prose, kept


@pytest.mark.parametrize(
    ("marked", "printed"),
    [
        ("The cat, {who was old,} slept.", "The cat … slept."),
        ("{But} the cat slept.", "[T]he cat slept."),
        ("{At last} I slept.", "… I slept."),
        ("{It rained.} We slept. {It rained.}", "We slept."),
        ("It rained. {We ran.} We slept.", "It rained. … We slept."),
        ("It rained, {and we ran. Then} we slept.", "It rained…. [W]e slept."),
        ("Did it rain {at all?}", "Did it rain…?"),
        ("It rained {hard;} we ran.", "It rained; … we ran."),
        ("“Go home,” {he said,} “and sleep.”", "Go home … and sleep."),
        ('He said, "Go home, {and sleep."}', 'He said, "Go home…."'),
        ("He said, {“Well,} go home.”", "He said … “go home.”"),
        ("We ran (so {very} fast)—and fell.", "We ran (so … fast)—and fell."),
    ],
)
def test_cuts_are_marked_as_in_print(marked, printed):
    prose, kept = cut(marked)
    assert prose.printed(kept) == printed
    assert Draft.of(printed, Origin(uncut=re.sub("[{}]", "", marked))).kept == {*kept}


def can_cut(marked):
    prose, kept = cut(marked)
    gone = sorted({*range(len(prose.words))} - {*kept})
    return (gone[0], gone[-1] + 1) in [c[:2] for c in cuts_in(Sentence(prose, prose.sentences[0]))]


@pytest.mark.parametrize(
    "marked",
    [
        "The tide {(the moon is its master)} was out.",
        "The tide — {the moon is its master} — is early.",
        "The tide was out; {the boats lay on the mud.}",
        "{The tide was out;} the boats were on the mud.",
        "{But} the tide is never late.",
        "The pilot, {who had a cold,} was in bed.",
        "We walked to the harbor, {whistling as we went.}",
        "We had our tea on deck, {and the gulls had the crumbs.}",
        "We took the long oars, {and rowed to the island.}",
        "We packed bread, {cheese,} apples, and tea.",
        "The tide is, {of course,} early in March.",
    ],
)
def test_what_can_be_cut(marked):
    assert can_cut(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "When the tide is out, {the boats lie on the mud.}",
        "{If the tide is out,} the boats are on the mud.",
        "It was not the wind, {but the tide that sank us.}",
        "We sailed, and when the wind fell, {with a sigh, we rowed.}",
        "The pilot, {who had seen worse, said nothing.}",
        "The rule is this: {never trust a calm.}",
        "{We had one wish;} that the wind would drop.",
        "The sea is {hardly} calm today.",
        "It was an {extremely} calm day at sea.",
        "The pilot had his heart {in his mouth.}",
        "We packed {bread,} cheese, apples, and tea.",
    ],
)
def test_what_cannot(marked):
    assert not can_cut(marked)


@pytest.mark.parametrize(
    ("sentence", "leans"),
    [
        ("Nobody would sail in these boats.", True),
        ("The pilot, for instance, cannot swim.", True),
        ("We spent a week there in June.", True),
        ("They are painted blue.", True),
        ("In June there are boats such as ours.", False),
        ("Sailors say that they cannot swim.", False),
    ],
)
def test_a_sentence_that_needs_the_one_before(sentence, leans):
    assert points_back(sentence) == leans


def test_sentences():
    sentences = ["“Mr. Salt left at 5 p.m. on Monday.", "Did he?” she asked.", "Ah! the sea."]
    assert sentences_of(" ".join(sentences)) == sentences


@given(
    st.lists(
        st.sampled_from([*"\"“”()—,;.?!…&'", " ", " ", " ", "the", "Sea", "is", "and", "1"]),
        max_size=40,
    ),
    st.randoms(),
)
def test_any_cut_of_any_text_only_takes_words_out(pieces, chance):
    prose = Prose("".join(pieces))
    assert letters_of(prose.written(range(len(prose.words)))) == letters_of("".join(pieces))
    assert all(c.start < c.end for s in prose.sentences for c in cuts_in(Sentence(prose, s)))
    if kept := [place for place in range(len(prose.words)) if chance.random() < 0.7]:
        assert letters_of(prose.printed(kept)) == letters_of(
            "".join(prose.words[p].text for p in kept)
        )


def trims(run, quote, credit, *more):
    Path("long.txt").write_text(f"{quote}\n\n{credit}\n")
    done = run("acrostic trim long.txt --json --first", *more)
    return done, [*map(json.loads, done.out.splitlines())]


def test_trims_fit_fill_and_differ(run):
    _, results = trims(run, LONG, CREDIT, "--top", "3", "-o", "cut.acrostic")
    assert len({result["quote"] for result in results}) == 3
    for result in results:
        assert result["letters"] >= 150 and result["squares"] <= 216 and "…" in result["quote"]
        assert is_true_fill(
            result["quote"], CREDIT, [answer["text"] for answer in result["answers"]]
        )
        words = iter(map(letters_of, LONG.split()))
        assert all(word in words for word in filter(None, map(letters_of, result["quote"].split())))
    saved = read_puzzle("cut.acrostic")[0]
    assert (saved.quote, saved.origin.uncut) == (results[0]["quote"], LONG)


def test_a_rare_letter_of_the_credit_is_kept(run):
    quote = LONG.replace("hedges", "juniper")
    assert any("juniper" not in result["quote"] for result in trims(run, quote, CREDIT)[1])
    results = trims(run, quote, CREDIT.replace("Salt", "Jest"))[1]
    assert results and all("juniper" in result["quote"] for result in results)


def test_it_says_when_no_trim_can_keep_one(run):
    done, _ = trims(run, f"{WISE} Jam {'and more ' * 30}is good.", CREDIT.replace("Salt", "Jest"))
    assert done.code == 3 and "lacks 1 J, from Jam" in done.err
    done, _ = trims(run, LONG, "Zed, The Harbor Notes")
    assert done.code == 2 and "1 Z" in done.err


def test_it_gives_no_trim_rather_than_a_false_one(run):
    endless = f"It is not a harbor {'with room for the oldest boats, ' * 7}and for their crews."
    done, _ = trims(run, endless, CREDIT)
    assert done.code == 3 and "sure to keep its sense. Cut it by hand" in done.err
    quote = f"{WISE.replace(' and never willingly', '')} {endless}".replace(" always last,", "")
    assert "One of 124 letters is" in trims(run, quote, CREDIT)[0].err
    assert trims(run, quote, CREDIT, "--min-letters", "124")[1][0]["letters"] == 124


def test_a_passage_that_fits_is_offered_whole_first(run):
    assert trims(run, GARDEN, CREDIT)[1][0]["quote"] == GARDEN


async def test_a_long_paste_is_offered_trims_and_can_be_cut_by_hand(files):
    async with using() as user:
        await user.paste(f"{LONG}\n\n{CREDIT}")
        await user.sees("Ctrl+T offers trims")
        await user.press("ctrl+t")
        await user.sees("✓ Fills", "{")
        await user.press("tab", "end", "j")
        await user.sees("Lacks 1 J")
        await user.press("enter", "backspace", "tab", "home", "s", "s")
        await user.sees("Rain is the oldest storyteller in the world (the roofs have")
        await user.press("space", "enter")
        await user.until(lambda: user.app.session)
        assert user.puzzle.quote.startswith("[I]s the oldest") and user.puzzle.origin.uncut == LONG


def test_extending_makes_the_uncut_passage_longer():
    draft = Draft.of("Two.", Origin("Book", "Here", "Two.", "Nought. One.", "Three."))
    draft = draft.toggled(draft.neighbour(-1))
    assert (draft.quote, draft.origin) == (
        "One. Two.",
        Origin("Book", "Here", "One. Two.", "Nought.", "Three."),
    )


def test_a_wholly_new_quote_has_no_origin():
    puzzle = Puzzle(WISE, "A", origin=Origin("Book", "Here", WISE))
    assert edits.with_passage(puzzle, Passage(WISE[:60], "A"))[0].origin == puzzle.origin
    assert edits.with_passage(puzzle, Passage(GARDEN, "A"))[0].origin == Origin()
