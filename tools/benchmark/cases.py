"""The quotes and lists to measure on, and the check that every fill must pass."""

import os
import random
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from acrostic_tui._lists.load import load_word_list
from acrostic_tui._puzzle.document import Puzzle, Settings
from acrostic_tui._puzzle.problem import problem_for
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._readers.survey import read_survey
from acrostic_tui._work.vocabulary import with_subject
from solver import Lexicon, Limits, Problem, check_fill, letters_of, missing_from_quote
from tools.wordlist.labelled import files_in, read_lines

Row = tuple[str, ...]  # a measure, and its results

_MADE = {
    6.5: 12,
    7.5: 12,
    8.5: 12,
    9.5: 12,
    10: 12,
    11.5: 8,
}  # quotes, by their answers' mean length


@dataclass(frozen=True)
class Words:
    path: str
    lexicon: Lexicon
    floor: int | None = None
    subject: bool = False

    @property
    def name(self) -> str:
        return Path(self.path).stem + (f" at {self.floor}" if self.floor else "")

    def problem(self, puzzle: Puzzle) -> Problem:
        """As the app and the commands would pose it, dupes and all."""
        settings, words = Settings(limits=Limits(min_score=self.floor)), Vocabulary(self.lexicon)
        puzzle = Puzzle(puzzle.quote, puzzle.credit, settings=settings)
        return problem_for(puzzle, with_subject(words, puzzle) if self.subject else words)


@dataclass(frozen=True)
class Suite:
    puzzles: list[Puzzle]
    words: Words
    quality: Words
    builtin: Words
    baseline_quotes: int
    baseline_seconds: float
    standard_quotes: int | None
    published: str | None
    judge: str | None
    model: str | None
    book: str | None
    essays: str | None
    beside: str | None

    @property
    def standard(self) -> list[Puzzle]:
        """100 to 260 letters, with answers averaging 6 to 10.5."""
        return [
            puzzle
            for puzzle in self.puzzles
            if 100 <= len(letters_of(puzzle.quote)) <= 260 and 6 <= puzzle.mean_length <= 10.5
        ][: self.standard_quotes]

    @property
    def long(self) -> list[Puzzle]:
        return [puzzle for puzzle in self.puzzles if puzzle.mean_length > 10.8]

    @property
    def series(self) -> list[Puzzle]:
        """The published quotes if there are any, and otherwise the standard ones."""
        if not self.published:
            return replace(self, standard_quotes=None).standard
        return [Puzzle(r.quote, r.credit) for r in read_survey(self.published)[-100:]]


def sample_passages() -> list[tuple[str, str]]:
    """The model-written passages that the word list is built with, each with its title."""
    lines = (line for file in files_in("passages") for line in read_lines(file))
    return [tuple(line.split(" | ")) for line in lines]


def made_puzzles() -> list[Puzzle]:
    """Sample passages, each credited to as much of some titles as gives it the right length."""
    chance, passages = random.Random(0), sample_passages()
    means = [mean for mean, count in _MADE.items() for _ in range(count)]
    puzzles = []
    for (quote, _), mean in zip(chance.sample(passages, len(means)), means, strict=True):
        credit, slots = "", round(len(letters_of(quote)) / mean)
        while len(letters_of(credit)) < slots:
            for letter in f"{chance.choice(passages)[1]} ":
                if len(letters_of(credit)) < slots and not missing_from_quote(
                    quote, f"{credit}{letter}"
                ):
                    credit += letter
        puzzles.append(Puzzle(quote, credit.strip()))
    chance.shuffle(puzzles)
    return puzzles


def load_suite(quotes, word_list, quality_list, min_score, **options) -> Suite:
    def words(path: str, floor: int | None = None) -> Words:
        place = path if path == "builtin" else str(Path(path).absolute())
        return Words(place, load_word_list(path).lexicon, floor)

    records = read_survey(quotes) if quotes else ()
    puzzles = [Puzzle(r.quote, r.credit) for r in records if not r.error] or made_puzzles()
    lists = words(word_list, min_score), words(quality_list), words("builtin")
    return Suite(puzzles, *lists, **options)


def quote_file(puzzle: Puzzle) -> Path:
    path = Path(tempfile.mkdtemp(dir=os.environ["ACROSTIC_HOME"]), "quote.txt")
    path.write_text(f"{puzzle.quote}\n\n{puzzle.credit}\n", encoding="utf-8")
    return path


def checked(problem: Problem, answers: Sequence[str]) -> Sequence[str]:
    faults = check_fill(problem.quote, problem.credit, answers, problem.lexicon)
    if faults or min(scores(problem, answers)) < (problem.limits.min_score or 0):
        raise RuntimeError(f"A false fill for {problem.credit}: {answers} {faults}")
    return answers


def scores(problem: Problem, answers: Sequence[str]) -> list[int]:
    return [entry.score for entry in map(problem.lexicon.find, answers) if entry]


def milliseconds(seconds: Sequence[float]) -> str:
    median, high = np.percentile(seconds, [50, 95]) * 1000
    return f"median {median:,.{median < 20:d}f} ms, 95th percentile {high:,.0f} ms"
