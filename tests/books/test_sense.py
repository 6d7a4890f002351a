"""A trim says what its passage says, in its passage's words, at the size that was asked for."""

import random

import pytest

from acrostic_tui._books.prose import Prose
from acrostic_tui._books.trims import trims_of
from acrostic_tui._puzzle.wording import count_squares
from solver import count_letters, letters_of
from tests.books.test_trim import cut


def is_offered(marked):
    """Whether it is among the trims of just its own size."""
    prose, kept = cut(marked)
    size = len(letters_of(prose.printed(kept)))
    return tuple(kept) in [trim.kept for trim in trims_of(prose, "", range(size, size + 1), 999)]


# Each false trim is beside a true one of the same shape, so that it is the sense that parts them.
PAIRS = {
    "a fragment": (
        "{The year was a fine book.} The pages were brightly coloured!",
        "{The year was a fine book.} With pages so brightly coloured!",
    ),
    "a negation": (
        "We took the long oars, {and rowed to the island.}",
        "We never took the long oars, {and rowed to the island.}",
    ),
    "a contracted negation": (
        "We packed bread, {cheese,} apples, and tea.",
        "We didn't pack bread, {cheese,} apples, and tea.",
    ),
    "a negation that comes later": (
        "The pilot, {who had a cold,} was the man for the job.",
        "The pilot, {who had a cold,} was not the man for the job.",
    ),
    "a denial and its correction": (
        "The bay is a fine harbor; {it is full of boats.}",
        "The bay is not a fine harbor; {it is the finest.}",
    ),
    "a comparison": (
        "We packed bread, {cheese,} apples, and tea.",
        "We packed more than bread, {cheese,} apples, and tea.",
    ),
    "a condition": (
        "We sail when we please; {the wind is in the west.}",
        "We will sail if the tide is high, {and the wind is in the west.}",
    ),
    "a condition before it": (
        "{The tide is out, and} the boats are on the mud.",
        "{If the moon is full the tide is out, and} the boats are on the mud.",
    ),
    "a condition that is not yet answered": (
        "We are late; we take the oars—{the wind is in the west today.}",
        "We are late; if we take the oars—{the wind is in the west today.}",
    ),
    "a number": (
        "We packed bread, {cheese,} apples, and tea.",
        "We packed four things, bread, {cheese,} apples, and tea.",
    ),
    "a list of three": (
        "We packed bread, {cheese,} apples, and tea.",
        "They took the bait, hook, {line,} and sinker.",
    ),
    "a fixed phrase": (
        "We had water, salt, {ice,} wind, and fire.",
        "We had water, salt, {earth,} wind, and fire.",
    ),
    "an attribution": (
        "{The tide is out, and} the boats are on the mud.",
        "{Fools say the tide is out, and} the boats are on the mud.",
    ),
    "an attribution in an aside": (
        "The tide — {the moon is its master} — is early.",
        "The tide — {the old men say it is} — is early.",
    ),
    "a hedge": (
        "The tide is, {of course,} early in March.",
        "The tide is, {perhaps,} early in March.",
    ),
    "a limit in an aside": (
        "The sea was calm {(the gulls were asleep)} all week.",
        "The sea was calm {(in the harbor)} all week.",
    ),
    "a clause that says which": (
        "The pilot, {who has a cold,} is a danger to the ship.",
        "Pilots, {who have a cold,} are a danger to the ship.",
    ),
    "an exception": (
        "The boats were safe; {the men were in bed.}",
        "The boats were safe; {the men were in bed, except for our own.}",
    ),
    "a phrase that goes on after an aside": (
        "We scrubbed the long deck, {where we slept at night.}",
        "We kept the long deck, {where we slept at night, as clean as a plate.}",
    ),
    "a sentence that takes it back": (
        "The ice was safe. {We had our skates.}",
        "The ice was safe. {So we thought.}",
    ),
    "a sentence that objects": (
        "The ice is safe. {The pond is small.}",
        "The ice is safe. {But it is thin in the middle.}",
    ),
    "a concession": (
        "The sea is kind. {We have our nets.}",
        "No doubt the sea is kind. {We have our drowned.}",
    ),
    "a question and its answer": (
        "The sea is kind. {It feeds us.}",
        "Is the sea kind? {It drowns us.}",
    ),
    "a supposition": (
        "{We have a map.} The world is flat.",
        "{Suppose the map is right.} The world is flat.",
    ),
    "a view that is reported": (
        "{The pilot has a map.} The world is flat.",
        "{The pilot believes his map.} The world is flat.",
    ),
    "a pronoun that would change hands": (
        "The mate was honest. {He was tall.} He had the keys.",
        "The mate was honest. {The cook was a rogue.} He stole the rum.",
    ),
    "a thing that would change": (
        "The bread was good. {The fish was old.} We had a fine supper.",
        "The bread was good. {The fish was old.} It made us ill.",
    ),
    "a figure that would become a fact": (
        "The camp was full. {Gold was a craze.} We bought a spade.",
        "The camp was full. {Gold was a craze.} We caught the fever.",
    ),
    "a word that points back": (
        "The sea is kind. {The wind is cruel.} Sailors have a hard trade.",
        "The sea is kind. {The wind is cruel.} Sailors know this well.",
    ),
    "two speeches": (
        "The cook said, “We are lost. {I am cold.} We have a map.”",
        "The cook said, “We are lost.” {The mate was cold.} “We have a map.”",
    ),
    "what a dash goes on from": (
        "We had the nets aboard, {and I had the fish;} the wind was fair.",
        "We had the nets aboard, {and I had the fish—}big ones with red gills.",
    ),
    "an inference": (
        "The sun was out. {The wind was high. And} we stayed at home.",
        "The sun was out. {The wind was high. So} we stayed at home.",
    ),
    "a speaker": (
        "“The sea is a fool,” said the cook. {The mate was asleep.}",
        "{The cook said, “We are lost.} The sea is a fool.”",
    ),
}


