"""The solver's thread: fill the newest puzzle, judge its candidates, then sleep."""

import threading
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import solver
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.appraisal import appraise
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.layout import with_numbering
from acrostic_tui._puzzle.near_misses import near_misses
from acrostic_tui._puzzle.problem import problem_for
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._system.errors import InputError
from acrostic_tui._work import events, filling
from acrostic_tui._work.events import Event, Request, View
from acrostic_tui._work.filling import Aim
from acrostic_tui._work.vocabulary import load_vocabulary, with_library, with_subject
from solver import Outcome, Status

_REPORT_SECONDS = 0.08
_TRIAL_SECONDS = 2.0
_QUIET_SECONDS = 0.025


class Worker:
    """`tell` gets each event, on the worker's thread, with the revision that it is about.

    Nothing here makes the caller wait.
    """

    def __init__(self, tell: Callable[[int, Event], object]) -> None:
        self.views = 0
        self._tell = tell
        self._request: Request | None = None
        self._view: View | None = None
        self._trial: Puzzle | None = None
        self._closed = False
        self._quiet_until = 0.0
        self._news = threading.Condition()
        self._thread = threading.Thread(target=self._run, name="solver", daemon=True)
        self._thread.start()

    def ask(self, request: Request) -> None:
        """Drop whatever is in hand for this."""
        with self._news:
            self._request, self._trial = request, None
            self._news.notify()

    def look_at(self, view: View) -> None:
        with self._news:
            self._view = view
            self.views += 1
            self._news.notify()

    def try_out(self, puzzle: Puzzle | None) -> None:
        """Fill this before going on with the verdicts; None withdraws the last one."""
        with self._news:
            self._trial = puzzle
            self.views += 1
            self._news.notify()

    def give_way(self) -> None:
        """Pause for a moment, so that a key is answered without a fight for the GIL."""
        self._quiet_until = time.monotonic() + _QUIET_SECONDS

    def close(self) -> None:
        """End the thread. A search stops at once, but a compile has to be left behind."""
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
                self._serve(request)
            except InputError as error:
                self._tell(request.revision, events.Failed(str(error)))
            except Exception as error:  # the app must outlive any fault of the solver's
                fault = f"The solver failed ({type(error).__name__}: {error})."
                self._tell(request.revision, events.Failed(fault))

    def _serve(self, request: Request) -> None:
        def stop() -> bool:
            if (pause := self._quiet_until - time.monotonic()) > 0:
                time.sleep(pause)
            return self._closed or self._request is not request

        puzzle, tell = request.puzzle, partial(self._tell, request.revision)
        compiling = threading.Event()
        solver.warm_up(compiling.set, ready_for="nothing")
        tell(events.Compiling(compiling.is_set()))
        words = with_subject(load_vocabulary(puzzle, request.folder), puzzle)
        words = with_library(words, puzzle, request.id)
        lexicon = words.lexicon
        appraise(puzzle, words)  # loads the tables of roots here, and not on a keystroke
        tell(events.WordsLoaded(words))
        is_waiting = compiling.is_set() and not puzzle.suggestions and not puzzle.is_filled
        if is_waiting and (stopgap := solver.find_stopgap(problem_for(puzzle, words), stop)):
            tell(events.BetterFill(stopgap))
        solver.warm_up(lambda: tell(events.Compiling(True)), ready_for="filling")
        tell(events.Compiling(False))
        outcome = filling.fill(
            puzzle,
            words,
            request.budget,
            request.aim,
            seen=request.seen,
            steady=request.steady,
            spare_clues=request.spare_clues,
            stop=stop,
            on_fill=lambda answers: tell(events.BetterFill(answers)),
        )
        if stop():
            return
        tell(events.SearchEnded(outcome, filling.needs_search(puzzle, lexicon, request.aim)))
        if outcome.status is Status.FILLED:
            puzzle = edits.with_fill(puzzle, outcome.answers, lexicon)
        else:
            way = filling.way_out(puzzle, words, request.budget, stop)
            tell(events.WaysOut(way, tuple(near_misses(puzzle, lexicon))))
        self._judge(request, puzzle, words, outcome, stop)

    def _judge(
        self,
        request: Request,
        puzzle: Puzzle,
        words: Vocabulary,
        outcome: Outcome,
        stop: Callable[[], bool],
    ) -> None:
        """Work on the verdicts in view until stopped, sleeping whenever there is nothing to do."""
        tell = partial(self._tell, request.revision)
        problem, seed = problem_for(puzzle, words), puzzle.settings.seed
        judge = solver.Judge(problem, outcome, seed=seed, steady=request.steady, stop=stop)
        tell(events.Judged(None, judge.verdicts()))
        numbered = puzzle.numbering is not None or outcome.status is not Status.FILLED
        due, tried = time.monotonic() + _REPORT_SECONDS, None
        while not stop():
            with self._news:
                views, view, trial = self.views, self._view, self._trial
            if trial is not None and trial is not tried:
                self._try(request, tried := trial, words, stop)
                continue
            if view and (view.revision != request.revision or view.lexicon is not words.lexicon):
                view = None
            worked = view is not None and self._step(judge, view)
            if worked and time.monotonic() < due:
                continue
            tell(events.Judged(None, judge.verdicts()))
            if view and view.slot in puzzle.pins:
                tell(events.Judged(view.slot, judge.verdicts(view.slot)))
            if not numbered:
                tell(events.Numbered(with_numbering(puzzle).numbering))
            numbered, due = True, time.monotonic() + _REPORT_SECONDS
            if not worked:
                tell(events.Idle(views))
                with self._news:
                    while self.views == views and self._request is request and not self._closed:
                        self._news.wait()

    def _try(
        self, request: Request, trial: Puzzle, words: Vocabulary, stop: Callable[[], bool]
    ) -> None:
        def is_stale() -> bool:
            return stop() or self._trial is not trial

        budget = replace(request.budget, give_up=min(request.budget.give_up, _TRIAL_SECONDS))
        outcome = filling.fill(trial, words, budget, Aim.KEEP, steady=request.steady, stop=is_stale)
        if not is_stale():
            self._tell(request.revision, events.Tried(trial, outcome))
        if outcome.status is Status.IMPOSSIBLE and (
            way := filling.way_out(trial, words, budget, is_stale)
        ):
            self._tell(request.revision, events.Tried(trial, outcome, way))

    def _step(self, judge: "solver.Judge", view: View) -> bool:
        views = self.views
        return judge.step(view.slot, view.visible, view.listed, lambda: self.views != views)
