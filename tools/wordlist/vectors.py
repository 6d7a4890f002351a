"""The table of vectors, from the sentence model's reading of each entry, meaning and clue."""

import io
import itertools
import re
import zipfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click
import numpy as np

from acrostic_tui._dictionary.parts import parts_of
from acrostic_tui._subject.encoder import WIDTH, Encoder
from acrostic_tui._subject.vectors import STEPS, Table, unit
from solver import letters_of
from tools.wordlist.clued import with_clues
from tools.wordlist.entries import Item
from tools.wordlist.labelled import FOLDER, files_in, read_lines
from tools.wordlist.scoring import FAMILIAR
from tools.wordlist.sources import Sources

_AXES = 128  # as good as all 384; half as many are a little worse
_PIECE_COST = 10  # less how much a word is said, as in `_dictionary/roots.py`
_EMPTY_USE, _TELLING_USE = 6.0, 3.0  # on the scale of `Speech.zipf`: "time", and "harbor"
# Fitted, so that a passage's words add up to what the model makes of the whole.
_TOPICAL = {"n": 1.65, "s": 1.65, "r": 0.5}  # by part of speech
_NAME, _PHRASE, _SOLID, _LIVELY_PHRASE = 1.5, 0.35, 1.3, 1.4
_CAUTION, _UNCHANGED = 12.0, 0.8  # the pull of `as_sentence` towards this multiple of no change
_EVENING = 0.75  # at 1, `stretch` would make all axes count alike
_CROWD, _CROWD_SCORE, _CROWD_STEP = 10, 55, 5  # neighbours, among one in so many solid entries


class Readings:
    """The model's vectors of texts, kept in a file since all of them take a quarter of an hour."""

    def __init__(self, model: Path, store: Path) -> None:
        self._encoder, self._store = Encoder(model), store
        self._known: dict[str, np.ndarray] = {}
        if store.exists():
            with np.load(store) as arrays:
                texts = arrays["texts"].tobytes().decode().split("\n")
                self._known = dict(zip(texts, arrays["vectors"], strict=True))

    def of(self, texts: Sequence[str]) -> np.ndarray:
        if new := sorted({*texts} - self._known.keys()):
            with click.progressbar(range(0, len(new), 5000), label="Reading") as starts:
                for batch in (new[start : start + 5000] for start in starts):
                    vectors = self._encoder.encode(batch).astype(np.float16)
                    self._known.update(zip(batch, vectors, strict=True))
            self._store.parent.mkdir(parents=True, exist_ok=True)
            known = np.frombuffer("\n".join(self._known).encode(), np.uint8)
            np.savez(self._store, texts=known, vectors=np.array([*self._known.values()]))
        return np.array([self._known[text] for text in texts], np.float32).reshape(-1, WIDTH)


