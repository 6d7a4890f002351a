"""Whom each entry suits."""

from acrostic_tui._dictionary.audience import Audience
from acrostic_tui._dictionary.labels import rows_for
from solver import Entry, Lexicon


def test_children_get_only_what_they_know_and_a_celebration_nothing_sour():
    lexicon = Lexicon(map(Entry, ["castle", "divorce", "isthmus", "xqzzv"]))
    assert rows_for(lexicon, Audience.GENERAL).tolist() == [True, True, True, False]
    assert rows_for(lexicon, Audience.CELEBRATION).tolist() == [True, False, True, False]
    assert rows_for(lexicon, Audience.CHILDREN)[[0, 2, 3]].tolist() == [True, False, False]
