"""Train the networks that grade passages, on the books that books.txt lists."""

import io
from collections import Counter
from pathlib import Path

import click
import numpy as np
import torch

from acrostic_tui._books.grader import WEIGHTS_PATH, Glossary, Grader, Networks, Weights
from acrostic_tui._readers.books import read_book
from acrostic_tui._subject.vectors import load_table
from acrostic_tui._system.writing import write_atomically
from tools.grader.examples import CALLS_PATH, GRADES_PATH, examples_in, read_labels
from tools.grader.lessons import Lessons
from tools.grader.network import Course, Network
from tools.grader.trial import report

_NETWORKS, _WIDTH, _GLANCE_WIDTH = 3, 64, 32
_LEARNING, _GLANCING = Course(5, 3e-3), Course(4, 5e-3)
_HELD_OUT = 5  # one book in so many, for the trial
_CHECKED = 100  # quotes


@click.command(help=__doc__)
@click.argument("books", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--trial", is_flag=True, help="Write nothing; say how it does on books held out.")
def main(books: tuple[Path, ...], trial: bool) -> None:
    calls = read_labels(CALLS_PATH)
    labels = read_labels(GRADES_PATH) | calls
    with click.progressbar(sorted(books), label="Reading") as files:
        shelf = [found for file in files if (found := examples_in(read_book(file), labels))]
    click.echo(f"Found {sum(map(len, shelf)):,} of {len(labels):,} quotes.")
    if len(shelf) < _HELD_OUT:
        raise click.UsageError("These are not the books that were graded.")
    lessons = Lessons(shelf, calls)
    is_hidden = trial & (lessons.books % _HELD_OUT == 0)
    networks = trained(lessons, np.flatnonzero(~is_hidden))
    if trial:
        which = np.flatnonzero(is_hidden & lessons.is_close)
        examples = [lessons.examples[place] for place in which]
        merits = _verdicts(networks, lessons, which)[:, 0].numpy()
        click.echo("\n".join(report(examples, lessons.books[which], merits)))
    else:
        save(weights_of(networks, lessons))


def trained(lessons: Lessons, which: np.ndarray) -> list[Network]:
    with click.progressbar(range(_NETWORKS), label="Training") as seeds:
        return [Network(lessons, _WIDTH, seed).learn(lessons, which, _LEARNING) for seed in seeds]


def weights_of(networks: list[Network], lessons: Lessons) -> Weights:
    every = np.arange(len(lessons.books))
    verdicts = _verdicts(networks, lessons, every)
    glance = Network(lessons, _GLANCE_WIDTH, _NETWORKS, is_glance=True)
    glance.learn(lessons, every, _GLANCING, verdicts)
    weights = Weights(
        lessons.common, lessons.names, _stacked([glance], lessons), _stacked(networks, lessons)
    )
    grader = Grader(Glossary(Counter()), weights)
    np.testing.assert_allclose(
        [each.rules + grader.grade(each.reading) for each in lessons.examples[:_CHECKED]],
        verdicts[:_CHECKED, 0],
        atol=0.01,
        err_msg="The product does not run the networks as they were trained.",
    )
    return weights


def save(weights: Weights) -> None:
    arrays = {
        f"{kind}.{name}": array.astype(np.float16)
        for kind, networks in (("glance", weights.glance), ("close", weights.close))
        for name, array in vars(networks).items()
    }
    arrays |= {"common": np.array(weights.common), "wholes": np.array(weights.wholes)}
    np.savez_compressed(file := io.BytesIO(), allow_pickle=False, axes=load_table().axes, **arrays)
    write_atomically(WEIGHTS_PATH, file.getvalue())


def _verdicts(networks: list[Network], lessons: Lessons, which: np.ndarray) -> torch.Tensor:
    return torch.stack([network.judge(lessons, which) for network in networks]).mean(0)


def _stacked(networks: list[Network], lessons: Lessons) -> Networks:
    arrays = [network.arrays(lessons) for network in networks]
    return Networks(**{name: np.stack([each[name] for each in arrays]) for name in arrays[0]})


if __name__ == "__main__":
    main()
