"""Builds the table of topics from labels/topics, for the rows of the table of vectors."""

import io
from collections import Counter
from dataclasses import replace

import click
import numpy as np

from acrostic_tui._dictionary.roots import roots_of
from acrostic_tui._subject.topics import MOST_TOPICS, TOPICS_PATH, Topics
from acrostic_tui._subject.vectors import STEPS, Table, load_table, unit
from acrostic_tui._system.writing import write_atomically
from solver import letters_of
from tools.wordlist.labelled import files_in, read_lines

_FEWEST = 3  # entries of a topic
_ENDINGS = (("S", ""), ("ES", ""), ("IES", "Y"), ("MEN", "MAN"), ("VES", "F"))


@click.command(help=__doc__)
def main() -> None:
    np.savez_compressed(file := io.BytesIO(), **vars(build_topics(load_table())))
    write_atomically(TOPICS_PATH, file.getvalue())


def build_topics(table: Table) -> Topics:
    lines = (line.split(" | ") for file in files_in("topics") for line in read_lines(file))
    labels = {letters_of(entry): [*map(letters_of, named.split(","))] for entry, named in lines}
    sizes = Counter(name for named in labels.values() for name in named)
    names = ["", *sorted(name for name, size in sizes.items() if size >= _FEWEST)]
    numbers = {name: number for number, name in enumerate(names)}
    of_row = np.zeros((len(table.letters), 1 + MOST_TOPICS), np.uint16)
    is_borrowed = np.zeros(len(table.letters), np.bool_)
    for row, letters in enumerate(table.letters.astype(str)):
        own = [letters, *([] if table.is_name[row] else _singulars(letters))]
        roots = [] if table.is_name[row] or table.is_phrase[row] else [*roots_of(letters.lower())]
        # An entry with no topics of its own has those of its singular, or of its root.
        forms = [*own, *(root.upper() for root in roots if len(roots) == 1)]
        source = next((form for form in forms if form in labels), letters)
        known = [numbers[name] for name in labels.get(source, ()) if name in numbers]
        of_row[row, 0] = next((numbers[form] for form in forms if form in numbers), 0)
        of_row[row, 1 : 1 + len(known)], is_borrowed[row] = known, source not in own
    rows = table.rows_of(np.array(names, np.bytes_))
    labelled = np.flatnonzero(np.isin(table.letters, np.array([*labels], np.bytes_)))
    sums = np.zeros((len(names), table.vectors.shape[1]), np.float32)
    for place, column in enumerate(of_row[labelled, 1:].T, 1):
        np.add.at(sums, column, table.vectors[labelled] / place)
    meanings = 2 * unit(sums) + table.vectors[rows] * (rows >= 0)[:, None] / STEPS
    topics = Topics(
        names=np.array(names, np.bytes_),
        of_row=of_row,
        is_borrowed=is_borrowed,
        broader=of_row[rows, 1:] * (rows >= 0)[:, None],
        vectors=table.stretched(meanings).astype(np.int8),
        sizes=np.array([sizes[name] for name in names], np.uint16),
        usual=np.zeros(len(names), np.float32),
    )
    return replace(topics, usual=_usual(topics, table))


def _singulars(letters: str) -> list[str]:
    endings = () if letters.endswith("SS") else _ENDINGS
    return [letters.removesuffix(old) + new for old, new in endings if letters.endswith(old)]


def _usual(topics: Topics, table: Table) -> np.ndarray:
    """The share of the sample passages in which some word has each topic."""
    passages = [line for file in files_in("passages") for line in read_lines(file)]
    counts = np.zeros(len(topics.names))
    for passage in passages:
        counts[np.unique(topics.of_row[[*table.words_in(passage).values()]])] += 1
    return ((counts + 1) / len(passages)).round(5).astype(np.float32)


if __name__ == "__main__":
    main()
