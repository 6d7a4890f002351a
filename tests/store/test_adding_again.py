"""Adding to the library never loses a clue, an answer or a date."""

import json
import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._store.library.puzzles import holdings, own_clues
from acrostic_tui._store.puzzle_file import PuzzleFile
from tests.small import OTHER
from tests.store.test_library import clued, listed


def five(*last):
    answers = ("crew", "atlas", "detail", *last)
    clues = {answer.upper(): f"Clue for {answer}" for answer in answers}
    return Puzzle("crew atlas detail tea ton", "CADTT", pins=dict(enumerate(answers)), clues=clues)


@pytest.fixture
def file(run):
    (file := PuzzleFile(Path("a.acrostic"))).save(clued(title="Paws"))
    run("acrostic library add a.acrostic --date 2030-01-02")
    return file


def clues_in(held):
    return [answer["clue"] for answer in held["answers"]]


def test_a_true_update_says_what_changed_and_keeps_what_it_replaced(run, file):
    file.save(edits.with_clue(clued(title="Claws"), "crew", "Rowers"))
    Path("a.acrostic").rename("b.acrostic")
    said = run("acrostic library add b.acrostic").out
    assert all(part in said for part in ("Updated puzzle 1", "clues for: CREW", "Changed: title"))
    [held] = listed(run)
    assert (held["date"], held["title"], clues_in(held)[0]) == ("2030-01-02", "Claws", "Rowers")
    assert [own.clue for own in own_clues("crew")] == ["Rowers", "Clue 1"]
    run("acrostic library add b.acrostic --date 2031-01-01")
    exported = run("acrostic library export").out
    assert "Replaced title: Paws" in exported and "Replaced date: 2030-01-02" in exported


def test_an_export_that_was_edited_since_updates_the_clues(run, file):
    run("acrostic export a.acrostic -o b.apz")
    Path("b.apz").write_text(Path("b.apz").read_text().replace("Clue 3", "The editor's"))
    assert "Updated puzzle 1" in run("acrostic library add b.apz").out
    [held] = listed(run)
    assert (held["id"], clues_in(held)) == (file.id, ["Clue 1", "Clue 2", "The editor's"])
    assert "Unchanged" in run("acrostic library add a.acrostic").out


@pytest.mark.parametrize("draft", ["0.acrostic", "z.acrostic"])
@pytest.mark.parametrize("was_added", [True, False])
def test_an_unclued_draft_in_the_folder_costs_nothing(run, file, draft, was_added):
    PuzzleFile(Path(draft)).save(replace(clued(), clues={}))
    os.utime(draft, (2**31 - 1,) * 2)
    if not was_added:
        run("acrostic library remove 1")
    run("acrostic library add .")
    [held] = listed(run)
    assert (held["title"], clues_in(held)) == ("Paws", ["Clue 1", "Clue 2", "Clue 3"])


@pytest.mark.parametrize("name", ["old.jpz", "old.acrostic"])
def test_an_older_version_leaves_the_final_clues_even_if_it_was_copied_since(run, file, name):
    run("acrostic export a.acrostic -o old.jpz")
    fields = json.loads(Path("a.acrostic").read_text()) | {"modified": "2001-01-01T00:00:00+00:00"}
    Path("old.acrostic").write_text(json.dumps(fields))
    file.save(edits.with_clue(clued(), "crew", "Rowers"))
    run("acrostic library add a.acrostic")
    os.utime(name, (2**31 - 1,) * 2)
    assert "It is older" in run(f"acrostic library add {name}").out
    assert clues_in(listed(run)[0])[0] == "Rowers"


@pytest.mark.parametrize("date", ["", "--date 2031-05-05"])
def test_a_copy_that_was_refilled_is_another_puzzle(run, file, date):
    (copy := PuzzleFile(Path(shutil.copy("a.acrostic", "b.acrostic")))).read()
    copy.save(clued(OTHER))
    assert "Added puzzle 2" in run(f"acrostic library add b.acrostic {date}").out
    assert run("acrostic library remove b.acrostic").code == 0
    assert [(held["date"], held["title"]) for held in listed(run)] == [("2030-01-02", "Paws")]


@pytest.mark.parametrize(("date", "entries"), [("", 1), ("--date 2031-05-05", 2)])
def test_a_few_new_answers_are_an_update_unless_they_come_with_another_date(run, date, entries):
    (file := PuzzleFile(Path("a.acrostic"))).save(five("tea", "ton"))
    run("acrostic library add a.acrostic")
    file.moved_to(Path("b.acrostic")).save(five("tan", "toe"))
    run(f"acrostic library add b.acrostic {date}")
    assert len(holdings()) == entries
    assert [own.clue for word in ("tea", "tan") for own in own_clues(word)] == [
        "Clue for tea",
        "Clue for tan",
    ]


def test_no_file_replaces_another_files_collection_unless_it_is_given_that_name(run):
    def sizes():
        found = json.loads(run("acrostic library list --json").out)["collections"]
        return {collection["name"]: collection["clues"] for collection in found}

    Path("more").mkdir()
    for name in ("daily.2019.csv", "daily.2020.csv", "more/Daily.2019.csv"):
        Path(name).write_text(f"answer,clue\nTIDE,From {name}\n")
    run("acrostic library add daily.2019.csv daily.2020.csv more")
    assert sizes() == {"daily-2019": 1, "daily-2020": 1, "Daily-2019-2": 1}
    assert run("acrostic library add daily.2019.csv daily.2020.csv --name x").code == 2
    Path("daily.2019.csv").write_text("answer,clue\nEBB,Go out\n")
    run("acrostic library add daily.2019.csv")
    assert sizes()["daily-2019"] == 2 and len(sizes()) == 3
    run("acrostic library add daily.2019.csv --name daily-2019")
    assert sizes()["daily-2019"] == 1


@pytest.mark.parametrize("name", ["1", "Paws"])
def test_an_ambiguous_name_removes_nothing(run, file, name):
    Path("c.csv").write_text("answer,clue\nTIDE,Ebb or flow\n")
    run(f"acrostic library add c.csv --name {name}")
    refused = run(f"acrostic library remove {name}")
    assert refused.code == 2 and f"collection:{name}, puzzle:1" in refused.err
    assert run(f"acrostic library remove collection:{name}").code == 0 and len(holdings()) == 1
    assert run("acrostic library remove puzzle:1").code == 0 and holdings() == []
