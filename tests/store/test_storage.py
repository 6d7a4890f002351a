import errno
import json
import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from acrostic_tui._dictionary.audience import Audience, Level
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.document import Puzzle, Settings
from acrostic_tui._puzzle.history import History, Timeline
from acrostic_tui._puzzle.layout import with_numbering
from acrostic_tui._puzzle.problem import holds
from acrostic_tui._store import puzzle_format
from acrostic_tui._store.autosave import Autosaver
from acrostic_tui._store.opening import open_file
from acrostic_tui._store.puzzle_file import PuzzleFile, read_puzzle, unused_path
from acrostic_tui._store.recent import recent_puzzles, remember
from acrostic_tui._system.errors import InputError
from acrostic_tui._work.vocabulary import load_vocabulary
from solver import Entry, Lexicon, Limits
from tests.small import BEST, CREDIT, OTHER, QUOTE, small_puzzle, write_files

SAMPLES = Path(__file__).parents[1] / "samples"
LEXICON = Lexicon(map(Entry, (*BEST, *OTHER)))
BLANK = Puzzle(QUOTE, CREDIT)


def test_there_is_a_sample_of_every_format_version():
    versions = [json.loads(p.read_bytes())["version"] for p in sorted(SAMPLES.glob("*.acrostic"))]
    assert versions == list(range(1, puzzle_format.VERSION + 1))


def test_version_1_opens_whole():
    puzzle, _, _ = read_puzzle(SAMPLES / "version-1.acrostic")
    assert (puzzle.quote, puzzle.credit) == (QUOTE, CREDIT)
    assert (puzzle.title, puzzle.byline, puzzle.copyright) == (
        "Cat [sic]",
        "A café regular",
        "© 2026",
    )
    assert puzzle.answers == ("castle", "At War", "deli")
    assert list(puzzle.pins) == [1, 0]
    assert puzzle.suggestions == {2: ("deli", 55)}
    assert puzzle.rejections == ("cat",)
    assert puzzle.clues == {"CASTLE": "Rook & <king> move", "CREW": "Rowers"}
    limits = Limits(min_score=40, min_length=3, max_length=9)
    assert puzzle.settings == Settings(("builtin", "/lists/mine.dict"), ("deli",), limits, 7, 8)
    assert puzzle.numbering == ((13, 4, 3, 15, 8, 10), (14, 2, 5, 11, 9), (12, 6, 7, 1))
    assert [(s.name, s.puzzle.answers) for s in puzzle.snapshots] == [("first try", BEST)]
    assert puzzle.source == "0123456789abcdef"


@st.composite
def puzzles(draw):
    limit = st.none() | st.integers(1, 99)
    chosen = Settings(
        word_lists=tuple(draw(st.lists(st.text(), max_size=2))),
        limits=Limits(min_score=draw(limit), min_length=draw(limit)),
        seed=draw(st.integers()),
        audience=draw(st.sampled_from(Audience)),
        level=draw(st.sampled_from(Level)),
        hints=draw(st.booleans()),
        width=draw(st.none() | st.integers(3, 60)),
    )
    puzzle = edits.with_fill(
        replace(BLANK, settings=chosen), draw(st.sampled_from([BEST, OTHER])), LEXICON
    )
    for kind, slot, text in draw(
        st.lists(st.tuples(st.integers(0, 6), st.integers(0, 2), st.text()))
    ):
        answer = puzzle.answers[slot]
        with suppress(InputError):
            if kind == 0:
                puzzle = edits.pin(puzzle, slot, answer)
            elif kind == 1:
                puzzle = edits.reject(puzzle, text or answer)
            elif kind == 2:
                puzzle = edits.with_clue(puzzle, answer, text)
            elif kind == 3:
                puzzle = edits.take_snapshot(puzzle, text)
            elif kind == 4:
                puzzle = edits.respell(puzzle, answer, answer + text)
            elif kind == 5:
                puzzle = edits.with_drafts(puzzle, {answer: text})
            else:
                puzzle = with_numbering(puzzle)
    return puzzle


@given(puzzles())
def test_save_then_open_is_the_identity(puzzle):
    opened = puzzle_format.decode(puzzle_format.encode(Timeline(puzzle), "id", "", "")).puzzle
    assert opened == puzzle
    assert list(opened.pins) == list(puzzle.pins)


@given(st.lists(puzzles(), min_size=2, max_size=5))
@settings(max_examples=40)
def test_undo_and_redo_restore_every_step_even_after_saving(states):
    history = History(states[0])
    for state in states[1:]:
        history.record(state, "an edit")
    saved = puzzle_format.decode(puzzle_format.encode(history.timeline, "id", "", ""))
    history = History(*saved.timeline)
    for state in states[-2::-1]:
        history.undo()
        assert history.puzzle == state
    for state in states[1:]:
        history.redo()
        assert history.puzzle == state


def test_version_3_adds_to_version_2_and_both_open_whole():
    old, new = (read_puzzle(SAMPLES / f"version-{number}.acrostic")[0] for number in (2, 3))
    chosen = replace(old.settings, audience=Audience.CHILDREN, level=Level.EASY, hints=False)
    assert new == replace(
        old,
        drafts={"DELI": "Place for pastrami"},
        settings=chosen,
        origin=replace(old.origin, year="1901"),
    )


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("ABC ac"),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["A", "text", "name"]), inner),
    max_leaves=6,
)


