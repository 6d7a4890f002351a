"""Nothing that the constructor has done is changed or lost unless they ask."""

import json
import os
import select
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import pytest

import solver
from acrostic_tui._exports.registry import FORMATS
from acrostic_tui._lists.personal import set_personal
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.document import Settings
from acrostic_tui._store.examples import EXAMPLES
from acrostic_tui._store.library import database
from acrostic_tui._store.library.puzzles import holdings, library_path
from acrostic_tui._store.lock import PuzzleLock
from acrostic_tui._store.puzzle_file import PuzzleFile, read_puzzle
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.writing import write_atomically
from acrostic_tui._work.session import Phase
from solver import Lexicon
from tests.pilot import using
from tests.small import BEST, OTHER, small_puzzle
from tests.waiting import PATIENCE

SAMPLES = Path(__file__).parents[1] / "samples"
PROGRAM = [sys.executable, "-c", "from acrostic_tui._cli.entry import acrostic; acrostic()"]


@pytest.fixture
def clued(files, tmp_path):
    """The small puzzle, saved with a clue for every answer."""
    puzzle = edits.with_fill(small_puzzle(tmp_path), BEST, Lexicon())
    puzzle = replace(puzzle, clues={answer.upper(): f"Clue {n}" for n, answer in enumerate(BEST)})
    PuzzleFile(tmp_path / "p.acrostic").save(puzzle)
    return tmp_path / "p.acrostic"


@pytest.mark.parametrize("cause", ["banned", "no longer in the word list"])
async def test_opening_changes_nothing_and_offers_the_repair(clued, files, cause):
    before = clued.read_bytes()
    if cause == "banned":
        set_personal("crew", 0)
    else:
        files[1].write_text(files[1].read_text().replace("crew", "crow"))
    async with using(clued) as user:
        await user.sees("1 to repair", f"CREW (A) is {cause}")
        await user.until(lambda: user.app.session.is_idle)
        await user.press("g", "escape", "q")
    assert clued.read_bytes() == before
    async with using(clued) as user:
        await user.sees("1 to repair")
        await user.press("down", "p", "u", "w")
        await user.sees("3 clued answers were replaced")
        assert user.puzzle.answers == OTHER
        await user.press("u")
        await user.sees("1 to repair")
        assert user.puzzle.answers == BEST


async def test_a_format_1_file_is_left_until_it_is_edited_and_then_loses_nothing(files, tmp_path):
    path = Path(shutil.copy(SAMPLES / "version-1.acrostic", tmp_path / "old.acrostic"))
    old, file, _ = read_puzzle(path)
    async with using(path) as user:
        await user.until(lambda: user.app.session.is_idle)
        user.app.session.saver.flush()
        assert path.read_bytes() == (SAMPLES / "version-1.acrostic").read_bytes()
        await user.press("p", "u")
    new, new_file, _ = read_puzzle(path)
    assert (new, new_file.saved.id) == (old, file.saved.id)
    assert json.loads(path.read_bytes())["version"] == 3


def test_format_2_opens_whole():
    puzzle, file, _ = read_puzzle(SAMPLES / "version-2.acrostic")
    assert (file.saved.id, file.saved.created) == (
        "0123456789abcdef" * 2,
        "2026-03-01T09:00:00+00:00",
    )
    assert (puzzle.settings.subject, puzzle.settings.strength) == ("cats", "strong")
    assert puzzle.exclusions == ("off*",)
    assert puzzle.snapshots[-1].puzzle.clues == {"CASTLE": "Rook & <king> move"}
    _, past, future = file.timeline
    assert [step.label for step in (*past, *future)] == ["the subject", "banning oleo", "a clue"]
    assert (past[0].puzzle.settings.subject, past[1].rescoring) == ("", ("oleo", None, 0))
    assert future[0].puzzle.clues["DELI"] == "Pastrami source"


async def test_a_deleted_file_is_written_again_on_quitting(clued):
    async with using(clued) as user:
        await user.settle()
        clued.unlink()
        await user.press("q")
    assert len(read_puzzle(clued)[0].clues) == 3


