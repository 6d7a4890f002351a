"""Fits the rules that say what a passage is about, and which entries are apt to it."""

import io
import random
from bisect import bisect_left
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np

from acrostic_tui._subject.aptness import entries_at, entry_traits
from acrostic_tui._subject.closeness import MARKED, read
from acrostic_tui._subject.gist import gist_of, topic_traits
from acrostic_tui._subject.keywords import Reading, word_traits
from acrostic_tui._subject.model import installed_model
from acrostic_tui._subject.rules import RULES_PATH, Rule, Rules
from acrostic_tui._subject.topics import load_topics
from acrostic_tui._subject.vectors import Floats, load_table
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.writing import write_atomically
from solver import letters_of
from tools.wordlist.fitting import Examples, fitted
from tools.wordlist.labelled import FOLDER, files_in, read_lines

_HELD_OUT = 5  # one passage in so many, for the trial


class Labelled(NamedTuple):
    passage: str
    title: str
    first: list[str]  # the letters of its keywords, or of its apt entries
    second: list[str]  # of its topics, or of the entries that are not apt


@click.command(help=__doc__)
def main() -> None:
    if (model := installed_model()) is None:
        raise click.UsageError("The sentence model is missing: run `acrostic model`.")
    arrays = {}
    for name, reader in (("table", None), ("model", model)):
        words, topics = gist_rules([*labelled("keywords.txt")], reader)
        examples = [entry_examples(each, reader, words, topics) for each in labelled("apt.txt")]
        click.echo(f"Read by the {name}: {_trial(examples)}")
        for kind, rule in Rules(words, topics, fitted(examples))._asdict().items():
            arrays |= {f"{name}.{kind}.{part}": a for part, a in rule._asdict().items()}
    np.savez_compressed(file := io.BytesIO(), **arrays)
    write_atomically(RULES_PATH, file.getvalue())


def labelled(name: str) -> Iterator[Labelled]:
    """A line has the opening of a sample passage, and two lists."""
    passages = sorted(line for file in files_in("passages") for line in read_lines(file))
    for line in read_lines(FOLDER / name):
        opening, *lists = line.split(" |")
        place = bisect_left(passages, opening)
        found = [each for each in passages[place : place + 2] if each.startswith(opening)]
        if len(found) != 1:
            raise InputError(f'{name}: {len(found)} passages begin "{opening}".')
        passage, title = found[0].split(" | ")
        first, second = ([*filter(None, map(letters_of, each.split(",")))] for each in lists)
        yield Labelled(passage, title, first, second)


def gist_rules(samples: list[Labelled], model: Path | None) -> tuple[Rule, Rule]:
    """Return the rules for words and for topics."""
    table, names = load_table(), load_topics().names.astype(str)
    readings = [(read(each.passage, each.title, model), each) for each in samples]
    readings += [(_turned(reading), each) for reading, each in readings]
    of_words = [
        (word_traits(table, reading), np.isin([*map(letters_of, reading.words)], each.first))
        for reading, each in readings
    ]
    words, of_topics = fitted(of_words), Examples()
    for (reading, each), (traits, _) in zip(readings, of_words, strict=True):
        numbers, rows = topic_traits(table, reading, words.chances(traits))
        of_topics.append((rows, np.isin(names[numbers], each.second)))
    return words, fitted(of_topics)


def entry_examples(
    each: Labelled, model: Path | None, words: Rule, topics: Rule
) -> tuple[Floats, np.ndarray]:
    table = load_table()
    gist = gist_of(table, read(each.passage, each.title, model), words, topics)
    rows = table.rows_of(np.array(each.first + each.second, np.bytes_))
    labels = np.arange(len(rows)) < len(each.first)
    return entry_traits(table, gist, entries_at(table, rows[rows >= 0])), labels[rows >= 0]


def _turned(reading: Reading) -> Reading:
    """The samples tend to open with their subject. Passages cut from books do so less."""
    words = reading.passage.split()
    start = random.Random(reading.passage).randrange(len(words))
    return reading._replace(passage=" ".join(words[start:] + words[:start]))


def _trial(examples: Examples) -> str:
    """Say how the mark does on passages that the rule for entries was not fitted on."""
    rule = fitted([each for place, each in enumerate(examples) if place % _HELD_OUT])
    traits, labels = map(np.concatenate, zip(*examples[::_HELD_OUT], strict=True))
    marks = rule.chances(traits) >= MARKED
    right = (marks & labels).sum()
    return (
        f"{right} of {marks.sum()} marks are right; {labels.sum()} of {len(labels)} pairs are apt."
    )


if __name__ == "__main__":
    main()
