"""The session, with its real solver thread, under any order of edits and late reports."""

import queue
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

import solver
from acrostic_tui._lists.personal import load_personal
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.passage import Passage
from acrostic_tui._puzzle.problem import problem_for
from acrostic_tui._store.opening import Opened
from acrostic_tui._store.puzzle_file import PuzzleFile, read_puzzle
from acrostic_tui._system.errors import InputError
from acrostic_tui._work.events import BetterFill, Idle, Request, View, WordsLoaded
from acrostic_tui._work.filling import Aim
from acrostic_tui._work.session import Phase, Session
from acrostic_tui._work.worker import Worker
from solver import Budget, Limits
from tests.oracle import every_fill, plain
from tests.small import BEST, CREDIT, OTHER, QUOTE, small_puzzle
from tests.waiting import PATIENCE

WORDS = st.sampled_from([*BEST, *OTHER, "cat", "Claws", "art"])
SLOTS = st.integers(0, 2)
PASSAGES = st.sampled_from([(QUOTE, CREDIT), (QUOTE, "Dac"), ("Dial a tract", "Cad")])


class Driver:
    """Delivers the solver's reports only when told to."""

    def __init__(self, folder):
        solver.warm_up()
        self.mail = queue.Queue()
        opened = Opened(small_puzzle(folder), PuzzleFile(folder / "p.acrostic"))
        self.session = Session(opened, self.mail.put, lambda: None, Budget())
        self.session.start()
        self.settle()

    def settle(self):
        while not self.session.is_idle:
            self.mail.get(timeout=PATIENCE)()