@pytest.mark.parametrize("keys", [["end", "enter"], ["ctrl+c"]])
async def test_an_older_copy_over_the_file_is_noticed_on_quitting(clued, keys):
    older = clued.read_bytes()
    async with using(clued) as user:
        await user.settle()
        await user.press("p")
        await user.until(lambda: user.app.session.is_idle and user.app.session.saver.is_saved)
        clued.write_bytes(older)
        await user.press("q")
        await user.sees("The puzzle is not saved")
        await user.press(*keys)
    assert clued.read_bytes() == older
    assert read_puzzle(clued.with_name("p-recovered.acrostic"))[0].pins == {0: "crew"}


async def test_a_second_copy_is_kept_out_until_the_first_ends(clued, tmp_path):
    async with using(clued) as user:
        await user.settle()
        with pytest.raises(InputError, match="open in another copy"):
            PuzzleLock(clued)
        other = [*PROGRAM, "fill", clued, "--pin", "crew", "-o", clued]
        assert (
            "open in another copy" in subprocess.run(other, capture_output=True, text=True).stderr
        )
    assert not list(tmp_path.glob(".*"))
    PuzzleLock(clued).close()


def link(name, target):
    """Windows allows links only to some users, and Wine only pretends to make them."""
    with suppress(OSError):
        Path(name).symlink_to(target)
    if not Path(name).is_symlink():
        pytest.skip("This system makes no symbolic links.")
    return Path(name)


def test_a_second_copy_cannot_get_in_by_a_link(clued):
    other = link("link.acrostic", clued)
    with closing(PuzzleLock(clued)), pytest.raises(InputError, match="open in another copy"):
        PuzzleLock(other)


