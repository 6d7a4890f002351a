"""What becomes of a puzzle in the library when it is added again. Nothing is ever dropped."""

from collections.abc import Iterable, Iterator
from dataclasses import astuple, replace
from datetime import date
from pathlib import Path
from typing import NamedTuple

from acrostic_tui._puzzle.document import Origin, Puzzle
from acrostic_tui._puzzle.emphasis import unmarked
from acrostic_tui._puzzle.tags import split_tag
from acrostic_tui._system.messages import name_some
from acrostic_tui._system.text import file_name

_DETAILS = ("title", "byline", "copyright")


class Age(NamedTuple):
    """When a version was made, in seconds. Either is 0 if it is not known."""

    edited: float = 0  # as its file says, which survives copying
    written: float = 0  # as the disk says


class Replaced(NamedTuple):
    """What an update took the place of. `answer` is "" unless the part is an answer or a clue."""

    part: str
    answer: str
    text: str


class Holding(NamedTuple):
    """All that the library has of a puzzle. Its answers are pins."""

    number: int
    id: str
    date: date
    file: str  # where it was when it was added
    puzzle: Puzzle
    age: Age = Age()
    replaced: tuple[Replaced, ...] = ()


class Submission(NamedTuple):
    puzzle: Puzzle
    id: str
    file: Path
    date: date
    is_redated: bool = False  # The user gave the date, so it replaces the one in the library.
    is_named_by_date: bool = False
    is_imported: bool = False
    age: Age | None = None  # None for the puzzle in the app, which is the newest that there is

    @property
    def place(self) -> str:
        return file_name(self.file.absolute())


class Update(NamedTuple):
    status: str  # "added", "updated" or "unchanged"
    holding: Holding
    note: str = ""


def entry_for(submission: Submission, kin: Iterable[Holding]) -> Holding | None:
    """Return the entry that this is a version of. A copy that was refilled, or was changed and
    given another date, is another puzzle.
    """

    def likeness(held: Holding) -> tuple[int, bool, bool]:
        shared = _letters(held.puzzle) & _letters(submission.puzzle)
        return len(shared), held.file == submission.place, held.date == submission.date

    if (best := max(kin, key=likeness, default=None)) is None:
        return None
    shared, is_same_file, is_same_date = likeness(best)
    slots = len(submission.puzzle.initials)
    is_dated_apart = (submission.is_redated or submission.is_named_by_date) and not is_same_date
    is_another = 2 * shared <= slots or (shared < slots and is_dated_apart and not is_same_file)
    return None if is_another else best


def updated(old: Holding | None, new: Submission, now: float) -> Update:
    age = new.age or Age(now // 1, now)
    if old is None:
        return Update("added", Holding(0, new.id, new.date, new.place, new.puzzle, age))
    offered, why_not = _as_revision_of(old.puzzle, new), _why_not_newer(old, new)
    if why_not:
        held = old._replace(puzzle=_completed(old.puzzle, offered))
    elif new.is_imported and new.id != old.id:
        age = Age(age.edited or age.written // 1, age.written)
        held = old._replace(puzzle=_completed(offered, old.puzzle), age=age)
    else:
        held = old._replace(puzzle=_completed(offered, old.puzzle), age=age)
        held = held._replace(id=new.id, file=new.place)
    held = held._replace(date=new.date if new.is_redated else old.date)
    gone = [*_replaced(old, held)]
    held = held._replace(replaced=tuple(dict.fromkeys([*old.replaced, *gone])))
    if changes := _changes(old, held, gone):
        return Update("updated", held, changes)
    differs = _completed(offered, old.puzzle).clues != held.puzzle.clues
    differs |= _letters(offered) != _letters(old.puzzle) or "lacks" in why_not
    return Update("unchanged", held, why_not * differs)


def _why_not_newer(old: Holding, new: Submission) -> str:
    if new.age is None:
        return ""
    ours, theirs = old.puzzle, new.puzzle
    has_none = _letters(theirs) - {*theirs.clues}
    if has_none & {*ours.clues} or (has_none - {*theirs.drafts}) & {*ours.drafts}:
        return "It lacks clues that the library has."
    if new.age.edited and old.age.edited:
        is_older = new.age < old.age
    else:
        # An entry of unknown age came from a puzzle's own file, which knows more than an export.
        is_older = new.age.written < old.age.written if old.age.written else new.is_imported
    return "It is older than the library's." if is_older else ""


def _as_revision_of(ours: Puzzle, new: Submission) -> Puzzle:
    """An export has lost spellings, italics and the marks of drafts, so only new wording counts."""
    if not new.is_imported or _letters(ours) != _letters(new.puzzle):
        return new.puzzle
    known = {**ours.drafts, **ours.clues}
    reworded = {
        letters: clue
        for letters, clue in new.puzzle.clues.items()
        if _wording(clue) != _wording(known.get(letters, ""))
    }
    details = {key: getattr(ours, key) or getattr(new.puzzle, key) for key in _DETAILS}
    return replace(ours, clues={**ours.clues, **reworded}, **details)


def _completed(puzzle: Puzzle, other: Puzzle) -> Puzzle:
    """Return the puzzle, with its blanks filled from the other."""
    letters = _letters(puzzle)
    clues = {k: v for k, v in {**other.clues, **puzzle.clues}.items() if k in letters}
    drafts = {k: v for k, v in {**other.drafts, **puzzle.drafts}.items() if k in letters - {*clues}}
    details = {key: getattr(puzzle, key) or getattr(other, key) for key in _DETAILS}
    origins = zip(astuple(puzzle.origin), astuple(other.origin), strict=True)
    origin = Origin(*(own or others for own, others in origins))
    return replace(puzzle, clues=clues, drafts=drafts, origin=origin, **details)


def _replaced(old: Holding, new: Holding) -> Iterator[Replaced]:
    for slot, answer in enumerate(old.puzzle.answers):
        now, clue = new.puzzle.slot_of(answer), old.puzzle.clue_or_draft(slot)
        if now is None:
            yield Replaced("answer", answer, "")
        if clue and (now is None or new.puzzle.clue_or_draft(now) != clue):
            yield Replaced("clue" if old.puzzle.clue(slot) else "draft", answer, clue)
    for part in ("quote", "credit", *_DETAILS):
        if (text := getattr(old.puzzle, part)) not in ("", getattr(new.puzzle, part)):
            yield Replaced(part, "", text)
    if old.date != new.date:
        yield Replaced("date", "", old.date.isoformat())


def _changes(old: Holding, new: Holding, gone: list[Replaced]) -> str:
    before, after = old.puzzle, new.puzzle
    answers, clues = [], []
    for slot, answer in enumerate(after.answers):
        if (was := before.slot_of(answer)) is None:
            answers.append(answer.upper())
        elif before.clue_or_draft(was) != after.clue_or_draft(slot):
            clues.append(answer.upper())
    parts = [p for p in ("quote", "credit", *_DETAILS) if getattr(before, p) != getattr(after, p)]
    changes = {
        "New answers": answers,
        "New clues for": clues,
        "Changed": parts + [f"date (it was {old.date})"] * (old.date != new.date),
    }
    said = [f"{what}: {name_some(names)}." for what, names in changes.items() if names]
    return " ".join(said + ["The library keeps what was replaced."] * bool(gone))


def _letters(puzzle: Puzzle) -> set[str]:
    return {*puzzle.answer_letters}


def _wording(clue: str) -> str:
    return unmarked(split_tag(clue)[0])
