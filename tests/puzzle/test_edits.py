from dataclasses import replace

import numpy as np
import pytest

from acrostic_tui._lists.filtering import Order, matching, ordered
from acrostic_tui._puzzle import advice, edits
from acrostic_tui._puzzle.appraisal import appraise
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.dupes import Dupes
from acrostic_tui._puzzle.giveaways import giveaway
from acrostic_tui._puzzle.layout import with_numbering
from acrostic_tui._puzzle.near_misses import near_misses, take_cure
from acrostic_tui._puzzle.passage import Passage
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._store.examples import EXAMPLES
from acrostic_tui._system.errors import InputError
from solver import Entry, Lexicon
from tests.small import BEST, CREDIT, OTHER, QUOTE

LEXICON = Lexicon(map(Entry, (*BEST, *OTHER)))
BLANK = Puzzle(QUOTE, CREDIT)
FILLED = edits.with_fill(BLANK, BEST, LEXICON)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("atlas", "must begin with C"),
        ("Cozy Cat", "short of 1 C, 1 O, 1 Y and 1 Z"),
        ("cat 22", "has digits"),
        ("cαt", "cannot be folded"),
        ("?!", "no letters"),
    ],
)
def test_a_pin_that_cannot_fit_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        edits.pin(BLANK, 0, text)


def test_a_pin_can_be_replaced_with_its_own_letters():
    assert edits.pin(edits.pin(BLANK, 0, "crew"), 0, "crews").pins == {0: "crews"}


def test_typed_spelling_is_kept_unless_the_list_knows_better():
    assert edits.pin_typed(BLANK, 1, "ATWAR", LEXICON).answers[1] == "at war"
    pinned = edits.pin_typed(BLANK, 1, "At-War", LEXICON)
    assert edits.unpin(pinned, [1], LEXICON).answers[1] == "At-War"


def test_pinning_another_slots_suggestion_swaps_them():
    lexicon = Lexicon(map(Entry, ["tea", "tin"]))
    puzzle = edits.with_fill(Puzzle("tea tin", "tt"), ["tea", "tin"], lexicon)
    pinned = edits.pin(puzzle, 0, "tin")
    assert pinned.answers == ("tin", "tea")
    assert edits.swap(pinned, 0, 1).pins == {1: "tin"}
    with pytest.raises(InputError, match="already pinned as answer A"):
        edits.pin(pinned, 1, "TIN")


def test_rejecting_unpins_and_pinning_restores():
    rejected = edits.reject(edits.pin(FILLED, 0, "crew"), "CREW")
    assert (rejected.answers, rejected.rejections) == (("", "atlas", "detail"), ("CREW",))
    assert edits.pin(rejected, 0, "crew").rejections == ()


def test_a_clue_returns_with_its_word():
    away = edits.with_fill(edits.with_clue(FILLED, "crew", " Rowers [sic] "), OTHER, LEXICON)
    assert away.clue(0) == ""
    assert edits.with_fill(away, BEST, LEXICON).clue(0) == "Rowers [sic]"


def test_the_numbering_lasts_until_the_answers_change():
    numbered = with_numbering(FILLED)
    same = edits.respell(edits.pin_all(numbered), "atlas", "At Las")
    assert same.numbering == numbered.numbering is not None
    assert edits.with_fill(numbered, OTHER, LEXICON).numbering is None
    with pytest.raises(InputError, match="the letters are ATLAS"):
        edits.respell(numbered, "atlas", "atlases")


def test_a_new_passage_keeps_the_pins_that_fit_and_names_the_rest():
    pinned = edits.pin_all(FILLED)
    moved, dropped = edits.with_passage(pinned, Passage(QUOTE, "Dec"))
    assert (moved.pins, dropped) == ({2: "crew"}, ["atlas", "detail"])  # the E is for an initial
    shorter, dropped = edits.with_passage(pinned, Passage("It's a real dead cattle.", CREDIT))
    assert (shorter.pins, dropped) == ({1: "atlas", 2: "detail"}, ["crew"])


