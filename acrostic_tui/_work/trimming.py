"""Cuts of a passage that fit and fill."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from acrostic_tui._books.prose import Prose
from acrostic_tui._books.shape import Shape
from acrostic_tui._books.trims import Trim, trims_of
from acrostic_tui._puzzle.advice import credit_variants
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.passage import Passage
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._puzzle.wording import count_squares
from acrostic_tui._system.messages import counted, name_some
from acrostic_tui._work.attempt import Attempt
from acrostic_tui._work.finding import QUICK_BUDGET, quick_attempt
from solver import Budget, count_letters, letters_of, missing_from_quote, name_letters

_SHORT_ANSWERS, _SHORTNESS_COST = 7.0, 1.0  # for each letter that the mean length is under that
_LEAST_MEAN = 4  # letters to an answer, in a smaller trim that is worth a mention
_DISTINCT = 4  # words in which a trim must differ from each better one
_MOST_FAILURES = 12


class Trimmed(NamedTuple):
    made: Attempt
    kept: tuple[int, ...]


def trims_that_fill(
    prose: Prose,
    puzzle: Puzzle,
    words: Vocabulary,
    shape: Shape,
    budget: Budget = QUICK_BUDGET,
    stop: Callable[[], bool] = lambda: False,
) -> Iterator[Trimmed]:
    """Yield trims, best first, under the puzzle's settings. A quote that fits uncut leads."""
    origin = replace(
        puzzle.origin, uncut=puzzle.origin.uncut or prose.written(range(len(prose.words)))
    )
    given: list[set[int]] = []
    failures = 0
    for trim in _ranked(prose, puzzle.credit, shape, stop):
        if stop() or failures == _MOST_FAILURES:
            return
        if any(len(other ^ {*trim.kept}) < _DISTINCT for other in given):
            continue
        cut = replace(
            puzzle,
            quote=prose.printed(trim.kept),
            origin=origin,
            pins={},
            suggestions={},
            numbering=None,
        )
        if count_squares(cut.quote) > shape.max_squares:
            continue
        made = quick_attempt(cut, words, budget, stop)
        failures += made.appraisal is None
        if made.appraisal and not stop():
            given.append({*trim.kept})
            yield Trimmed(made, trim.kept)


def why_no_trim(prose: Prose, credit: str, shape: Shape) -> str:
    text, sizes = prose.written(range(len(prose.words))), shape.letters_for(credit)
    if missing := missing_from_quote(text, credit):
        return missing
    if not sizes:
        return (
            f"{counted(len(letters_of(credit)), 'answer')} cannot have those lengths in "
            f"{shape.max_squares} squares."
        )
    if (count := len(letters_of(text))) < sizes.start:
        return f"The passage has only {count} letters, and {sizes.start} are wanted."
    if trims_of(prose, credit, sizes, shape.max_squares):
        return (
            "Some trims fit, but no fill was found for them. Try a longer credit, or a "
            "larger word list."
        )
    if not (regardless := trims_of(prose, "", sizes, shape.max_squares)):
        problem = f"No cut to {shape.max_squares} squares is sure to keep its sense."
        shorter = trims_of(prose, credit, range(sizes.start), shape.max_squares)
        most = max((len(letters_of(prose.printed(trim.kept))) for trim in shorter), default=0)
        if most < _LEAST_MEAN * len(letters_of(credit)):
            return f"{problem} Cut it by hand, or allow more squares."
        return f"{problem} One of {most} letters is, but {sizes.start} are wanted."
    best = prose.printed(regardless[0].kept)
    lacking = count_letters(credit) - count_letters(best)
    holders = dict.fromkeys(w.text for w in prose.words if lacking.keys() & {*letters_of(w.text)})
    variants = credit_variants(Passage(best, credit))
    return (
        f"No trim keeps the letters that the credit needs. The best lacks {name_letters(lacking)}, "
        f"from {name_some([*holders])}." + "".join(f' "{form}" would fit.' for form in variants[:1])
    )


def _ranked(prose: Prose, credit: str, shape: Shape, stop: Callable[[], bool]) -> list[Trim]:
    def cost(trim: Trim) -> tuple[bool, float]:
        letters = sum(len(letters_of(prose.words[place].text)) for place in trim.kept)
        shortness = max(_SHORT_ANSWERS - letters / len(letters_of(credit)), 0)
        return len(trim.kept) < len(prose.words), trim.cost + _SHORTNESS_COST * shortness

    return sorted(
        trims_of(prose, credit, shape.letters_for(credit), shape.max_squares, stop=stop), key=cost
    )
