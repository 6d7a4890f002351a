"""The `anagram` command."""

import json

import pytest
from click.testing import CliRunner

from acrostic_tui._cli.anagram import anagram
from acrostic_tui._system.errors import InputError


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "dances.txt").write_text("square dance, cha-cha,\nhula, tango\n")
    (tmp_path / "events.txt").write_text("ball, luau, hoe-down\nsock hop, haul\n")
    (tmp_path / "scored.txt").write_text("dormitory;40\ndirty room;60\nhulk;50\n")
    return lambda line: CliRunner().invoke(anagram, line.split(), catch_exceptions=False)


@pytest.mark.parametrize(
    ("line", "output"),
    [
        ("--from dances.txt -w events.txt --change-to u", "hula -> luau (H to U)\n"),
        ("--from dances.txt -w events.txt", "hula -> haul\n"),
        ("Room, dirty! -w scored.txt", "dirty room\ndormitory\n"),
        ("dormitory -w scored.txt --min-score 50", "dirty room\n"),
        ("hula -w scored.txt --change-to K", "hulk (A to K)\n"),
        ("hula -w events.txt -w scored.txt --change-one", "hulk (A to K)\nluau (H to U)\n"),
    ],
)
def test_the_command(run, line, output):
    result = run(line)
    assert (result.exit_code, result.stdout, result.stderr) == (0, output, "")


def test_json(run):
    assert json.loads(run("hula -w events.txt -w scored.txt --change-one --json").stdout) == {
        "anagrams": [
            {"from": "hula", "text": "hulk", "score": 50, "removed": "A", "added": "K"},
            {"from": "hula", "text": "luau", "score": 50, "removed": "H", "added": "U"},
        ]
    }
    assert json.loads(run("zzz -w events.txt --json").stdout) == {"anagrams": []}


def test_finding_nothing_is_said_on_standard_error(run):
    result = run("zzz -w events.txt")
    assert (result.exit_code, result.stdout, result.stderr) == (0, "", "No anagrams found.\n")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "Give some words"),
        ("?!", "no letters"),
        ("b52", "digits"),
        ("hula -w gone.txt", "gone.txt"),
        ("--from gone.txt", "gone.txt"),
        ("hula --from dances.txt", "not both"),
        ("hula --change-to uu", "one letter"),
        ("hula --change-to u --change-one", "not both"),
        ("--from - -w -", "not both"),
    ],
)
def test_bad_input(run, line, cause):
    with pytest.raises(InputError, match=cause):
        run(line)


def change_named(number):
    return tuple(chr(ord("A") + letter) if number else "" for letter in divmod(number, 26))