def test_a_snapshot_brings_back_its_fill_and_leaves_the_clues():
    kept = edits.take_snapshot(FILLED, "first")
    later = edits.with_clue(edits.reject(edits.reject(kept, "crew"), "cow"), "deli", "Counter")
    back = edits.return_to(later, later.snapshots[0])
    assert (back.answers, back.rejections, back.clues) == (BEST, ("cow",), {"DELI": "Counter"})
    with pytest.raises(InputError, match="already a snapshot"):
        edits.take_snapshot(kept, "first")


def test_credit_variants_fit_and_come_nearest_the_usual_length_first():
    quote = EXAMPLES[1].quote
    variants = advice.credit_variants(Passage(quote, "Jo Ann Weed, The Slug Year"))
    assert variants[0] == "Weed, Slug Year"
    assert "The Slug Year" in variants
    assert not any("J" in variant for variant in variants)
    assert advice.credit_variants(Passage(quote, "Ann Weed, Slugs")) == []


def test_craft_warnings():
    assert advice.craft_warnings(EXAMPLES[0]) == []
    assert "(1969): spell them out" in advice.passage_notices("In 1969", "Ann")[0]
    warnings = " ".join(advice.craft_warnings(Passage("In 1969 rhythms " * 20, "rhythms" * 5)))
    for part in ("average 5.1", "35 answers", "319 squares", "11% vowels"):
        assert part in warnings


def test_dupes_say_what_is_repeated():
    dupes = Dupes(Puzzle("She ran past the mill.", "Sam"), {0: "sunlight", 1: "atlas"})
    assert dupes.repeated_by("home run", 2) == "ran in the quote"
    assert dupes.repeated_by("sunny", 2) == "sunlight (A)"
    assert dupes.repeated_by("sunny", 0) is None
    assert giveaway("One who Runs", "running") == "Runs"
    assert giveaway("One who jogs", "running") is None


def test_the_review_says_which_preference_gave_way():
    lexicon = Lexicon([("crew", 80), ("atlas", 30), ("detail", 70)])
    found = appraise(FILLED, Vocabulary(lexicon))
    assert (found.mean, found.weakest) == (60, 30)
    assert found.notes == ("The fill has scores below 50: atlas (30).",)
    searched = appraise(FILLED, Vocabulary(lexicon), searched=True)
    assert searched.notes == ("No fill was found without scores below 50: atlas (30).",)
    assert appraise(edits.pin(FILLED, 1, "atlas"), Vocabulary(lexicon)).notes == ()


def test_a_near_miss_comes_with_the_change_that_makes_it_work():
    lexicon = Lexicon(map(Entry, [*BEST, "dental"]))
    stuck = replace(BLANK, pins={0: "Crew", 1: "Atlis"})  # which leaves A A D E L T
    [cured, uncured] = near_misses(stuck, lexicon)
    assert (cured.entry.text, cured.needs, cured.leaves) == ("detail", "I", "A")
    assert (uncured.entry.text, uncured.replacement) == ("dental", None)
    assert take_cure(stuck, cured, lexicon).answers == ("Crew", "atlas", "detail")


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("ice a", ["ice age"]),
        ("i?e*", ["ice age", "item"]),
        ("*o", ["igloo"]),
        ("5", ["igloo"]),
        ("5-6", ["ice age", "igloo"]),
        ("6+", ["ice age", "in the hole"]),
        ("+hh", ["in the hole"]),
        ("-eh", ["igloo"]),
        ("+e 4 t", ["item"]),
        ("[/] +", ["ice age", "igloo", "in the hole", "item"]),
    ],
)
def test_filters(query, found):
    lexicon = Lexicon(map(Entry, ["ice age", "igloo", "in the hole", "item"]))
    assert [lexicon[row].text for row in matching(lexicon, np.arange(4), query)] == found


def test_sorting():
    lexicon = Lexicon([("ice age", 50), ("igloo", 50), ("in the hole", 60), ("item", 50)])

    def first(order):
        return lexicon[ordered(lexicon, np.arange(4), order, {"O": 1.0})[0]].text

    assert [first(order) for order in Order] == [
        "ice age",
        "in the hole",
        "item",
        "igloo",
        "in the hole",
    ]
