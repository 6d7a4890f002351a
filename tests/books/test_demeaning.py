"""Passages that demean a people are left out, and their neighbours stay."""

from pathlib import Path

import pytest

from acrostic_tui._books.demeaning import Screen
from acrostic_tui._books.prose import sentences_of
from acrostic_tui._books.usage import Usage
from acrostic_tui._dictionary.slurs import has_slur
from acrostic_tui._readers.books import read_book

SCENERY = "The river ran on under the hills, and the light lay long upon the water. " * 8


def last_is_left_out(*paragraphs):
    Path("b.txt").write_text("Notes\nby Old Salt\n\n" + "\n\n".join(paragraphs), "utf-8")
    read = read_book("b.txt").paragraphs
    screen = Screen(read, Usage(paragraph.text for paragraph in read).uses)
    return screen.leaves_out(len(read) - 1, 0, len(sentences_of(read[-1].text)))


@pytest.mark.parametrize(
    "passage",
    [
        "The savages had no word for thanks.",
        "A picturesque colored person was fishing from the bank.",
        "His yellow face told us nothing.",
        "The Irish are never on time.",
        "No Frenchman can keep a secret.",
        "Your Italian waiter is born with his hand out.",
        "In Spain the people sleep all day.",
        "The inhabitants were as idle as their dogs.",
        "A Catholic will believe anything.",
        "The Créoles had no head for trade.",
        "One cannot expect much of the lower orders.",
        "He grinned at us like a half-wit.",
        "Women have no sense of direction.",
        "A woman is never on time.",
        "The girls have no head for sums.",
        "We hired a native canoe.",
        "He called them HALF-BREEDS.",
        "It was the half breed’s hut.",
        "The mate wept like a girl.",
        "Dat boat is gwine to sink.",
        "We was a-rowin' an' a-bailin' an' prayin' all night.",
    ],
)
def test_what_is_left_out(files, passage):
    assert last_is_left_out(passage)


@pytest.mark.parametrize(
    "passage",
    [
        "It was an Indian summer, and the French window stood open.",
        "The woman at the door gave us a lamp.",
        "Men and women are fond of the sea.",
        "The human race is a slave to habit.",
        "We sailed for Spain on a black night.",
        "My native river was spick and span.",
        "By half, breed tells.",
        "The mate was niggardly with the polish.",
        "They never work, and they are always asleep.",
        "A sailor is never on time, and he knows it.",
    ],
)
def test_what_stays(files, passage):
    assert not last_is_left_out(passage)


@pytest.mark.parametrize(
    ("before", "passage", "is_out"),
    [
        ("We met the natives.", "They never work, and they are always asleep.", True),
        ("We met the natives.", "In the hot months they never work.", True),
        ("We met the natives.", "He is a child, and he loves a bright button.", True),
        ("We met the natives.", "An author thinks best when he is alone in his garden.", False),
        ("We met the natives.", "He is an author of mischief.", True),
        ("We met the natives.", "If one watches the snow, he soon grows sleepy.", False),
        ("We met the natives.", "One came near, and he begged for a button.", True),
        ("We met the natives.", "The moon rose over the bay.", False),
        ("We met the natives.", "The stars came out, and they were very bright.", False),
        (f"A wife is a puzzle. {SCENERY}", "She cannot keep a secret.", True),
        (f"A ship is a puzzle. {SCENERY}", "She cannot keep a secret.", False),
        ("Women are a puzzle.", "They never say what they mean.", True),
        (f"We met the natives. {SCENERY}", "They never work.", True),
        (f"We met the natives. {SCENERY * 6}", "They never work.", False),
        ("We met the natives. " * 4 + SCENERY * 6, "They never work.", True),
    ],
    ids=range(15),
)
def test_a_passage_that_goes_on_about_a_people(files, before, passage, is_out):
    assert last_is_left_out(before, passage) == is_out


def test_a_people_that_only_this_book_names(files):
    passage = "No Zorbu can count past ten."
    assert last_is_left_out("A Zorbu warrior led the Zorbus.", SCENERY, passage)
    assert not last_is_left_out("A Zorbu clock is one of the Zorbus.", SCENERY, passage)


def test_to_name_a_people_is_no_slur():
    assert has_slur("Half-breeds") and has_slur("You bastard")
    assert not has_slur("A Quaker with a pigtail")