class Editing(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.driver = Driver(Path(self.folder.name))
        self.session = self.driver.session

    def change(self, edit, *arguments, **changes):
        with suppress(InputError):
            self.session.revise(edit(self.session.puzzle, *arguments, **changes), "an edit")

    @rule(slot=SLOTS, word=WORDS)
    def pin(self, slot, word):
        self.change(edits.pin, slot, word)

    @rule(slot=SLOTS)
    def unpin(self, slot):
        self.change(edits.unpin, [slot], self.session.lexicon)

    @rule(word=WORDS, edit=st.sampled_from([edits.reject, edits.restore]))
    def reject_or_restore(self, word, edit):
        self.change(edit, word)

    @rule(passage=PASSAGES)
    def change_passage(self, passage):
        self.change(lambda puzzle: edits.with_passage(puzzle, Passage(*passage))[0])

    @rule(floor=st.sampled_from([None, 60]))
    def set_floor(self, floor):
        self.change(edits.with_settings, limits=Limits(min_score=floor))

    @rule(aim=st.sampled_from([Aim.ANOTHER, Aim.BETTER]))
    def search_again(self, aim):
        self.session.search_again(aim)

    @rule(back=st.booleans())
    def travel(self, back):
        with suppress(InputError):
            self.session.travel(back)

    @rule()
    def undo_then_redo_changes_nothing(self):
        if self.session.history.past:
            before = self.session.puzzle
            self.session.travel(back=True)
            self.session.travel(back=False)
            assert self.session.puzzle == before

    @rule()
    def deliver_one_report(self):
        if not self.session.is_idle:
            self.driver.mail.get(timeout=PATIENCE)()

    @rule()
    def settle(self):
        self.driver.settle()
        is_whole = self.fills() or self.session.puzzle.is_filled
        assert self.session.findings.phase is (Phase.FILLED if is_whole else Phase.IMPOSSIBLE)

    def fills(self):
        return every_fill(problem_for(self.session.puzzle, self.session.words))

    @invariant()
    def what_is_shown_is_true_of_the_present_puzzle(self):
        puzzle, shown = self.session.puzzle, self.session.settled_answers
        words = [plain(answer) for answer in puzzle.answers if answer]
        assert len(set(words)) == len(words)
        assert not set(words) & set(map(plain, puzzle.rejections))
        assert not puzzle.pins.keys() & puzzle.suggestions.keys()
        if self.session.has_fill:
            assert (tuple(map(plain, shown)) in self.fills()) != bool(self.session.appraisal.barred)
        else:
            assert {slot for slot, answer in enumerate(shown) if answer} == puzzle.pins.keys()

    def teardown(self):
        self.session.close()
        assert (
            read_puzzle(self.session.saver.file.path)[1].timeline == self.session.history.timeline
        )
        self.folder.cleanup()


def test_any_sequence_of_edits_leaves_a_consistent_puzzle():
    run_state_machine_as_test(Editing, settings=settings(max_examples=60, stateful_step_count=25))


@pytest.fixture
def driver(tmp_path):
    driver = Driver(tmp_path)
    yield driver
    driver.session.close()


def test_undo_brings_back_the_fill_that_was_on_screen(driver):
    session = driver.session
    session.search_again(Aim.ANOTHER)
    driver.settle()
    assert session.settled_answers == OTHER
    session.edit(edits.reject(session.puzzle, "deli"), "rejecting deli")
    driver.settle()
    assert (session.settled_answers, session.changed_slots) == (BEST, {0, 1, 2})
    assert session.travel(back=True) == "rejecting deli"
    driver.settle()
    assert session.settled_answers == OTHER


def test_a_ban_goes_in_the_personal_list_and_can_be_undone(driver, tmp_path):
    session, source = driver.session, (tmp_path / "small.dict").read_bytes()
    session.rescore("crew", 0)
    driver.settle()
    assert (session.settled_answers, list(load_personal().lexicon)) == (OTHER, [("crew", 0)])
    session.travel(back=True)
    driver.settle()
    assert (session.settled_answers, list(load_personal().lexicon)) == (BEST, [])
    assert (tmp_path / "small.dict").read_bytes() == source


def test_a_changed_list_is_noticed_at_the_next_edit(driver, tmp_path):
    (tmp_path / "small.dict").write_text("claw\natlas\ndieter\n")
    driver.session.edit(edits.pin(driver.session.puzzle, 1, "atlas"), "a pin")
    driver.settle()
    assert (driver.session.settled_answers, driver.session.appraisal.barred) == (BEST, (0, 2))
    driver.session.edit(driver.session.puzzle, "the repair", aim=Aim.MEND)
    driver.settle()
    assert driver.session.settled_answers == ("claw", "atlas", "dieter")


def test_the_keystrokes_of_a_clue_are_one_step_and_start_no_search(driver):
    session = driver.session
    for answer, clue in [("atlas", "Maps"), ("crew", "R"), ("crew", "Ro"), ("crew", "Row")]:
        session.edit(edits.with_clue(session.puzzle, answer, clue), answer, run=True)
        assert session.findings.phase is Phase.FILLED
    session.saver.flush()
    assert read_puzzle(session.saver.file.path)[0].clues == {"ATLAS": "Maps", "CREW": "Row"}
    session.travel(back=True)
    assert session.puzzle.clues == {"ATLAS": "Maps"}


def test_a_fault_in_the_solver_is_reported_and_the_puzzle_saved(driver, monkeypatch):
    session = driver.session
    with monkeypatch.context() as patch:
        patch.setattr("solver._search.solve.find_fill", lambda *_: 1 / 0)
        patch.setattr("solver._search.improve.Improver.repair", lambda *_: None)
        session.edit(edits.reject(session.puzzle, "crew"), "a rejection")
        driver.settle()
    assert session.findings.phase is Phase.FAULT
    assert "ZeroDivisionError" in session.findings.reason
    session.saver.flush()
    assert read_puzzle(session.saver.file.path)[0].rejections == ("crew",)
    session.search_again(Aim.BETTER)
    driver.settle()
    assert session.settled_answers == OTHER


def test_a_new_edit_ends_redo(driver):
    session = driver.session
    session.edit(edits.pin(session.puzzle, 0, "crew"), "a pin")
    session.travel(back=True)
    session.edit(edits.with_clue(session.puzzle, "crew", "Rowers"), "a clue")
    with pytest.raises(InputError, match="nothing to redo"):
        session.travel(back=False)


def test_only_a_search_is_said_to_have_found_nothing_better(tmp_path):
    driver = Driver(tmp_path)
    for word in ("crew", "castle"):
        driver.session.rescore(word, 30)
    driver.settle()
    assert driver.session.appraisal.notes[0] == "The fill has scores below 50: crew (30)."
    driver.session.search_again(Aim.BETTER)
    driver.settle()
    assert driver.session.appraisal.notes[0].startswith("No fill was found without scores below 50")
    driver.session.close()


def test_the_worker_sleeps_until_the_view_changes(tmp_path):
    events, puzzle = queue.Queue(), small_puzzle(tmp_path)
    worker = Worker(lambda _, event: events.put(event))
    worker.ask(Request(1, puzzle, tmp_path))

    def until(kind):
        return next(
            e for e in iter(lambda: events.get(timeout=PATIENCE), None) if isinstance(e, kind)
        )

    lexicon, rows = until(WordsLoaded).vocabulary.lexicon, np.empty(0, np.int32)
    for views in range(3):
        assert until(Idle).views == views
        worker.look_at(View(1, lexicon, 0, rows, rows))
    worker.close()


def test_each_search_again_has_a_new_seed(driver):
    for _ in range(2):
        driver.session.search_again(Aim.ANOTHER)
    assert driver.session.puzzle.settings.seed == 2


def test_a_frozen_fill_is_numbered_at_once_and_saved(driver):
    session = driver.session
    session.edit(edits.with_fill(session.puzzle, OTHER, session.lexicon), "a way to finish")
    session.freeze_fill()
    session.saver.flush()
    assert session.puzzle.numbering
    assert read_puzzle(session.saver.file.path)[0] == session.puzzle


def test_news_of_an_older_puzzle_is_dropped(driver):
    session = driver.session
    session.edit(edits.reject(session.puzzle, "crew"), "a rejection")
    session._receive(session.revision - 1, BetterFill(BEST))
    assert "crew" not in session.puzzle.answers


@pytest.mark.parametrize("is_first_start", [True, False])
def test_a_stopgap_is_shown_only_while_the_solver_compiles(tmp_path, monkeypatch, is_first_start):
    solver.warm_up()
    told, shown, compiled = queue.Queue(), [], threading.Event()

    def warm_up(on_compile, ready_for):
        if ready_for != "nothing":
            shown.extend(e.answers for e in told.queue if isinstance(e, BetterFill))
            compiled.set()
        elif is_first_start:
            on_compile()

    monkeypatch.setattr(solver, "warm_up", warm_up, raising=False)
    monkeypatch.setattr(solver, "find_stopgap", lambda problem, stop: OTHER, raising=False)
    worker = Worker(lambda _, event: told.put(event))
    worker.ask(Request(1, small_puzzle(tmp_path), tmp_path))
    assert compiled.wait(PATIENCE)
    worker.close()
    assert shown == [OTHER] * is_first_start
