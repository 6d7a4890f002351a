"""Weigh the traits of the second look, on the books that close_calls.txt lists."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np

from acrostic_tui._books.grader import MIDDLING
from acrostic_tui._books.merit import Judge
from acrostic_tui._books.pages import Pages, Run
from acrostic_tui._books.second_look import WEIGHTS_PATH, correction
from acrostic_tui._readers.book import Book
from acrostic_tui._readers.books import read_book
from acrostic_tui._system.writing import write_atomically
from tools.grader.examples import Label, key_of, read_labels, spans_of

CALLS_PATH = Path(__file__).with_name("close_calls.txt")
_SHRINKAGE = 600  # in examples: how much it takes to move a weight from nothing
_FOLDS = 10


class Call(NamedTuple):
    grade: int
    first_look: float
    traits: dict[str, float]


@click.command(help=__doc__)
@click.argument("books", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--trial", is_flag=True, help="Write nothing; say how it does on books held out.")
def main(books: tuple[Path, ...], trial: bool) -> None:
    labels = read_labels(CALLS_PATH)
    with click.progressbar(sorted(books), label="Reading") as files:
        found = [calls for file in files if (calls := [*calls_in(read_book(file), labels)])]
    click.echo(f"Found {sum(map(len, found)):,} of {len(labels):,} quotes.")
    if len(found) < 2:
        raise click.UsageError("These are not the books that were graded.")
    if trial:
        click.echo("\n".join(_report(found)))
    else:
        weights = weights_for([call for calls in found for call in calls])
        write_atomically(WEIGHTS_PATH, f"{json.dumps(weights, indent=0)}\n".encode())


def calls_in(book: Book, labels: dict[str, Label]) -> Iterator[Call]:
    judge = Judge(pages := Pages(book))
    for number in range(len(book.paragraphs)):
        for start, end, uncut in spans_of(pages.sentences(number)):
            if label := labels.get(key_of(uncut)):
                yield Call(
                    label.grade, *judge.first_look(Run(number, start, end), label.printed(uncut))
                )


def weights_for(calls: Sequence[Call]) -> dict[str, float]:
    """A ridge regression on the first look's errors, so that a rare fault keeps its weight."""
    names = sorted({name for call in calls for name in call.traits} - {"always"})
    amounts = np.array([[call.traits.get(name, 0) for name in names] for call in calls], float)
    errors = np.array([call.grade - MIDDLING - call.first_look for call in calls])
    # A trait that is hardly ever seen must not be magnified.
    means, spreads = amounts.mean(axis=0), amounts.std(axis=0).clip(min=0.1)
    scaled = (amounts - means) / spreads
    normal = scaled.T @ scaled + _SHRINKAGE * np.eye(len(names))
    weights = (np.linalg.solve(normal, scaled.T @ errors) / spreads).round(4)
    # On the whole it adds nothing, so that the rules' and the grader's verdicts stay comparable.
    always = round(-float(weights @ means), 4)
    return {"always": always, **dict(zip(names, weights.tolist(), strict=True))}


def _report(found: list[list[Call]]) -> Iterator[str]:
    first, second = [], []
    for fold in range(_FOLDS):
        shown = [c for place, calls in enumerate(found) if place % _FOLDS != fold for c in calls]
        weights = weights_for(shown)
        for calls in found[fold::_FOLDS]:
            first.append([(c.first_look, c.grade) for c in calls])
            second.append([(c.first_look + correction(c.traits, weights), c.grade) for c in calls])
    for name, books in (("First look", first), ("Second look", second)):
        ranked = [[grade > MIDDLING for _, grade in sorted(book, reverse=True)] for book in books]
        best, ten = (np.mean([np.mean(book[:count]) for book in ranked]) for count in (1, 10))
        agreement = np.corrcoef(np.concatenate(books).T)[0, 1]
        yield f"{name}: correlation {agreement:.2f}; fit, of the best {best:.0%}, of ten {ten:.0%}."
    merits, grades = np.concatenate(second).T
    for least in np.arange(0.5, 1.25, 0.1):
        if (fit := grades[merits >= least] > MIDDLING).size:
            yield f"From a merit of {least:.1f}: {fit.mean():.0%} fit, of {fit.size}."


if __name__ == "__main__":
    main()
