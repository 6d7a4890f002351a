"""The `find` and `trim` commands."""

import json
import shutil
import sys
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import compress, islice
from typing import Any

import click

from acrostic_tui._books.prose import Prose
from acrostic_tui._books.search import BookSearch
from acrostic_tui._books.shape import Shape
from acrostic_tui._cli.choices import PassageCommand
from acrostic_tui._cli.options import (
    first_option,
    grader_options,
    json_option,
    passage_options,
    search_options,
)
from acrostic_tui._cli.reporting import survey_report
from acrostic_tui._cli.running import Exit, begin_compiling, warm_up, warn
from acrostic_tui._clues.endpoint import Endpoint, check_url
from acrostic_tui._puzzle.advice import require_fit
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.passage import Passage, make_passage
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._puzzle.wording import count_squares
from acrostic_tui._readers.books import read_book
from acrostic_tui._store.output import Output
from acrostic_tui._store.puzzle_file import read_puzzle
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.paths import user_path
from acrostic_tui._system.text import file_name
from acrostic_tui._work.attempt import Attempt
from acrostic_tui._work.finding import QUICK_BUDGET, Finder
from acrostic_tui._work.trimming import trims_that_fill, why_no_trim
from acrostic_tui._work.vocabulary import with_library
from solver import letters_of


@click.command()
@click.argument("book")
@click.option("--about", default="", metavar="WORDS", help="A subject, or a passage's own words.")
@grader_options
@passage_options
@search_options
@first_option
@json_option
def find(book: str, about: str, grader: str | None, grader_model: str, **options: Any) -> None:
    """List a book's best passages, each with its credit and a fill.

    BOOK is plain text, EPUB, PDF, HTML, Markdown, docx, or an e-reader's highlights. Answers
    average 7 to 10 letters, unless you say otherwise. --time is for each fill.
    """
    if grader:
        check_url(grader)
    Listing.of(options).find(book, about, Endpoint(grader, grader_model) if grader else None)


@click.command()
@click.argument("file")
@passage_options
@search_options
@first_option
@json_option
def trim(file: str, **options: Any) -> None:
    """List ways to cut a long quote so that it fits and fills.

    FILE is a quote file or a puzzle. Words are only taken out, and the credit stays as it is.
    """
    Listing.of(options).trim(file)


@dataclass(frozen=True)
class Listing(PassageCommand):
    credit: str | None
    top: int
    pick: int | None
    output: str | None
    as_json: bool

    def find(self, name: str, about: str, grader: Endpoint | None) -> None:
        self.choices.check_stdin(name)
        asked, target, book = Shape.given(**self.sizes), self._target(name), read_book(name)
        if self.credit is not None:
            book = book.credited_to(make_passage("a", self.credit).credit)
        if not any(letters_of(work.credit) for work in book.works):
            raise InputError(
                f"{file_name(name)} names no author or title. Give --credit 'Author, Title'."
            )
        model, words = self._prepare(Puzzle("a", "a"))
        if len(book.works) == 1:
            used = words.series and words.series.notice("", book.works[0].credit)
            credit = book.works[0].credit
            warn(f"Reading {credit}{'' if credit[-1] in '.?!' else '.'} {used or ''}")
        shape = asked.suited_to(book.works)
        warn(*(f"Note: {notice}" for notice in shape.notices))
        begin_compiling()
        search = BookSearch(book, shape)
        finder = Finder(search, model, words, self.choices.budget(QUICK_BUDGET), get_ready=warm_up)
        listed = (
            (
                found.made,
                book.paragraphs[found.run.paragraph].line,
                f"{found.run.paragraph + 1}.{found.run.start + 1}-{found.run.end}",
            )
            for found in finder.passages(about, grader=grader)
        )
        has_any = self._list(listed, target)
        finder.save_notes()
        if not has_any:
            warn(f"Gave up: {search.why_none(bool(about))}")
            sys.exit(Exit.GAVE_UP)

    def trim(self, name: str) -> None:
        self.choices.check_stdin(name)
        shape, target = Shape.for_any_credit(**self.sizes), self._target(name)
        puzzle, _, note = read_puzzle(name, self.credit)
        if self.credit is not None:
            puzzle = replace(puzzle, credit=make_passage("a", self.credit).credit)
        warn(*[f"Note: {note}"] * bool(note))
        prose = Prose(puzzle.origin.uncut or puzzle.quote)
        require_fit(Passage(puzzle.origin.uncut or puzzle.quote, puzzle.credit))
        puzzle, words = self._prepare(replace(puzzle, source="", snapshots=()))
        warm_up()
        trims = trims_that_fill(prose, puzzle, words, shape, self.choices.budget(QUICK_BUDGET))
        if not self._list(((trimmed.made, None, None) for trimmed in trims), target):
            warn(f"Gave up: {why_no_trim(prose, puzzle.credit, shape)}")
            sys.exit(Exit.GAVE_UP)

    def _target(self, source: str) -> Output | None:
        return None if self.output is None else Output(user_path(self.output), user_path(source))

    def _prepare(self, puzzle: Puzzle) -> tuple[Puzzle, Vocabulary]:
        puzzle, words = self.choices.prepare(puzzle)
        words = with_library(words, puzzle)
        warn(*(f"Warning: {warning}" for warning in words.warnings))
        return puzzle, words

    def _list(
        self, results: Iterable[tuple[Attempt, int | None, str | None]], target: Output | None
    ) -> bool:
        """Print each as it comes. Returns whether there was any."""
        rank = 0
        for rank, (made, line, id) in enumerate(islice(results, self.pick or self.top), 1):
            if self.pick in (None, rank):
                click.echo(
                    json.dumps(_as_json(made, line, id)) if self.as_json else _as_text(made, rank)
                )
            if target and rank == (self.pick or 1):
                _save(made, target)
        if self.pick and 0 < rank < self.pick:
            raise InputError(f"There is no number {self.pick}: the list ends at {rank}.")
        return rank > 0


def _save(made: Attempt, target: Output) -> None:
    if made.appraisal is None:
        warn(f"Gave up: nothing is saved. {made.reason} The app opens it in the quote editor.")
        sys.exit(Exit.GAVE_UP)
    if note := target.save(made.puzzle, filled=True):
        warn(f"Note: {note}")


def _as_json(made: Attempt, line: int | None, id: str | None) -> dict[str, Any]:
    origin = made.puzzle.origin
    return survey_report(made, id, line) | {
        "squares": count_squares(made.puzzle.quote),
        "uncut": origin.uncut,
        "book": origin.book,
        "place": origin.place,
    }


def _as_text(made: Attempt, rank: int) -> str:
    puzzle, width = made.puzzle, min(shutil.get_terminal_size().columns - 1, 100)
    size = f"{len(letters_of(puzzle.quote))} letters, {count_squares(puzzle.quote)} squares"
    facts = (f"— {puzzle.credit}", puzzle.origin.place, size)
    unseen = [*compress(puzzle.answers, made.appraisal.unseen if made.appraisal else ())]
    answers = [answer + " (unscreened)" * (answer in unseen) for answer in puzzle.answers]
    fill = ", ".join(answers).upper() if made.appraisal else f"✗ {made.reason}"
    parts = (puzzle.quote, " · ".join(filter(None, facts)), fill)
    indents = (f"{rank:>2}. ", "    ", "    ")
    return "".join(
        textwrap.fill(
            part,
            max(width, 30),
            initial_indent=indent,
            subsequent_indent="    ",
            break_on_hyphens=False,
        )
        + "\n"
        for part, indent in zip(parts, indents, strict=True)
    )
