"""The words that a puzzle may draw on, how near each is to its subject, and which were used."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from acrostic_tui._puzzle.series import Series, penalties
from acrostic_tui._subject.closeness import Subject
from solver import Lexicon


@dataclass(frozen=True)
class Vocabulary:
    lexicon: Lexicon
    warnings: tuple[str, ...] = ()
    subject: Subject | None = None
    series: Series | None = None
    merged: Lexicon | None = None  # the entries that came from merged lists
    barred: NDArray[np.bool_] | None = field(default=None, compare=False)  # by row
    random_points: NDArray[np.float32] | None = field(default=None, compare=False)  # points, by row

    @cached_property
    def merits(self) -> NDArray[np.float32] | None:
        """The points that are added to scores, to say how much each entry is wanted."""
        return self._less_penalties(self.subject.merits if self.subject else None)

    @cached_property
    def bonuses(self) -> NDArray[np.float32] | None:
        """The same for the solver, which is also made to vary its choice."""
        points = self.subject.bonuses if self.subject else None
        if self.random_points is not None:
            points = self.random_points + (0 if points is None else points)
        return self._less_penalties(points)

    def contents(self) -> Iterator[bytes]:
        """Yield all that a fill depends on, but for the subject, which is the puzzle's."""
        for lexicon in filter(None, [self.lexicon, self.merged]):
            yield from (array.tobytes() for array in lexicon.to_arrays().values())
        yield from (b"" if a is None else a.tobytes() for a in (self.barred, self.random_points))
        yield repr(self.series).encode()

    def last_used(self, text: str) -> date | None:
        used = self.series and self.series.last_use(text)
        return used.date if used else None

    def is_unscreened(self, text: str) -> bool:
        """Tell whether it is here only because a list was merged, so that nobody has read it."""
        newcomer = self.merged and self.merged.find(text)
        return bool(newcomer and newcomer == self.lexicon.find(text))

    def aptness(self, text: str) -> float:
        """Return the chance that an editor would call it apt."""
        return self.subject.chance_of(text) if self.subject else 0

    def is_on_subject(self, text: str) -> bool:
        return self.subject is not None and self.subject.has(text)

    def worth(self, text: str) -> float | None:
        """How much an entry is wanted, for its score, its subject and its past use together."""
        if (row := self.lexicon.row_of(text)) is None:
            return None
        return float(self.lexicon.scores[row] + (0 if self.merits is None else self.merits[row]))

    def _less_penalties(self, points: NDArray[np.float32] | None) -> NDArray[np.float32] | None:
        if self.series is None:
            return points
        return (0 if points is None else points) - penalties(self.series, self.lexicon)
