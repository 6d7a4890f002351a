"""What an editor would say of a fill."""

from dataclasses import dataclass, replace
from datetime import date
from statistics import fmean

from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.dupes import Dupes
from acrostic_tui._puzzle.problem import barred_slots, problem_for
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._system.messages import name_some
from solver import GOOD_SCORE, LENGTH_LEEWAY, Flaw, Limits, letters_of

_BARRED_THEME = "The score floor or the lengths rule out these theme entries"


@dataclass(frozen=True)
class Appraisal:
    """Scores are None for pins that no list has. Each note is a preference that gave way."""

    scores: tuple[int | None, ...]
    notes: tuple[str, ...]
    themed: tuple[bool, ...]
    on_subject: tuple[bool, ...]
    aptness: float  # the share of the answers that can be expected to be apt
    value: float  # the mean of scores and bonuses
    barred: tuple[int, ...]  # the slots whose suggestions break a rule
    last_used: tuple[date | None, ...]
    unseen: tuple[bool, ...]

    @property
    def mean(self) -> float:
        known = [score for score in self.scores if score is not None]
        return fmean(known) if known else 0

    @property
    def weakest(self) -> int:
        """The lowest score. Theme entries count only if there is no other answer."""
        known = [pair for pair in zip(self.themed, self.scores, strict=True) if pair[1] is not None]
        return min(known, default=(False, 0))[1] or 0


def appraise(puzzle: Puzzle, words: Vocabulary, searched: bool = False) -> Appraisal:
    """Appraise the fill. Only if it was just `searched` for do the notes say none is better."""
    problem, entries = problem_for(puzzle, words), [*map(words.lexicon.find, puzzle.answers)]
    dupes = Dupes(puzzle, dict(enumerate(puzzle.answers)))
    low, odd, repeats, small = [], [], [], []
    for slot, (answer, entry) in enumerate(zip(puzzle.answers, entries, strict=True)):
        if answer and (repeated := dupes.root_repeated_by(answer, slot)):
            repeats.append(f"{answer} repeats {repeated}")
        elif repeated := dupes.small_word_repeated_by(answer, slot):
            small.append(f"{answer} repeats {repeated}")
        if entry and slot not in puzzle.pins:
            flaws = problem.flaws(answer)
            low += [f"{answer} ({entry.score})"] * (Flaw.LOW_SCORE in flaws)
            odd += [answer] * (Flaw.ODD_LENGTH in flaws)
    lead = "No fill was found without" if searched else "The fill has"
    findings = {
        f"{lead} scores below {GOOD_SCORE}": low,
        f"{lead} lengths more than {LENGTH_LEEWAY} from the mean": odd,
        "Dupes": repeats,
        "Repeated small words": small,
        _BARRED_THEME: barred_theme_entries(puzzle, words),
    }
    worths = [worth for worth in map(words.worth, puzzle.answers) if worth is not None]
    return Appraisal(
        tuple(entry.score if entry else None for entry in entries),
        tuple(f"{what}: {name_some(names)}." for what, names in findings.items() if names),
        tuple(map(puzzle.is_of_theme, puzzle.answers)),
        tuple(map(words.is_on_subject, puzzle.answers)),
        fmean([*map(words.aptness, puzzle.answers)] or [0]),
        fmean(worths) if worths else 0,
        tuple(barred_slots(puzzle, words.lexicon)),
        tuple(map(words.last_used, puzzle.answers)),
        tuple(is_unseen(puzzle, words, answer) for answer in puzzle.answers),
    )


def is_unseen(puzzle: Puzzle, words: Vocabulary, text: str) -> bool:
    """Tell whether it is unscreened, and the constructor has not yet pinned, clued or chosen it."""
    is_seen = puzzle.slot_of(text) in puzzle.pins or letters_of(text) in puzzle.clues
    return words.is_unscreened(text) and not (is_seen or puzzle.is_of_theme(text))


def barred_theme_entries(puzzle: Puzzle, words: Vocabulary) -> list[str]:
    """Return the theme entries that the score floor or the lengths rule out."""
    problem = problem_for(puzzle, words)
    unlimited = replace(problem, limits=Limits())
    return [
        text
        for text in puzzle.settings.theme
        if not problem.allows(text) and unlimited.allows(text)
    ]


def barred_theme_notice(puzzle: Puzzle, words: Vocabulary) -> str | None:
    barred = barred_theme_entries(puzzle, words)
    return f"{_BARRED_THEME}: {name_some(barred)}." if barred else None
