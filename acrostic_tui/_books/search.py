"""Every passage of a book that could make a puzzle, the most promising first."""

import heapq
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, cached_property, reduce
from itertools import islice, takewhile
from math import inf
from operator import and_
from typing import NamedTuple

from acrostic_tui._books.demeaning import Screen
from acrostic_tui._books.merit import Judge
from acrostic_tui._books.pages import Pages, Run
from acrostic_tui._books.prose import Prose
from acrostic_tui._books.quoting import Concordance, Quoted
from acrostic_tui._books.shape import Shape, best_form
from acrostic_tui._books.sieve import Sieve, unlinked
from acrostic_tui._books.trims import trims_of
from acrostic_tui._puzzle.credits import Form, forms_of_credit
from acrostic_tui._puzzle.passage import Passage
from acrostic_tui._puzzle.wording import count_squares
from acrostic_tui._readers.book import Book, Work
from acrostic_tui._subject.vectors import Floats, load_table, unit
from acrostic_tui._system.notes import Notes
from acrostic_tui._system.text import UNREADABLE
from solver import count_letters, foreign_letters, letters_of

# In grades, of an editor's five.
_TRIM_WEIGHT = 0.1  # for each point that a trim costs
_FORM_WEIGHT = 0.03  # likewise for the credit
_SMALL_LOSS, _LACK_WEIGHT = 0.12, 0.004  # for a quote under the size wanted, and for each letter
_GRADE_HOPE, _HOPE = 0.9, 0.2  # the most that a glance is expected to add, and a closer look
_ABOUT_WEIGHT, _WORD_WEIGHT = 4.0, 1.5  # for closeness to what is asked, and for having its words
_LEAST_CLOSENESS = 0.2
_BATCH = 100  # runs, between chances to stop


class Pick(NamedTuple):
    score: float  # for its place in the list
    run: Run
    passage: Passage
    merit: float  # of the quote alone, whatever its credit and whatever was asked for


class About(NamedTuple):
    meaning: Floats
    words: tuple[re.Pattern[str], ...]


