"""A scored word list, held in arrays so that millions of entries load and filter quickly."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cached_property, lru_cache, partial
from itertools import islice
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from solver._model.letters import ALPHABET, MAX_ENTRY_LETTERS, letters_of

# A row of letter counts is padded to one SIMD register. The first spare column holds the length,
# so whatever is proved about a letter is proved about length too.
ROW = 32
LENGTH = 26

_MAX_SCORE = 1_000_000
_BATCH = 10_000  # small enough that no step holds the GIL for long
_TO_CAPITALS = bytes.maketrans(ALPHABET.lower().encode(), ALPHABET.encode())
_NOT_LETTERS = bytes(b for b in range(128) if not chr(b).isalpha() and b != ord("\n"))


class Entry(NamedTuple):
    """A word or phrase as it is spelled, and its score: 50 is good, 0 is never to be used."""

    text: str
    score: int = 50


@dataclass(frozen=True)
class Columns:
    """One row an entry, in alphabetical order of letters."""

    letters: NDArray[np.bytes_]
    counts: NDArray[np.uint8]
    scores: NDArray[np.int32]
    spaced: NDArray[np.bool_]
    spans: NDArray[np.int32]  # where each spelling starts and ends in `spellings`
    spellings: NDArray[np.uint8]  # UTF-8


class Lexicon(Sequence[Entry]):
    """An immutable word list with one entry for each string of letters, in alphabetical order.

    Of entries with the same letters the highest score is kept, and the first among equals.
    Entries with no letters, or more than 64, are left out.
    """

    def __init__(self, entries: Iterable[tuple[str, int]] = ()) -> None:
        remaining = iter(entries)
        batches = iter(lambda: list(islice(remaining, _BATCH)), [])
        every = _join([_tabulate([]), *map(_tabulate, batches)])
        lengths = every.counts[:, LENGTH]
        rows = np.flatnonzero((lengths > 0) & (lengths <= MAX_ENTRY_LETTERS))
        rows, first = _alphabetical(every, rows)
        # Sorting by score comes second, so that a list already in order sorts in one pass.
        rank = np.cumsum(first) * (_MAX_SCORE + 1) - every.scores[rows]
        self._columns = _take(every, rows[np.argsort(rank, kind="stable")[first]])

    @classmethod
    def layered(cls, lexicons: Iterable["Lexicon"]) -> "Lexicon":
        """All the lexicons as one. A later score wins, but "ice age" is not respelled "iceage"."""
        layers = [lexicon for lexicon in lexicons if lexicon]
        if len(layers) < 2:
            return layers[0] if layers else cls()
        every = _join([layer._columns for layer in reversed(layers)])
        rows, first = _alphabetical(every, np.arange(len(every.scores)))
        merged = _take(every, rows[first])
        spaced = np.flatnonzero(every.spaced[rows])
        targets, newest = np.unique((np.cumsum(first) - 1)[spaced], return_index=True)
        merged.spans[targets] = every.spans[rows[spaced[newest]]]
        merged.spaced[targets] = True
        return cls.from_arrays(vars(merged))

    def __len__(self) -> int:
        return len(self._columns.scores)

    def __getitem__(self, row: int) -> Entry:  # type: ignore[override]
        columns = self._columns
        start, end = columns.spans[row].tolist()
        return Entry(columns.spellings[start:end].tobytes().decode(), columns.scores.item(row))

    def __iter__(self) -> Iterator[Entry]:
        return map(self.__getitem__, range(len(self)))

    def find(self, text: str) -> Entry | None:
        """Return the entry with the same letters as `text`, in the same order."""
        row = self.row_of(text)
        return None if row is None else self[row]

    @property
    def letters(self) -> NDArray[np.bytes_]:
        """Each row's letters, in capitals. This and the next three are read-only arrays."""
        return _read_only(self._columns.letters)

    @property
    def counts(self) -> NDArray[np.uint8]:
        """How many each row has of each letter, with A in column 0."""
        return _read_only(self._columns.counts[:, :LENGTH])

    @cached_property
    def lengths(self) -> NDArray[np.uint8]:
        """How many letters each row has."""
        return _read_only(np.ascontiguousarray(self._columns.counts[:, LENGTH]))

    @property
    def scores(self) -> NDArray[np.int32]:
        """Each row's score."""
        return _read_only(self._columns.scores)

    def row_of(self, text: str) -> int | None:
        """Return the place of the entry with the same letters as `text`."""
        letters, wanted = self._columns.letters, letters_of(text).encode()
        if len(wanted) > letters.itemsize:
            return None
        row = int(letters.searchsorted(np.array(wanted, letters.dtype)))
        return row if row < len(self) and letters[row] == wanted else None

    def _rows_of(self, texts: Iterable[str]) -> NDArray[np.int32]:
        """Return the rows of those `texts` that are entries, ascending."""
        return self._look_up_all(tuple(texts))

    @cached_property
    def _look_up_all(self) -> Callable[[tuple[str, ...]], NDArray[np.int32]]:
        # A problem asks again and again after its rejections, which may be thousands.
        return lru_cache(maxsize=8)(partial(_find_rows, self._columns.letters))

    def __getstate__(self) -> dict[str, Any]:
        return {"_columns": self._columns}

    def _beginning_with(self, initial: str) -> tuple[int, int]:
        letters = self._columns.letters
        bounds = np.array([initial, chr(ord(initial) + 1)], letters.dtype)
        start, end = letters.searchsorted(bounds)
        return int(start), int(end)

    def to_arrays(self) -> dict[str, NDArray[Any]]:
        """Return arrays for a cache. Only `from_arrays` of this same release can read them."""
        return dict(vars(self._columns))

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, NDArray[Any]]) -> Self:
        """Return the lexicon that gave these arrays."""
        lexicon = cls.__new__(cls)
        lexicon._columns = Columns(**{field.name: arrays[field.name] for field in fields(Columns)})
        return lexicon


