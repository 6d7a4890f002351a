"""Every passage of a book that could make a puzzle, the most promising first."""

import heapq
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, cached_property, reduce
from itertools import accumulate
from math import inf
from operator import and_
from typing import NamedTuple

from acrostic_tui._books import quotability
from acrostic_tui._books.demeaning import Screen
from acrostic_tui._books.merit import RULES_WEIGHT, Judge
from acrostic_tui._books.pages import Pages, Run
from acrostic_tui._books.prose import Prose
from acrostic_tui._books.quoting import Concordance, Quoted
from acrostic_tui._books.shape import Shape, best_form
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
_TRIM_LOSS, _EXCESS_WEIGHT = 0.35, 0.7  # expected of a run that is too long, and by as much again
_GRADE_HOPE, _HOPE = 0.8, 0.2  # the most that a glance is expected to add, and a closer look
_ABOUT_WEIGHT, _WORD_WEIGHT = 4.0, 1.5  # for closeness to what is asked, and for having its words
_LEAST_CLOSENESS = 0.2
_LONGEST = 1.9  # times the squares allowed, of a passage that is worth trimming
_BATCH = 100  # paragraphs or runs, between chances to stop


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
        self._paragraphs_read: dict[int, None] = notes.table("read")
        self._roughly: dict[Run, float] = notes.table("roughly")  # their merits by the rules
        # None if no form of the credit would do.
        self._graded: dict[Run, float | None] = notes.table("graded")
        self._wordings_of = notes.noting("wordings", self._wordings)
        self.leaves_out = notes.noting("left out", self._is_left_out)

    def read(self) -> Iterator[float]:
        """Yields the share done, so that the caller can show that, or stop."""
        for number in range(len(self._paragraphs_read), len(self.book.paragraphs)):
            self._roughly.update(self._runs_in(number))
            self._paragraphs_read[number] = None
            if number % _BATCH == 0:
                yield number / len(self.book.paragraphs)

    def picks(
        self, about: About | None, is_taken: Callable[[Run], bool], least: float = -inf
    ) -> Iterator[Pick | None]:
        """The best first, of those with the `least` merit. None comes between, as a chance to stop.

        Rules are cheap, a glance is dearer, and trims, the grader and the screen are the
        dearest. So a run gets each only once it could be the best that is left.
        """
        ungraded: list[tuple[float, Run, float]] = []
        for place, (run, merit) in enumerate(self._roughly.items()):
            if merit + _GRADE_HOPE >= least:
                nearness = self._nearness(self.pages.uncut(run), about)
                ungraded += [] if nearness is None else [(merit + nearness, run, nearness)]
            if about and place % _BATCH == 0:
                yield None
        ungraded.sort()
        queue: list[tuple[float, Run, Pick | None]] = []
        while queue or ungraded:
            if ungraded and not (queue and ungraded[-1][0] + _GRADE_HOPE < -queue[0][0]):
                batch, ungraded[-_BATCH:] = ungraded[-_BATCH:], []
                self._grade([run for _, run, _ in batch if run not in self._graded])
                for _, run, nearness in batch:
                    if (graded := self._graded[run]) is not None and graded + _HOPE >= least:
                        heapq.heappush(queue, (-graded - nearness - _HOPE, run, None))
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
        runs = [] if more else [run for run, _ in self._runs_in(core.paragraph) if run.covers(core)]
        picks = (pick for run in runs for pick in self._wordings_of(run))
        return sorted(
            (pick for pick in picks if quoted.is_in(pick.passage.quote)),
            key=lambda pick: (pick.run != core, pick.run.start != core.start, -pick.score),
        )

    def why_none(self, was_searched: bool) -> str:
        if not self._roughly:
            return (
                f"No paragraph has sentences of {self.shape.min_letters} letters or a little more."
            )
        if not any(map(self._forms, self.book.works)):
            fitting = self.shape.suited_to(self.book.works)
            advice = f", or --min-letters {fitting.min_letters}" * (fitting != self.shape)
            return (
                "No form of the credit gives answers of the mean length wanted. "
                f"Give another credit{advice}."
            )
        what = "No passage about that" if was_searched else "No passage"
        return f"{what} was found that has the credit's letters, fills, and has not been used."

    @cached_property
    def _judge(self) -> Judge:
        return Judge(self.pages)

    @cached_property
    def _screen(self) -> Screen:
        return Screen(self.book.paragraphs, self._judge.appraiser.uses)

    def _is_left_out(self, run: Run) -> bool:
        return self._screen.leaves_out(*run)

    def _runs_in(self, number: int) -> Iterator[tuple[Run, float]]:
        shape, judge = self.shape, self._judge
        if len(self.book.paragraphs[number].text) < shape.min_letters:
            return
        sentences = self.pages.sentences(number)
        appraisals = [*map(judge.appraiser.appraise, sentences)]
        letters = [0, *accumulate(len(letters_of(sentence)) for sentence in sentences)]
        words = [0, *accumulate(appraisal.words for appraisal in appraisals)]
        for start, first in enumerate(sentences):
            standing = None
            for end in range(start + 1, len(sentences) + 1):
                count = letters[end] - letters[start]
                squares = count + words[end] - words[start] - 1
                if squares > _LONGEST * shape.max_squares:
                    break
                if count >= shape.min_letters:
                    # A sentence that begins with "But" may lose that word.
                    standing = (
                        quotability.standing(_unlinked(first)) if standing is None else standing
                    )
                    run, excess = Run(number, start, end), max(squares / shape.max_squares - 1, 0)
                    score = quotability.rough_score(appraisals[start:end]) + standing
                    loss = _TRIM_LOSS * bool(excess) + _EXCESS_WEIGHT * excess
                    yield run, RULES_WEIGHT * score + judge.placing(run) - loss

    def _grade(self, runs: list[Run]) -> None:
        if not runs:
            return
        usable = [run for run in runs if any(self._forms_in(run))]
        quotes = [_unlinked(self.pages.uncut(run)) for run in usable]
        grades = self._judge.grader.glance(quotes)
        self._graded |= dict.fromkeys(runs)
        for run, grade in zip(usable, grades, strict=True):
            self._graded[run] = self._roughly[run] + grade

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
        if not wordings or _unlinked(uncut) != uncut:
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
                merit = self._judge.merit(run, quote) - _TRIM_WEIGHT * cost
                passage = Passage(quote, form.credit)
                picks.append(Pick(merit - _FORM_WEIGHT * form.loss, run, passage, merit))
        return picks

    def _nearness(self, text: str, about: About | None) -> float | None:
        """None if it has nothing to do with what is asked for."""
        if about is None:
            return 0.0
        table, rows = load_table(), self._judge.appraiser.rows_in(text)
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


def _unlinked(sentence: str) -> str:
    found = re.match(
        r"[\"“]?(?:And|But|Yet|(?:For|So|Now|Then|Thus|Besides|However|Indeed),) (\w)", sentence
    )
    return found[1].upper() + sentence[found.end() :] if found else sentence
