"""One puzzle being worked on: its history, its file and its solver, with no screen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import partial

from acrostic_tui._clues.drafting import with_drafts_renewed
from acrostic_tui._lists.filtering import Rows
from acrostic_tui._lists.personal import set_personal
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.appraisal import Appraisal, appraise
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.history import History, Rescoring, Timeline
from acrostic_tui._puzzle.layout import with_numbering
from acrostic_tui._puzzle.problem import question_of
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._store.autosave import Autosaver
from acrostic_tui._store.opening import Opened
from acrostic_tui._system.dates import now
from acrostic_tui._system.errors import InputError
from acrostic_tui._work import events
from acrostic_tui._work.events import Event, Request, View
from acrostic_tui._work.filling import Aim, aim_after, needs_search
from acrostic_tui._work.worker import Worker
from solver import Budget, Lexicon, Status, Verdicts, missing_from_quote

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
    escapes: events.WaysOut | None = None
    searched: bool = False
    verdicts: dict[int | None, Verdicts] = field(default_factory=dict)  # as Judged has them
    trial: Puzzle | None = None
    tried: events.Tried | None = None
    idle_at: int | None = None


class Session:
    """A session is used from one thread. `later` must run a function on it, from any thread.

    Every event carries the revision that it is about, and is dropped if that has passed.
    """

    def __init__(
        self,
        opened: Opened,
        later: Callable[[Callable[[], None]], object],
        on_change: Callable[[], None],
        budget: Budget,
    ) -> None:
        """Open the puzzle, or raise InputError if it is open in another copy."""
        saved = opened.file.timeline if opened.saved else None
        self.history = History(*(saved or Timeline(opened.puzzle)))
        self.revision = 0
        self.findings = Findings(Phase.SEARCHING)
        self.vocabulary: Vocabulary | None = None
        self.compiling = False
        self.steady = False
        self.hard_letters: Mapping[str, float] = {}
        self.saver = Autosaver(opened.file, saved, partial(later, on_change))
        self.worker = Worker(lambda *news: later(partial(self._receive, *news)))
        self._on_change, self._budget = on_change, budget
        self._before, self._edited = opened.saved or opened.puzzle, opened.puzzle
        self._appraised: tuple[object, Appraisal | None] = (None, None)
        self._seen: list[tuple[str, ...]] = []
        # Opening a file is no reason to write it, unless options came with it.
        self._is_untouched = saved is not None and _is_as_saved(opened.puzzle, saved.puzzle)
        if saved and not self._is_untouched:
            self.history.record(opened.puzzle, "the command line's options")
        self.history.puzzle = opened.puzzle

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
    def final_answers(self) -> tuple[str, ...]:
        """The answers that will not change unless the constructor acts."""
        is_final, pins = self.findings.phase is Phase.FILLED, self.puzzle.pins
        return tuple(
            a if is_final or slot in pins else "" for slot, a in enumerate(self.puzzle.answers)
        )

    @property
    def lost_clues(self) -> list[str]:
        """The clued answers that mending has replaced since the last edit."""
        return self._edited.clues_lost_to(self.puzzle.answers) if self.has_fill else []

    @property
    def appraisal(self) -> Appraisal | None:
        """What an editor would say of the fill, if there is one."""
        about = self.puzzle, self.vocabulary, self.findings.searched
        if self.has_fill and self._appraised[0] != about:
            self._appraised = about, appraise(self.puzzle, self.words, self.findings.searched)
        return self._appraised[1] if self.has_fill else None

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

    def try_out(self, puzzle: Puzzle | None) -> events.Tried | None:
        """Return how an edit would fare if that is known, and otherwise have it found out."""
        if puzzle != self.findings.trial:
            self.findings.trial = puzzle
            self.worker.try_out(puzzle)
        tried = self.findings.tried
        return tried if tried and tried.puzzle == puzzle else None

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
            self._is_untouched &= _is_as_saved(puzzle, self.puzzle)
            self.history.puzzle = puzzle
            self._save()

    def acknowledge(self, source: str) -> None:
        """Note that the quote file has been seen as it is now, so as not to ask again."""
        self.history.puzzle, self._is_untouched = replace(self.puzzle, source=source), False
        self._save()

    def note_export(self, name: str) -> None:
        """Take a snapshot of what was sent out, unless the last one is of just that."""
        snapshot = edits.snapshot_of(self.puzzle, f"Export: {name}", now())
        kept = self.puzzle.snapshots
        if not (kept and kept[-1].name.startswith("Export") and kept[-1].puzzle == snapshot.puzzle):
            self.history.add_lasting(snapshot)
            self._is_untouched = False
            self._save()

    def edit(self, puzzle: Puzzle, label: str, *, run: bool = False, aim: Aim = Aim.KEEP) -> None:
        """Make an edit, whose `label` completes "Undid …". A `run` of them is undone as one."""
        before = self.puzzle
        if puzzle != before or aim is not Aim.KEEP:
            self.history.record(puzzle, label, run=run)
            self._follow(before, aim)

    def revise(self, puzzle: Puzzle, label: str) -> None:
        """Change the settings or rules, and have the fill made to suit them."""
        self.edit(puzzle, label, aim=aim_after(self.puzzle, puzzle))

    def search_again(self, aim: Aim, spare_clues: bool = True) -> None:
        """Look for another fill, or harder for a better one."""
        if aim is Aim.ANOTHER:
            self._seen = [*self._seen, self.puzzle.answers][-_FILLS_REMEMBERED:]
        reseeded = edits.with_settings(self.puzzle, seed=self.puzzle.settings.seed + 1)
        self.history.record(reseeded, "another fill" if aim is Aim.ANOTHER else "a better fill")
        self._before, self._is_untouched = reseeded, False
        if aim is Aim.BETTER and not self.puzzle.is_filled:
            aim, budget = Aim.KEEP, _HARDER  # there is nothing to better yet
        else:
            budget = _HARDER if aim is Aim.BETTER else self._budget
        self._restart(aim, budget, spare_clues)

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
        self._is_untouched = False
        if new_words or aim is not Aim.KEEP or question_of(before) != question_of(self.puzzle):
            self._before = before
            self._restart(aim)
        else:
            self._save()
            self._on_change()

    def _restart(self, aim: Aim, budget: Budget | None = None, spare_clues: bool = True) -> None:
        self.revision += 1
        self.findings = Findings(self._phase_at_start(aim), aim)
        budget = budget or self._budget
        seen = tuple(answer for answers in self._seen for answer in answers)
        folder, id = self.saver.file.path.parent, self.saver.file.id
        self.worker.ask(
            Request(
                self.revision, self.puzzle, folder, aim, budget, seen, self.steady, spare_clues, id
            )
        )
        self._edited = self.puzzle
        self._save()
        self._on_change()

    def _save(self) -> None:
        # Nor is a new puzzle worth a file until its credit fits.
        is_premature = not self.saver.has_work and missing_from_quote(
            self.puzzle.quote, self.puzzle.credit
        )
        if not (self._is_untouched or is_premature):
            self.saver.save(self.history.timeline)

    def _phase_at_start(self, aim: Aim) -> Phase:
        if self.vocabulary is None or needs_search(self.puzzle, self.lexicon, min(aim, Aim.MEND)):
            return Phase.SEARCHING
        return Phase.FILLED if aim <= Aim.MEND else Phase.IMPROVING

    def _receive(self, revision: int, event: Event) -> None:
        if isinstance(event, events.Compiling):
            self.compiling = event.busy
        if revision == self.revision:
            self.findings.idle_at = None
            self._take_in(event)
            self._on_change()

    def _take_in(self, event: Event) -> None:
        findings = self.findings
        match event:
            case events.WordsLoaded(vocabulary) if vocabulary != self.vocabulary:
                self.vocabulary = vocabulary
                findings.phase = self._phase_at_start(findings.aim)
            case events.BetterFill(answers):
                self.amend(edits.with_fill(self.puzzle, answers, self.lexicon))
                findings.phase, findings.searched = Phase.IMPROVING, True
            case events.SearchEnded(outcome, searched):
                if outcome.answers and searched:
                    self.amend(edits.with_fill(self.puzzle, outcome.answers, self.lexicon))
                self.amend(with_drafts_renewed(self.puzzle))
                findings.phase = _ENDS.get(outcome.status, Phase.GAVE_UP)
                findings.reason, findings.searched = outcome.reason or "", searched
            case events.Numbered(numbering):
                self.amend(replace(self.puzzle, numbering=numbering))
            case events.WaysOut():
                findings.escapes = event
            case events.Judged(slot, verdicts):
                shared = {key: kept for key, kept in findings.verdicts.items() if key is None}
                findings.verdicts = shared | {slot: verdicts}
                self.hard_letters = verdicts.hard_letters
            case events.Tried():
                findings.tried = event
            case events.Idle(views):
                findings.idle_at = views
            case events.Failed(reason):
                findings.phase, findings.reason = Phase.FAULT, reason


def _is_as_saved(puzzle: Puzzle, saved: Puzzle) -> bool:
    """Compare two puzzles, but for the numbering, the usual lists and the source's digest."""
    lists = saved.settings.word_lists and puzzle.settings.word_lists
    settings = replace(puzzle.settings, word_lists=lists)
    return (
        replace(puzzle, numbering=saved.numbering, source=saved.source, settings=settings) == saved
    )
