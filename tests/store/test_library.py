"""Published puzzles, and what they do to the next one."""

import json
import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.document import Origin, Puzzle, Settings
from acrostic_tui._puzzle.series import Published, Series, penalties
from acrostic_tui._store.examples import EXAMPLES
from acrostic_tui._store.library.puzzles import (
    add_puzzles,
    holdings,
    library_path,
    load_series,
    own_clues,
    published_between,
)
from acrostic_tui._store.library.updating import Submission
from acrostic_tui._store.opening import puzzles_folder
from acrostic_tui._store.puzzle_file import PuzzleFile, unused_path
from acrostic_tui._system.dates import how_long_ago, today
from solver import Entry, Lexicon, letters_of
from tests.pilot import using
from tests.small import BEST, CREDIT, OTHER, QUOTE

SAMPLE = Path(__file__).parents[1] / "samples" / "library-1.sql"


def clued(answers=BEST, **details):
    clues = {letters_of(answer): f"Clue {slot + 1}" for slot, answer in enumerate(answers)}
    return Puzzle(QUOTE, CREDIT, pins=dict(enumerate(answers)), clues=clues, **details)


def publish_as(id, puzzle, days_ago=21):
    return add_puzzles(
        [Submission(puzzle, id, Path(f"{id}.acrostic"), today() - timedelta(days_ago))]
    )


def listed(run):
    return json.loads(run("acrostic library list --json").out)["puzzles"]


def answers_of(done):
    return tuple(answer["text"] for answer in json.loads(done.out)["answers"])


def test_only_the_constructors_act_adds_a_puzzle_and_it_outlives_its_file(run):
    puzzle = edits.with_clue(clued(title="Paws"), "castle", "A discarded answer's clue")
    PuzzleFile(Path("2031-03-09.acrostic")).save(puzzle)
    run("acrostic export 2031-03-09.acrostic -o out.jpz")
    assert listed(run) == [] and not library_path().exists()
    assert "Added puzzle 1" in run("acrostic library add 2031-03-09.acrostic").out
    Path("2031-03-09.acrostic").unlink()
    [held] = listed(run)
    assert (held["date"], held["quote"], held["credit"]) == ("2031-03-09", QUOTE, CREDIT)
    assert [(a["text"], a["clue"]) for a in held["answers"]] == [
        ("crew", "Clue 1"),
        ("atlas", "Clue 2"),
        ("detail", "Clue 3"),
    ]
    assert run("acrostic library clues Crew").out == "Yours\n2031-03-09  Clue 1  (Paws)\n"
    assert run("acrostic library clues castle").out == ""
    assert (
        f"Quote: {QUOTE}\nCredit: {CREDIT}\nA. crew\tClue 1\n" in run("acrostic library export").out
    )
    assert "Paws" in run("acrostic library list atl").out
    assert run("acrostic library list castle").out == ""


def test_a_file_that_is_reused_for_a_new_quote_does_not_replace_the_old_puzzle():
    publish_as("same", clued())
    publish_as("same", Puzzle("Go on, now", "GN", pins={0: "goon", 1: "now"}))
    assert len(holdings()) == 2


def test_a_library_on_a_network_share_is_written_and_read(run, home, monkeypatch):
    # Windows shares each drive with its administrators. Elsewhere two slashes are as good as one.
    share = f"//localhost/{home.drive[0]}$" if home.drive else "/"
    remote = Path(share + home.as_posix().removeprefix(home.drive))
    if not os.path.exists(remote.parent):
        pytest.skip("This drive is not shared.")
    monkeypatch.setenv("ACROSTIC_HOME", str(remote))
    publish_as("one", clued(title="Far"))
    assert [puzzle.title for puzzle in load_series().puzzles] == ["Far"]
    assert list(home.rglob("*.sqlite"))


def test_in_a_folder_a_bad_file_stops_no_other(run):
    Path("old/deep").mkdir(parents=True)
    PuzzleFile(Path("old/deep/good.acrostic")).save(clued())
    PuzzleFile(Path("old/unfinished.acrostic")).save(Puzzle(QUOTE, CREDIT))
    Path("old/bad.jpz").write_text("<crossword-compiler>")
    Path("old/accounts.csv").write_text("Tea,A pound of the best\nJam,Two jars of plum\n")
    run("acrostic export old/deep/good.acrostic -o old/good.ipuz")
    done = run("acrostic library add old")
    assert done.code == 0 and "1 added, 0 updated, 1 unchanged, 2 skipped" in done.err
    assert "bad.jpz" in done.err and "unfinished" in done.err
    assert [Path(held["file"]).name for held in listed(run)] == ["good.acrostic"]
    done = run("acrostic library add cat.txt")
    assert done.code == 2 and "is a quote file" in done.err


