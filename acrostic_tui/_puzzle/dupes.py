"""What a word repeats: a word of the quote or credit, or another answer."""

from collections.abc import Mapping
from functools import lru_cache

from acrostic_tui._dictionary.roots import roots_by_word, roots_of, small_words_of
from acrostic_tui._puzzle.document import Puzzle
from solver import slot_label


@lru_cache(maxsize=4)
def passage_roots(quote: str, credit: str) -> dict[str, str]:
    """Return each root of the quote and credit, and where it is."""
    return {
        root: f"{word} in the {part}"
        for part, prose in (("credit", credit), ("quote", quote))
        for root, word in roots_by_word(prose).items()
    }


class Dupes:
    """Compares words with a puzzle's passage and with some answers."""

    def __init__(self, puzzle: Puzzle, answers: Mapping[int, str]) -> None:
        self._passage = passage_roots(puzzle.quote, puzzle.credit)
        self._answers = answers
        self._slots: dict[str, list[int]] = {}
        self._small_slots: dict[str, list[int]] = {}
        for slot, answer in answers.items():
            for root in roots_of(answer):
                self._slots.setdefault(root, []).append(slot)
            for word in small_words_of(answer):
                self._small_slots.setdefault(word, []).append(slot)

    def repeated_by(self, text: str, slot: int) -> str | None:
        """Return what `text` would repeat as the answer in `slot`, a root before a small word."""
        return self.root_repeated_by(text, slot) or self.small_word_repeated_by(text, slot)

    def small_word_repeated_by(self, text: str, slot: int) -> str | None:
        """Name a small word that `text` repeats, as in "the OFF of cast off (B)"."""
        for word in sorted(small_words_of(text)):
            for other in self._small_slots.get(word, ()):
                if other != slot:
                    return f"the {word.upper()} of {self._answers[other]} ({slot_label(other)})"
        return None

    def root_repeated_by(self, text: str, slot: int) -> str | None:
        """Name a root that `text` repeats, as in "ran in the quote"."""
        for root in sorted(roots_of(text)):
            if root in self._passage:
                return self._passage[root]
            for other in self._slots.get(root, ()):
                if other != slot:
                    return f"{self._answers[other]} ({slot_label(other)})"
        return None
