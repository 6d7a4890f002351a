"""How apt, varied and sound default fills are, beside published answers to the same quotes."""

import json
import os
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

import numpy as np

from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.problem import problem_for
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._subject.model import install_model, remove_model
from acrostic_tui._work.attempt import Attempt, attempt
from acrostic_tui._work.vocabulary import with_subject
from solver import Budget, Entry, Lexicon, letters_of
from tools.benchmark.cases import Row, Suite, checked

_PUZZLES = 100
_SEEDS = 6


def fill_rows(suite: Suite) -> Iterator[Row]:
    cases = [{"quote": puzzle.quote, "credit": puzzle.credit} for puzzle in suite.series]
    if suite.published:
        cases = _published(suite)[-_PUZZLES:]
        yield f"The last {len(cases)} published puzzles", _describe(suite, cases)
    for name, subject in _settings(suite):
        filled, flawed = [], 0
        for case in cases:
            puzzle = edits.with_subject(Puzzle(case["quote"], case["credit"]), subject, None)
            made = _fill(puzzle, suite)
            filled.append(case | {"answers": made.puzzle.answers})
            flawed += bool(made.appraisal.notes)
        yield (
            f"Our fills of {len(cases)} quotes, {name}",
            f"{_describe(suite, filled)}; {flawed} with a flaw",
        )


def list_rows(suite: Suite) -> Iterator[Row]:
    ours, theirs = suite.builtin.lexicon, suite.words.lexicon
    familiar = [e.text for e in ours if e.score >= 50 and 4 <= len(letters_of(e.text)) <= 12]
    if suite.words.path != suite.builtin.path:
        yield (
            "Built-in entries at 50 or more, of 4 to 12 letters, that are at 40 or more",
            f"{_share_scoring(familiar, theirs, 40):.1%}",
        )
    if suite.published:
        answers = [answer for case in _published(suite) for answer in case["answers"]]
        yield (
            f"Of {len(answers):,} published answers, those in it at 50 or more; at all",
            f"{_share_scoring(answers, ours, 50):.1%}; {_share_scoring(answers, ours, 1):.1%}",
        )
    spreads = [_spread_of_seeds(puzzle, ours) for puzzle in suite.standard[:3]]
    yield (
        f"Mean score, best of {_SEEDS} seeds less worst, where the best words share roots",
        f"at most {max(spreads):.1f} points, on {len(spreads)} quotes",
    )


def every_published(suite: Suite) -> Iterator[Row]:
    if not suite.published:
        return
    puzzles = [Puzzle(case["quote"], case["credit"]) for case in _published(suite)]
    sound = sum(not _fill(puzzle, suite).appraisal.notes for puzzle in puzzles)
    yield "Published quotes filled with no flaw, as installed", f"{sound} of {len(puzzles)}"


def _fill(puzzle: Puzzle, suite: Suite) -> Attempt:
    words = with_subject(Vocabulary(suite.builtin.lexicon), puzzle)
    made = attempt(puzzle, words, Budget())
    checked(problem_for(puzzle, words), made.puzzle.answers)
    return made


def _settings(suite: Suite) -> Iterator[tuple[str, str]]:
    yield "`--subject none`", "none"
    yield "as installed", "auto"
    if suite.model:
        install_model(Path(suite.model), lambda _: None)
        yield "with the model", "auto"
        remove_model()


def _published(suite: Suite) -> list[dict]:
    return [json.loads(line) for line in Path(suite.published).read_text("utf-8").splitlines()]


def _describe(suite: Suite, cases: list[dict]) -> str:
    answers = [answer for case in cases for answer in case["answers"]]
    uses = Counter(map(letters_of, answers))
    # Many published answers have lost their spaces, which our list can put back.
    spelled = [(suite.builtin.lexicon.find(text) or Entry(text)).text for text in answers]
    phrases = mean(" " in text + spelling for text, spelling in zip(answers, spelled, strict=True))
    facts = [
        f"{_share_scoring(answers, suite.words.lexicon, 40):.1%} at 40 or more",
        f"{len(uses) / len(answers):.1%} distinct, none over {max(uses.values())} times",
        f"{phrases:.0%} phrases",
    ]
    return "; ".join([judged(suite.judge, cases), *facts] if suite.judge else facts)


def judged(judge: str, cases: list[dict]) -> str:
    path = Path(os.environ["ACROSTIC_HOME"], "fills.jsonl")
    path.write_text("".join(json.dumps(case) + "\n" for case in cases), "utf-8")
    return (
        subprocess.check_output([sys.executable, judge, path], text=True).split()[0] + " on subject"
    )


def _share_scoring(texts: list[str], lexicon: Lexicon, least: int) -> float:
    return mean((lexicon.find(text) or Entry(text, 0)).score >= least for text in texts)


def _spread_of_seeds(puzzle: Puzzle, builtin: Lexicon) -> float:
    """With the list scored by nothing but closeness to the quote, its best words are all kin."""
    closeness = with_subject(Vocabulary(builtin), puzzle).subject.closeness
    ranks = np.argsort(np.argsort(-closeness)) + 1
    scores = np.rint(np.interp(np.log(ranks), np.log([60, 8000]), [100, 55])).astype(int)
    lexicon = Lexicon((e.text, s) for e, s in zip(builtin, scores, strict=True) if e.score >= 50)
    seeded = (edits.with_settings(puzzle, seed=seed) for seed in range(_SEEDS))
    means = [attempt(each, Vocabulary(lexicon), Budget()).appraisal.mean for each in seeded]
    return max(means) - min(means)
