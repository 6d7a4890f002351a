"""What was released keeps working: names, arguments, flags, JSON, exit codes and saved files."""

import json
import shutil
from pathlib import Path

import pytest

from acrostic_tui._text.config import Config, load_config
from acrostic_tui._words.personal import load_personal
from tests import face

SAMPLES = Path(__file__).parent / "samples"


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("face-*.json")), ids=lambda path: path.stem)
def test_nothing_released_has_gone_or_changed(sample):
    now = face.library() | face.commands()
    for name, then in json.loads(sample.read_text()).items():
        assert name in now
        if not isinstance(then, list):
            assert now[name] == then, name
            continue
        assert [old for old in then if old not in now[name]] == [], name
        in_order = [old for old in then if old[1] != "KEYWORD_ONLY"]
        assert now[name][: len(in_order)] == in_order, name
        assert [new for new in now[name] if new not in then and new[2] == "required"] == [], name


@pytest.mark.parametrize(
    ("line", "part", "fields"),
    [
        ("fill cat.txt", None, "status reason seconds answers notes"),
        ("fill cat.txt", "answers", "label text score pinned"),
        ("survey cat.txt", None, "status reason seconds answers notes quote credit id line"),
        ("survey cat.txt", None, "letters mean_length missing mean_score weakest"),
        ("candidates cat.txt --slot A", "candidates", "text score verdict fill weakest"),
        ("check cat.txt small.dict", None, "ok faults"),
        ("anagram rat", "anagrams", "from text score removed added"),
    ],
)
def test_json_keeps_its_fields(run, line, part, fields):
    printed = json.loads(run(f"acrostic {line} -w small.dict --json").out)
    assert set(fields.split()) <= set(printed[part][0] if part else printed)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("cat.txt -w small.dict", 0),
        ("cat.txt -w small.dict --pin cat", 1),
        ("nowhere.txt", 2),
        ("keeper.txt --time 0", 3),
    ],
)
def test_exit_codes(run, newspaper, line, code):
    assert run(f"acrostic fill {line}").code == run(f"acrostic2 {line}").code == code


def test_a_released_config_and_personal_list_open_whole(home):
    (home / "config").mkdir(parents=True)
    shutil.copy(SAMPLES / "config-1.json", home / "config" / "config.json")
    shutil.copy(SAMPLES / "personal-1.dict", home / "config" / "personal.dict")
    assert load_config() == Config(("builtin", "~/words/mine.dict"), "nord", "a4")
    assert list(load_personal().lexicon) == [
        ("harbour light", 80),
        ("oleo", 0),
        ('the "it" crowd', 61),
    ]
