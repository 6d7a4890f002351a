"""The best passages of a book, each with a fill in hand."""

import heapq
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count
from math import inf
from statistics import fmean
from typing import NamedTuple

from acrostic_tui._books.search import About, BookSearch, Pick, Run
from acrostic_tui._dictionary.labels import suits
from acrostic_tui._dictionary.roots import roots_of
from acrostic_tui._puzzle.document import NO_SUBJECT, Puzzle
from acrostic_tui._puzzle.passage import check_text
from acrostic_tui._puzzle.series import shares_much
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._subject.closeness import meaning_of_prose
from acrostic_tui._subject.model import installed_model
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_QUOTE_LETTERS
from acrostic_tui._work.attempt import Attempt, attempt
from acrostic_tui._work.vocabulary import with_subject
from solver import Budget, letters_of

QUICK_BUDGET = Budget(give_up=1, improve=0.06)

# In grades, like a passage's score, so that a fill only parts quotes that are about as good.
_FLAW_LOSS, _MOST_APTNESS_LOSS = 0.3, 0.12
_GOOD = 0.75  # the merit from which about half of a book's passages were graded fit to print
_APT_SHARE = 0.5  # of answers on subject, from which there is no loss


class Found(NamedTuple):
    made: Attempt  # whose puzzle has its origin
    score: float
    run: Run
    merit: float

    @property
    def is_good(self) -> bool:
        """Whether it is likely to be fit to print, so that a series may use it unread."""
        return self.merit >= _GOOD


def find_passages(
    search: BookSearch,
    model: Puzzle,
    words: Vocabulary,
    about: str = "",
    budget: Budget = QUICK_BUDGET,
    stop: Callable[[], bool] = lambda: False,
    *,
    only_good: bool = False,
) -> Iterator[Found]:
    """Under the settings of `model`, the best first. None overlaps another, or was used."""
    given: list[Found] = []
    filled: list[tuple[float, int, Found]] = []
    order = count()

    def is_taken(run: Run) -> bool:
        return any(run.overlaps(found.run) for found in given)

    def is_repeat(quote: str) -> bool:
        """A book may say a thing twice, and a reader may highlight it twice."""
        letters = letters_of(quote)
        return any(shares_much(letters, letters_of(found.made.puzzle.quote)) for found in given)

    def give_down_to(score: float) -> Iterator[Found]:
        while filled and filled[0][2].score >= score:
            found = heapq.heappop(filled)[2]
            if not (is_taken(found.run) or is_repeat(found.made.puzzle.quote)):
                given.append(found)
                yield found

    for pick in search.picks(_about(about), is_taken, _GOOD if only_good else -inf):
        if stop():
            return
        if pick is None:
            continue
        yield from give_down_to(pick.score)
        is_used = words.series and words.series.with_quote(search.uncut(pick.run))
        is_unsuited = not suits(pick.passage.quote, model.settings.audience)
        if not (is_used or is_unsuited or is_taken(pick.run)) and (
            found := _filled(pick, search, model, words, budget, stop)
        ):
            heapq.heappush(filled, (-found.score, next(order), found))
    yield from give_down_to(-inf)


def quick_attempt(
    puzzle: Puzzle,
    words: Vocabulary,
    budget: Budget = QUICK_BUDGET,
    stop: Callable[[], bool] | None = None,
) -> Attempt:
    """One of many, so the subject is read without the sentence model."""
    return attempt(puzzle, with_subject(words, puzzle, use_model=False), budget, stop=stop)


def _filled(
    pick: Pick,
    search: BookSearch,
    model: Puzzle,
    words: Vocabulary,
    budget: Budget,
    stop: Callable[[], bool],
) -> Found | None:
    quote, credit = pick.passage
    puzzle = replace(model, quote=quote, credit=credit, origin=search.origin(pick.run))
    made = quick_attempt(puzzle, words, budget, stop)
    if made.appraisal is None or stop():
        return None
    aptness = min(fmean(made.appraisal.on_subject) / _APT_SHARE, 1)
    loss = _FLAW_LOSS * len(made.appraisal.notes)
    loss += _MOST_APTNESS_LOSS * (1 - aptness) * (model.settings.subject != NO_SUBJECT)
    return Found(made, pick.score - loss, pick.run, pick.merit)


def _about(query: str) -> About | None:
    if not query.strip():
        return None
    check_text("search", query, MAX_QUOTE_LETTERS)
    model = None
    with suppress(InputError):  # a fill says what is wrong with it
        model = installed_model()
    telling = [word for word in re.findall(r"[^\W\d_]+", query) if roots_of(word)] or query.split()
    # A word stands for its longer forms, and a root for all of them.
    forms = (
        {word.lower(), *(root for root in roots_of(word) if len(roots_of(word)) == 1)}
        for word in telling
    )
    patterns = (
        rf"(?i)\b(?:{'|'.join(map(re.escape, each))})(?:e?[sd]|ing|ly)?\b" for each in forms
    )
    return About(meaning_of_prose(query, model), tuple(map(re.compile, patterns)))
