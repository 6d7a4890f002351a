"""The whole bank, held to its mechanical standards."""

from collections import Counter

import pytest
from click.testing import CliRunner

from acrostic_tui._clues import bank
from acrostic_tui._clues.bank import clues_for, every_entry
from acrostic_tui._clues.standards import shortcoming, wording_of
from acrostic_tui._dictionary import labels
from acrostic_tui._dictionary.labels import FIELDS, label_of
from solver import letters_of
from tools.clues import __main__ as tool


@pytest.fixture(scope="module")
def entries():
    return [*every_entry()]


def test_every_clue_meets_the_standards(entries):
    faults = [
        (spelling, clue, fault)
        for spelling, *clues in entries
        for clue in clues
        if (fault := shortcoming(clue, spelling))
    ]
    assert faults == []


def test_no_clue_is_there_twice(entries):
    uses = Counter(wording_of(clue) for entry in entries for clue in entry[1:])
    assert [clue for clue, count in uses.items() if count > 1] == []


def test_every_good_entry_is_clued_as_the_list_spells_it(entries, builtin):
    clued = {entry.spelling for entry in entries}
    assert [text for text, score in builtin if score >= 60 and text not in clued] == []
    assert clued <= {text for text, _ in builtin}


def test_the_bank_is_in_order_and_each_entry_has_its_label(entries):
    keys = [letters_of(entry.spelling) for entry in entries]
    noted = [line.split() for line in labels.PATH.read_text().splitlines()]
    assert keys == sorted({*keys}) == [letters for letters, _, _ in noted]
    assert {field for _, field, _ in noted} == {*FIELDS}
    assert {flags for _, _, flags in noted} == {"-", "k", "s", "ks"}


def test_looking_up(entries):
    for entry in (*entries[::499], entries[-1]):
        assert clues_for(entry.spelling) == clues_for(letters_of(entry.spelling)) == entry
    assert [clues_for(text) for text in ("", "zzzz", "aa", "light house")] == [None] * 4
    assert label_of("Tightwad").is_sour and label_of("puppy").is_known_to_children
    assert label_of("antithesis")[1:] == (False, False)


@pytest.mark.parametrize(
    ("clue", "answer", "fault"),
    [
        ("Day of rest", "Sunday", 'has "Day"'),
        ("One who bakes", "bakery", 'has "bakes"'),
        ("Like a sea horse", "seahorse", "has"),
        ("Capital of the", "Paris", "cut off"),
        ('"Not so', "wait", "cut off"),
        ("Reigning chess champion", "king", "date"),
        ("Cold spell (2 wds.)", "Ice Age", "tag"),
        ("Tower by the water.", "lighthouse", "full stop"),
    ],
)
def test_each_standard_can_be_failed(clue, answer, fault):
    assert fault in shortcoming(clue, answer)


def test_taking_in_a_writers_lines(tmp_path, monkeypatch):
    monkeypatch.setattr(bank, "FOLDER", tmp_path / "bank")
    monkeypatch.setattr(labels, "PATH", tmp_path / "labels")
    monkeypatch.setattr(tool, "STRUCK", tmp_path / "struck")
    bank.FOLDER.mkdir(), labels.PATH.touch(), tool.STRUCK.touch()
    lines = [
        "otter|River mammal|Belly diner|nature k",
        "beaver|River mammal|Dam builder|nature",
        "oak|Acorn tree|Oak tree|nature",
        "latter|x",
    ]
    said = CliRunner().invoke(tool.main, ["take", "-"], "\n".join(lines)).output
    assert "already the clue for OTTER" in said and 'oak|h| has "Oak"' in said
    assert [*every_entry()] == [("otter", "River mammal", "Belly diner")]
    assert labels.PATH.read_text() == "OTTER nature k\n" and "latter" in tool.STRUCK.read_text()
