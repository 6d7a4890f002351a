"""The solver's thread: fill the newest puzzle, judge its candidates, then sleep."""

import threading
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

import solver
from acrostic_tui._errors import InputError
from acrostic_tui._puzzle import edits, filling
from acrostic_tui._puzzle.document import Numbering, Puzzle
from acrostic_tui._puzzle.filling import Aim
from acrostic_tui._puzzle.near_misses import NearMiss, near_misses
from acrostic_tui._puzzle.publishing import with_numbering
from acrostic_tui._puzzle.review import review
from acrostic_tui._puzzle.words import Words, load_words, words_version
from solver import Budget, Lexicon, Outcome, Status, WayOut
from solver._candidates import with_slot_open
from solver._meter import Meter, SpentError
from solver._position import Rows

if TYPE_CHECKING:
    from solver._prover import Prover

_JUDGING_SECONDS = 20.0  # after this, only the rows on screen are worked on
_REPORT_SECONDS = 0.08
_QUIET_SECONDS = 0.025


@dataclass(frozen=True)
class Request:
    revision: int
    puzzle: Puzzle
    folder: Path
    aim: Aim = Aim.KEEP
    budget: Budget = field(default_factory=Budget)
    seen: tuple[str, ...] = ()
    steady: bool = False  # whether candidates' completions put few changes before scores


class View(NamedTuple):
    """The candidates that the constructor is looking at: rows of `lexicon`."""

    revision: int
    lexicon: Lexicon
    slot: int
    visible: Rows  # the highlighted one first
    listed: Rows


@dataclass(frozen=True)
class Report:
    """News of one request. Just one of the other fields is set."""

    revision: int
    words: Words | None = None
    compiling: bool | None = None
    answers: tuple[str, ...] | None = None  # the best fill so far
    outcome: Outcome | None = None
    numbering: Numbering | None = None
    escapes: tuple[WayOut | None, list[NearMiss]] | None = None
    judged: tuple[int | None, "Prover", dict[str, float]] | None = None  # by the pin it frees
    idle_at: int | None = None  # how many views it has seen
    fault: str | None = None


class BackgroundSolver:
    """Reports are given to `tell` on the solver's thread. Nothing here makes the caller wait."""

    def __init__(self, tell: Callable[[Report], object]) -> None:
        self.views = 0
        self._tell = tell
        self._request: Request | None = None
        self._view: View | None = None
        self._words: tuple[Hashable, Words] | None = None
        self._closed = False
        self._quiet_until = 0.0
        self._news = threading.Condition()
        self._thread = threading.Thread(target=self._run, name="solver", daemon=True)
        self._thread.start()

    def ask(self, request: Request) -> None:
        """Drop whatever is in hand for this."""
        with self._news:
            self._request = request
            self._news.notify()

    def look_at(self, view: View) -> None:
        with self._news:
            self._view = view
            self.views += 1
            self._news.notify()

    def give_way(self) -> None:
        """Pause for a moment, so that a key is answered without a fight for the GIL."""
        self._quiet_until = time.monotonic() + _QUIET_SECONDS

    def close(self) -> None:
        """A search stops within milliseconds. A compile cannot be stopped, and is left behind."""
        with self._news:
            self._closed = True
            self._news.notify()
        self._thread.join(0.1)

    def _run(self) -> None:
        request = None
        while True:
            with self._news:
                while self._request is request and not self._closed:
                    self._news.wait()
                request = self._request
            if self._closed or request is None:
                return
            try:
                with suppress(SpentError):
                    self._serve(request)
            except InputError as error:
                self._tell(Report(request.revision, fault=str(error)))
            except Exception as error:  # the app must outlive any fault of the solver's
                fault = f"The solver failed ({type(error).__name__}: {error})."
                self._tell(Report(request.revision, fault=fault))

    def _serve(self, request: Request) -> None:
        def stop() -> bool:
            if (pause := self._quiet_until - time.monotonic()) > 0:
                time.sleep(pause)
            return self._closed or self._request is not request

        revision, puzzle = request.revision, request.puzzle
        version = words_version(puzzle)
        if self._words is None or self._words[0] != version:
            self._words = version, load_words(puzzle, request.folder)
        lexicon = self._words[1].lexicon
        review(puzzle, lexicon)  # loads the tables of roots here, and not on a keystroke
        self._tell(Report(revision, words=self._words[1]))
        solver.warm_up(lambda: self._tell(Report(revision, compiling=True)))
        self._tell(Report(revision, compiling=False))
        outcome = filling.fill(
            puzzle,
            lexicon,
            request.budget,
            request.aim,
            seen=request.seen,
            stop=stop,
            on_fill=lambda answers: self._tell(Report(revision, answers=answers)),
        )
        if stop():
            return
        self._tell(Report(revision, outcome=outcome))
        if outcome.status is Status.FILLED:
            puzzle = edits.with_fill(puzzle, outcome.answers, lexicon)
        else:
            way = filling.way_out(puzzle, lexicon, request.budget, stop)
            self._tell(Report(revision, escapes=(way, near_misses(puzzle, lexicon))))
        self._judge(request, puzzle, lexicon, outcome, stop)

    def _judge(
        self,
        request: Request,
        puzzle: Puzzle,
        lexicon: Lexicon,
        outcome: Outcome,
        stop: Callable[[], bool],
    ) -> None:
        """Work on the verdicts in view until stopped, sleeping whenever there is nothing to do."""
        from solver._prover import Prover

        revision = request.revision
        problem, meter = filling.problem_for(puzzle, lexicon), Meter(np.inf, stop=stop)
        provers: dict[int | None, tuple[Prover, dict[str, float]]] = {}

        def prover_for(freed: int | None) -> Prover:
            if freed not in provers:
                opened = problem if freed is None else with_slot_open(problem, freed)
                prover = Prover(
                    opened, outcome.answers, puzzle.settings.seed, meter, request.steady
                )
                if freed is None and outcome.status is Status.IMPOSSIBLE:
                    prover.concede()
                for other in provers.keys() - {None}:
                    del provers[other]
                provers[freed] = prover, prover.hard_letters() if freed is None else {}
                self._tell(Report(revision, judged=(freed, *provers[freed])))
            return provers[freed][0]

        whole = prover_for(None)
        numbered, due = puzzle.numbering is not None, time.monotonic() + _REPORT_SECONDS
        while not stop():
            with self._news:
                views, view = self.views, self._view
            freed, worked = None, False
            if view and view.revision == revision and view.lexicon is lexicon:
                freed = view.slot if view.slot in puzzle.pins else None
                if freed is not None and whole.is_listing:  # the ways to finish come first
                    freed, view = None, view._replace(visible=view.visible[:0])
                worked = self._step(prover_for(freed), view, meter, freed is None)
            if not worked or time.monotonic() > due:
                self._tell(Report(revision, judged=(freed, *provers[freed])))
                if not numbered and outcome.status is Status.FILLED:
                    self._tell(Report(revision, numbering=with_numbering(puzzle).numbering))
                numbered, due = True, time.monotonic() + _REPORT_SECONDS
            if not worked:
                self._tell(Report(revision, idle_at=views))
                with self._news:
                    while self.views == views and self._request is request and not self._closed:
                        self._news.wait()

    def _step(self, prover: "Prover", view: View, meter: Meter, other_slots: bool) -> bool:
        in_budget = meter.now < _JUDGING_SECONDS
        rest = [view.listed] if in_budget else []
        if in_budget and other_slots:
            rest.append(prover.position.rows)
        return prover.step(view.slot, view.visible, rest, lambda: self._view is not view)
