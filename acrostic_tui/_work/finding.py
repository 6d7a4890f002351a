"""The best passages of a book, each with a fill in hand."""

import heapq
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import count, islice
from math import inf
from typing import NamedTuple

from acrostic_tui._books.pages import Run
from acrostic_tui._books.prose import as_printed
from acrostic_tui._books.quoting import Quoted
from acrostic_tui._books.search import About, BookSearch, Pick
from acrostic_tui._books.shape import credit_for
from acrostic_tui._clues.endpoint import Endpoint
from acrostic_tui._dictionary.labels import suits
from acrostic_tui._dictionary.roots import roots_of
from acrostic_tui._puzzle.document import NO_SUBJECT, Puzzle
from acrostic_tui._puzzle.passage import Passage, check_text
from acrostic_tui._puzzle.series import shares_much
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._subject.closeness import meaning_of_prose
from acrostic_tui._subject.model import installed_model
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_QUOTE_LETTERS
from acrostic_tui._system.notes import Notes
from acrostic_tui._work.attempt import Attempt, attempt
from acrostic_tui._work.second_opinion import regraded
from acrostic_tui._work.vocabulary import with_subject
from solver import Budget, Status, letters_of, missing_from_quote

QUICK_BUDGET = Budget(give_up=1, improve=0.04)

# In grades, like a passage's score, so that a fill only parts quotes that are about as good.
_FLAW_LOSS, _MOST_APTNESS_LOSS = 0.2, 0.06
_GOOD = 0.9  # the merit from which a passage was as often graded fit to print as not
_MOST_TRIES = 4  # fills, of the wordings of a passage that was asked for
_APT_SHARE = 0.3  # of answers, from which there is no loss


class Found(NamedTuple):
    made: Attempt  # whose puzzle has its origin; it has a reason if it would not fill
    score: float
    run: Run
    merit: float
    is_asked_for: bool = False  # by its very words

    @property
    def is_good(self) -> bool:
        """Whether it is likely to be fit to print, so that a series may use it unread."""
        return self.made.appraisal is not None and (self.is_asked_for or self.merit >= _GOOD)


class Finder:
    """For one book, under the settings of `model`. A fill is kept for any later search.

    `get_ready` is called before the first fill, if there has to be one.
    """

    def __init__(
        self,
        search: BookSearch,
        model: Puzzle,
        words: Vocabulary,
        budget: Budget = QUICK_BUDGET,
        stop: Callable[[], bool] = lambda: False,
        get_ready: Callable[[], object] = bool,
    ) -> None:
        self.search, self._model, self._words = search, model, words
        self._budget, self._stop, self._get_ready = budget, stop, cache(get_ready)
        self._notes = Notes(search.notes.key, repr((model, budget)), *words.contents())
        # What is found in a time by the clock depends on what else the machine is doing.
        self._attempts: dict[tuple[Run, Passage], Attempt] = (
            {} if budget.by_clock else self._notes.table("fills")
        )

    def save_notes(self) -> None:
        """Keep what has been learned of the book, so that it opens at once the next time."""
        self.search.notes.save()
        self._notes.save()

    def passages(
        self, about: str = "", *, for_series: bool = False, grader: Endpoint | None = None
    ) -> Iterator[Found]:
        """Any that has those very words, and then the best first. None overlaps another.

        A series gets only good passages, and gets them unfilled, since it fills each for itself.
        With a `grader`, the good ones are those that it passes.
        """
        meaning = _about(about)
        weigh, least = (self._untried, _GOOD) if for_series else (self._filled, -inf)
        given = [*map(self._asked_for, self.search.concordance.find(about))]
        yield from given.copy()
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

        picks = self.search.picks(meaning, is_taken, -inf if grader else least)
        if grader:
            usable = (p for p in picks if p and not self._why_barred(p.passage.quote, p.run))
            picks = (pick for pick in regraded(usable, grader, _GOOD) if pick.merit >= least)
        for pick in picks:
            if self._stop():
                return
            if pick is None:
                continue
            yield from give_down_to(pick.score)
            is_barred = is_taken(pick.run) or self._why_barred(pick.passage.quote, pick.run)
            if not is_barred and (found := weigh(pick)).made.reason is None:
                heapq.heappush(filled, (-found.score, next(order), found))
        yield from give_down_to(-inf)

    def _untried(self, pick: Pick) -> Found:
        made = Attempt(self._puzzle_of(pick), Status.STOPPED, None, 0)
        return Found(made, pick.score, pick.run, pick.merit)

    def _puzzle_of(self, pick: Pick) -> Puzzle:
        (quote, credit), origin = pick.passage, self.search.pages.origin(pick.run)
        return replace(self._model, quote=quote, credit=credit, origin=origin)

    def _asked_for(self, quoted: Quoted) -> Found:
        """In a wording that fits and fills, or else as it stands, with the reason."""
        search = self.search
        picks = search.picks_with(quoted)
        usable = (pick for pick in picks if not self._why_barred(pick.passage.quote, pick.run))
        failed = None
        for found in map(self._filled, islice(usable, _MOST_TRIES)):
            if found.made.appraisal:
                return found._replace(is_asked_for=True)
            failed = failed or found
        if failed:
            return failed._replace(is_asked_for=True)
        origin, run = search.pages.origin(*quoted.runs), quoted.runs[0]
        quote = as_printed(origin.uncut)
        credit, misfit = credit_for(quote, search.book.paragraphs[run.paragraph].work, search.shape)
        puzzle = replace(self._model, quote=quote, credit=credit, origin=origin)
        if reason := " ".join(filter(None, [misfit, self._why_barred(quote, *quoted.runs)])):
            status = Status.IMPOSSIBLE if missing_from_quote(quote, credit) else Status.STOPPED
            made = Attempt(puzzle, status, reason, 0)
        else:
            made = self._attempt(puzzle)
        return Found(made, 0, run, 0, is_asked_for=True)

    def _why_barred(self, quote: str, *runs: Run) -> str | None:
        series, uncut = self._words.series, self.search.pages.uncut(*runs)
        if series and series.with_quote(uncut):
            return series.notice(uncut)
        if any(map(self.search.leaves_out, runs)):
            return "It may demean a people or be obscene, so it is never used unread."
        if not suits(quote, self._model.settings.audience):
            return "It does not suit the audience."
        return None

    def _filled(self, pick: Pick) -> Found:
        if (made := self._attempts.get(key := (pick.run, pick.passage))) is None:
            made = self._attempt(self._puzzle_of(pick))
            if not self._stop():
                self._attempts[key] = made
        loss = 0.0
        if made.appraisal:
            aptness = min(made.appraisal.aptness / _APT_SHARE, 1)
            has_subject = self._model.settings.subject != NO_SUBJECT
            loss += _FLAW_LOSS * len(made.appraisal.notes)
            loss += _MOST_APTNESS_LOSS * (1 - aptness) * has_subject
        return Found(made, pick.score - loss, pick.run, pick.merit)

    def _attempt(self, puzzle: Puzzle) -> Attempt:
        self._get_ready()
        return quick_attempt(puzzle, self._words, self._budget, self._stop)


def quick_attempt(
    puzzle: Puzzle,
    words: Vocabulary,
    budget: Budget = QUICK_BUDGET,
    stop: Callable[[], bool] | None = None,
) -> Attempt:
    """One of many, so the subject is read without the sentence model."""
    return attempt(puzzle, with_subject(words, puzzle, use_model=False), budget, stop=stop)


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
