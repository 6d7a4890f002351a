"""Choosing a puzzle's clues, from a bank of the tests' own."""

from dataclasses import replace

import pytest

from acrostic_tui._clues import bank, drafting
from acrostic_tui._clues.spoilers import Spoilers, Spoils
from acrostic_tui._clues.titles import title_for
from acrostic_tui._dictionary.audience import Audience, Level
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.document import Origin, Puzzle, Settings
from acrostic_tui._puzzle.problem import problem_for
from acrostic_tui._puzzle.vocabulary import Vocabulary
from solver import Entry, Lexicon
from tests.small import BEST, CREDIT, OTHER, QUOTE

LINES = [
    "Ahab|Captain in *Moby-Dick*|Man with an ivory leg",
    "atlas|Book of maps|Titan with a heavy load",
    "at war|Fighting|Not peaceful",
    "castle|Moated home|Rook",
    "crew|Rowing team|Atlas carriers, perhaps",
    "deli|Place for pastrami|Counter culture?",
    "detail|Small point|Funeral arrangement, say",
]


@pytest.fixture(autouse=True)
def small_bank(tmp_path, monkeypatch):
    for initial in "acd":
        lines = [line for line in LINES if line[0].lower() == initial]
        (tmp_path / f"{initial}.txt").write_text("\n".join(lines))
    monkeypatch.setattr(bank, "FOLDER", tmp_path)
    bank.clues_for.cache_clear()
    yield
    bank.clues_for.cache_clear()


def filled(answers=BEST, **settings):
    return edits.with_fill(Puzzle(QUOTE, CREDIT, settings=Settings(**settings)), answers, Lexicon())


def drafts(puzzle):
    return [*map(drafting.with_blanks_drafted(puzzle).clue_or_draft, range(3))]


def test_the_level_decides_unless_a_clue_has_another_answer_or_would_sour_the_day():
    assert drafts(filled(level=Level.EASY)) == ["Rowing team", "Book of maps", "Small point"]
    hard = ["Rowing team", "Titan with a heavy load", "Funeral arrangement, say"]
    assert drafts(filled(level=Level.HARD)) == hard
    assert drafts(filled(level=Level.HARD, audience=Audience.CELEBRATION))[2] == "Small point"


def test_a_mixed_puzzle_has_both_kinds():
    for seed in range(10):
        easy = {"Moated home", "Fighting", "Place for pastrami"} & {
            *drafts(filled(OTHER, seed=seed))
        }
        assert len(easy) == 1


def test_only_blanks_are_drafted_and_a_draft_holds_no_answer():
    puzzle = drafting.with_blanks_drafted(edits.with_clue(filled(), "atlas", "Mine"))
    assert (puzzle.clue(1), puzzle.clued_slots, puzzle.drafted_slots) == ("Mine", (1,), (0, 2))
    assert problem_for(puzzle, Vocabulary(Lexicon(map(Entry, BEST)))).protected == ["atlas"]
    assert edits.with_clue(puzzle, "crew", "").clue_or_draft(0) == ""


def test_changed_answers_get_new_drafts_only_in_a_drafted_puzzle():
    drafted = drafting.with_blanks_drafted(filled())
    renewed = drafting.with_drafts_renewed(edits.with_fill(drafted, OTHER, Lexicon()))
    assert renewed.drafts.keys() == {"CASTLE", "ATWAR", "DELI"}
    assert drafting.with_drafts_renewed(filled(OTHER)).drafts == {}


def test_an_answer_without_its_spaces_gets_them_with_its_draft():
    assert drafting.with_blanks_drafted(filled(("castle", "atwar", "deli"))).answers == OTHER


def test_a_hint_is_the_easy_clue_for_a_hard_draft():
    puzzle = drafting.with_blanks_drafted(
        edits.with_clue(filled(level=Level.HARD), "detail", "Bit")
    )
    assert drafting.hints_for(puzzle) == {1: "Book of maps"}
    assert drafting.hints_for(edits.with_settings(puzzle, hints=False)) == {}


@pytest.mark.parametrize(
    ("clue", "spoils"),
    [
        ("Rowing team", Spoils.NOTHING),
        ("Melville's trade", Spoils.TOO_MUCH),
        ("Whale in *Moby-Dick*", Spoils.TOO_MUCH),
        ("Ahab's men", Spoils.TOO_MUCH),
        ("Like a damp, drizzly November", Spoils.TOO_MUCH),
        ("Like a drizzly day", Spoils.A_WORD_OF_THE_QUOTE),
        ("Carriers of atlases", Spoils.TOO_MUCH),
        ("Band at the front of a war", Spoils.PART_OF_AN_ANSWER),
    ],
)
def test_what_a_clue_gives_away(clue, spoils):
    puzzle = Puzzle(
        "It was a damp, drizzly November.",
        "CAA",
        pins={0: "crew", 1: "atlas", 2: "at war"},
        origin=Origin("Herman Melville, Moby-Dick"),
    )
    assert Spoilers(puzzle).of(clue, 0) is spoils


def test_a_title_is_of_the_subject_new_and_no_spoiler():
    puzzle, taken = replace(filled(), quote="Fair play is good form."), []
    for _ in range(30):
        taken.append(title_for(puzzle, ["Wimbledon", "slam dunk"], taken))
    assert {*taken[:3]} == {"Game Plan", "Ground Rules", "Extra Innings"}
    assert len({*taken}) == 30 and "Fair Play" not in taken