def count_row(text: str) -> NDArray[np.int32]:
    """Return the letter counts of `text` as a row, wide enough for a quote."""
    codes = np.frombuffer(letters_of(text).encode(), np.uint8) - ord("A")
    row = np.bincount(codes, minlength=ROW).astype(np.int32)
    row[LENGTH] = len(codes)
    return row


def _find_rows(letters: NDArray[np.bytes_], texts: Iterable[str]) -> NDArray[np.int32]:
    keys = {key for text in texts if len(key := letters_of(text)) <= letters.itemsize}
    wanted = np.array(sorted(keys), letters.dtype)
    rows = letters.searchsorted(wanted)
    return _read_only(rows[rows != letters.searchsorted(wanted, side="right")].astype(np.int32))


def _read_only(array: NDArray[Any]) -> NDArray[Any]:
    view = array.view()
    view.flags.writeable = False
    return view


def _tabulate(entries: list[tuple[str, int]]) -> Columns:
    texts = [text for text, _ in entries]
    spellings = "\n".join([*texts, ""]).encode(errors="replace")
    if spellings.isascii() and spellings.count(b"\n") == len(texts):
        keys = spellings.translate(_TO_CAPITALS, _NOT_LETTERS).split(b"\n")[:-1]
        sizes = np.fromiter(map(len, texts), np.int32, len(texts))
    else:
        keys = [letters_of(text).encode() for text in texts]
        sizes = np.array([len(text.encode(errors="replace")) for text in texts], np.int32)
    width = min(max(map(len, keys), default=0), MAX_ENTRY_LETTERS) + 1
    letters = np.array(keys, f"S{width}")
    ends = np.cumsum(sizes + 1) - 1
    blob = np.frombuffer(spellings, np.uint8)
    spaced = np.zeros(len(texts), np.bool_)
    spaced[ends.searchsorted(np.flatnonzero(blob == ord(" ")))] = True
    scores = np.array([score for _, score in entries], np.float64).clip(0, _MAX_SCORE)
    spans = np.column_stack([ends - sizes, ends]).astype(np.int32)
    return Columns(letters, _count(letters), scores.astype(np.int32), spaced, spans, blob)


def _count(letters: NDArray[np.bytes_]) -> NDArray[np.uint8]:
    codes, lengths = _codes(letters), np.strings.str_len(letters)
    cells = np.repeat(np.arange(len(letters)) * ROW - ord("A"), lengths) + codes[codes != 0]
    counts = np.bincount(cells, minlength=len(letters) * ROW).astype(np.uint8).reshape(-1, ROW)
    counts[:, LENGTH] = lengths
    return counts


def _join(parts: list[Columns]) -> Columns:
    starts = np.cumsum([0] + [len(part.spellings) for part in parts[:-1]], dtype=np.int32)
    return Columns(
        _join_letters([part.letters for part in parts]),
        np.concatenate([part.counts for part in parts]),
        np.concatenate([part.scores for part in parts]),
        np.concatenate([part.spaced for part in parts]),
        np.concatenate([part.spans + start for part, start in zip(parts, starts, strict=True)]),
        np.concatenate([part.spellings for part in parts]),
    )


def _join_letters(parts: list[NDArray[np.bytes_]]) -> NDArray[np.bytes_]:
    # Copied as plain bytes, because NumPy holds the GIL while it widens strings.
    width = max(part.itemsize for part in parts)
    codes, start = np.zeros((sum(map(len, parts)), width), np.uint8), 0
    for part in parts:
        codes[start : start + len(part), : part.itemsize] = _codes(part)
        start += len(part)
    return codes.view(f"S{width}").ravel()


def _codes(letters: NDArray[np.bytes_]) -> NDArray[np.uint8]:
    return letters.view(np.uint8).reshape(len(letters), letters.itemsize)


def _alphabetical(
    columns: Columns, rows: NDArray[np.intp]
) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
    """Sort `rows` stably by letters, and mark each that is the first with its letters."""
    rows = rows[np.argsort(columns.letters.take(rows), kind="stable")]
    first = np.ones(len(rows), np.bool_)
    for start in range(1, len(rows), _BATCH):
        letters = columns.letters[rows[start - 1 : start + _BATCH]]
        first[start : start + _BATCH] = letters[1:] != letters[:-1]
    return rows, first


def _take(columns: Columns, rows: NDArray[np.intp]) -> Columns:
    return Columns(
        columns.letters.take(rows),
        columns.counts.take(rows, axis=0),
        columns.scores[rows],
        columns.spaced[rows],
        columns.spans.take(rows, axis=0),
        columns.spellings,
    )
