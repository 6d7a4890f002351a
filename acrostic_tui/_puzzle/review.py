"""What an editor would say of a fill."""

from dataclasses import dataclass
from statistics import fmean

from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.dupes import Dupes
from acrostic_tui._puzzle.problem import problem_for
from acrostic_tui._text.prose import name_some
from solver import GOOD_SCORE, LENGTH_LEEWAY, Flaw, Lexicon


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


def review(puzzle: Puzzle, lexicon: Lexicon, searched: bool = False) -> Review:
    """Only of a fill that was just `searched` for can it be said that none better was found."""
    problem, entries = problem_for(puzzle, lexicon), [*map(lexicon.find, puzzle.answers)]
    dupes = Dupes(puzzle, dict(enumerate(puzzle.answers)))
    low, odd, repeats = [], [], []
    for slot, (answer, entry) in enumerate(zip(puzzle.answers, entries, strict=True)):
        if answer and (repeated := dupes.repeated_by(answer, slot)):
            repeats.append(f"{answer} repeats {repeated}")
        if entry and slot not in puzzle.pins:
            flaws = problem.flaws(answer)
            low += [f"{answer} ({entry.score})"] * (Flaw.LOW_SCORE in flaws)
            odd += [answer] * (Flaw.ODD_LENGTH in flaws)
    lead = "No fill was found without" if searched else "The fill has"
    findings = {
        f"{lead} scores below {GOOD_SCORE}": low,
        f"{lead} lengths more than {LENGTH_LEEWAY} from the mean": odd,
        "Dupes": repeats,
    }
    return Review(
        tuple(entry.score if entry else None for entry in entries),
        tuple(f"{what}: {name_some(names)}." for what, names in findings.items() if names),
        sum(map(puzzle.is_of_theme, puzzle.answers)),
    )
