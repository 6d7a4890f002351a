"""Layers, the personal list and the cache."""

import io
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from acrostic_tui._lists import load
from acrostic_tui._lists.layers import load_layers
from acrostic_tui._lists.load import load_word_list
from acrostic_tui._lists.personal import load_personal, personal_path, set_personal
from acrostic_tui._system.config import Config, save_config
from acrostic_tui._system.errors import InputError
from solver import Lexicon

ENTRIES = {"ice age": 60, "owl": 50}


@pytest.fixture
def words(tmp_path, monkeypatch):
    monkeypatch.setattr(load, "_WORTH_CACHING", 0)
    path = tmp_path / "list.dict"
    path.write_text("ice age;60\nowl;50\nb52;50\n")
    return path


def cache_files(home):
    return list((home / "cache").glob("*/*"))


def edit_unseen(path):
    """Change a list, but neither its size nor its time."""
    before = path.stat()
    path.write_text(path.read_text().replace("owl", "elk"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def test_a_second_load_comes_from_the_cache_with_its_warnings(words, monkeypatch):
    first = load_word_list(words)
    monkeypatch.setattr(load, "_parse", None)
    second = load_word_list(words)
    assert dict(second.lexicon) == ENTRIES
    assert second.warnings == first.warnings != ()


@pytest.mark.parametrize("loader", [load_word_list, lambda path: load_layers([str(path)])])
def test_a_change_is_noticed_and_replaces_the_old_cache(words, home, loader):
    loader(words)
    edit_unseen(words)
    assert dict(loader(words).lexicon) == {"ice age": 60, "elk": 50}
    assert len(cache_files(home)) == 1


def test_any_damage_to_the_cache_is_harmless(words, home):
    load_word_list(words)
    (path,) = cache_files(home)
    good = path.read_bytes()
    for place in range(0, len(good), 3):
        for bad in (good[:place], good[:place] + bytes([good[place] ^ 1]) + good[place + 1 :]):
            path.write_bytes(bad)
            assert dict(load_word_list(words).lexicon) == ENTRIES


def test_a_cache_that_cannot_be_written_is_harmless(words, home):
    home.write_text("a file is in the way")
    assert dict(load_word_list(words).lexicon) == ENTRIES


def test_loads_at_the_same_time(words, home):
    with ThreadPoolExecutor(4) as pool:
        lists = list(pool.map(load_word_list, [words] * 12))
    assert all(dict(word_list.lexicon) == ENTRIES for word_list in lists)
    assert len(cache_files(home)) == 1


def test_old_cache_files_do_not_pile_up(words, home):
    for number in range(30):
        load_word_list(words := words.rename(words.with_name(f"{number}.dict")))
    assert len(cache_files(home)) == 12


def test_the_cache_goes_stale_with_the_code_that_made_it(words, monkeypatch):
    package = Path(load.__file__).parents[1]
    assert all(any(package.glob(pattern)) for pattern in load._PARSER + load._MERGER)
    load_word_list(words)
    monkeypatch.setattr(load, "_PARSER", load._PARSER[1:])
    monkeypatch.setattr(load, "_parse", lambda _: (Lexicon([("elk", 1)]), ()))
    assert dict(load_word_list(words).lexicon) == {"elk": 1}


def test_later_lists_win_and_the_personal_list_wins_over_all(words, tmp_path):
    (tmp_path / "more").write_text("ICEAGE;20\nelk;70\n")
    names = [str(words), str(tmp_path / "more")]
    assert load_layers(names) is load_layers(names)
    set_personal("Owl", 0)
    assert dict(load_layers(names).lexicon) == {"ice age": 20, "elk": 70, "Owl": 0}
    assert load_layers(names, personal=False).lexicon.find("owl").score == 50
    assert "b52" in load_layers(names).warnings[0]


def test_no_names_means_the_usual_lists_or_else_the_built_in_one(words):
    assert len(load_layers([]).lexicon) > 40_000
    save_config(Config((str(words),)))
    assert dict(load_layers([]).lexicon) == ENTRIES
    words.unlink()
    with pytest.raises(InputError, match=r"list\.dict.*named in .*config\.json"):
        load_layers([])


def test_standard_input_is_read_once(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(b"owl\n"))))
    load_layers(["-"])
    set_personal("elk", 70)
    assert dict(load_layers(["-"]).lexicon) == {"owl": 50, "elk": 70}


def test_scores_are_set_changed_and_forgotten():
    assert set_personal("owl", None) is None
    assert not load_personal().lexicon
    assert [set_personal("Ice Age", score) for score in (70, 0, None, 5)] == [None, 70, 0, None]
    assert personal_path().read_text() == "Ice Age;5\n"


@pytest.mark.parametrize("text", ["ready, set, go", '"Hi" there', '"Hi"', "é", "word", "a # b"])
def test_a_personal_entry_comes_back_as_it_was_set(text):
    set_personal(text, 70)
    assert list(load_personal().lexicon) == [(text, 70)]


def test_other_lines_of_the_personal_list_are_kept():
    personal_path().parent.mkdir(parents=True)
    personal_path().write_bytes(b"# owl;1\r\nOWL;20;too dull\r\nb\xe9d;x\r\nowls;9\r\nowl;30")
    assert set_personal("owl", 60) == 30
    assert (
        personal_path().read_bytes() == "# owl;1\r\nowl;60;too dull\r\nbéd;x\r\nowls;9\r\n".encode()
    )


@pytest.mark.parametrize(("text", "score"), [("b52", 50), ("", 50), ("сова", 50), ("owl", -1)])
def test_what_cannot_be_read_back_is_not_written(text, score):
    with pytest.raises(InputError):
        set_personal(text, score)
    assert not personal_path().exists()
