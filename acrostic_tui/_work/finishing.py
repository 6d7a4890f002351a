"""From a passage to a finished puzzle: filled, clued, numbered and titled, with nobody's help."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from acrostic_tui._clues.drafting import poorly_clued, with_blanks_drafted, with_drafts_renewed
from acrostic_tui._clues.titles import title_for
from acrostic_tui._dictionary.labels import label_of, rows_for
from acrostic_tui._dictionary.roots import words_of
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.final_check import Finding, final_check
from acrostic_tui._puzzle.layout import with_numbering
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._work.attempt import Attempt, attempt
from acrostic_tui._work.filling import Aim
from solver import Budget

BYLINE = "Made with acrostic-tui"

_ROUNDS = 12  # of replacing the answers that an editor would send back
_MENDING_SECONDS = 0.1
_RANDOM_MEAN = 6.0  # The mean of the points that a seed gives each entry.
_TELLING = 0.25  # An answer with this chance of being apt has a say in the title.
_MOST_OF_ONE_FIELD = 0.5
_MOST_NAMES = 0.3
_STEM = 5  # letters


class Finished(NamedTuple):
    made: Attempt
    findings: tuple[Finding, ...] = ()  # what could not be put right


def only_clued(words: Vocabulary, seed: int = 0) -> Vocabulary:
    """The words that the bank can clue and the library has not used. Each seed fancies others."""
    random_points = (
        np.random.default_rng(abs(seed)).exponential(_RANDOM_MEAN, len(words.lexicon))
        if seed
        else None
    )
    used = " ".join(puzzle.answers for puzzle in words.series.puzzles) if words.series else ""
    clued = replace(
        words,
        barred=~rows_for(words.lexicon),
        random_points=None if random_points is None else random_points.astype(np.float32),
    )
    return without(clued, used.split())


def without(words: Vocabulary, texts: Iterable[str]) -> Vocabulary:
    barred = np.zeros(len(words.lexicon), np.bool_) if words.barred is None else words.barred.copy()
    barred[[row for row in map(words.lexicon.row_of, texts) if row is not None]] = True
    return replace(words, barred=barred)


def finish(
    puzzle: Puzzle,
    words: Vocabulary,
    budget: Budget,
    aim: Aim = Aim.MEND,
    *,
    keeps_answers: bool = False,
    taken_titles: Collection[str] = (),
    stop: Callable[[], bool] | None = None,
) -> Finished:
    """Answers that cannot be well clued, or that the final check would list, give way to others,
    unless they are the constructor's own choice.
    """
    made = attempt(puzzle, words, budget, aim, stop)
    mending = replace(budget, improve=min(budget.improve, _MENDING_SECONDS))
    tries: list[tuple[tuple[int, int], Attempt]] = []
    seconds, allowed = made.seconds, words

    def faults_in(clued: Puzzle) -> tuple[list[Finding], list[str]]:
        findings = final_check(clued, words, with_grid=bool(clued.numbering))
        return findings, [] if keeps_answers else _weak_answers(clued, words, findings)

    while made.appraisal:
        clued = with_blanks_drafted(with_drafts_renewed(made.puzzle))
        apt = [answer for answer in clued.answers if words.aptness(answer) >= _TELLING]
        title = clued.title or title_for(clued, apt, taken_titles)
        clued = replace(clued, title=title, byline=clued.byline or BYLINE)
        findings, weak = faults_in(clued)
        if not weak:  # Numbering is slow, so it waits until the answers may be final.
            findings, weak = faults_in(clued := with_numbering(clued))
        tries.append(((len(findings), len(weak)), replace(made, puzzle=clued)))
        if not weak or len(tries) == _ROUNDS:
            break
        allowed, puzzle = without(allowed, weak), made.puzzle
        for answer in weak:
            puzzle = edits.without(puzzle, answer)
        made = attempt(puzzle, allowed, mending, stop=stop)
        seconds += made.seconds
    if not tries:
        return Finished(made)
    best = min(tries, key=lambda each: each[0])[1]
    best = replace(best, puzzle=with_numbering(best.puzzle), seconds=seconds)
    return Finished(best, tuple(final_check(best.puzzle, words)))


def _weak_answers(puzzle: Puzzle, words: Vocabulary, findings: Iterable[Finding]) -> list[str]:
    slots = {finding.slot for finding in findings} | {*poorly_clued(puzzle)}
    slots |= {*_surplus_of_one_field(puzzle, words), *_lookalikes(puzzle)}
    slots |= {*_surplus_of_names(puzzle, words)}
    return [
        answer
        for slot, answer in enumerate(puzzle.answers)
        if slot in slots
        and not (slot in puzzle.pins or puzzle.clue(slot) or puzzle.is_of_theme(answer))
    ]


def _surplus_of_names(puzzle: Puzzle, words: Vocabulary) -> list[int]:
    """A name is known or not, so a puzzle of many names is a quiz."""
    slots = [slot for slot, answer in enumerate(puzzle.answers) if answer[0].isupper()]
    slots.sort(key=lambda slot: words.worth(puzzle.answers[slot]) or 0)
    return slots[: max(len(slots) - max(int(_MOST_NAMES * len(puzzle.answers)), 3), 0)]


def _lookalikes(puzzle: Puzzle) -> Iterator[int]:
    """LOATH and LOATHSOME look like a dupe, whatever their roots, and nobody is here to judge."""
    seen: set[str] = set()
    for slot in sorted(range(len(puzzle.answers)), key=lambda slot: slot not in puzzle.pins):
        stems = {word[:_STEM] for word in words_of(puzzle.answers[slot]) if len(word) >= _STEM}
        if stems & seen:
            yield slot
        seen |= stems


def _surplus_of_one_field(puzzle: Puzzle, words: Vocabulary) -> list[int]:
    """A solver who knows no botany should still find a way in, unless botany was asked for."""
    if puzzle.settings.subject or puzzle.settings.theme:
        return []
    fields = [label.field if (label := label_of(answer)) else "" for answer in puzzle.answers]
    [(commonest, count)] = Counter(fields).most_common(1)
    slots = [slot for slot, field in enumerate(fields) if field == commonest]
    slots.sort(key=lambda slot: words.worth(puzzle.answers[slot]) or 0)
    return slots[: max(count - max(int(_MOST_OF_ONE_FIELD * len(fields)), 4), 0)]
