"""Finds the entries that the solver would reach for in quote after quote, and handicaps them.

Each sample passage is filled in the average: every entry gets its chance of being an answer, at
the letter prices that use up the passage. Entries are then charged for their use over all the
passages, and the two steps are repeated until they agree.
"""

import io
import random
from collections import Counter
from typing import NamedTuple

import click
import numpy as np

from acrostic_tui._lists.load import load_word_list
from acrostic_tui._subject.closeness import USUAL_STRENGTH, find_subject, table_worths
from acrostic_tui._subject.model import installed_model
from acrostic_tui._subject.vectors import HABITS_PATH, load_table
from acrostic_tui._system.writing import write_atomically
from solver import GOOD_SCORE, LENGTH_LEEWAY, Lexicon, count_letters, letters_of
from tools.wordlist.labelled import files_in, read_lines

_MEAN_LENGTH = 7.5  # of an answer, in the credits that are made up for the passages
_TEMPERATURE = 4.5  # points: the solver's own unevenness, and the points given at random
_FAIR_USE = 0.002  # the share of puzzles that an entry can be in for little
_POINTS = 22.0  # of handicap, for each time that its use grows by a factor of e past that
_ROUNDS, _DAMPING = 10, 0.2  # in longer steps, the handicaps would swing
# The solver is greedier than the average fill, so it needs more. With much more than this, it would
# only move on to the next handiest entries.
_GAIN = 1.4
_BY_MODEL = 4  # one passage in so many is also read by the sentence model
_FAINT = 1e-6  # a smaller chance is left out of the prices


class _Sample(NamedTuple):
    merits: np.ndarray
    needs: np.ndarray  # slots for each initial
    pool: np.ndarray
    prices: np.ndarray  # refined in place


@click.command(help=__doc__)
def main() -> None:
    if (model := installed_model()) is None:
        raise click.UsageError("The sentence model is missing: run `acrostic model`.")
    lexicon = load_word_list("builtin").lexicon
    in_range = abs(lexicon.lengths - _MEAN_LENGTH) <= LENGTH_LEEWAY + 0.5
    rows = np.flatnonzero((lexicon.scores >= GOOD_SCORE) & in_range)
    lines = [line for file in files_in("passages") for line in read_lines(file)]
    readings = [(line, None) for line in lines] + [(line, model) for line in lines[::_BY_MODEL]]
    with click.progressbar(readings, label="Reading") as progress:
        samples = [_sample(line, by, lexicon, rows) for line, by in progress]
    table = load_table()
    habits = np.zeros(len(table.letters), np.uint8)
    habits[table.rows_of(lexicon.letters[rows])] = np.rint(handicaps(lexicon, rows, samples))
    np.save(file := io.BytesIO(), habits)
    write_atomically(HABITS_PATH, file.getvalue())


def handicaps(lexicon: Lexicon, rows: np.ndarray, samples: list[_Sample]) -> np.ndarray:
    texts = [letters.decode() for letters in lexicon.letters[rows]]
    counts = np.array([_counts(Counter(text)) for text in texts])
    initials = np.array([ord(text[0]) - ord("A") for text in texts])
    table, points = load_table(), np.zeros(len(rows), np.float32)
    worths = table_worths(table)[table.rows_of(lexicon.letters[rows])]
    with click.progressbar(range(_ROUNDS), label="Balancing") as rounds:
        for _ in rounds:
            appeal = (worths - points).astype(np.float32)
            use = sum(_chances(sample, appeal, counts, initials) for sample in samples)
            points += _DAMPING * (_POINTS * np.log1p(use / len(samples) / _FAIR_USE) - points)
    return _GAIN * points


def _sample(line: str, model: object, lexicon: Lexicon, rows: np.ndarray) -> _Sample:
    quote, title = line.split(" | ")
    subject = find_subject(lexicon, f"{quote} {title}", quote, USUAL_STRENGTH, model)
    chance, pool = random.Random(f"{line} {bool(model)}"), count_letters(quote)
    credit, slots = Counter(), round(pool.total() / _MEAN_LENGTH)
    while credit.total() < slots:  # names from the list stand in for authors
        name = lexicon[chance.choice(rows)].text
        for letter in letters_of(name) if name.istitle() else "":
            if credit[letter] < pool[letter] and credit.total() < slots:
                credit[letter] += 1
    merits = subject.merits[rows].astype(np.float16)
    return _Sample(merits, _counts(credit), _counts(pool), np.zeros(26, np.float32))


def _chances(
    sample: _Sample, appeal: np.ndarray, counts: np.ndarray, initials: np.ndarray
) -> np.ndarray:
    """How often each entry is an answer, after a few Newton steps on the sample's prices."""
    nats = (appeal + sample.merits) / np.float32(_TEMPERATURE)
    is_new = not sample.prices.any()
    for _ in range(4 if is_new else 1):
        chances = _shares(nats - counts @ sample.prices, initials) * sample.needs[initials]
        likely = np.flatnonzero(chances > (_FAINT if is_new else 10 * _FAINT))
        some, their_initials = counts[likely], initials[likely]
        for _ in range(3):
            shares = _shares(nats[likely] - some @ sample.prices, their_initials)
            starts = np.unique(their_initials, return_index=True)[1]
            means = np.add.reduceat(some * shares[:, None], starts)
            needs = sample.needs[their_initials[starts]]
            spread = (some.T * (shares * sample.needs[their_initials])) @ some
            spread -= (means.T * needs) @ means
            step = np.linalg.solve(spread + np.eye(26) / 2, needs @ means - sample.pool)
            sample.prices[:] += step.clip(-0.7, 0.7)
    return _shares(nats - counts @ sample.prices, initials) * sample.needs[initials]


def _shares(nats: np.ndarray, initials: np.ndarray) -> np.ndarray:
    weights = np.exp((nats - nats.max()).clip(min=-60))
    return (weights / np.bincount(initials, weights)[initials]).astype(np.float32)


def _counts(letters: Counter[str]) -> np.ndarray:
    return np.array([letters[chr(ord("A") + place)] for place in range(26)], np.float32)


if __name__ == "__main__":
    main()
