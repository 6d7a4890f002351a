"""Filling a puzzle for a command, and saying how it went."""

import shutil
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from acrostic_tui._cli.choices import Choices
from acrostic_tui._cli.running import Exit, warm_up, warn
from acrostic_tui._errors import InputError
from acrostic_tui._files.text import STDIN, file_name
from acrostic_tui._puzzle import edits, filling
from acrostic_tui._puzzle.craft import digits_notice
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.filling import Aim
from acrostic_tui._puzzle.publishing import with_numbering
from acrostic_tui._puzzle.review import Review, review
from acrostic_tui._puzzle.storage import (
    SUFFIX,
    PuzzleFile,
    exists,
    read_puzzle,
    read_workable_puzzle,
)
from solver import Budget, Lexicon, Status, slot_label

_EXITS = {Status.FILLED: Exit.DONE, Status.IMPOSSIBLE: Exit.IMPOSSIBLE}


@dataclass(frozen=True)
class Attempt:
    puzzle: Puzzle
    status: Status
    reason: str | None
    seconds: float
    review: Review | None = None  # if filled

    @property
    def exit_code(self) -> Exit:
        return _EXITS.get(self.status, Exit.GAVE_UP)

    @property
    def remarks(self) -> list[str]:
        """What goes to standard error."""
        if self.review:
            return [f"Note: {note}" for note in self.review.notes]
        return [f"{'Impossible' if self.status is Status.IMPOSSIBLE else 'Gave up'}: {self.reason}"]

    def as_json(self) -> dict[str, Any]:
        scores = self.review.scores if self.review else ()
        answers = [
            {
                "label": slot_label(slot),
                "text": self.puzzle.answers[slot],
                "score": score,
                "pinned": slot in self.puzzle.pins,
            }
            for slot, score in enumerate(scores)
        ]
        return {
            "status": self.status.value,
            "reason": self.reason,
            "seconds": round(self.seconds, 4),
            "answers": answers,
            "notes": self.review.notes if self.review else (),
        }


def load(name: str, choices: Choices, personal: bool = True) -> tuple[Puzzle, Lexicon, Aim]:
    """The puzzle in a file with the options applied. Warnings about its input are printed."""
    choices.check_stdin(name)
    saved, file = read_workable_puzzle(name)
    puzzle, words = choices.prepare(saved, file.path.parent if file else None, personal)
    warnings = filter(None, (digits_notice(puzzle.quote), *words.warnings))
    warn(*(f"Warning: {warning}" for warning in warnings))
    return puzzle, words.lexicon, filling.aim_after(saved, puzzle)


def attempt(
    puzzle: Puzzle, lexicon: Lexicon, budget: Budget, aim: Aim = Aim.KEEP, advise: bool = True
) -> Attempt:
    if aim is not Aim.KEEP or not filling.holds(puzzle, lexicon):
        warm_up()
    outcome = filling.fill(puzzle, lexicon, budget, aim)
    if outcome.status is Status.FILLED:
        puzzle = edits.with_fill(puzzle, outcome.answers, lexicon)
        return Attempt(puzzle, outcome.status, None, outcome.seconds, review(puzzle, lexicon))
    reason = outcome.reason
    if advise and outcome.status is Status.IMPOSSIBLE:
        reason = f"{reason} {filling.advice_for(filling.way_out(puzzle, lexicon, budget))}"
    elif advise:
        reason = f"{reason} Allow more --time, or try another --seed or a larger word list."
    return Attempt(puzzle, outcome.status, reason, outcome.seconds)


class Output:
    """Where `fill -o` saves. What is there is read first, so that only a puzzle is replaced."""

    def __init__(self, path: Path, source: Path) -> None:
        name, taken = file_name(path), exists(path)
        if str(path) == STDIN or (taken and not path.is_file()):
            raise InputError(f"The puzzle must be saved to a file, and {path} is not one.")
        empty = not taken or not path.stat().st_size
        old, file = (None, None) if empty else read_puzzle(path)
        if not empty and file is None:
            raise InputError(f"{name} is a quote file. Save the puzzle as X{SUFFIX}.")
        self._file = file or PuzzleFile(path, b"" if taken else None)
        same = old is not None and exists(source) and path.samefile(source)
        self._back_up = (
            old is not None and not same and bool(old.clues or old.snapshots or old.pins)
        )

    def save(self, puzzle: Puzzle) -> None:
        if self._back_up:
            names = (f"{self._file.path.name}.{number}.bak" for number in count(1))
            backup = next(p for p in map(self._file.path.with_name, names) if not exists(p))
            try:
                shutil.copyfile(self._file.path, backup)
            except OSError as error:
                raise InputError(f"Cannot write {file_name(backup)}: {error.strerror}.") from error
            warn(f"Note: the puzzle that was there is kept as {file_name(backup)}.")
        self._file.save(with_numbering(puzzle))