class BookSearch:
    """A book's sentences, each weighed once for any number of searches."""

    def __init__(self, book: Book, shape: Shape) -> None:
        self.book, self.shape, self.pages = book, shape, Pages(book)
        self.concordance, self._forms = Concordance(self.pages), cache(self._forms_for)
        self.notes = notes = Notes(repr(book), repr(shape))
        self._judge = cache(lambda: Judge(self.pages))
        self._sieve = Sieve(self.pages, shape, self._judge, notes)
        # None if no form of the credit would do.
        self._glances: dict[Run, float | None] = notes.table("glances")
        self._wordings_of = notes.noting("wordings", self._wordings)
        self.leaves_out = notes.noting("left out", self._is_left_out)

    def picks(
        self, about: About | None, is_taken: Callable[[Run], bool], least: float = -inf
    ) -> Iterator[Pick | None]:
        """The best first, of those with the `least` merit. None comes between, as a chance to stop.

        Rules are cheap, a glance is dearer, and trims, the grader and the screen are the
        dearest. So a run gets each only once it could be the best that is left.
        """
        runs = self._sieve.best_first()
        runs = takewhile(lambda each: each[0] + _GRADE_HOPE >= least, runs)
        if about:
            near = []
            for place, (merit, run) in enumerate(runs):
                if (nearness := self._nearness(self.pages.uncut(run), about)) is not None:
                    near.append((merit + nearness, run))
                if place % _BATCH == 0:
                    yield None
            runs = iter(sorted(near, reverse=True))
        queue: list[tuple[float, Run, Pick | None]] = []
        following = next(runs, None)
        while queue or following:
            if following and not (queue and following[0] + _GRADE_HOPE < -queue[0][0]):
                batch, following = [following, *islice(runs, _BATCH - 1)], next(runs, None)
                self._glance_at([run for _, run in batch if run not in self._glances])
                for score, run in batch:
                    if (grade := self._glances[run]) is not None and score + grade + _HOPE >= least:
                        heapq.heappush(queue, (-score - grade - _HOPE, run, None))
                yield None
                continue
            hope, run, pick = heapq.heappop(queue)
            if is_taken(run) or (pick and self.leaves_out(run)):
                continue
            if pick is None and (closer := self._look_closer(run, about)) and closer.merit >= least:
                heapq.heappush(queue, (max(-closer.score, hope + 1e-9), run, closer))
            yield pick and pick._replace(score=-hope)

    def picks_with(self, quoted: Quoted) -> list[Pick]:
        """Those that keep the words typed. The fewer sentences are added to them, the better."""
        core, *more = quoted.runs
        runs = [] if more else self._sieve.runs_in(core.paragraph)
        picks = (pick for _, run in runs if run.covers(core) for pick in self._wordings_of(run))
        return sorted(
            (pick for pick in picks if quoted.is_in(pick.passage.quote)),
            key=lambda pick: (pick.run != core, pick.run.start != core.start, -pick.score),
        )

    def why_none(self, was_searched: bool) -> str:
        if not next(self._sieve.best_first(), None):
            return (
                f"No paragraph has sentences of {self.shape.min_letters} letters or a little more."
            )
        if not any(map(self._forms, self.book.works)):
            fitting = replace(self.shape, may_shrink=True).suited_to(self.book.works)
            advice = f", or --min-letters {fitting.min_letters}" * bool(fitting.notices)
            return (
                "No form of the credit gives answers of the mean length wanted. "
                f"Give another credit{advice}."
            )
        what = "No passage about that" if was_searched else "No passage"
        return f"{what} was found that has the credit's letters, fills, and has not been used."

    @cached_property
    def _screen(self) -> Screen:
        return Screen(self.book.paragraphs, self._judge().usage.uses)

    def _is_left_out(self, run: Run) -> bool:
        return self._screen.leaves_out(*run)

    def _glance_at(self, runs: list[Run]) -> None:
        self._glances |= dict.fromkeys(runs)
        if usable := [run for run in runs if any(self._forms_in(run))]:
            quotes = [unlinked(self.pages.uncut(run)) for run in usable]
            self._glances.update(zip(usable, self._judge().grader.glance(quotes), strict=True))

    def _forms_in(self, run: Run) -> Iterator[Form]:
        """Those that it has the letters for. A trim can only make them fewer."""
        letters, work = letters_of(self.pages.uncut(run)), self.book.paragraphs[run.paragraph].work
        return (
            form
            for form, needs, least in self._forms(work)
            if len(letters) >= least and all(letters.count(c) >= n for c, n in needs.items())
        )

    def _look_closer(self, run: Run, about: About | None) -> Pick | None:
        picks = (
            pick._replace(score=pick.score + nearness)
            for pick in self._wordings_of(run)
            if (nearness := self._nearness(pick.passage.quote, about)) is not None
        )
        return max(picks, default=None)

    def _wordings(self, run: Run) -> list[Pick]:
        """The run whole and in its best trims, where these fit and have a credit."""
        uncut, forms, shape = self.pages.uncut(run), [*self._forms_in(run)], self.shape
        if not forms or foreign_letters(uncut) or UNREADABLE in uncut:
            return []
        prose = Prose(uncut)
        whole = tuple(range(len(prose.words)))
        wordings = {whole: 0.0} if count_squares(uncut) <= shape.max_squares else {}
        if not wordings or unlinked(uncut) != uncut:
            # The letters that every form needs, so that one search serves them all.
            common = "".join(
                reduce(and_, (count_letters(form.credit) for form in forms[:3])).elements()
            )
            sizes = range(shape.min_letters, shape.max_squares + 1)
            trims = trims_of(prose, common, sizes, shape.max_squares, keeps_ends=True)
            wordings = {trim.kept: trim.cost for trim in trims[:3]} | wordings
        picks = []
        for kept, cost in wordings.items():
            if form := best_form(quote := prose.printed(kept), forms, shape):
                merit = self._judge().merit(run, quote) - _TRIM_WEIGHT * cost
                lack = max(shape.wanted_letters - len(letters_of(quote)), 0)
                loss = _FORM_WEIGHT * form.loss + _SMALL_LOSS * bool(lack) + _LACK_WEIGHT * lack
                picks.append(Pick(merit - loss, run, Passage(quote, form.credit), merit))
        return picks

    def _nearness(self, text: str, about: About | None) -> float | None:
        """None if it has nothing to do with what is asked for."""
        if about is None:
            return 0.0
        table, rows = load_table(), self._judge().appraiser.rows_in(text)
        closeness = float(unit(table.weights[rows] @ table.vectors[rows]) @ about.meaning)
        shared = sum(bool(word.search(text)) for word in about.words) / max(len(about.words), 1)
        return (
            _ABOUT_WEIGHT * closeness + _WORD_WEIGHT * shared
            if shared or closeness > _LEAST_CLOSENESS
            else None
        )

    def _forms_for(self, work: Work) -> list[tuple[Form, Counter[str], int]]:
        """Each with its letters, and the fewest that a quote for it may have."""
        return [
            (form, count_letters(form.credit), sizes.start)
            for form in forms_of_credit(*work)
            if (sizes := self.shape.letters_for(form.credit))
        ]
