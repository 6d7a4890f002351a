from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from acrostic_tui._dictionary.roots import roots_by_word, roots_of, small_words_of

# Model-labelled, and never used for tuning: docs/built-in-list.md gives the figures on them.
RELATED = """
sank/kitchen_sink rode/joyride feet/barefoot wolves/wolf_pack loaves/meatloaf brewer/brewery
writer/rewrite skating/ice_skate windy/whirlwind homeless/home_plate fairness/unfair
starlit/starfish foggy/foghorn dusty/sawdust silken/silkworm muddy/mudslide gardener/rock_garden
sleepy/oversleep rudeness/rudely comedian/comedy artistry/artist collision/collide
donation/donor purify/purely furious/fury victorious/victory tragic/tragedy soften/softball
thickener/thickset hidden/hideout shaken/milkshake blew/blowtorch fought/firefighter
sold/bestseller dug/gold_digger slid/landslide REDTAPE/redden BIGWHEEL/wheelbarrow
COLDSNAP/snapshot STOLENBASE/stealing DRIVINGRAIN/driver MAKEAWISH/made CATSCRADLE/catnip
BREADANDBUTTER/buttery EARLYBIRD/birdbath HORSERACING/racetrack boyish/cowboy selfish/selfless
readable/proofread lengthy/longhand luckiest/potluck historian/prehistoric simplify/simplicity
generosity/generous cellist/cello wintry/winter central/centerpiece marriage/remarry
westerly/Wild_West dangerous/endanger
"""
UNRELATED = """
carnation/car parsnip/snip piglet/pigment cattle/cat hammock/ham mandate/man bulletin/bullet
panther/pant tendon/ten barrel/bar donkey/key captain/cap dollar/doll feather/feat
billow/bill fellow/fell plaster/last damage/dam tartan/tan ballot/ball warble/war
bother/both pother/pot ginger/gin wander/wand tuber/tub copper/cop slender/lend
universal/verse author/authentic genetic/generic apartment/part harness/hare
wilderness/wield hasten/has mansion/man pillage/pill portion/port passport/passion
county/counter formula/form mutton/mutt remedy/med mastery/mast bunny/bun study/stud
brandy/brand rely/real reply/ply dismay/mayor INTHEBAG/INTHEDARK OFFTHEWALL/OFFTHECUFF
ATLAST/ATFIRST HOLDON/CARRYON MONASTERY/aster CHARISMA/char HOTSEAT/eat LEGEND/leg
SEASHORE/ash SHEATH/heat
"""


def are_dupes(first, second):
    return not roots_of(first).isdisjoint(roots_of(second))


def pairs(text):
    return [pair.replace("_", " ").split("/") for pair in text.split()]


@pytest.mark.parametrize("text", ["RUNNING", "ran", "home run", "HOMERUN", "Runner-up", "outruns"])
def test_forms_and_phrases_share_the_root(text):
    assert "run" in roots_of(text)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("SUNLIGHT", "SUNNY"),
        ("SUNLIGHT", "lighthouse"),
        ("completely", "complete"),
        ("hoped", "hopeful"),
        ("ICEAGE", "icy"),
        ("eggnog", "egg yolk"),
        ("childish", "children"),
        ("southerly", "South Pole"),
        ("windshield", "wind chimes"),
        ("NUTSANDBOLTS", "nutty"),
        ("CHAILATTE", "lattes"),
        ("café", "CAFES"),
        ("zorbles", "zorble"),
        ("INSOMNIA", "insomniac"),
        ("SNIFF", "sniffles"),
        ("SANDALS", "sandaled"),
    ],
)
def test_dupes(first, second):
    assert are_dupes(first, second)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("CARPET", "CAR"),
        ("CARPET", "PET"),
        ("corner", "corn"),
        ("ready", "read"),
        ("witness", "wit"),
        ("hoped", "hopping"),
        ("evening", "even keel"),
        ("candidate", "eat"),
        ("confirm", "con artist"),
        ("news", "new moon"),
        ("out of the blue", "up the creek"),
    ],
)
def test_lookalikes_are_not_dupes(first, second):
    assert not are_dupes(first, second)


@pytest.mark.parametrize("text", ["the", "out of", "OUTOF", "up", "don't", "We’ll", "", "?!", "42"])
def test_function_words_have_no_root(text):
    assert roots_of(text) == frozenset()


def test_labelled_pairs():
    missed = [pair for pair in pairs(RELATED) if not are_dupes(*pair)]
    mistaken = [pair for pair in pairs(UNRELATED) if are_dupes(*pair)]
    assert len(missed) <= 3, missed
    assert len(mistaken) <= 2, mistaken


def test_prose_gives_the_first_word_as_typed():
    found = roots_by_word("The Baker’s dogs didn’t run; she ran—to a cafe\u0301, half-baked.")
    assert found == {
        "bake": "Baker’s",
        "dog": "dogs",
        "run": "run",
        "cafe": "cafe\u0301",
        "half": "half",
    }


def test_an_unknown_name_in_prose_is_not_split_but_still_matches_itself():
    found = roots_by_word("Catlantern")
    assert found.keys().isdisjoint(roots_of("cat"))
    assert found.keys() & roots_of("CATLANTERN")


def test_threads_agree():
    texts = [text for pair in pairs(RELATED) for text in pair] * 4
    expected = list(map(roots_of, texts))
    roots_of.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(roots_of, texts)) == expected


@given(st.text() | st.text("aesto '’-", max_size=200))
def test_any_text_gives_plain_roots_and_words_of_its_own(text):
    found = roots_by_word(text)
    assert all(typed in text for typed in found.values())
    assert all(root.isascii() and root.islower() for root in {*found, *roots_of(text)})


@pytest.mark.parametrize(
    ("text", "small"),
    [
        ("cast off", "off"),
        ("offshore", "off"),
        ("kickoffs", "off"),
        ("on the beach", "on"),
        ("onthetable", "on"),
        ("cash in", "in"),
        ("The Hobbit", "the"),
        ("up and down", "up down"),
        ("ace in the hole", ""),
        ("office", ""),
        ("overture", ""),
        ("ketchup", ""),
        ("X-ray", ""),
    ],
)
def test_particles_and_openings(text, small):
    assert small_words_of(text) == set(small.split())


@pytest.mark.parametrize(
    "pair",
    [
        *["enthusiast enthusiasm", "journalist journalism", "tourist tourism", "Midwest west"],
        *["postscript script", "biosphere hemisphere", "earthrise earthshine", "techie tech"],
    ],
)
def test_kin_that_the_rules_miss_are_corrected(pair):
    one, other = pair.split()
    assert roots_of(one) & roots_of(other)


@pytest.mark.parametrize(
    "pair",
    pairs("""
    horrific/horrify nomad/nomadic rumor/rumormonger egocentric/egotism luminous/illuminate
    democracy/democratic weigh/heavyweights grandma/grandson warship/ship sunrise/rising
    Newton/Newtonian Dickens/Dickensian orb/orbit
    """),
    ids="/".join,
)
def test_a_corrected_word_brings_its_family(pair):
    assert are_dupes(*pair)