@pytest.mark.parametrize(("true", "false"), PAIRS.values(), ids=PAIRS)
def test_a_trim_keeps_the_claim(true, false):
    assert is_offered(true)
    assert not is_offered(false)


@pytest.mark.parametrize(
    "marked",
    [
        "It is not a {shallow} harbor at all.",
        "We kept the {six} o'clock watch on deck.",
        "The sea is {nearly} always calm here.",
        "The men {in the bow} are always wet.",
        "{In summer,} the sea is warm.",
        "{I think that} the tide is late.",
        "“The tide is late,” {said the cook.}",
        "We are happy at sea {when the wind drops.}",
    ],
)
def test_no_word_that_limits_another_is_cut(marked):
    assert not is_offered(marked)


SUBJECTS = ["the pilot", "a gull", "the old cook", "our ship", "I", "we"]
DEEDS = ["had a bad night", "took the long way home", "saw the jetty", "was not in the bay"]
ENDINGS = [
    "",
    ", and took a nap",
    ", whistling as we went",
    " (the moon was full)",
    "; the quay was dark",
    ", and we packed bread, cheese, apples, and tea",
]


@pytest.mark.parametrize("seed", range(25))
def test_every_trim_is_a_subsequence_within_its_range(seed):
    chance = random.Random(seed)
    sentences = (
        f"{chance.choice(SUBJECTS)} {chance.choice(DEEDS)}{chance.choice(ENDINGS)}."
        for _ in range(chance.randint(6, 9))
    )
    text = " ".join(sentence[0].upper() + sentence[1:] for sentence in sentences)
    prose, credit = Prose(text), chance.choice(["", "Salt", "Old Hand"])
    least = chance.randint(50, 90)
    letters, squares = range(least, least + chance.randint(15, 30)), least + chance.randint(40, 80)
    trims = trims_of(prose, credit, letters, squares)
    assert trims
    for trim in trims:
        quote, words = prose.printed(trim.kept), iter(map(letters_of, text.split()))
        assert all(word in words for word in filter(None, map(letters_of, quote.split())))
        assert len(letters_of(quote)) in letters
        assert count_squares(quote) <= squares
        assert count_letters(credit) <= count_letters(quote)