def test_a_rename_that_is_refused_for_a_moment_is_tried_again(tmp_path, monkeypatch):
    rename, refusals = os.replace, [PermissionError(), PermissionError()]

    def reluctant(*paths):
        if refusals:
            raise refusals.pop()
        rename(*paths)

    monkeypatch.setattr(os, "replace", reluctant)
    write_atomically(tmp_path / "file", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


async def test_a_clue_typed_during_the_first_search_stays_in_one_piece(newspaper, held):
    async with using(newspaper) as user:
        await user.until(held.begun.is_set)
        await user.press("c", *"One ")
        held.find()
        await user.until(lambda: user.app.session.has_fill)
        await user.press(*"whole ")
        held.finish()
        await user.until(lambda: user.app.session.findings.phase is Phase.FILLED)
        await user.press(*"clue")
        assert list(user.puzzle.clues.values()) == [user.puzzle.clue(0)] == ["One whole clue"]


async def test_a_pasted_credit_stays_out_of_the_quote_when_another_is_typed(files):
    async with using() as user:
        await user.paste("\n\n".join(EXAMPLES[1]))
        await user.press("tab", *"Slow Weather Log")
        await user.sees('"A Year of Weeds" is left out of the quote')
        await user.press("enter")
        assert (user.puzzle.quote, user.puzzle.credit) == (EXAMPLES[1].quote, "Slow Weather Log")


async def test_a_last_paragraph_pasted_after_the_credit_was_typed_is_pointed_out(files):
    async with using() as user:
        await user.press("tab", *"Rain", "shift+tab")
        await user.paste("It rained all night.\n\nAnd all day")
        await user.sees('"And all day" counts as part of the quote')


def test_a_failed_fill_leaves_the_puzzle_that_was_there(run, clued):
    before = clued.read_bytes()
    for source in ("cat.txt -w small.dict", "p.acrostic"):
        result = run(f"acrostic fill {source} --pin cat -o p.acrostic")
        assert (result.code, "left as it was" in result.err) == (1, True)
    assert clued.read_bytes() == before


@pytest.mark.parametrize(
    "work",
    [
        {"title": "T"},
        {"rejections": ("art",)},
        {"clues": {"ART": "Craft"}},
        {"settings": Settings(theme=("art",))},
    ],
)
def test_fill_keeps_a_copy_of_any_work_that_it_replaces(run, work):
    run("acrostic fill cat.txt -w small.dict -o p.acrostic")
    run("acrostic fill cat.txt -w small.dict -o p.acrostic --seed 1")
    puzzle, file, _ = read_puzzle("p.acrostic")
    file.save(old := replace(puzzle, **work))
    run("acrostic fill cat.txt -w small.dict -o p.acrostic")
    assert [read_puzzle(path)[0] for path in Path().glob("*.bak")] == [old]


def test_a_backup_that_fails_leaves_no_trace(run, clued, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    before = clued.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    assert run("acrostic fill cat.txt -w small.dict -o p.acrostic").code == 2
    assert ([*Path().glob("*.bak*")], clued.read_bytes()) == ([], before)


def test_fill_onto_its_own_puzzle_can_be_undone_and_says_what_it_cost(run, clued):
    assert (
        "2 clued answers were replaced"
        in run("acrostic fill p.acrostic --reject crew -o p.acrostic").err
    )
    assert read_puzzle(clued)[1].timeline.past[-1].puzzle.answers == BEST


@pytest.mark.parametrize("format", [*FORMATS, "booklet"])
def test_only_an_unchanged_export_is_replaced(run, clued, format):
    command = (
        "booklet p.acrostic" if format == "booklet" else f"export p.acrostic --format {format}"
    )
    line, out = f"acrostic {command} -o out.pdf", Path("out.pdf")
    assert run(line).code == run(line, "--title", "Another").code == 0
    for mine in (out.read_bytes() + b" ", b"%PDF-1.4 a contract", b"A clue\nAnother\n"):
        out.write_bytes(mine)
        refused = run(line)
        assert (refused.code, "--force" in refused.err, out.read_bytes()) == (2, True, mine)
    assert run(line, "--force").code == 0 and out.read_bytes() != mine


def test_an_export_never_goes_through_a_link_to_a_puzzle(run, clued):
    link("link.txt", shutil.copy(clued, "other.acrostic"))
    assert run("acrostic export p.acrostic -o link.txt").code == 2
    assert Path("other.acrostic").read_bytes() == clued.read_bytes()


@pytest.mark.parametrize("name", ["small.dict", "cat.txt"])
def test_fill_says_why_it_will_not_save_over_another_kind_of_file(run, name):
    before = Path(name).read_bytes()
    result = run(f"acrostic fill cat.txt -w small.dict -o {name}")
    assert (result.code, Path(name).read_bytes()) == (2, before)
    assert f"{name} is not a saved puzzle" in result.err


def test_fill_keeps_a_copy_of_a_fill_that_was_chosen_in_the_app(run):
    run("acrostic fill cat.txt -w small.dict -o p.acrostic")
    puzzle, file, _ = read_puzzle("p.acrostic")
    file.save(edits.with_fill(puzzle, OTHER, Lexicon()))
    run("acrostic fill cat.txt -w small.dict -o p.acrostic")
    assert [read_puzzle(path)[0].answers for path in Path().glob("*.bak")] == [OTHER]


def test_what_a_killed_write_left_is_cleared_by_the_next(tmp_path):
    killed = (
        "import os, pathlib, sys; from acrostic_tui._system.writing import write_atomically; "
        "os.fsync = os._exit; write_atomically(pathlib.Path(sys.argv[1]), b'new')"
    )
    subprocess.run([sys.executable, "-c", killed, tmp_path / "a.pdf"])
    [left] = tmp_path.glob(".a.pdf*")
    if os.name == "nt":  # There it is known only by its age.
        os.utime(left, (0, 0))
    (living := tmp_path / f".b.pdf.{os.getpid()}-0123abcd.acrostic-tmp").touch()
    write_atomically(tmp_path / "c.pdf", b"other")
    assert [*tmp_path.glob(".*")] == [living]


async def test_a_failed_export_or_publication_in_the_app_loses_nothing(clued, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    async with using(clued) as user:
        await user.settle()
        await user.command("Title, byline")
        await user.press(*"Paws", "tab", *"Setter", "enter", "e", "p", "enter")
        await user.sees("Exported to", "Marked as published")
        await user.press("c", "ctrl+u", *"Rowers", "escape", "y", "ctrl+u", *"Crew", "enter")
        await user.settle()
        [exported] = clued.parent.glob("paws.*")
        before = exported.read_bytes(), holdings()
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            await user.press("e", "enter")
            await user.sees("no space left")
            await user.press("escape")
        with closing(sqlite3.connect(library_path())) as other_copy:
            monkeypatch.setattr(database, "_PATIENCE", 0)
            other_copy.execute("BEGIN IMMEDIATE")
            await user.command("Mark as published")
            await user.press("enter")
            await user.sees("busy in another program")
        assert (exported.read_bytes(), holdings()) == before
        assert not [*clued.parent.glob(".*tmp")]
        await user.press("enter")
        await user.sees("Updated in your library")
        assert holdings()[0].puzzle.clue(0) == "Rowers"


def test_an_export_replaces_any_earlier_one(run, clued):
    for format in [*FORMATS, "answers", "text", "text"]:
        assert run(f"acrostic export p.acrostic --format {format} -o out").code == 0


def test_an_answer_that_begins_with_a_hash_survives_export_and_check(run):
    run("acrostic fill cat.txt -w small.dict --pin #Crew -o p.acrostic")
    run("acrostic export p.acrostic -o p.answers")
    assert Path("p.answers").read_text().startswith("#Crew")
    assert run("acrostic check cat.txt p.answers").code == 0
    for text in ("# my answers\n#Crew\natlas\ndetail\n", "#mine\ncrew\natlas\ndetail\n"):
        Path("p.answers").write_text(text)
        assert run("acrostic check cat.txt p.answers").code == 0


async def test_a_double_click_acts_once(files):
    async with using() as user:
        await user.sees("Road Signs")
        await user.double_click(*user.find("Road Signs"))
        await user.settle()
        assert user.puzzle.pins == {}
        await user.press("ctrl+p")
        await user.sees("Another fill  (r)")
        await user.double_click(*user.find("Another fill  (r)"))
        await user.settle()
        assert [step.label for step in user.app.session.history.past] == ["another fill"]


@pytest.mark.skipif(os.name == "nt", reason="there are no pseudo-terminals on Windows")
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_puts_the_terminal_back_and_saves(clued, number):
    import pty

    solver.warm_up()
    screen, theirs = pty.openpty()
    size = {"COLUMNS": "80", "LINES": "24"}
    app = subprocess.Popen(
        [*PROGRAM, clued], stdin=theirs, stdout=theirs, stderr=theirs, env=os.environ | size
    )
    os.close(theirs)

    def read_until(text):
        output = b""
        while text not in output:
            assert select.select([screen], [], [], PATIENCE)[0], output
            output += os.read(screen, 1 << 16)
        return output

    read_until(b"Filled")
    os.write(screen, b"p")
    read_until(b"1 of 3")
    app.send_signal(number)
    assert b"\x1b[?1049l" in read_until(b"Saved as")
    assert app.wait(PATIENCE) == 128 + number
    os.close(screen)
    assert read_puzzle(clued)[0].pins == {0: "crew"}


@pytest.mark.skipif(os.name == "nt", reason="a process cannot interrupt only itself on Windows")
@pytest.mark.parametrize("module", ["click", "numpy._core.multiarray", "numba"])
def test_ctrl_c_while_starting_is_quiet(files, module):
    interrupt = f"lambda _, about: about[:1] == ({module!r},) and os.kill(os.getpid(), 2)"
    code = f"import os, sys; sys.addaudithook({interrupt}); {PROGRAM[-1]}"
    result = subprocess.run([*PROGRAM[:-1], code, "fill", files[0]], capture_output=True)
    assert (result.returncode, result.stderr) == (130, b"")


async def test_a_slower_double_click_on_the_palette(files):
    async with using(*files) as user:
        await user.settle()
        await user.press("ctrl+p")
        await user.sees("Another fill  (r)")
        await user.pilot.double_click(offset=user.find("Another fill  (r)"))
        await user.settle()
        assert user.puzzle.answers == OTHER


async def test_a_click_on_a_message_that_has_just_gone(files):
    async with using(*files) as user:
        await user.settle()
        await user.press("u")
        await user.sees("nothing to undo")
        await user.double_click(*user.find("nothing to undo"))
        await user.press("home", "p")
        assert user.puzzle.pins == {0: "crew"}
