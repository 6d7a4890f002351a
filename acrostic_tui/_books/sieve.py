"""A book's runs of sentences in the order of the rules alone, which are the first sifting."""

import heapq
import re
from collections.abc import Callable, Iterator
from itertools import accumulate, count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from acrostic_tui._books.merit import RULES_WEIGHT, Judge
from acrostic_tui._books.pages import Pages, Run
from acrostic_tui._books.quotability import USUAL_WORDS, rough_score, standing
from acrostic_tui._books.shape import Shape
from acrostic_tui._system.notes import Notes
from solver import letters_of

_LONGEST = 1.9  # times the squares allowed, of a passage that is worth trimming
_TRIM_LOSS, _EXCESS_WEIGHT = 0.35, 0.7  # expected of a run that is too long, and by as much again
_MAY_END = re.compile(r"[.?!…]")
_LINK = re.compile(r"[\"“]?(?:And|But|Yet|(?:For|So|Now|Then|Thus|Besides|However|Indeed),) (\w)")


class Sieve:
    """A paragraph is split into sentences only once it could hold the best run that is left."""

    def __init__(
        self, pages: Pages, shape: Shape, judge: Callable[[], Judge], notes: Notes
    ) -> None:
        self._pages, self._shape, self._judge = pages, shape, judge
        self.runs_in = notes.noting("runs", self._runs_in)
        self._promises = notes.noting("promises", lambda _: self._best_possible())

    def best_first(self) -> Iterator[tuple[float, Run]]:
        promises, waiting = self._promises(None), list[tuple[float, Run]]()
        for number in np.argsort(-promises, kind="stable").tolist():
            while waiting and -waiting[0][0] > promises[number]:
                loss, run = heapq.heappop(waiting)
                yield -loss, run
            for merit, run in self.runs_in(number) if promises[number] > -np.inf else ():
                heapq.heappush(waiting, (-merit, run))
        yield from ((-loss, run) for loss, run in sorted(waiting))

    def _runs_in(self, number: int) -> list[tuple[float, Run]]:
        shape, judge, sentences = self._shape, self._judge(), self._pages.sentences(number)
        appraisals = [*map(judge.appraiser.appraise, sentences)]
        letters = [0, *accumulate(len(letters_of(sentence)) for sentence in sentences)]
        words = [0, *accumulate(appraisal.words for appraisal in appraisals)]
        runs = []
        for start, first in enumerate(sentences):
            opening = None
            for end in range(start + 1, len(sentences) + 1):
                size = letters[end] - letters[start]
                excess = (size + words[end] - words[start] - 1) / shape.max_squares - 1
                if excess > _LONGEST - 1:
                    break
                if size >= shape.min_letters:
                    opening = standing(unlinked(first)) if opening is None else opening
                    run, score = Run(number, start, end), rough_score(appraisals[start:end])
                    merit = RULES_WEIGHT * (score + opening) + judge.placing(run)
                    runs.append((merit - _trim_loss(excess), run))
        return runs

    def _best_possible(self) -> NDArray[np.float64]:
        """For all paragraphs at once. Every stop may end a sentence, and no fault is seen."""
        shape, judge = self._shape, self._judge()
        usage, paragraphs = judge.usage, self._pages.book.paragraphs
        ends = np.cumsum([paragraph.text.count(" ") + 1 for paragraph in paragraphs])
        may_end = np.array([bool(_MAY_END.search(piece)) for piece in usage.words])[usage.text]
        may_end[ends - 1] = True
        stops = np.flatnonzero(may_end)
        owners = ends.searchsorted(stops, side="right")
        columns = (map(len, map(letters_of, usage.words)), map(len, usage.words.values()))
        totals = [
            np.append(0, np.fromiter(column, float)[usage.text].cumsum()[stops])
            for column in (*columns, map(judge.appraiser.worth_of, usage.words.values()))
        ]
        best, starts = np.full(len(paragraphs), -np.inf), np.arange(len(stops))
        for length in count(1):
            starts = starts[starts + length <= len(stops)]
            starts = starts[owners[starts] == owners[starts + length - 1]]
            letters, words, worth = (total[starts + length] - total[starts] for total in totals)
            excess = (letters + words - 1) / shape.max_squares - 1
            merits = RULES_WEIGHT * USUAL_WORDS * worth / words.clip(min=1) - _trim_loss(excess)
            # Stops with no letters between them would otherwise go on for a whole paragraph.
            may_grow = (excess <= _LONGEST - 1) & (length <= _LONGEST * shape.max_squares)
            fits = may_grow & (letters >= shape.min_letters)
            np.maximum.at(best, owners[starts[fits]], merits[fits])
            if not len(starts := starts[may_grow]):
                break
        return np.asarray(best + judge.best_placings() + 1e-6)


def unlinked(sentence: str) -> str:
    """Without an opening "But", which a trim may take off."""
    found = _LINK.match(sentence)
    return found[1].upper() + sentence[found.end() :] if found else sentence


def _trim_loss(excess: Any) -> Any:
    """For a run that is too long by this share, or for an array of them."""
    return (excess > 0) * (_TRIM_LOSS + _EXCESS_WEIGHT * excess)
