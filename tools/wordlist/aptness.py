"""Fits the rules that say which words name a passage's subject, and which entries are apt."""

import json
import random
from collections.abc import Iterator
from pathlib import Path

import click
import numpy as np

from acrostic_tui._subject.aptness import RULES_PATH, entries_at, topic_of
from acrostic_tui._subject.closeness import MARKED, read
from acrostic_tui._subject.keywords import Reading, chances_from, shares_of_words, word_traits
from acrostic_tui._subject.model import installed_model
from acrostic_tui._subject.vectors import Floats, load_table
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.writing import write_atomically
from solver import letters_of
from tools.wordlist.labelled import FOLDER, files_in, read_lines

_CAUTION = 5.0  # the pull of each weight towards 0
_STEPS, _FOLDS = 10, 5

Examples = list[tuple[Floats, np.ndarray]]  # for each passage, rows of traits and their labels


@click.command(help=__doc__)
def main() -> None:
    if (model := installed_model()) is None:
        raise click.UsageError("The sentence model is missing: run `acrostic model`.")
    rules = {}
    for name, reader in (("table", None), ("model", model)):
        words = fitted([*_word_examples(reader)])
        examples = [*_entry_examples(reader, words)]
        rules[name] = {"words": words, "entries": fitted(examples)}
        click.echo(f"Read by the {name}: {_trial(examples)}")
    text = json.dumps(rules, indent=1, default=lambda weights: weights.round(3).tolist())
    write_atomically(RULES_PATH, f"{text}\n".encode())


def fitted(examples: Examples) -> np.ndarray:
    """Return the weights of a logistic rule, by Newton's method."""
    traits, labels = (np.concatenate(part).astype(float) for part in zip(*examples, strict=True))
    traits = np.column_stack([traits, np.ones(len(traits))])
    weights, pull = np.zeros(traits.shape[1]), np.diag(_CAUTION * traits.var(axis=0))
    for _ in range(_STEPS):
        chances = 1 / (1 + np.exp(-traits @ weights))
        curve = (traits.T * (chances * (1 - chances))) @ traits + pull
        weights -= np.linalg.solve(curve, traits.T @ (chances - labels) + pull @ weights)
    return weights


def labelled(name: str) -> Iterator[tuple[str, str, list[list[str]]]]:
    """Yield each passage that a file labels, its title, and the lists that follow its opening."""
    passages = [line for file in files_in("passages") for line in read_lines(file)]
    for line in read_lines(FOLDER / name):
        opening, *lists = line.split(" |")
        found = [passage for passage in passages if passage.startswith(opening)]
        if len(found) != 1:
            raise InputError(f'{name}: {len(found)} passages begin "{opening}".')
        passage, title = found[0].split(" | ")
        yield passage, title, [[*filter(None, map(letters_of, each.split(",")))] for each in lists]


def _word_examples(model: Path | None) -> Iterator[tuple[Floats, np.ndarray]]:
    for passage, title, [keywords] in labelled("keywords.txt"):
        reading = read(passage, title, model)
        labels = np.array([letters_of(word) in keywords for word in reading.words])
        for each in (reading, _turned(reading)):
            yield word_traits(load_table(), each), labels


def _turned(reading: Reading) -> Reading:
    """The samples tend to open with their subject. Passages cut from books do so less."""
    words = reading.passage.split()
    start = random.Random(reading.passage).randrange(len(words))
    return reading._replace(passage=" ".join(words[start:] + words[:start]))


def _entry_examples(model: Path | None, weights: Floats) -> Iterator[tuple[Floats, np.ndarray]]:
    table = load_table()
    for passage, title, [apt, others] in labelled("apt.txt"):
        reading = read(passage, title, model)
        topic = topic_of(table, reading, shares_of_words(table, reading, weights))
        rows = table.rows_of(np.array(apt + others, np.bytes_))
        labels = np.arange(len(rows)) < len(apt)
        yield topic.traits(entries_at(table, rows[rows >= 0])), labels[rows >= 0]


def _trial(examples: Examples) -> str:
    """Say how the mark does on passages that the rule for entries was not fitted on."""
    marks, labels = [], []
    for fold in range(_FOLDS):
        weights = fitted([each for at, each in enumerate(examples) if at % _FOLDS != fold])
        for traits, theirs in examples[fold::_FOLDS]:
            marks.extend(chances_from(traits, weights) >= MARKED)
            labels.extend(theirs)
    right = np.logical_and(marks, labels).sum()
    return f"{right} of {sum(marks)} marks are right; {sum(labels)} of {len(labels)} pairs are apt."


if __name__ == "__main__":
    main()
