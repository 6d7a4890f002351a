import os
import sys
from pathlib import Path

import platformdirs
import pytest

from acrostic_tui._system.folders import cache_folder, preview_folder
from acrostic_tui._system.paths import completed, expand_wildcards, typed_path

NAME = "/Books/Kim's Tale (1901) & more.epub"


@pytest.fixture
def shelf(tmp_path, monkeypatch):
    (tmp_path / "shelf" / "poems").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "shelf")
    for name in ("walden 2.txt", "walden 1.txt", "emma [1815].txt"):
        Path(name).touch()


@pytest.mark.skipif(os.name != "posix", reason="a backslash parts folders on Windows")
@pytest.mark.parametrize(
    "dragged",
    [
        NAME,
        f'"{NAME}"',
        r"/Books/Kim\'s\ Tale\ \(1901\)\ \&\ more.epub ",
        r"'/Books/Kim'\''s Tale (1901) & more.epub' ",
    ],
)
def test_a_dragged_name_is_the_name_itself(dragged):
    assert typed_path(dragged) == NAME


@pytest.mark.parametrize(
    ("pattern", "files"),
    [
        ("w*.txt", ["walden 1.txt", "walden 2.txt"]),
        ("* [1815].tx?", ["emma [1815].txt"]),
        ("walden [12].txt", ["walden [12].txt"]),
        ("*.epub", ["*.epub"]),
        ("-", ["-"]),
    ],
)
def test_wildcards(shelf, pattern, files):
    assert list(expand_wildcards([pattern])) == files


@pytest.mark.parametrize(
    ("start", "whole"),
    [
        ("w", "walden "),
        ("walden ", None),
        ("emma [", "emma [1815].txt"),
        ("po", f"poems{os.sep}"),
        ("x", None),
        ("", None),
        ("\0/", None),
    ],
)
def test_completion(shelf, start, whole):
    assert completed(start) == whole


def test_on_linux_a_preview_is_in_no_hidden_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(platformdirs, "user_downloads_path", lambda: tmp_path)
    assert preview_folder().parent == cache_folder()
    monkeypatch.delenv("ACROSTIC_HOME")
    assert preview_folder().parent == tmp_path
