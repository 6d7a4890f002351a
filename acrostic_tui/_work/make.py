"""Puzzles from books and surveys: read, find a passage, fill it, clue it. The caller exports."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import NamedTuple

from acrostic_tui._books.search import BookSearch
from acrostic_tui._books.shape import Shape
from acrostic_tui._clues.endpoint import Endpoint
from acrostic_tui._dictionary.labels import suits
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.final_check import Kind
from acrostic_tui._puzzle.series import shares_much
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._readers.book import Book
from acrostic_tui._readers.survey import Record
from acrostic_tui._store.puzzle_file import Start
from acrostic_tui._work.finding import Finder, Found
from acrostic_tui._work.finishing import Finished, finish, without
from acrostic_tui._work.material import Material
from acrostic_tui._work.vocabulary import with_subject
from solver import Budget, letters_of, missing_from_quote

_CHOICE = 8  # A seed picks among this many of a book's best passages.


class Offer(NamedTuple):
    """A passage that might be made into a puzzle, and where it is in its file."""

    puzzle: Puzzle
    id: str | None = None
    line: int | None = None
    is_chosen: bool = False  # by the user, and so not to be passed over for a clash


@dataclass(frozen=True)
class Order:
    """`model` has the settings. `tell` is given each note for the user."""

    model: Puzzle
    words: Vocabulary
    budget: Budget
    shape: Shape
    about: str = ""
    count: int | None = None
    tell: Callable[[str], object] = bool
    grader: Endpoint | None = None


def make_puzzles(materials: Sequence[Material], order: Order) -> Iterator[tuple[Offer, Finished]]:
    """From each file in turn, until the good passages run out. Nothing is used twice."""
    words, quotes = order.words, list[str]()
    titles = {puzzle.title for puzzle in words.series.puzzles} if words.series else set()
    for offer in _in_turn([_offers(material, order) for material in materials]):
        puzzle, letters = offer.puzzle, letters_of(offer.puzzle.quote)
        if any(shares_much(letters, other) for other in quotes) or (
            words.series and words.series.with_quote(puzzle.quote)
        ):
            continue
        done = finish(puzzle, with_subject(words, puzzle), order.budget, taken_titles=titles)
        if done.made.appraisal and (offer.is_chosen or _is_sound(done)):
            made = done.made.puzzle
            words = without(words, made.answers)
            quotes.append(letters)
            titles.add(made.title)
            yield offer, done
        elif offer.is_chosen:
            order.tell(f"Line {offer.line} is passed over: {done.made.reason}")


def _is_sound(done: Finished) -> bool:
    """Another passage would not cure the want of a clue for a theme entry."""
    return all(finding.kind is Kind.MISSING_CLUE for finding in done.findings) and all(
        done.made.puzzle.clue_or_draft(slot) or done.made.puzzle.is_of_theme(answer)
        for slot, answer in enumerate(done.made.puzzle.answers)
    )


def _offers(material: Material, order: Order) -> Iterator[Offer]:
    if isinstance(material, Book):
        yield from _passages(material, order)
        return
    if isinstance(material, Start):
        material = [Record(1, None, material.puzzle.quote, material.puzzle.credit)]
    for line, id, quote, credit, error, _ in material:
        if trouble := error or missing_from_quote(quote, credit):
            order.tell(f"Line {line} is passed over: {trouble}")
        elif not suits(quote, order.model.settings.audience):
            order.tell(f"Line {line} is passed over: it does not suit the audience.")
        else:
            yield Offer(replace(order.model, quote=quote, credit=credit), id, line, True)


def _passages(book: Book, order: Order) -> Iterator[Offer]:
    """One puzzle is made from the best passage that there is, and a series only from good ones."""
    shape = order.shape.suited_to(book.works)
    for notice in shape.notices:
        order.tell(notice)
    finder = Finder(BookSearch(book, shape), order.model, order.words)
    found = finder.passages(order.about, for_series=bool(order.count), grader=order.grader)
    found = _usable(found, order)
    if not order.count and (seed := order.model.settings.seed):
        best = deque(islice(found, seed % _CHOICE + 1))
        # The last that is good comes first, since the others are for lower seeds.
        if not any(each.is_asked_for for each in best):
            best.rotate(-max(sum(each.is_good for each in best) - 1, 0))
        found = chain(best, found)
    for place, each in enumerate(found):
        if not place:  # Most of the work is done by now, and the caller may want no more.
            finder.save_notes()
        run = each.run
        id, line = (
            f"{run.paragraph + 1}.{run.start + 1}-{run.end}",
            book.paragraphs[run.paragraph].line,
        )
        yield Offer(replace(each.made.puzzle, suggestions={}), id, line, each.is_asked_for)


def _usable(found: Iterable[Found], order: Order) -> Iterator[Found]:
    for each in found:
        if each.made.reason is None:
            yield each
        else:
            order.tell(f"The passage with those words is passed over. {each.made.reason}")


def _in_turn(sources: Iterable[Iterator[Offer]]) -> Iterator[Offer]:
    waiting = deque(sources)
    while waiting:
        if offer := next(source := waiting.popleft(), None):
            waiting.append(source)
            yield offer
