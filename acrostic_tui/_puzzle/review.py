"""What an editor would say of a fill."""

from dataclasses import dataclass
from statistics import fmean

from acrostic_tui._exports.warnings import name_some
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.dupes import Dupes
from solver import Lexicon, letters_of
from solver._problem import GOOD_SCORE, LENGTH_LEEWAY


@dataclass(frozen=True)
class Review:
    """Scores are None for pins that no list has. Each note is a preference that gave way."""

    scores: tuple[int | None, ...]
    notes: tuple[str, ...]
    themed: int

    @property
    def mean(self) -> float:
        return fmean(self._known) if self._known else 0

    @property
    def weakest(self) -> int:
        return min(self._known, default=0)

    @property
    def _known(self) -> list[int]:
        return [score for score in self.scores if score is not None]


def review(puzzle: Puzzle, lexicon: Lexicon) -> Review:
    entries = [lexicon.find(answer) for answer in puzzle.answers]
    theme = set(map(letters_of, puzzle.settings.theme))
    dupes = Dupes(puzzle, dict(enumerate(puzzle.answers)))
    low, odd, repeats = [], [], []
    for slot, (answer, entry) in enumerate(zip(puzzle.answers, entries, strict=True)):
        if answer and (repeated := dupes.repeated_by(answer, slot)):
            repeats.append(f"{answer} repeats {repeated}")
        if entry and slot not in puzzle.pins and letters_of(answer) not in theme:
            if entry.score < GOOD_SCORE:
                low.append(f"{answer} ({entry.score})")
            if abs(len(letters_of(answer)) - puzzle.mean_length) > LENGTH_LEEWAY:
                odd.append(answer)
    findings = {
        f"No fill was found without scores below {GOOD_SCORE}": low,
        f"No fill was found with every length within {LENGTH_LEEWAY} of the mean": odd,
        "Dupes": repeats,
    }
    return Review(
        tuple(entry.score if entry else None for entry in entries),
        tuple(f"{what}: {name_some(names)}." for what, names in findings.items() if names),
        sum(letters_of(answer) in theme for answer in puzzle.answers),
    )
