"""A quote being cut by hand from the prose around it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from operator import eq
from typing import Self

from acrostic_tui._books.prose import Prose
from acrostic_tui._puzzle.document import Origin
from solver import letters_of


@dataclass(frozen=True)
class Draft:
    prose: Prose
    kept: frozenset[int]
    passage: range  # the words that were the uncut passage, or the quote, to begin with
    source: Origin

    @classmethod
    def of(cls, quote: str, origin: Origin) -> Self:
        """A quote that has been retyped is no longer a cut of its passage, and stands in for it."""
        for middle in (origin.uncut, quote):
            prose = Prose(origin.before, middle, origin.after)
            start = len(Prose(origin.before).words)
            passage = range(start, start + len(Prose(middle).words))
            wanted = [word.text for word in Prose(quote).words]
            found = _places([prose.words[place].text for place in passage], wanted)
            if found is not None:
                break
        return cls(prose, frozenset(passage[place] for place in found or ()), passage, origin)

    @cached_property
    def quote(self) -> str:
        return self.prose.printed(self.kept) if self.kept else ""

    @cached_property
    def reach(self) -> range:
        """The words of the passage, and of any sentence that the quote has been extended into."""
        ends = [self.passage[0], self.passage[-1], *self.kept]
        return range(self.sentence_at(min(ends)).start, self.sentence_at(max(ends)).stop)

    @property
    def origin(self) -> Origin:
        written, reach = self.prose.written, self.reach
        if (
            self.source.uncut
            and self.source.uncut != written(self.passage)
            and reach == self.passage
        ):
            return self.source
        around = written(range(reach.start)), written(range(reach.stop, len(self.prose.words)))
        return replace(self.source, uncut=written(reach), before=around[0], after=around[1])

    def sentence_at(self, place: int) -> range:
        return self.prose.sentences[self.prose.words[place].sentence]

    def toggled(self, places: Iterable[int]) -> Self:
        """Struck, if any of them is kept, and otherwise restored."""
        chosen = frozenset(places)
        return replace(self, kept=self.kept - chosen if self.kept & chosen else self.kept | chosen)

    def neighbour(self, step: int) -> range | None:
        """The sentence before the quote, or after it."""
        edge = (min if step < 0 else max)(self.kept or self.passage)
        number = self.prose.words[edge].sentence + step
        return self.prose.sentences[number] if 0 <= number < len(self.prose.sentences) else None


def _places(words: list[str], wanted: list[str]) -> list[int] | None:
    """Where `wanted` is among `words`, in order and in the longest runs."""
    words, wanted = ([letters_of(word) or word for word in each] for each in (words, wanted))
    latest, place = [], len(words)
    for word in reversed(wanted):
        place = next((p for p in range(place - 1, -1, -1) if words[p] == word), -1)
        if place < 0:
            return None
        latest.append(place)
    found: list[int] = []
    for index, last in enumerate(reversed(latest)):
        places = [
            p for p in range(found[-1] + 1 if found else 0, last + 1) if words[p] == wanted[index]
        ]
        runs = [sum(takewhile(bool, map(eq, words[p : p + 20], wanted[index:]))) for p in places]
        found.append(places[runs.index(max(runs))])
    return found