@pytest.mark.parametrize("name", ["1", "paws", "a.acrostic"])
def test_removing(run, name):
    PuzzleFile(Path("a.acrostic")).save(clued(title="Paws"))
    run("acrostic library add a.acrostic")
    publish_as("b", clued(OTHER))
    assert "could be puzzle:1, puzzle:2" in run("acrostic library remove", CREDIT).err
    assert run(f"acrostic library remove {name} 99").code == 2 and len(listed(run)) == 2
    assert run(f"acrostic library remove {name}").code == 0
    assert [held["id"] for held in listed(run)] == ["b"] and own_clues("crew") == []


def test_fills_avoid_what_was_used_unless_told_not_to_or_they_must(run):
    fill = "acrostic fill cat.txt -w small.dict --json"
    publish_as("a", clued())
    done = run(fill)
    assert answers_of(done) == OTHER and "This quote was used 3 weeks ago" in done.err
    assert answers_of(run(f"{fill} --ignore-library")) == BEST
    assert run("acrostic2 cat.txt small.dict").out.split() == [*BEST]
    forced = json.loads(run(f"{fill} --reject deli").out)["answers"]
    assert {answer["used"] for answer in forced} == {str(today() - timedelta(21))}
    assert "used 3 weeks ago" in run("acrostic candidates cat.txt -w small.dict --slot A").out


@pytest.mark.parametrize(("best_ago", "wanted"), [(7, OTHER), (2000, BEST)])
def test_the_recent_are_avoided_most(run, best_ago, wanted):
    publish_as("a", clued(), best_ago)
    publish_as("b", clued(OTHER), 700)
    assert answers_of(run("acrostic fill cat.txt -w small.dict --json")) == wanted


def test_an_answer_is_dated_by_its_latest_use():
    for id, days_ago in (("a", 400), ("b", 7), ("c", 90)):
        publish_as(id, Puzzle(f"crew {id}", "C" + id, pins={0: "crew", 1: id}), days_ago)
    assert load_series().last_use("crew").date == today() - timedelta(7)


def test_a_plural_of_a_used_answer_counts_for_less_than_the_answer():
    publish_as("a", clued())
    lexicon = Lexicon(map(Entry, ["atla", "cat", "crew", "crews"]))
    singular, unused, used, plural = penalties(load_series(), lexicon)
    assert unused == 0 < singular == plural < used


def test_a_puzzle_never_counts_against_itself(run):
    run("acrostic fill cat.txt -w small.dict -o a.acrostic")
    run("acrostic library add a.acrostic")
    done = run("acrostic fill a.acrostic --subject cats --json")
    assert answers_of(done) == BEST and not any(a["used"] for a in json.loads(done.out)["answers"])
    assert "used" not in run("acrostic review a.acrostic").out
    PuzzleFile(Path("b.acrostic")).save(Puzzle("A crew", "CA", pins={0: "crew", 1: "a"}))
    assert "CREW was used today" in run("acrostic review b.acrostic").out


@pytest.mark.parametrize(("days", "is_listed"), [(364, True), (365, False)])
def test_the_final_check_lists_an_answer_used_within_a_year(run, days, is_listed):
    publish_as("a", clued(), days)
    PuzzleFile(Path("b.acrostic")).save(Puzzle("A crew", "CA", pins={0: "crew", 1: "a"}))
    assert ("CREW was used" in run("acrostic review b.acrostic").out) == is_listed


def test_the_same_quote_three_times_repeats_no_answer(run, newspaper):
    answers = []
    for number in range(3):
        answers += answers_of(run(f"acrostic fill keeper.txt --json -o {number}.acrostic"))
        run(f"acrostic library add {number}.acrostic")
    assert len(set(answers)) == len(answers) == 60


@pytest.mark.parametrize(
    ("quote", "credit", "notice"),
    [
        (f"Up again. {EXAMPLES[0].quote[:130]}", "Anon.", "This quote was used 3 weeks ago, in"),
        ("Another passage.", "Ada Keeper, The Lighthouse Letters", "This book was used 3 weeks"),
        ("Another passage.", "Lighthouse Letters", None),
        ("Another passage.", "Keeper, Tide Tables", None),
    ],
)
def test_a_used_quote_or_book_is_known_in_another_form(quote, credit, notice):
    used = Published(
        1,
        "a",
        today() - timedelta(21),
        "",
        "AKEEPERLIGHTHOUSELETTERS",
        "",
        letters_of(EXAMPLES[0].quote),
        "",
    )
    said = Series((used,)).notice(quote, credit)
    assert said.startswith(notice) if notice else said is None


@pytest.mark.parametrize(
    ("days", "said"),
    [
        (0, "today"),
        (1, "yesterday"),
        (13, "13 days ago"),
        (21, "3 weeks ago"),
        (400, "13 months ago"),
        (800, "2 years ago"),
        (-14, "in 2 weeks"),
    ],
)
def test_how_long_ago(days, said):
    assert how_long_ago(today() - timedelta(days)) == said


