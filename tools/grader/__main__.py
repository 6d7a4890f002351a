"""Train the networks that grade passages, on the books that books.txt and close_calls.txt list."""

import io
from collections import Counter
from copy import deepcopy
from pathlib import Path

import click
import numpy as np
import torch

from acrostic_tui._books.grader import WEIGHTS_PATH, Glossary, Grader, Networks, Weights
from acrostic_tui._readers.books import read_book
from acrostic_tui._subject.vectors import load_table
from acrostic_tui._system.writing import write_atomically
from tools.grader.examples import CALLS_PATH, GRADES_PATH, Example, examples_in, read_labels
from tools.grader.lessons import Lessons
from tools.grader.network import Course, Network
from tools.grader.trial import report

_NETWORKS, _WIDTH, _GLANCE_WIDTH = 3, 48, 24
# The close calls come last and by themselves, since theirs is the taste that is wanted.
_GROUNDING, _FINISHING, _GLANCING = Course(8, 3e-3), Course(4, 1e-3), Course(5, 5e-3)
_FOLDS = 5
_CHECKED = 100  # quotes


@click.command(help=__doc__)
@click.argument("books", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--trial", is_flag=True, help="Write nothing; say how it does on books held out.")
def main(books: tuple[Path, ...], trial: bool) -> None:
    grades, calls = read_labels(GRADES_PATH), read_labels(CALLS_PATH)
    labels, graded, close = grades | calls, list[list[Example]](), list[list[Example]]()
    with click.progressbar(sorted(books), label="Reading") as files:
        for book in map(read_book, files):
            if examples := examples_in(book, labels):
                # One book may quote another, so it goes by most of its examples.
                count = sum(example.key in calls for example in examples)
                (close if 2 * count > len(examples) else graded).append(examples)
    click.echo(f"Found {sum(map(len, graded + close)):,} of {len(labels):,} quotes.")
    if not graded or len(close) < _FOLDS:
        raise click.UsageError("These are not the books that were graded.")
    lessons = Lessons(graded, close)
    networks = grounded(lessons)
    if trial:
        which = np.flatnonzero(lessons.is_close)
        examples = [lessons.examples[place] for place in which]
        click.echo("\n".join(report(examples, lessons.books[which], held_out(networks, lessons))))
    else:
        save(weights_of(finished(networks, lessons, lessons.is_close), lessons))


def grounded(lessons: Lessons) -> list[Network]:
    which = np.flatnonzero(~lessons.is_close)
    with click.progressbar(range(_NETWORKS), label="Training") as seeds:
        return [Network(lessons, _WIDTH, seed).learn(lessons, which, _GROUNDING) for seed in seeds]


def finished(networks: list[Network], lessons: Lessons, is_shown: np.ndarray) -> list[Network]:
    return [deepcopy(net).learn(lessons, np.flatnonzero(is_shown), _FINISHING) for net in networks]


def held_out(networks: list[Network], lessons: Lessons) -> np.ndarray:
    """The merit of each close call, by networks that were shown nothing of its book."""
    merits = np.zeros(len(lessons.books))
    for fold in range(_FOLDS):
        is_hidden = lessons.is_close & (lessons.books % _FOLDS == fold)
        others = finished(networks, lessons, lessons.is_close & ~is_hidden)
        merits[is_hidden] = _verdicts(others, lessons, np.flatnonzero(is_hidden))[:, 0].numpy()
    return merits[lessons.is_close]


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
