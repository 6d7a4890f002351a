"""Drafts, as the answers around them change."""

from acrostic_tui._clues.drafting import with_drafts_renewed
from acrostic_tui._puzzle.document import Puzzle
from tests.small import CREDIT, OTHER, QUOTE


def test_a_draft_goes_when_a_new_answer_is_one_of_its_words():
    drafts = {"CASTLE": "Home that is no deli", "ATWAR": "Fighting", "DETAIL": "Small point"}
    renewed = with_drafts_renewed(Puzzle(QUOTE, CREDIT, pins=dict(enumerate(OTHER)), drafts=drafts))
    assert "deli" not in renewed.clue_or_draft(0) and renewed.clue_or_draft(1) == "Fighting"
