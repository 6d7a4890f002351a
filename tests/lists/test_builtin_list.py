import hashlib
import re
from collections import Counter
from importlib.resources import files

import pytest
from click.testing import CliRunner

from acrostic_tui._dictionary.meanings import meaning_of
from acrostic_tui._dictionary.taste import Rules, load_rules
from acrostic_tui._system.errors import InputError
from solver import Entry, letters_of
from tools.wordlist.__main__ import main
from tools.wordlist.entries import one_spelling_each
from tools.wordlist.labelled import STRUCK_SCORE, files_in, read_labels, struck_letters
from tools.wordlist.sources import Pin

DATA = files("acrostic_tui._lists") / "data"


@pytest.fixture(scope="module")
def entries():
    lines = (DATA / "builtin.dict").read_text("ascii").splitlines()
    return [Entry(text, int(score)) for text, score in (line.split(";") for line in lines)]


@pytest.fixture(scope="module")
def by_letters(entries):
    return {letters_of(entry.text): entry for entry in entries}


def test_the_list_is_large_and_uses_the_whole_scale(entries):
    familiar = [text for text, score in entries if score >= 50]
    assert len(familiar) >= 59_000
    assert sum(" " in text for text in familiar) >= 15_000
    assert {len(letters_of(text)) for text in familiar} == set(range(3, 22))
    lively = Counter(score for _, score in entries if score >= 60)
    assert len(lively) >= 35
    assert max(lively.values()) < lively.total() / 6


def test_the_lively_outrank_the_plain_and_those_the_lifeless(by_letters):
    def scores(texts):
        return [by_letters[letters_of(text)].score for text in texts.split(", ")]

    plain = scores("therapy, sweet deal")
    low = scores(
        "effected, refines, shelved, realists, reel off, even off, ease off, the best of the best"
    )
    assert min(scores("hootenanny, Rembrandt")) > max(plain) + 10
    assert min(plain) > 50 >= max(low)


def test_every_familiar_entry_has_a_short_meaning(entries):
    lines = (
        (files("acrostic_tui._dictionary") / "data" / "meanings.txt")
        .read_text("ascii")
        .splitlines()
    )
    assert lines == sorted(lines)
    meanings = {letters: meaning for letters, _, meaning in (line.split(" ", 2) for line in lines)}
    assert [
        text for text, score in entries if score >= 50 and not meanings.get(letters_of(text))
    ] == []
    assert max(map(len, meanings.values())) < 120
    assert "falcon" in meaning_of("Kestrel")
    assert meaning_of("zzzz") == meaning_of("") == ""


def test_entries_are_plain_sorted_and_unique(entries, by_letters):
    assert len(by_letters) == len(entries)
    assert list(by_letters) == sorted(by_letters)
    assert all(3 <= len(letters) <= 21 for letters in by_letters)
    assert [e for e in entries if not re.fullmatch(r"[A-Za-z']+([ -][A-Za-z']+)*", e.text)] == []
    assert [e for e in entries if not 0 < e.score <= 100] == []


def test_awkward_initials_have_good_entries(entries):
    initials = Counter(text[0].upper() for text, score in entries if score >= 70)
    assert all(initials[letter] >= 450 for letter in "EHNOTW")
    assert all(initials[letter] >= 100 for letter in "KUVY")
    assert all(initials[letter] >= 50 for letter in "QZ")
    assert initials["X"] >= 10


def test_nothing_blocked_is_shipped(entries):
    blocked = load_rules("blocked")
    assert [text for text, _ in entries if blocked.matches(text)] == []


def test_the_shipped_list_follows_the_labels(by_letters):
    struck = struck_letters()
    assert all(by_letters[letters].score <= STRUCK_SCORE for letters in struck)
    for letters, (text, grade, _) in read_labels(*files_in("graded")).items():
        if entry := by_letters.get(letters):
            assert entry.text == text
            assert grade
            assert abs(entry.score - grade) <= 4 or entry.score == 48 or letters in struck, text
    written = read_labels(*files_in("subjects"))
    assert len(written.keys() - by_letters.keys()) < len(written) / 100


@pytest.mark.parametrize(
    "text",
    ["wee-wee", "illegals", "gypsy cab", "gimpy", "limey", "fatso", "Qaeda", "NATO", "Feb", "tbsp"],
)
def test_left_out(by_letters, text):
    assert letters_of(text) not in by_letters


@pytest.mark.parametrize("text", ["slave trade", "Saddam Hussein", "leukemia", "car bombs"])
def test_grim_subjects_are_a_last_resort(by_letters, text):
    assert by_letters.get(letters_of(text), Entry(text, 0)).score <= 20


@pytest.mark.parametrize(
    "text", ["Japan", "Wales", "atom bomb", "Seabiscuit", "Ice Age", "taco", "shiitake", "curse"]
)
def test_familiar_and_spelled_as_usual(by_letters, text):
    entry = by_letters[letters_of(text)]
    assert entry.text == text
    assert entry.score >= 50


def test_each_source_has_its_notice():
    notices = (DATA / "NOTICES.txt").read_text("utf-8")
    assert all(name in notices for name in ("Atkinson", "Princeton", "Carnegie Mellon", "Moby"))


def test_rules():
    rules = Rules(["drat*", "=heck", "gosh darn", "+heck of a deal"])
    assert all(map(rules.matches, ["Dratted cat", "what the heck", "heck's", "gosh-darn"]))
    assert not any(map(rules.matches, ["hydrate", "heckle", "gosh", "heck of a deal"]))
    assert rules.matches("goshdarns", bases=["goshdarn"])


def test_the_first_spelling_stays_unless_only_a_later_one_is_familiar():
    entries = [Entry("setup", 55), Entry("set up", 60), Entry("erie", 30), Entry("Erie", 55)]
    assert list(one_spelling_each(entries).values()) == [("setup", 55), ("Erie", 55)]


@pytest.mark.parametrize(
    ("text", "message"),
    [("[90]\nice age\n[80]\nIce-Age\n", "listed twice"), ("ice age\n", "before any")],
)
def test_a_faulty_label_file_is_refused(tmp_path, text, message):
    (tmp_path / "labels.txt").write_text(text)
    with pytest.raises(InputError, match=message):
        read_labels(tmp_path / "labels.txt")


def test_a_source_must_match_its_pin(tmp_path):
    file = tmp_path / "words"
    pin = Pin("Words", "install words", hashlib.sha256(b"one").hexdigest())
    file.write_bytes(b"one")
    pin.verify([file])
    file.write_bytes(b"two")
    with pytest.raises(InputError, match=r"not as pinned.*install words"):
        pin.verify([file])


def test_the_builder_says_how_to_get_a_missing_source(tmp_path):
    result = CliRunner().invoke(main, ["--check", "--scowl", str(tmp_path / "absent")])
    assert result.exit_code == 2
    assert "apt install scowl" in result.stderr
