"""Every passage of a book that could make a puzzle, the most promising first."""

import heapq
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, reduce
from itertools import accumulate
from math import inf
from operator import and_
from typing import NamedTuple

from acrostic_tui._books import quotability
from acrostic_tui._books.demeaning import Screen
from acrostic_tui._books.grader import Grader
from acrostic_tui._books.prose import Prose, sentences_of
from acrostic_tui._books.shape import Shape, best_form
from acrostic_tui._books.trims import trims_of
from acrostic_tui._puzzle.credits import Form, forms_of_credit
from acrostic_tui._puzzle.document import Origin
from acrostic_tui._puzzle.passage import Passage
from acrostic_tui._puzzle.wording import count_squares
from acrostic_tui._readers.book import Book, Work
from acrostic_tui._subject.vectors import Floats, load_table, unit
from acrostic_tui._system.text import UNREADABLE
from solver import count_letters, foreign_letters, letters_of

# In grades, of an editor's five.
_RULES_WEIGHT = 0.25  # for each point of `quotability`, beside the grader's own verdict
_PLACE_WEIGHTS = {"opens": 0.1, "closes": 0.04, "spoken": -0.16, "inset": -1.0, "highlight": 0.4}
_EXCESS_WEIGHT = 0.3  # for being too long by as much again
_TRIM_WEIGHT = 0.1  # for each point that a trim costs
_FORM_WEIGHT = 0.06  # likewise for the credit
_GRADE_HOPE, _HOPE = 1.0, 0.15  # the most that the grader is expected to add, and a closer look
_ABOUT_WEIGHT, _WORD_WEIGHT = 4.0, 1.5  # for closeness to what is asked, and for having its words
_LEAST_CLOSENESS = 0.2
_LONGEST = 1.9  # times the squares allowed, of a passage that is worth trimming
_CONTEXT = 500  # characters on either side
_BATCH = 100  # paragraphs or runs, between chances to stop


