"""Collections of other people's clues in the library."""

import gzip
import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from acrostic_tui._puzzle import edits
from acrostic_tui._store.library import collections
from acrostic_tui._store.puzzle_file import PuzzleFile
from acrostic_tui._system import writing
from tests.small import BEST
from tests.store.test_library import answers_of, clued

XD = (
    "pubid\tyear\tanswer\tclue\n"
    "post\t1999\tCREW\tShip's complement\n"
    'globe\t2011\tCREW\t"Row, row" team\n'
    "times\t2020\tCREW\tShip's complement\n"
    'times\t2020\tATLAS\t"Shrugged" titan, "the big one\n'
    'times\t2020\tNOMORE\t"Enough!"\n'
    "times\t2020\t\tNo answer\n"
)


def others(run, word):
    found = json.loads(run(f"acrostic library clues {word} --json").out)["others"]
    return [(clue["clue"], clue["source"], clue["year"], clue["uses"]) for clue in found]


def test_a_collection_is_shown_apart_and_does_not_count_as_used(run):
    Path("xd.tsv").write_text(XD)
    done = run("acrostic library add xd.tsv")
    assert "collection xd, of 5 clues" in done.out and "1 row had no answer" in done.err
    assert others(run, "crew") == [
        ("Ship's complement", "times", 2020, 2),
        ('"Row, row" team', "globe", 2011, 1),
    ]
    assert others(run, "no-more")[0][0] == '"Enough!"'
    assert answers_of(run("acrostic fill cat.txt -w small.dict --json")) == BEST
    assert "Updated" in run("acrostic library add xd.tsv").out and len(others(run, "crew")) == 2
    assert 'NOMORE\t"Enough!"\ttimes\t2020\n' in run("acrostic library export --collection xd").out
    run("acrostic library remove xd")
    assert others(run, "crew") == []


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", 'Clue,Answer\r\n"Oars, and ""who"" pull",crew\r\n'.encode("utf-16")),
        ("a.csv", b'My clues\n\nWord;Clue;Notes\nCREW;Oars, and "who" pull;good\n'),
        ("a.txt", b'CREW\tOars, and "who" pull\nICE AGE\tCold spell\n'),
        ("a.txt", b'Oars, and "who" pull|CREW\rCold spell|ICEAGE\r'),
        ("a.tsv.gz", gzip.compress(b'answer\tclue\ncrew\t"Oars, and ""who"" pull"')),
        ("a.csv", b'answer,clue\ncrew,Oars, and "who" pull\n'),
    ],
)
def test_tables_in_other_forms(run, name, content):
    Path(name).write_bytes(content)
    assert run(f"acrostic library add {name}").code == 0
    assert others(run, "crew") == [('Oars, and "who" pull', "", None, 1)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"crew;50\natlas;60\n", "nor a table of clues"),
        (b"pubid\tyear\tanswer\nnyt\t2001\tKELP\nlat\t1999\tOTTER\n", "nor a table of clues"),
        (b"", "nor a table of clues"),
        (b"answer,clue\n", "no row with both"),
        (gzip.compress(XD.encode() + b"\n" * 9_000_000), "unpacks to too much"),
        (gzip.compress(XD.encode())[:-9], "cut short"),
    ],
    ids=range(6),
)
def test_what_is_no_collection_is_refused(run, content, cause):
    Path("a.tsv").write_bytes(content)
    done = run("acrostic library add a.tsv")
    assert (done.code, cause in done.err, collections.collection_names()) == (2, True, [])


STOPPED_MIDWAY = """
import os, pathlib, signal, sys
from acrostic_tui._store.library.collections import add_collection
def stop(share):
    if share > float(sys.argv[2]):
        os.kill(os.getpid(), int(sys.argv[1]))
add_collection(pathlib.Path("big.tsv"), "xd", stop)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="It has no such signals.")
@pytest.mark.parametrize("number", [signal.SIGINT, 9])
@pytest.mark.parametrize("share", [0.3, 0.7], ids=["reading", "sorting"])
def test_stopping_midway_leaves_the_library_as_it_was(run, home, number, share):
    Path("xd.tsv").write_text(XD)
    run("acrostic library add xd.tsv")
    Path("big.tsv").write_text(
        "answer\tclue\n" + "".join(f"CREW\tClue {n}\n" for n in range(50_000))
    )
    command = [sys.executable, "-c", STOPPED_MIDWAY, str(int(number)), str(share)]
    assert subprocess.run(command, capture_output=True).returncode == -number
    assert len(others(run, "crew")) == 2 and collections.collection_names() == ["xd"]
    writing._clear_drafts.cache_clear()  # as in a new process
    assert run("acrostic library add big.tsv").code == 0
    assert [*(home / "data" / "clues").glob(".*")] == []


def test_review_finds_a_clue_that_is_someone_elses(run):
    Path("xd.tsv").write_text(XD)
    run("acrostic library add xd.tsv")
    PuzzleFile(Path("a.acrostic")).save(edits.with_clue(clued(), "crew", "ship’s complement (4)"))
    assert "CREW is word for word one from times 2020" in run("acrostic review a.acrostic").out
