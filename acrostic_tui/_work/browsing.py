"""One book being looked through, a page of passages at a time, with no screen."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

import solver
from acrostic_tui._books.search import BookSearch
from acrostic_tui._books.shape import Shape
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._readers.book import Book
from acrostic_tui._readers.books import read_book
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.messages import counted
from acrostic_tui._work.attempt import Attempt
from acrostic_tui._work.finding import Finder, Found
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
        self._book: Book | None = None
        self._finder: Finder | None = None
        self._warnings: tuple[str, ...] = ()
        self._passages: Iterator[Found] = iter(())
        self._stop: Callable[[], bool] = bool

    def search(self, about: str, count: int, stop: Callable[[], bool]) -> Iterator[News]:
        book = self._book or read_book(self._name)
        if self.credit and [work.credit for work in book.works] != [self.credit]:
            book = book.credited_to(self.credit)
        self._book, self.credit = book, book.works[0].credit if len(book.works) == 1 else ""
        if self._finder is None or book is not self._finder.search.book:
            self._finder = self._finder_for(book)
        credit = self.credit if len(book.works) == 1 else counted(len(book.works), "book")
        yield Opened(credit, self._warnings)
        if not credit:
            return
        yield Progress("Searching")
        solver.warm_up()
        self._passages = self._finder.passages(about)
        is_empty = True
        for news in self.more(count, stop):
            if is_empty and isinstance(news, Paused):
                raise InputError(self._finder.search.why_none(bool(about.strip())))
            is_empty = False
            yield news

    def more(self, count: int, stop: Callable[[], bool]) -> Iterator[News]:
        self._stop, given = stop, 0
        for found in islice(self._passages, count):
            given += 1
            yield found.made
        if self._finder:
            self._finder.save_notes()
        yield Paused(given < count)

    def _finder_for(self, book: Book) -> Finder:
        words = with_library(load_vocabulary(self._model), self._model)
        shape = Shape().suited_to(book.works)
        used = words.series.notice("", self.credit) if words.series else None
        self._warnings = (*words.warnings, *filter(None, [used]), *shape.notices)
        return Finder(BookSearch(book, shape), self._model, words, _BUDGET, lambda: self._stop())