class Run(NamedTuple):
    """Sentences of one paragraph."""

    paragraph: int
    start: int
    end: int

    def overlaps(self, other: "Run") -> bool:
        return (
            self.paragraph == other.paragraph and self.start < other.end and other.start < self.end
        )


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
        self.book, self._shape = book, shape
        self._sentences: list[list[str]] = []
        self._runs: list[tuple[float, Run]] = []
        self._appraiser = quotability.Appraiser(())
        self._grader = Grader(self._appraiser.uses)
        self._screen = Screen((), self._appraiser.uses)
        self._forms = cache(self._forms_for)
        self._is_mostly_inset = 2 * sum(p.is_inset for p in book.paragraphs) > len(book.paragraphs)

    def read(self) -> Iterator[float]:
        """Yields the share done, so that the caller can show that, or stop."""
        paragraphs = self.book.paragraphs
        if not self._sentences:
            self._appraiser = quotability.Appraiser(paragraph.text for paragraph in paragraphs)
            self._grader = Grader(self._appraiser.uses)
            self._screen = Screen(paragraphs, self._appraiser.uses)
        for number in range(len(self._sentences), len(paragraphs)):
            self._sentences.append(sentences_of(paragraphs[number].text))
            self._runs += self._runs_in(number)
            if number % _BATCH == 0:
                yield number / len(paragraphs)

    def picks(
        self, about: About | None, is_taken: Callable[[Run], bool], least: float = -inf
    ) -> Iterator[Pick | None]:
        """The best first, of those with the `least` merit. None comes between, as a chance to stop.

        Rules are cheap, the grader is dearer, and trimming is the dearest. So a run gets each only
        once it could be the best that is left.
        """
        ungraded: list[tuple[float, Run]] = []
        for place, (score, run) in enumerate(self._runs):
            nearness = self._nearness(self.uncut(run), about)
            if nearness is not None and score + _GRADE_HOPE >= least:
                ungraded.append((score + nearness, run))
            if about and place % _BATCH == 0:
                yield None
        ungraded.sort()
        queue: list[tuple[float, Run, Pick | None]] = []
        while queue or ungraded:
            if ungraded and not (queue and ungraded[-1][0] + _GRADE_HOPE < -queue[0][0]):
                for score, run in self._graded(ungraded[-_BATCH:]):
                    if score + 2 * _HOPE - (self._nearness(self.uncut(run), about) or 0) >= least:
                        heapq.heappush(queue, (-score - _HOPE, run, None))
                del ungraded[-_BATCH:]
                yield None
                continue
            hope, run, pick = heapq.heappop(queue)
            if is_taken(run):
                continue
            if pick is None and (closer := self._look_closer(run, about)) and closer.merit >= least:
                heapq.heappush(queue, (max(-closer.score, hope + 1e-9), run, closer))
            yield pick and pick._replace(score=-hope)

    def why_none(self, was_searched: bool) -> str:
        if not self._runs:
            return (
                f"No paragraph has sentences of {self._shape.min_letters} letters or a little more."
            )
        if not any(map(self._forms, self.book.works)):
            fitting = self._shape.suited_to(self.book.works[0].credit)
            advice = f", or --min-letters {fitting.min_letters}" * (fitting != self._shape)
            return (
                "No form of the credit gives answers of the mean length wanted. "
                f"Give another credit{advice}."
            )
        what = "No passage about that" if was_searched else "No passage"
        return f"{what} was found that has the credit's letters, fills, and has not been used."

    def uncut(self, run: Run) -> str:
        return " ".join(self._sentences[run.paragraph][run.start : run.end])

    def origin(self, run: Run) -> Origin:
        paragraphs, number = self.book.paragraphs, run.paragraph
        here = paragraphs[number]

        def beside(other: int) -> list[str]:
            is_near = 0 <= other < len(paragraphs) and paragraphs[other][1:3] == here[1:3]
            return self._sentences[other] if is_near and not here.is_highlight else []

        before = [*beside(number - 1), *self._sentences[number][: run.start]]
        after = [*self._sentences[number][run.end :], *beside(number + 1)]
        return Origin(
            here.work.credit,
            self.book.place_of(number),
            self.uncut(run),
            " ".join(_nearest(before[::-1])[::-1]),
            " ".join(_nearest(after)),
            self.book.year,
        )

    def _runs_in(self, number: int) -> Iterator[tuple[float, Run]]:
        sentences, shape = self._sentences[number], self._shape
        if len(self.book.paragraphs[number].text) < shape.min_letters:
            return
        appraisals = [*map(self._appraiser.appraise, sentences)]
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
                    loss = _TRIM_WEIGHT * bool(excess) + _EXCESS_WEIGHT * excess
                    yield _RULES_WEIGHT * score + self._placing(run) - loss, run

    def _graded(self, runs: list[tuple[float, Run]]) -> list[tuple[float, Run]]:
        """Those that have the letters for a credit, with their grades added."""
        usable = [(score, run, forms[0]) for score, run in runs if (forms := self._forms_in(run))]
        grades = self._grader.grade([_unlinked(self.uncut(run)) for _, run, _ in usable])
        return [
            (score + grade - _FORM_WEIGHT * form.loss, run)
            for (score, run, form), grade in zip(usable, grades, strict=True)
        ]

    def _forms_in(self, run: Run) -> list[Form]:
        supply, work = count_letters(self.uncut(run)), self.book.paragraphs[run.paragraph].work
        return [form for form, needs in self._forms(work) if not needs - supply]

    def _look_closer(self, run: Run, about: About | None) -> Pick | None:
        uncut, forms, shape = self.uncut(run), self._forms_in(run), self._shape
        if foreign_letters(uncut) or UNREADABLE in uncut or self._screen.leaves_out(*run):
            return None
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
            quote = prose.printed(kept)
            nearness = self._nearness(quote, about)
            if nearness is not None and (form := best_form(quote, forms, shape)):
                merit = _RULES_WEIGHT * self._appraiser.score(quote, sentences_of(quote))
                merit += self._grader.grade([quote])[0] + self._placing(run) - _TRIM_WEIGHT * cost
                score = merit + nearness - _FORM_WEIGHT * form.loss
                picks.append(Pick(score, run, Passage(quote, form.credit), merit))
        return max(picks, default=None)

    def _placing(self, run: Run) -> float:
        paragraph, sentences = self.book.paragraphs[run.paragraph], self._sentences[run.paragraph]
        traits = {
            "opens": run.start == 0,
            "closes": run.end == len(sentences),
            "spoken": paragraph.text.startswith(('"', "“")),
            "inset": paragraph.is_inset and not self._is_mostly_inset,
            "highlight": paragraph.is_highlight and run.start == 0,
        }
        return sum(_PLACE_WEIGHTS[trait] for trait, has in traits.items() if has)

    def _nearness(self, text: str, about: About | None) -> float | None:
        """None if it has nothing to do with what is asked for."""
        if about is None:
            return 0.0
        table, rows = load_table(), self._appraiser.rows_in(text)
        closeness = float(unit(table.weights[rows] @ table.vectors[rows]) @ about.meaning)
        shared = sum(bool(word.search(text)) for word in about.words) / max(len(about.words), 1)
        return (
            _ABOUT_WEIGHT * closeness + _WORD_WEIGHT * shared
            if shared or closeness > _LEAST_CLOSENESS
            else None
        )

    def _forms_for(self, work: Work) -> list[tuple[Form, Counter[str]]]:
        forms = (form for form in forms_of_credit(*work) if self._shape.letters_for(form.credit))
        return [(form, count_letters(form.credit)) for form in forms]


def _unlinked(sentence: str) -> str:
    found = re.match(
        r"[\"“]?(?:And|But|Yet|(?:For|So|Now|Then|Thus|Besides|However|Indeed),) (\w)", sentence
    )
    return found[1].upper() + sentence[found.end() :] if found else sentence


def _nearest(sentences: list[str]) -> list[str]:
    sizes = accumulate(map(len, sentences), initial=0)
    return [
        s
        for s, size in zip(sentences, sizes, strict=False)
        if size < _CONTEXT and len(s) < 3 * _CONTEXT
    ]