def build_table(items: Sequence[Item], sources: Sources, readings: Readings) -> Table:
    rootless = {word for line in read_lines(FOLDER / "function-words.txt") for word in line.split()}
    listed = {letters_of(item.text): item for item in items}
    rows = [
        item for _, item in sorted(({letters_of(w): Item(w, 0) for w in rootless} | listed).items())
    ]
    vectors = readings.of([item.text for item in rows])
    # Alone, an entry is judged too much by its spelling; with its meaning, too much by that.
    defined = np.array([item.score >= FAMILIAR for item in rows])
    vectors[defined] += readings.of([f"{i.text}: {i.meaning}" for i in rows if i.score >= FAMILIAR])
    vectors = unit(vectors)
    vectors -= vectors[defined].mean(axis=0)
    axes = np.linalg.eigh(np.cov(vectors[defined].T))[1][:, ::-1][:, :_AXES]
    axes *= np.sign(axes.sum(axis=0))  # which way an axis points is otherwise up to the library
    uses = np.array([sources.speech.zipf(item.text) for item in rows])
    is_phrase = np.array([" " in item.text or "-" in item.text for item in rows])
    weights = ((_EMPTY_USE - uses) / (_EMPTY_USE - _TELLING_USE)).clip(0, 1)
    weights *= [not rootless.issuperset(re.split("[ '-]", item.text.lower())) for item in rows]
    weights[is_phrase] *= [item.score >= FAMILIAR for item in itertools.compress(rows, is_phrase)]
    # Almost anything can be spelled with short rare words, so short pieces must be common.
    fair = [
        len(letters_of(i.text)) > 3 or i.text in rootless or use >= 2
        for i, use in zip(rows, uses, strict=True)
    ]
    table = Table(
        letters=np.array([letters_of(item.text) for item in rows], np.bytes_),
        vectors=np.rint(unit(vectors @ axes) * STEPS).astype(np.int8),
        scores=np.array([item.score for item in rows], np.uint8),
        is_phrase=is_phrase,
        is_name=np.array([item.text[0].isupper() for item in rows]),
        weights=weights.round(2).astype(np.float32),
        topicality=np.ceil(50 * np.sqrt(weights) * [*map(_topicality, rows)]).astype(np.uint8),
        costs=((_PIECE_COST - uses.astype(int)) * fair).astype(np.uint8),
        crowding=np.zeros(len(rows), np.uint8),
        stretch=np.ones(_AXES, np.float32),
        axes=axes.round(4).astype(np.float32),
        usual_sentence=np.zeros(WIDTH, np.float32),
        usual_words=np.zeros(_AXES, np.float32),
        as_sentence=np.eye(_AXES, dtype=np.float32),
    )
    table = replace(table, vectors=with_clues(table, rows, sources.wordnet, readings.of))
    return _with_reader(_with_crowding(table), readings)


def _with_crowding(table: Table) -> Table:
    stretch = table.vectors[table.scores >= FAMILIAR].std(axis=0) ** -_EVENING
    table = replace(table, stretch=(stretch / stretch.mean()).round(4).astype(np.float32))
    vectors = table.stretched(table.vectors)
    crowd, crowding = vectors[table.scores >= _CROWD_SCORE][::_CROWD_STEP], []
    for some in np.array_split(vectors, 50):
        nearest = np.sort(np.partition(some @ crowd.T, -_CROWD - 1)[:, -_CROWD - 1 :])
        crowding.extend(nearest[:, :-1].mean(axis=1) / STEPS)  # the very nearest may be itself
    return replace(table, crowding=np.rint(crowding).astype(np.uint8))


def _with_reader(table: Table, readings: Readings) -> Table:
    """Fit the reading of words to the model's reading of the sample passages."""
    passages = [
        line.replace(" | ", " ") for file in files_in("passages") for line in read_lines(file)
    ]
    table = replace(table, usual_sentence=readings.of(passages).mean(axis=0).round(4))
    bags = [table.from_words([*table.words_in(passage).values()]) for passage in passages]
    usual = np.mean(bags, axis=0).round(4)
    said, meant = bags - usual, table.from_sentence(readings.of(passages))
    pull = _CAUTION * table.as_sentence
    as_sentence = np.linalg.solve(said.T @ said + pull, said.T @ meant + _UNCHANGED * pull).round(4)
    return replace(table, usual_words=usual, as_sentence=as_sentence)


def _topicality(item: Item) -> float:
    """A phrase is often there by chance, and its words are counted anyway."""
    if " " in item.text:
        share = _PHRASE * (_LIVELY_PHRASE if item.score >= 65 else 1)
    else:
        share = _TOPICAL.get(parts_of(item.text.lower())[0], 1)
    return share * (_NAME if item.text[0].isupper() else 1) * (_SOLID if item.score >= 60 else 1)


def table_as_bytes(table: Table) -> bytes:
    """As `numpy.savez` would write it, but with no date in it."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, array in vars(table).items():
            with archive.open(zipfile.ZipInfo(f"{name}.npy"), "w") as member:
                np.save(member, array)
    return file.getvalue()
