import pytest

from acrostic_tui._dictionary.audience import Audience
from acrostic_tui._dictionary.labels import rows_for, suits
from solver import Entry, Lexicon


@pytest.mark.parametrize(
    ("prose", "for_children", "for_a_celebration"),
    [
        ("The puppy ran down to the river. He saw a duck, and he barked at it.", True, True),
        ("The antithesis of conjecture is empirical certitude.", False, True),
        ("The puppy ran down to the river " + "and saw a duck and a frog " * 4, False, True),
        ("The king was dead, and the funeral was long.", False, False),
        ("The boy was angry with his dog. Then they played ball.", True, False),
    ],
)
def test_whom_a_passage_suits(prose, for_children, for_a_celebration):
    assert [suits(prose, audience) for audience in Audience] == [
        True,
        for_children,
        for_a_celebration,
    ]


def test_children_get_only_what_they_know_and_a_celebration_nothing_sour():
    lexicon = Lexicon(map(Entry, ["castle", "divorce", "isthmus", "xqzzv"]))
    assert rows_for(lexicon, Audience.GENERAL).tolist() == [True, True, True, False]
    assert rows_for(lexicon, Audience.CELEBRATION).tolist() == [True, False, True, False]
    assert rows_for(lexicon, Audience.CHILDREN)[[0, 2, 3]].tolist() == [True, False, False]
