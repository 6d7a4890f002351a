"""What was released keeps working: JSON fields, exit codes and saved files."""

import json
import shutil
from pathlib import Path

import pytest

from acrostic_tui._lists.personal import load_personal
from acrostic_tui._system.config import Config, load_config

SAMPLES = Path(__file__).parents[1] / "samples"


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
