"""Where a book has the very words that were typed, whatever their marks and capitals."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate, islice
from typing import NamedTuple

from acrostic_tui._books.pages import Pages, Run
from solver import letters_of

# Fewer words than that may be a subject, which the book happens to have word for word.
_SURE_WORDS = 5
_OPENING_WORDS = 3  # will do, if they open one sentence and are nowhere else
_MOST_PLACES = 3
_LONGEST_GAP = 400  # letters, that an ellipsis may stand for
_ELLIPSIS = re.compile(r"…|\.\s?\.\s?\.")


class Quoted(NamedTuple):
    """The sentences that have the words, a run to each paragraph."""

    runs: list[Run]
    parts: list[str]  # the letters typed, between any ellipses

    def is_in(self, quote: str) -> bool:
        return all(part in letters_of(quote) for part in self.parts)


class Concordance:
    def __init__(self, pages: Pages) -> None:
        self._pages = pages

    def find(self, typed: str) -> list[Quoted]:
        parts = [*filter(None, map(letters_of, _ELLIPSIS.split(typed)))]
        count = sum(bool(letters_of(word)) for word in re.split(r"[\s—]+|--", typed))
        if count < _OPENING_WORDS:
            return []
        spans = [*islice(self._spans(parts), _MOST_PLACES)]
        found = [Quoted([*self._runs(span)], parts) for span in spans]
        if count >= _SURE_WORDS:
            return found
        is_opening = len(found) == 1 and (
            letters_of(self._pages.uncut(*found[0].runs)).startswith(parts[0])
        )
        return found if is_opening else []

    @cached_property
    def _letters(self) -> tuple[str, list[int]]:
        """Those of the whole book, and where each paragraph starts among them."""
        each = [letters_of(paragraph.text) for paragraph in self._pages.book.paragraphs]
        return "".join(each), [*accumulate(map(len, each), initial=0)]

    def _spans(self, parts: list[str]) -> Iterator[range]:
        letters, start = self._letters[0], -1
        while (start := letters.find(parts[0], start + 1)) >= 0:
            end = start + len(parts[0])
            for part in parts[1:]:
                if (place := letters.find(part, end, end + _LONGEST_GAP + len(part))) < 0:
                    break
                end = place + len(part)
            else:
                if self._is_of_one_text(span := range(start, end)):
                    yield span

    def _is_of_one_text(self, span: range) -> bool:
        """One highlight does not run on into the next."""
        numbers = self._paragraphs(span)
        return len(numbers) == 1 or not self._pages.book.paragraphs[numbers[0]].is_highlight

    def _paragraphs(self, span: range) -> range:
        starts = self._letters[1]
        return range(bisect_right(starts, span[0]) - 1, bisect_right(starts, span[-1]))

    def _runs(self, span: range) -> Iterator[Run]:
        for number in self._paragraphs(span):
            sizes = (len(letters_of(sentence)) for sentence in self._pages.sentences(number))
            ends = [*accumulate(sizes, initial=self._letters[1][number])][1:]
            last = min(bisect_right(ends, span[-1]), len(ends) - 1)
            yield Run(number, bisect_right(ends, span[0]), last + 1)
