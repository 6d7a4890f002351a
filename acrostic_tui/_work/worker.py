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
from acrostic_tui._work.right_of_way import RightOfWay
from acrostic_tui._work.vocabulary import load_vocabulary, with_library, with_subject
from solver import Outcome, Status

_REPORT_SECONDS = 0.08
_TRIAL_SECONDS = 2.0


class Worker:
    """`tell` gets each event, on the worker's thread, with the revision that it is about.

    Nothing here makes the caller wait.
    """

    def __init__(self, tell: Callable[[int, Event], object]) -> None:
        self.views = 0
        self.right_of_way = RightOfWay()
        self._tell = tell
        self._request: Request | None = None
        self._view: View | None = None
        self._trial: Puzzle | None = None
        self._closed = False
        self._is_watched = True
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
            self._view, self._is_watched = view, True
            self.views += 1
            self._news.notify()

    def look_away(self) -> None:
        """Judge nothing until the next `look_at`. Fills are still found."""
        with self._news:
            self._view, self._is_watched = None, False
            self.views += 1
            self._news.notify()

    def try_out(self, puzzle: Puzzle | None) -> None:
        """Fill this before going on with the verdicts; None withdraws the last one."""
        with self._news:
            self._trial = puzzle
            self.views += 1
            self._news.notify()

    def close(self) -> None:
        """End the thread. A search stops at once, but a compile has to be left behind."""
        self.right_of_way.release()
        with self._news:
            self._closed = True
            self._news.notify()
        self._thread.join(0.1)

    def _run(self) -> None:
        self.right_of_way.wait_at_imports()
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
            self.right_of_way.wait()
            return self._closed or self._request is not request

        puzzle, tell = request.puzzle, partial(self._tell, request.revision)
        compiling = threading.Event()
        solver.warm_up(compiling.set, ready_for="nothing")
        tell(events.Compiling(compiling.is_set()))
        words = load_vocabulary(puzzle, request.folder)
        self.right_of_way.wait()
        words = with_library(with_subject(words, puzzle), puzzle, request.id)
        self.right_of_way.wait()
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
        judge = None
        numbered = puzzle.numbering is not None or outcome.status is not Status.FILLED
        due, tried = 0.0, None
        while not stop():
            with self._news:
                is_watched = self._is_watched
                views, view, trial = self.views, self._view, self._trial
            if judge is None and is_watched:
                judge = solver.Judge(problem, outcome, seed=seed, steady=request.steady, stop=stop)
                tell(events.Judged(None, judge.verdicts()))
                due = time.monotonic() + _REPORT_SECONDS
                continue
            if trial is not None and trial is not tried:
                self._try(request, tried := trial, words, stop)
                continue
            if view and (view.revision != request.revision or view.lexicon is not words.lexicon):
                view = None
            worked = judge is not None and view is not None and self._step(judge, view)
            if worked and time.monotonic() < due:
                continue
            if judge:
                tell(events.Judged(None, judge.verdicts()))
            if judge and view and view.slot in puzzle.pins:
                tell(events.Judged(view.slot, judge.verdicts(view.slot)))
            if not numbered:
                tell(events.Numbered(with_numbering(puzzle, self.right_of_way.wait).numbering))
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
