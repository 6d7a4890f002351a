"""One puzzle being worked on: its history, its file and its solver, with no screen."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING

from acrostic_tui._errors import InputError
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.autosave import Autosaver
from acrostic_tui._puzzle.background import BackgroundSolver, Report, Request
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.filling import Aim, aim_after, holds
from acrostic_tui._puzzle.history import History, Rescoring
from acrostic_tui._puzzle.near_misses import NearMiss
from acrostic_tui._puzzle.opening import Opened
from acrostic_tui._puzzle.publishing import with_numbering
from acrostic_tui._puzzle.words import Words
from acrostic_tui._wordlists.personal import set_personal
from solver import Budget, Lexicon, Status, WayOut, letters_of

if TYPE_CHECKING:
    from solver._prover import Prover

_HARDER = Budget(give_up=60, improve=5)
_FILLS_REMEMBERED = 3  # "another fill" avoids the words of this many earlier ones


class Phase(Enum):
    SEARCHING = auto()
    IMPROVING = auto()  # there is a fill, but it may yet change
    FILLED = auto()
    IMPOSSIBLE = auto()
    GAVE_UP = auto()
    FAULT = auto()


@dataclass
class Findings:
    """What the solver has found out about the present revision. An edit starts them afresh."""

    phase: Phase
    aim: Aim = Aim.KEEP
    reason: str = ""
    escapes: tuple[WayOut | None, list[NearMiss]] | None = None
    provers: dict[int | None, "Prover"] = field(default_factory=dict)
    idle_at: int | None = None


class Session:
    """Used from one thread. `later` must run a function on that thread, when called from any.

    Every report carries the revision that it is about, and is dropped if that has passed.
    """

    def __init__(
        self,
        opened: Opened,
        later: Callable[[Callable[[], None]], object],
        on_change: Callable[[], None],
        budget: Budget,
    ) -> None:
        self.history = History(opened.puzzle)
        self.revision = 0
        self.findings = Findings(Phase.SEARCHING)
        self.words: Words | None = None
        self.compiling = False
        self.steady = False
        self.hard_letters: dict[str, float] = {}
        self.saver = Autosaver(opened.file, opened.saved, partial(later, on_change))
        self.solver = BackgroundSolver(lambda report: later(partial(self._receive, report)))
        self._on_change, self._budget = on_change, budget
        self._before = opened.saved or opened.puzzle
        self._seen: list[tuple[str, ...]] = []

    @property
    def puzzle(self) -> Puzzle:
        return self.history.puzzle

    @property
    def lexicon(self) -> Lexicon:
        if self.words is None:
            raise InputError("The word list is not loaded yet.")
        return self.words.lexicon

    @property
    def has_fill(self) -> bool:
        return self.findings.phase in (Phase.IMPROVING, Phase.FILLED)

    @property
    def settled_answers(self) -> tuple[str, ...]:
        """The pins, and the suggestions only if they are a fill of the puzzle as it is now."""
        answers, pins = self.puzzle.answers, self.puzzle.pins
        return tuple(a if self.has_fill or slot in pins else "" for slot, a in enumerate(answers))

    @property
    def is_idle(self) -> bool:
        return self.findings.phase is Phase.FAULT or self.findings.idle_at == self.solver.views

    @property
    def changed_slots(self) -> set[int]:
        """The suggestions that the last edit brought in, if it changed an existing fill."""
        if not self._before.suggestions or self.findings.aim is Aim.ANOTHER:
            return set()
        suggestions = self.puzzle.suggestions.items()
        return {slot for slot, entry in suggestions if self._before.slot_of(entry.text) is None}

    def prover_for(self, slot: int) -> "Prover | None":
        return self.findings.provers.get(slot if slot in self.puzzle.pins else None)

    def start(self) -> None:
        self._restart(aim_after(self._before, self.puzzle))

    def switch_completions(self) -> None:
        self.steady = not self.steady
        self._restart(Aim.KEEP)

    def hold(self) -> None:
        """Stop improving, so that the fill on screen stays."""
        if self.findings.phase is Phase.IMPROVING:
            self._restart(Aim.KEEP)

    def as_shown(self) -> Puzzle:
        """The puzzle with its fill held still and numbered; without a fill, only its pins."""
        self.hold()
        if not self.has_fill:
            return replace(self.puzzle, suggestions={}, numbering=None)
        self.history.puzzle = with_numbering(self.puzzle)
        self.saver.save(self.puzzle)
        return self.puzzle

    def edit(self, puzzle: Puzzle, label: str, *, run: bool = False, aim: Aim = Aim.KEEP) -> None:
        """`label` completes "Undid …". A `run` of edits with one label is undone as one."""
        before = self.puzzle
        if puzzle != before or aim is not Aim.KEEP:
            self.history.record(puzzle, label, run=run)
            self._follow(before, aim)

    def search_again(self, aim: Aim) -> None:
        """Look for another fill, or harder for a better one."""
        if aim is Aim.ANOTHER:
            self._seen = [*self._seen, self.puzzle.answers][-_FILLS_REMEMBERED:]
        reseeded = edits.with_settings(self.puzzle, seed=self.puzzle.settings.seed + 1)
        self.edit(reseeded, "another fill" if aim is Aim.ANOTHER else "a better fill", aim=aim)

    def rescore(self, text: str, score: int | None) -> None:
        """Change the personal list: 0 bans a word, and None forgets our own score for it."""
        rescoring, before = Rescoring(text, set_personal(text, score), score), self.puzzle
        puzzle = edits.without(before, text) if score == 0 else before
        label = f"{'banning' if score == 0 else 'rescoring'} {text}"
        self.history.record(puzzle, label, rescoring=rescoring)
        self._follow(before, Aim.KEEP, new_words=True)

    def travel(self, back: bool) -> str:
        """Undo or redo, and return the edit's label."""
        steps, before = self.history.past if back else self.history.future, self.puzzle
        if not steps:
            raise InputError(f"There is nothing to {'undo' if back else 'redo'}.")
        label, _, rescoring = steps[-1]
        if rescoring:
            set_personal(rescoring.text, rescoring.before if back else rescoring.after)
        (self.history.undo if back else self.history.redo)()
        self._follow(before, Aim.KEEP, new_words=rescoring is not None)
        self.hold()
        return label

    def close(self) -> None:
        self.revision += 1
        self.saver.close()
        self.solver.close()

    def _follow(self, before: Puzzle, aim: Aim, *, new_words: bool = False) -> None:
        if new_words or aim is not Aim.KEEP or _asked(before) != _asked(self.puzzle):
            self._before = before
            self._restart(aim)
        else:
            self.saver.save(self.puzzle)
            self._on_change()

    def _restart(self, aim: Aim) -> None:
        self.revision += 1
        self.findings = Findings(self._phase_at_start(aim), aim)
        budget = _HARDER if aim is Aim.BETTER else self._budget
        seen = tuple(answer for answers in self._seen for answer in answers)
        folder = self.saver.file.path.parent
        self.solver.ask(Request(self.revision, self.puzzle, folder, aim, budget, seen, self.steady))
        self.saver.save(self.puzzle)
        self._on_change()

    def _phase_at_start(self, aim: Aim) -> Phase:
        if self.words is None or not holds(self.puzzle, self.words.lexicon):
            return Phase.SEARCHING
        return Phase.FILLED if aim is Aim.KEEP else Phase.IMPROVING

    def _receive(self, report: Report) -> None:
        if report.compiling is not None:
            self.compiling = report.compiling
        if report.revision != self.revision:
            return
        findings, puzzle = self.findings, self.puzzle
        if report.words and report.words is not self.words:
            self.words = report.words
            findings.phase = self._phase_at_start(findings.aim)
        if report.answers:
            puzzle = edits.with_fill(puzzle, report.answers, self.lexicon)
            findings.phase = Phase.IMPROVING
        if outcome := report.outcome:
            if outcome.answers:
                puzzle = edits.with_fill(puzzle, outcome.answers, self.lexicon)
            ends = {Status.FILLED: Phase.FILLED, Status.IMPOSSIBLE: Phase.IMPOSSIBLE}
            findings.phase = ends.get(outcome.status, Phase.GAVE_UP)
            findings.reason = outcome.reason or ""
        if report.numbering:
            puzzle = replace(puzzle, numbering=report.numbering)
        if report.escapes:
            findings.escapes = report.escapes
        if report.judged:
            freed, prover, hard_letters = report.judged
            findings.provers = {k: p for k, p in findings.provers.items() if k is None}
            findings.provers[freed] = prover
            self.hard_letters = hard_letters if freed is None else self.hard_letters
        if report.fault:
            findings.phase, findings.reason = Phase.FAULT, report.fault
        findings.idle_at = report.idle_at
        if puzzle != self.puzzle:
            self.history.puzzle = puzzle
            self.saver.save(puzzle)
        self._on_change()


def _asked(puzzle: Puzzle) -> object:
    """All that the solver's work depends on. Clues, titles and the grid's width are not in it."""
    return (
        (puzzle.quote, puzzle.credit, puzzle.pins, puzzle.rejections),
        list(map(letters_of, puzzle.answers)),
        replace(puzzle.settings, width=None),
    )
