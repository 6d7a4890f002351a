"""The words that a puzzle may draw on, and how near each is to its subject."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from solver import Lexicon

if TYPE_CHECKING:
    from acrostic_tui._words.subject import Subject


@dataclass(frozen=True)
class Vocabulary:
    lexicon: Lexicon
    warnings: tuple[str, ...] = ()
    subject: "Subject | None" = None

    def is_on_subject(self, text: str) -> bool:
        return self.subject is not None and self.subject.has(text)

    def worth(self, text: str) -> float | None:
        """How much an entry is wanted, for its score and its subject together."""
        if (row := self.lexicon.row_of(text)) is None:
            return None
        bonus = self.subject.merits[row] if self.subject else 0
        return float(self.lexicon.scores[row] + bonus)
