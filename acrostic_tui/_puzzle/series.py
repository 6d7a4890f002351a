"""The puzzles that a constructor has published, as they bear on the next one."""

import re
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from acrostic_tui._puzzle.credits import author_and_title
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._system.dates import how_long_ago
from acrostic_tui._system.text import excerpt
from solver import Lexicon, letters_of

# Points off an answer that was used before. For over two years that outweighs any subject.
_NEW_PENALTY, _OLD_PENALTY, _HALF_LIFE_DAYS = 210.0, 20.0, 730
_PLURAL_SHARE = 0.6  # for the same answer with an S more or less
_STRETCH = 24  # letters in a row that two quotes do not share by chance


class Published(NamedTuple):
    """A puzzle in the library, in brief."""

    number: int
    id: str
    date: date
    title: str
    credit: str
    book: str
    quote: str  # its letters
    answers: str  # their letters, parted by spaces

    @property
    def name(self) -> str:
        return excerpt(self.title or self.credit)

    def is_version_of(self, puzzle: Puzzle, id: str) -> bool:
        """A copy of a file keeps its id, and an export loses it, so the id alone cannot say."""
        letters = letters_of(puzzle.quote)
        shared = len({*self.answers.split()} & {*map(letters_of, puzzle.answers)})
        shared_part = shared / len(puzzle.initials)
        if id == self.id:
            return self.quote == letters or shares_much(letters, self.quote) or shared_part > 1 / 3
        return self.quote == letters and shared_part > 0.8


@dataclass(frozen=True, eq=False)
class Series:
    puzzles: tuple[Published, ...] = ()  # the oldest first

    def versions_of(self, puzzle: Puzzle, id: str) -> tuple[Published, ...]:
        letters = letters_of(puzzle.quote)
        likely = (other for other in self.puzzles if other.id == id or other.quote == letters)
        return tuple(other for other in likely if other.is_version_of(puzzle, id))

    def apart_from(self, puzzle: Puzzle, id: str) -> "Series":
        """Leave out this puzzle's own versions, since it never counts against itself."""
        return _without(self, own) if (own := self.versions_of(puzzle, id)) else self

    def last_use(self, text: str) -> Published | None:
        return self._last_uses.get(letters_of(text))

    def with_quote(self, quote: str) -> Published | None:
        """Return the latest puzzle that has this quote, or much of it."""
        letters = letters_of(quote)
        if not any(stretch in self._quotes for stretch in _stretches(letters)):
            return None
        return next((p for p in reversed(self.puzzles) if shares_much(letters, p.quote)), None)

    def from_book(self, *credits: str) -> list[Published]:
        """Return the puzzles from the same work as one of these credits, the latest first."""
        works = [_work_of(credit) for credit in credits if letters_of(credit)]
        names = {name for other in self.puzzles for name in (other.credit, other.book)}
        same = {name for work in works for name in names if _is_of(work, name)}
        return [p for p in reversed(self.puzzles) if p.credit in same or p.book in same]

    def notice(self, quote: str, *credits: str) -> str | None:
        """Return what a constructor who begins this quote should know."""
        if used := self.with_quote(quote):
            return f"This quote was used {how_long_ago(used.date)}, in {used.name}."
        if used_in := self.from_book(*credits):
            when = how_long_ago(used_in[0].date)
            if len(used_in) > 1:
                return f"This book was used in {len(used_in)} puzzles, the last of them {when}."
            return f"This book was used {when}, in {used_in[0].name}."
        return None

    @cached_property
    def _last_uses(self) -> dict[str, Published]:
        return {answer: puzzle for puzzle in self.puzzles for answer in puzzle.answers.split()}

    @cached_property
    def _quotes(self) -> str:
        return " ".join(puzzle.quote for puzzle in self.puzzles)


def shares_much(letters: str, other: str) -> bool:
    """Tell whether a third of either quote's letters are in the other."""
    stretches = _stretches(letters)
    found = sum(stretch in other for stretch in stretches)
    return found > 0 and 3 * found >= min(len(stretches), len(_stretches(other)))


@lru_cache(maxsize=2)
def penalties(series: Series, lexicon: Lexicon) -> NDArray[np.float32]:
    """Return each row's penalty. Ages run from the newest puzzle, so a fill can be repeated."""
    points = np.zeros(len(lexicon), np.float32)
    if not (series.puzzles and lexicon):
        return points
    ages = np.array([(series.puzzles[-1].date - puzzle.date).days for puzzle in series.puzzles])
    costs = _OLD_PENALTY + (_NEW_PENALTY - _OLD_PENALTY) * 0.5 ** (ages / _HALF_LIFE_DAYS)
    costs = costs.repeat([puzzle.answers.count(" ") + 1 for puzzle in series.puzzles])
    used = " ".join(puzzle.answers for puzzle in series.puzzles) + " "
    plurals = used.replace(" ", "S ").replace("SS ", " ")
    for letters, share in ((plurals, _PLURAL_SHARE), (used, 1)):
        wanted = np.array(letters.encode().split(b" ")[:-1])
        order = wanted.astype("S8").view(">u8").argsort()  # the search is quicker nearly in order
        rows = lexicon.letters.searchsorted(wanted[order].astype(lexicon.letters.dtype))
        found = lexicon.letters.take(rows, mode="clip") == wanted[order]
        np.maximum.at(points, rows[found], (share * costs[order][found]).astype(np.float32))
    return points


@lru_cache(maxsize=2)
def _without(series: Series, own: tuple[Published, ...]) -> Series:
    return Series(tuple(puzzle for puzzle in series.puzzles if puzzle not in own))


@lru_cache(maxsize=4)
def _stretches(letters: str) -> tuple[str, ...]:
    if len(letters) <= _STRETCH:
        return (letters,) if len(letters) >= _STRETCH // 2 else ()
    starts = range(0, len(letters) - _STRETCH + 1, _STRETCH // 3)
    return tuple(letters[start : start + _STRETCH] for start in starts)


class _Work(NamedTuple):
    surname: str
    title: str
    whole: str


def _work_of(credit: str) -> _Work:
    author, title = author_and_title(credit)
    title = re.sub(r"(?i)\A(?:the|an?)\s+|\s*[:;(].*|,\s+(?:or|and)\b.*", "", title)
    return _Work(letters_of(author.rpartition(" ")[2]), letters_of(title), letters_of(credit))


def _is_of(work: _Work, credit: str) -> bool:
    """Tell whether a credit names the work, by its letters, since an import has no more."""
    letters = letters_of(credit)
    if not work.title or letters in (work.title, f"THE{work.title}"):
        return bool(letters) and (letters == work.whole or bool(work.title))
    return work.title in letters and work.surname in letters
