"""One book being looked through, a page of passages at a time, with no screen."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

import solver
from acrostic_tui._books.search import BookSearch
from acrostic_tui._books.shape import Shape
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._readers.books import read_book
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.messages import counted
from acrostic_tui._work.attempt import Attempt
from acrostic_tui._work.finding import Found, find_passages
from acrostic_tui._work.vocabulary import load_vocabulary, with_library
from solver import Budget

_BUDGET = Budget(give_up=1, improve=0.15)  # a little more, since this fill begins the puzzle


class Opened(NamedTuple):
    credit: str  # "" if the book has none, and then nothing follows
    warnings: tuple[str, ...]


class Progress(NamedTuple):
    doing: str


class Paused(NamedTuple):
    is_at_end: bool


News = Opened | Progress | Attempt | Paused


class Browser:
    """Its generators are for one thread at a time."""

    def __init__(self, name: str, model: Puzzle) -> None:
        self.credit = ""  # may be changed before a search
        self._name, self._model = name, model
        self._search: BookSearch | None = None
        self._passages: Iterator[Found] = iter(())
        self._stop: Callable[[], bool] = bool

    def search(self, about: str, count: int, stop: Callable[[], bool]) -> Iterator[News]:
        book = self._search.book if self._search else read_book(self._name)
        if self.credit and [work.credit for work in book.works] != [self.credit]:
            book = book.credited_to(self.credit)
        if self._search is None or book is not self._search.book:
            longest = max((work.credit for work in book.works), key=len)
            self._search = BookSearch(book, Shape().suited_to(longest))
        words = with_library(load_vocabulary(self._model), self._model)
        self.credit = book.works[0].credit if len(book.works) == 1 else ""
        used = words.series.notice("", self.credit) if words.series else None
        credit = self.credit if len(book.works) == 1 else counted(len(book.works), "book")
        yield Opened(credit, (*words.warnings, *filter(None, [used])))
        if not credit:
            return
        for share in self._search.read():
            yield Progress(f"Reading, {share:.0%}")
        yield Progress("Searching")
        solver.warm_up()
        self._passages = find_passages(
            self._search, self._model, words, about, _BUDGET, lambda: self._stop()
        )
        is_empty = True
        for news in self.more(count, stop):
            if is_empty and isinstance(news, Paused):
                raise InputError(self._search.why_none(bool(about.strip())))
            is_empty = False
            yield news

    def more(self, count: int, stop: Callable[[], bool]) -> Iterator[News]:
        self._stop, given = stop, 0
        for found in islice(self._passages, count):
            given += 1
            yield found.made
        yield Paused(given < count)
