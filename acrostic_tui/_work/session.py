"""One puzzle being worked on: its history, its file and its solver, with no screen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import partial

from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.history import History, Rescoring
from acrostic_tui._puzzle.layout import with_numbering
from acrostic_tui._puzzle.problem import holds, question_of
from acrostic_tui._puzzle.review import Review, review
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._store.autosave import Autosaver
from acrostic_tui._store.opening import Opened
from acrostic_tui._text.errors import InputError
from acrostic_tui._words.filtering import Rows
from acrostic_tui._words.personal import set_personal
from acrostic_tui._work.events import (
    BetterFill,
    Compiling,
    Event,
    Failed,
    Idle,
    Judged,
    Numbered,
    Request,
    SearchEnded,
    View,
    WaysOut,
    WordsLoaded,
)
from acrostic_tui._work.filling import Aim, aim_after
from acrostic_tui._work.worker import Worker
from solver import Budget, Lexicon, Status, Verdicts

_HARDER = Budget(give_up=60, improve=5)
_FILLS_REMEMBERED = 3  # "another fill" avoids the words of this many earlier ones


class Phase(Enum):
    SEARCHING = auto()
    IMPROVING = auto()  # there is a fill, but it may yet change
    FILLED = auto()
    IMPOSSIBLE = auto()
    GAVE_UP = auto()
    FAULT = auto()


_ENDS = {Status.FILLED: Phase.FILLED, Status.IMPOSSIBLE: Phase.IMPOSSIBLE}


@dataclass
class Findings:
    """What the solver has found out about the present revision. An edit starts them afresh."""

    phase: Phase
    aim: Aim = Aim.KEEP
    reason: str = ""
    escapes: WaysOut | None = None
    searched: bool = False
    verdicts: dict[int | None, Verdicts] = field(default_factory=dict)  # as Judged has them
    idle_at: int | None = None


class Session:
    """Used from one thread. `later` must run a function on that thread, when called from any.

    Every event carries the revision that it is about, and is dropped if that has passed.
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
        self.vocabulary: Vocabulary | None = None
        self.compiling = False
        self.steady = False
        self.hard_letters: Mapping[str, float] = {}
        self.saver = Autosaver(opened.file, opened.saved, partial(later, on_change))
        self.worker = Worker(lambda *news: later(partial(self._receive, *news)))
        self._on_change, self._budget = on_change, budget
        self._before = opened.saved or opened.puzzle
        self._reviewed: tuple[object, Review | None] = (None, None)
        self._seen: list[tuple[str, ...]] = []

    @property
    def puzzle(self) -> Puzzle:
        return self.history.puzzle

    @property
    def words(self) -> Vocabulary:
        if self.vocabulary is None:
            raise InputError("The word list is not loaded yet.")
        return self.vocabulary

    @property
    def lexicon(self) -> Lexicon:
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
    def review(self) -> Review | None:
        """What an editor would say of the fill, if there is one."""
        about = self.puzzle, self.vocabulary, self.findings.searched
        if self.has_fill and self._reviewed[0] != about:
            self._reviewed = about, review(self.puzzle, self.words, self.findings.searched)
        return self._reviewed[1] if self.has_fill else None

    @property
    def is_idle(self) -> bool:
        return self.findings.phase is Phase.FAULT or self.findings.idle_at == self.worker.views

    @property
    def changed_slots(self) -> set[int]:
        """The suggestions that the last edit brought in, if it changed an existing fill."""
        if not self._before.suggestions or self.findings.aim is Aim.ANOTHER:
            return set()
        suggestions = self.puzzle.suggestions.items()
        return {slot for slot, entry in suggestions if self._before.slot_of(entry.text) is None}

    @property
    def shown(self) -> Puzzle:
        """The puzzle as it is on screen: without a fill, only its pins."""
        return (
            self.puzzle if self.has_fill else replace(self.puzzle, suggestions={}, numbering=None)
        )

    def verdicts_for(self, slot: int | None) -> Verdicts | None:
        return self.findings.verdicts.get(slot if slot in self.puzzle.pins else None)

    def look_at(self, slot: int | None, visible: Rows, listed: Rows) -> None:
        """Have these candidates judged first. The highlighted one leads `visible`."""
        self.worker.look_at(View(self.revision, self.lexicon, slot, visible, listed))

    def start(self) -> None:
        self._restart(aim_after(self._before, self.puzzle))

    def switch_completions(self) -> None:
        self.steady = not self.steady
        self._restart(Aim.KEEP)

    def hold(self) -> None:
        """Stop improving, so that the fill on screen stays."""
        if self.findings.phase is Phase.IMPROVING:
            self._restart(Aim.KEEP)

    def freeze_fill(self) -> None:
        """Hold the fill still and number it, so that what is published is what is saved."""
        self.hold()
        if self.has_fill:
            self.amend(with_numbering(self.puzzle))

    def amend(self, puzzle: Puzzle) -> None:
        """Make a change that is not the constructor's, and so is no step to undo."""
        if puzzle != self.puzzle:
            self.history.puzzle = puzzle
            self.saver.save(puzzle)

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
        self.history.record(reseeded, "another fill" if aim is Aim.ANOTHER else "a better fill")
        self._before = reseeded
        self._restart(aim, _HARDER if aim is Aim.BETTER else None)

    def reload_words(self) -> None:
        self._restart(Aim.KEEP)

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
        self.worker.close()

    def _follow(self, before: Puzzle, aim: Aim, *, new_words: bool = False) -> None:
        if new_words or aim is not Aim.KEEP or question_of(before) != question_of(self.puzzle):
            self._before = before
            self._restart(aim)
        else:
            self.saver.save(self.puzzle)
            self._on_change()

    def _restart(self, aim: Aim, budget: Budget | None = None) -> None:
        self.revision += 1
        self.findings = Findings(self._phase_at_start(aim), aim)
        budget = budget or self._budget
        seen = tuple(answer for answers in self._seen for answer in answers)
        folder = self.saver.file.path.parent
        self.worker.ask(Request(self.revision, self.puzzle, folder, aim, budget, seen, self.steady))
        self.saver.save(self.puzzle)
        self._on_change()

    def _phase_at_start(self, aim: Aim) -> Phase:
        if self.vocabulary is None or not holds(self.puzzle, self.vocabulary.lexicon):
            return Phase.SEARCHING
        return Phase.FILLED if aim is Aim.KEEP else Phase.IMPROVING

    def _receive(self, revision: int, event: Event) -> None:
        if isinstance(event, Compiling):
            self.compiling = event.busy
        if revision == self.revision:
            self.findings.idle_at = None
            self._take_in(event)
            self._on_change()

    def _take_in(self, event: Event) -> None:
        findings = self.findings
        match event:
            case WordsLoaded(vocabulary) if vocabulary != self.vocabulary:
                self.vocabulary = vocabulary
                findings.phase = self._phase_at_start(findings.aim)
            case BetterFill(answers):
                self.amend(edits.with_fill(self.puzzle, answers, self.lexicon))
                findings.phase, findings.searched = Phase.IMPROVING, True
            case SearchEnded(outcome, searched):
                if outcome.answers:
                    self.amend(edits.with_fill(self.puzzle, outcome.answers, self.lexicon))
                findings.phase = _ENDS.get(outcome.status, Phase.GAVE_UP)
                findings.reason, findings.searched = outcome.reason or "", searched
            case Numbered(numbering):
                self.amend(replace(self.puzzle, numbering=numbering))
            case WaysOut():
                findings.escapes = event
            case Judged(slot, verdicts):
                shared = {key: kept for key, kept in findings.verdicts.items() if key is None}
                findings.verdicts = shared | {slot: verdicts}
                self.hard_letters = verdicts.hard_letters
            case Idle(views):
                findings.idle_at = views
            case Failed(reason):
                findings.phase, findings.reason = Phase.FAULT, reason
