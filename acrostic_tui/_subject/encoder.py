"""The sentence model, all-MiniLM-L6-v2, run in NumPy.

It is six small transformer layers, and a puzzle needs one sentence of it. That is quick
enough to need no runtime of its own.
"""

import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]

WEIGHTS, PIECES = "model.safetensors", "vocab.txt"
WIDTH = 384

_LAYERS, _HEADS = 6, 12
_MOST_PIECES = 256  # of a text, as in the model's training
_BATCH = 1024  # pieces at once, which keeps the work in cache
_TOKEN = re.compile(r"[^\W_]+|\S")


class Encoder:
    """Turns texts into vectors of length 1, which are close where the meanings are."""

    def __init__(self, folder: Path) -> None:
        self._weights = _map_tensors(folder / WEIGHTS)
        pieces = (folder / PIECES).read_text("utf-8").split("\n")
        self._numbers = {piece: number for number, piece in enumerate(pieces)}

    def encode(self, texts: Sequence[str]) -> Vectors:
        numbered = [self.pieces_of(text) for text in texts]
        lengths = np.array([len(pieces) for pieces in numbered])
        vectors = np.empty((len(texts), WIDTH), np.float32)
        for length in np.unique(lengths):  # texts of one length need no padding
            rows = np.flatnonzero(lengths == length)
            for batch in np.array_split(rows, -(-len(rows) * length // _BATCH)):
                vectors[batch] = self._run(np.array([numbered[row] for row in batch]))
        return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))

    def pieces_of(self, text: str) -> list[int]:
        """Return the numbers of the word pieces that the model knows `text` by."""
        marked = unicodedata.normalize("NFD", text.lower())
        plain = "".join(c for c in marked if not unicodedata.combining(c))
        pieces = [piece for token in _TOKEN.findall(plain) for piece in self._split(token)]
        return [self._numbers[p] for p in ("[CLS]", *pieces[: _MOST_PIECES - 2], "[SEP]")]

    def _split(self, token: str) -> Iterator[str]:
        """Yield a token's pieces, taking the longest known one each time."""
        lead, token = "", token[:100]
        while token:
            known = (end for end in range(len(token), 0, -1) if lead + token[:end] in self._numbers)
            if (end := next(known, None)) is None:
                yield "[UNK]"
                return
            yield lead + token[:end]
            lead, token = "##", token[end:]

    def _run(self, pieces: NDArray[np.int64]) -> Vectors:
        count, length = pieces.shape
        state = self._weights["embeddings.word_embeddings.weight"][pieces]
        state += self._weights["embeddings.position_embeddings.weight"][:length]
        state += self._weights["embeddings.token_type_embeddings.weight"][0]
        state = self._normed(state.reshape(-1, WIDTH), "embeddings")
        for layer in (f"encoder.layer.{number}" for number in range(_LAYERS)):
            heard = self._dense(
                self._attend(state, layer, count), f"{layer}.attention.output.dense"
            )
            state = self._normed(state + heard, f"{layer}.attention.output")
            wide = _gelu(self._dense(state, f"{layer}.intermediate.dense"))
            state += self._dense(wide, f"{layer}.output.dense")
            state = self._normed(state, f"{layer}.output")
        return np.asarray(state.reshape(count, length, WIDTH).mean(axis=1))

    def _attend(self, state: Vectors, layer: str, texts: int) -> Vectors:
        shape = texts, -1, _HEADS, WIDTH // _HEADS
        queries, keys, values = (
            self._dense(state, f"{layer}.attention.self.{part}").reshape(shape).swapaxes(1, 2)
            for part in ("query", "key", "value")
        )
        attention = queries @ keys.swapaxes(2, 3) * shape[-1] ** -0.5
        attention = np.exp(attention - attention.max(axis=-1, keepdims=True))
        attention /= attention.sum(axis=-1, keepdims=True)
        return np.asarray((attention @ values).swapaxes(1, 2).reshape(state.shape))

    def _dense(self, state: Vectors, name: str) -> Vectors:
        result: Vectors = state @ self._weights[f"{name}.weight"].T
        result += self._weights[f"{name}.bias"]
        return np.asarray(result)

    def _normed(self, state: Vectors, name: str) -> Vectors:
        state = state - state.mean(axis=1, keepdims=True)
        state /= np.sqrt(np.square(state).mean(axis=1, keepdims=True) + 1e-12)
        state *= self._weights[f"{name}.LayerNorm.weight"]
        state += self._weights[f"{name}.LayerNorm.bias"]
        return np.asarray(state)


def _gelu(values: Vectors) -> Vectors:
    """Apply GELU by its tanh approximation, in place, since this is the widest array."""
    gate = np.square(values)
    gate *= 0.035677408
    gate += 0.79788456
    gate *= values
    np.tanh(gate, out=gate)
    gate += 1
    values *= gate
    values *= 0.5
    return values


def _map_tensors(path: Path) -> dict[str, Vectors]:
    """A safetensors file is a length, that much JSON, and the arrays. Only those used are read."""
    content = np.asarray(np.memmap(path, np.uint8, "r"))
    start = 8 + int(content[:8].view("<u8")[0])
    described, data = json.loads(content[8:start].tobytes()), content[start:]
    return {
        name: data[slice(*facts["data_offsets"])].view("<f4").reshape(facts["shape"])
        for name, facts in described.items()
        if facts.get("dtype") == "F32"
    }
