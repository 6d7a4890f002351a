"""How a text uses its words. A *piece* is what stands between two spaces."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import chain, count

import numpy as np

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")


class Usage:
    """Splitting is far quicker than matching, so each distinct piece is matched only once."""

    def __init__(self, paragraphs: Iterable[str]) -> None:
        numbers = defaultdict[str, int](count().__next__)
        pieces = chain.from_iterable(paragraph.split(" ") for paragraph in paragraphs)
        self.text = np.fromiter(map(numbers.__getitem__, pieces), np.int32)
        """The place of each of its pieces among the distinct ones."""
        self.words = {piece: [piece] if piece.isalpha() else words_in(piece) for piece in numbers}
        """Of each distinct piece."""
        uses: dict[str, int] = {}
        for words, times in zip(self.words.values(), np.bincount(self.text).tolist(), strict=True):
            for word in words:
                uses[word] = uses.get(word, 0) + times
        self.uses = Counter(uses)


def words_in(text: str) -> list[str]:
    return _WORD.findall(re.sub(r"\[(\w)\]", r"\1", text) if "[" in text else text)