def spoil_pages(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xff" * (len(data) - 4096))


def with_sql(statement):
    def change(path):
        with closing(sqlite3.connect(path)) as database:
            database.executescript(statement)

    return change


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("These are my notes. " * 9), "is damaged"),
        (spoil_pages, "is damaged"),
        (with_sql("UPDATE puzzles SET date = 'soon'"), "is damaged"),
        (with_sql("PRAGMA application_id = 7"), "some other program's"),
        (with_sql("PRAGMA user_version = 3"), "newer version"),
    ],
)
def test_a_damaged_or_newer_library_is_explained_and_left_alone(run, spoil, cause):
    publish_as("a", clued())
    spoil(library_path())
    before = library_path().read_bytes()
    done = run("acrostic fill cat.txt -w small.dict --json -o a.acrostic")
    assert answers_of(done) == BEST and cause in done.err
    for command in ("add a.acrostic", "list", "remove 1", "clues crew"):
        done = run(f"acrostic library {command}")
        assert (done.code, cause in done.err) == (2, True)
    assert library_path().read_bytes() == before


def test_writers_at_once_lose_nothing():
    def add(number):
        return publish_as(str(number), Puzzle("a" * number, "A", pins={0: "a" * number}))

    with ThreadPoolExecutor(4) as pool:
        numbers = [result[0].holding.number for result in pool.map(add, range(1, 21))]
    assert sorted(numbers) == [*range(1, 21)] == sorted(held.number for held in holdings())


def test_a_library_of_format_1_opens_whole():
    library_path().parent.mkdir(parents=True)
    with_sql(SAMPLE.read_text("utf-8"))(library_path())
    [held] = holdings()
    assert held[:4] == (1, "a1", date(2030, 5, 6), "cat.acrostic")
    assert held.puzzle == clued(
        title="Paws",
        byline="The Setter",
        copyright="© 2030",
        settings=Settings(width=7),
        numbering=((13, 9, 6, 5), (4, 2, 7, 11, 3), (12, 10, 15, 14, 1, 8)),
        origin=Origin("C. A. Dee, Purring", "Chapter 2", "Oh, it's a well-read cat."),
    )
    before = library_path().read_bytes()
    assert own_clues("crew")[0].clue == "Clue 1" and library_path().read_bytes() == before
    publish_as("b", clued(OTHER))
    assert held in holdings() and len(holdings()) == 2


async def test_marking_as_published_from_the_palette_and_at_export(files):
    async with using(*files) as user:
        await user.settle()
        await user.command("Mark as published")
        await user.press("ctrl+u", *"2030-05-06", "enter")
        await user.sees("Marked as published.")
        await user.press("c", *"Rowers", "escape", "e", *["down"] * 4)
        await user.sees("›Answer list", "[ ] Update it in your library")
        await user.press("p", "enter")
        await user.sees("Updated in your library.")
        assert [clue[:2] for clue in own_clues("crew")] == [("Rowers", date(2030, 5, 6))]
        await user.press("p")
        await user.settle()
        assert "↺" not in user.screen
        await user.command("out of your library")
        await user.press("down", "enter")
        await user.sees("no longer in your library")
    assert holdings() == []


async def test_the_bench_marks_what_was_used(files):
    publish_as("a", clued())
    async with using(*files, size=(120, 30)) as user:
        await user.sees("This quote was used 3 weeks ago", "crew ↺ used 3 weeks ago")
        await user.settle()
        assert user.puzzle.answers == OTHER
        await user.press("t", *"crew")
        await user.sees("score 80 · used 3 weeks ago")
        await user.press("escape", "/", *"crew")  # its preview has the other used answers
        await user.sees("atlas used 3 weeks ago ↺")
        await user.press("escape")
        await user.command("ignore the library")
        await user.until(lambda: "↺" not in user.screen)


async def test_the_start_screen_shows_states_searches_and_restores_a_lost_file(files):
    publish_as("gone", clued(title="Paws"))
    path = unused_path(puzzles_folder(), "draft")
    PuzzleFile(path).save(edits.with_clue(clued(OTHER), "deli", ""))
    path.with_name("torn.acrostic").write_text("{")
    async with using() as user:
        await user.sees(
            "filled, 2 of 3 clued", f"published {today() - timedelta(21)}", "cannot be read"
        )
        await user.press("tab", "tab", *"atwar")
        await user.until(lambda: "Paws" not in user.screen and "draft" in user.screen)
        await user.press("ctrl+u", *"read atlas", "enter")
        await user.settle()
        assert replace(user.saved, settings=Settings(), numbering=None) == clued(title="Paws")
        assert "↺" not in user.screen


async def test_the_app_works_without_a_damaged_library(files):
    library_path().parent.mkdir(parents=True)
    library_path().write_text("These are my notes. " * 9)
    async with using(*files) as user:
        await user.sees("Filled", "is damaged")
        await user.press("c", *"Rowers", "escape")
        await user.command("Mark as published")
        await user.sees("left as it is")
        assert user.puzzle.clue(0) == "Rowers"


def test_a_span_of_dates_includes_both_its_ends():
    for days, word in enumerate(["ant", "ape", "asp", "auk"]):
        publish_as(word, Puzzle(word, "A", pins={0: word}), days)
    found = published_between(today() - timedelta(2), today() - timedelta(1))
    assert [puzzle.quote for puzzle in found] == ["asp", "ape"]
