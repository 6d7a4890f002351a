"""Train the networks that grade passages, on the books that books.txt lists."""

import io
from collections import Counter
from pathlib import Path

import click
import numpy as np

from acrostic_tui._books.grader import MIDDLING, NETWORKS_PATH, Grader, Networks
from acrostic_tui._subject.vectors import load_table
from acrostic_tui._system.writing import write_atomically
from tools.grader.examples import Shelved, examples_in, read_labels
from tools.grader.network import grades, trained

_NETWORKS, _COMMON = 3, 500
_TRIAL_STEP = 5  # one book in so many is held out of a trial


@click.command(help=__doc__)
@click.argument("books", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--trial", is_flag=True, help="Write nothing; say how it does on books held out.")
def main(books: tuple[Path, ...], trial: bool) -> None:
    labels = read_labels()
    with click.progressbar(sorted(books), label="Reading") as files:
        shelf = [book for file in files if (book := examples_in(file, labels)).examples]
    click.echo(f"Found {sum(len(book.examples) for book in shelf):,} of {len(labels):,} quotes.")
    if not shelf:
        raise click.UsageError("These are not the books that were graded.")
    if not trial:
        networks = vars(_train(shelf))
        small = {name: a if name == "common" else a.astype("f2") for name, a in networks.items()}
        np.savez(file := io.BytesIO(), **small)
        write_atomically(NETWORKS_PATH, file.getvalue())
        return
    networks = _train([book for place, book in enumerate(shelf) if place % _TRIAL_STEP])
    agreement, fit = np.mean([_judge(book, networks) for book in shelf[::_TRIAL_STEP]], axis=0)
    click.echo(f"Correlation within a book {agreement:.2f}; fit, of its best ten, {fit:.0%}.")


def _train(shelf: list[Shelved]) -> Networks:
    examples = [example for book in shelf for example in book.examples]
    # By the books that have a token, so that no book's own names are learned.
    spread = Counter(t for book in shelf for t in {t for e in book.examples for t in e.tokens})
    uses = Counter(token for example in examples for token in example.tokens)
    common = sorted(uses, key=lambda token: (-uses[token] * spread[token], token))[:_COMMON]
    with click.progressbar(range(_NETWORKS), label="Training") as seeds:
        members = [trained(examples, common, seed) for seed in seeds]
    arrays = [member.arrays() for member in members]
    weights = {k: np.stack([a[k] for a in arrays]) for k in arrays[0]}
    networks = Networks(np.array(common), load_table().axes, **weights)
    some, their_uses = shelf[0]
    np.testing.assert_allclose(
        Grader(their_uses, networks).grade([example.quote for example in some]),
        np.mean([grades(member, some, common) for member in members], axis=0),
        atol=0.01,
        err_msg="The product does not run the networks as they were trained.",
    )
    return networks


def _judge(book: Shelved, networks: Networks) -> tuple[float, float]:
    expected = Grader(book.uses, networks).grade([example.quote for example in book.examples])
    given = np.array([example.label.grade for example in book.examples])
    return np.corrcoef(expected, given)[0, 1], np.mean(given[np.argsort(expected)[-10:]] > MIDDLING)


if __name__ == "__main__":
    main()
