"""The grade that an editor would give a quote, as some small trained networks expect it.

Each reads a word with its neighbours, which rules cannot. `python -m tools.grader` trains them.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from acrostic_tui._dictionary.parts import parts_of
from acrostic_tui._dictionary.taste import GRIM
from acrostic_tui._subject.vectors import STEPS, Floats, load_table
from solver import MAX_ENTRY_LETTERS, letters_of

NETWORKS_PATH = Path(__file__).parent / "data" / "grader.npz"
SPANS = (1, 2)  # how far away a token's neighbours are, layer by layer
PLACES = 12  # the opening tokens, whose place is known to the networks
MIDDLING = 3  # on a scale of five
CHARACTER_USES = 8  # from which a name is of the book, and not of the world

_TOKEN = re.compile(r"[^\W_]+|['’](?:s|t|re|ve|ll|m|d)\b|\S")
_BATCH = 16  # quotes, whose states fit in the processor's cache
_PLAIN_MARKS = str.maketrans("’‘“”", "''\"\"")
_PARTS = "nsvzdpgacr"
_LIVELY, _SOLID = 70, 60
_VECTOR_LENGTH = 4  # so that a token's meaning weighs about as much as its other traits


@dataclass(frozen=True, eq=False)
class Networks:
    """The weights, with one network after another on the first axis. Their grades are averaged."""

    common: NDArray[np.str_]  # the tokens that have a state of their own
    axes: Floats  # of the word vectors that they were trained on
    by_token: Floats  # the last is for all others
    by_place: Floats
    by_trait: Floats
    mixing: Floats  # for each span: from the left neighbour, the token, and the right neighbour
    mixing_bias: Floats
    hidden: Floats  # from the mean and the maximum over all tokens
    hidden_bias: Floats
    grade: Floats
    grade_bias: Floats


class Grader:
    """For the quotes of one book, whose words are used this often."""

    def __init__(self, uses: Counter[str], networks: Networks | None = None) -> None:
        self._uses, self._networks = uses, networks or _load_networks()
        self._numbers = {token: n for n, token in enumerate(self._networks.common.tolist())}
        # Any change to the word list can turn the vectors' axes, so they are turned back.
        self._turn = load_table().axes.T @ self._networks.axes
        self._places: dict[str, int] = {}  # of each token that has been met, in the states
        self._states = np.empty(self._networks.by_token.shape, np.float32)

    def grade(self, quotes: Sequence[str], *, at_a_glance: bool = False) -> list[float]:
        """Each as so much above or below middling. None may be blank.

        A glance asks only the first network, and so takes a third of the time.
        """
        tokens = [*map(tokens_of, quotes)]
        self._learn([t for t in dict.fromkeys(chain(*tokens)) if t not in self._places])
        numbers = [[*map(self._places.__getitem__, each)] for each in tokens]
        networks = range(1 if at_a_glance else len(self._states))
        batches = (numbers[at : at + _BATCH] for at in range(0, len(numbers), _BATCH))
        means = (np.mean([self._run(net, batch) for net in networks], axis=0) for batch in batches)
        return [round(grade, 3) for mean in means for grade in mean.tolist()]

    def _run(self, net: int, quotes: list[list[int]]) -> Floats:
        nets, sizes = self._networks, np.array([*map(len, quotes)])
        # Each quote has a row. The blanks after it are kept at zero, so they add nothing.
        places = np.arange(sizes.max() + max(SPANS))
        is_token = places < sizes[:, None]
        numbers = np.zeros(is_token.shape, np.intp)
        numbers[is_token] = [*chain(*quotes)]
        rows = self._states[net][numbers] + nets.by_place[net, places.clip(max=PLACES - 1)]
        state = rows.reshape(-1, rows.shape[2])
        for span, (left, own, right), bias in zip(
            SPANS, nets.mixing[net], nets.mixing_bias[net], strict=True
        ):
            rows[~is_token] = 0
            mixed = state @ own + bias
            mixed[span:] += state[:-span] @ left
            mixed[:-span] += state[span:] @ right
            state += np.maximum(mixed, 0, out=mixed)
        means = (is_token[:, None] / sizes[:, None, None]).astype(np.float32) @ rows
        rows[~is_token] = -np.inf
        pooled = np.hstack([means[:, 0], rows.max(axis=1)])
        hidden = np.maximum(pooled @ nets.hidden[net] + nets.hidden_bias[net], 0)
        return np.asarray(hidden @ nets.grade[net] + nets.grade_bias[net])

    def _learn(self, tokens: list[str]) -> None:
        if not tokens:
            return
        nets, start, end = self._networks, len(self._places), len(self._places) + len(tokens)
        if end > len(self._states[0]):
            self._states = np.pad(self._states, [(0, 0), (0, end), (0, 0)])
        numbers = [self._numbers.get(plain_token(token), -1) for token in tokens]
        traits = traits_of(tokens, self._uses, self._turn)
        self._states[:, start:end] = nets.by_token[:, numbers] + traits @ nets.by_trait
        self._places.update(zip(tokens, range(start, end), strict=True))


def tokens_of(quote: str) -> list[str]:
    """Its words and marks."""
    return _TOKEN.findall(re.sub(r"\[(\w)\]", r"\1", quote).replace("--", "—"))


def plain_token(token: str) -> str:
    return token.lower().translate(_PLAIN_MARKS)


def traits_of(tokens: Sequence[str], uses: Counter[str], turn: Floats | None = None) -> Floats:
    """A row for each: what it means, how it is used in the book, and what kind of word it is."""
    table = load_table()
    keys = [letters_of(token)[:MAX_ENTRY_LETTERS] if token.isalpha() else "" for token in tokens]
    rows = table.rows_of(np.array(keys, np.bytes_))
    scores = table.scores[rows]
    ranks = scores >= _LIVELY, scores >= _SOLID, scores == GRIM, rows >= 0
    meanings = table.vectors[rows] * (_VECTOR_LENGTH / STEPS)
    meanings = meanings if turn is None else meanings @ turn
    listed = np.column_stack((table.weights[rows], table.costs[rows] / 10, *ranks, meanings))
    written = [_as_written(token, uses) for token in tokens]
    return np.hstack([listed * (rows >= 0)[:, None], written], dtype=np.float32)


def _as_written(token: str, uses: Counter[str]) -> list[float]:
    lower, is_capital = token.lower(), token[0].isupper()
    is_name = is_capital and len(token) > 1 and uses[token] > 2 * uses[lower]
    part = parts_of(lower)[0] if token.isalpha() else ""
    return [
        is_capital,
        is_name,
        is_name and uses[token] >= CHARACTER_USES,
        token[0].isdigit(),
        min(len(token), MAX_ENTRY_LETTERS) / 10,
        *(part == each for each in _PARTS),
    ]


@cache
def _load_networks() -> Networks:
    with np.load(NETWORKS_PATH) as file:
        weights = {name: file[name].astype(np.float32) for name in file if name != "common"}
        return Networks(file["common"], **weights)