@given(st.data(), JSON, st.binary(max_size=20))
def test_any_damage_gives_a_puzzle_or_our_own_error(data, value, noise):
    whole = (SAMPLES / "version-1.acrostic").read_bytes()
    fields = json.loads(whole)
    part = data.draw(st.sampled_from([fields, fields["settings"], fields["snapshots"][0]]))
    part[data.draw(st.sampled_from(sorted(part)))] = value
    cut = data.draw(st.integers(0, len(whole)))
    for damaged in (json.dumps(fields).encode(), whole[:cut] + noise + whole[cut + 3 :], noise):
        with suppress(InputError):
            opened = puzzle_format.decode(damaged).timeline.puzzle
            assert (
                puzzle_format.decode(puzzle_format.encode(Timeline(opened), "id", "", "")).puzzle
                == opened
            )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"format": "acrostic", "version": 1, "quo', "damaged, and is left as it is: line 1"),
        ('{"format": "acrostic", "version": 99}', "from a newer version"),
        ("", "damaged"),
    ],
)
def test_a_file_that_cannot_be_read_is_explained_and_left_alone(tmp_path, content, cause):
    quote, _ = write_files(tmp_path)
    (tmp_path / "cat.acrostic").write_text(content)
    with pytest.raises(InputError, match=cause):
        open_file(str(quote))
    assert (tmp_path / "cat.acrostic").read_text() == content


def test_a_second_copys_save_is_never_overwritten(tmp_path):
    path = tmp_path / "p.acrostic"
    ours, theirs = PuzzleFile(path), PuzzleFile(path)
    ours.save(BLANK)
    theirs.save(replace(theirs.read(), title="theirs"))
    with pytest.raises(InputError, match="Another program has changed"):
        ours.save(replace(BLANK, title="ours"))
    assert PuzzleFile(path).read().title == "theirs"


def test_a_full_disk_leaves_the_last_save_and_a_lasting_error(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    (folder := tmp_path / "puzzles").mkdir()
    saver = Autosaver(PuzzleFile(folder / "p.acrostic"), None, lambda: None)
    saver.save(Timeline(BLANK))
    saver.flush()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        saver.save(Timeline(titled := replace(BLANK, title="new")))
        saver.close()
    assert "no space left" in saver.error
    assert [read_puzzle(path)[0] for path in folder.iterdir()] == [BLANK]
    saver.move_to(tmp_path / "q.acrostic", Timeline(titled))
    assert saver.error is None
    assert read_puzzle(tmp_path / "q.acrostic")[0] == titled


def test_only_a_changed_quote_file_raises_the_question(tmp_path):
    quote, _ = write_files(tmp_path)
    opened = open_file(str(quote))
    opened.file.save(edited := replace(opened.puzzle, credit="Cad"))
    assert (open_file(str(quote)).puzzle, open_file(str(quote)).newer) == (edited, None)
    quote.write_text("A new cat.\n\nAnt")
    assert (open_file(str(quote)).puzzle, open_file(str(quote)).newer) == (
        edited,
        ("A new cat.", "Ant"),
    )


def test_a_fill_outlives_its_word_list(tmp_path):
    odd = ("cwre", "aslta", "dliate")
    puzzle = edits.with_fill(small_puzzle(tmp_path), odd, Lexicon(map(Entry, odd)))
    (moved := tmp_path / "moved").mkdir()
    (tmp_path / "small.dict").rename(moved / "small.dict")
    words = load_vocabulary(puzzle, tmp_path)
    assert "small.dict is no longer there" in words.warnings[0]
    assert holds(puzzle, words.lexicon)
    beside = load_vocabulary(puzzle, moved)
    assert (beside.warnings, len(beside.lexicon)) == ((), 9)


def test_another_place_keeps_the_puzzles_name(tmp_path):
    (tmp_path / "Week 12.acrostic").touch()
    assert unused_path(tmp_path, "Week 12").name == "Week 12-2.acrostic"


def test_recent_puzzles_are_those_still_there(tmp_path, home):
    first, second = write_files(tmp_path)
    for path in (first, second, tmp_path / "gone", first):
        remember(path)
    assert recent_puzzles() == [first, second]
    remember(second)
    assert recent_puzzles() == [second, first]
    (home / "data" / "recent.json").write_text("[1, {")
    assert recent_puzzles() == []


def test_a_save_that_succeeds_ends_the_error_and_keeps_the_files_mode(tmp_path):
    path = tmp_path / "later" / "p.acrostic"
    saver = Autosaver(PuzzleFile(path), None, lambda: None)
    saver.save(Timeline(BLANK))
    saver.flush()
    assert saver.error
    path.parent.mkdir()
    saver.flush()
    assert saver.error is None
    path.chmod(0o640)
    mode = path.stat().st_mode
    saver.save(Timeline(replace(BLANK, title="new")))
    saver.close()
    assert (read_puzzle(path)[0].title, path.stat().st_mode) == ("new", mode)
