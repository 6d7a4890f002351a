"""What a puzzle asks of the solver."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from acrostic_tui._dictionary.audience import Audience
from acrostic_tui._dictionary.labels import rows_for
from acrostic_tui._dictionary.roots import roots_of, small_words_of
from acrostic_tui._lists.exclusions import excluded_by, twins_of
from acrostic_tui._puzzle.document import Puzzle, Settings
from acrostic_tui._puzzle.dupes import passage_roots
from acrostic_tui._puzzle.vocabulary import Vocabulary
from solver import Entry, Lexicon, Problem, letters_of

_TWIN_LOSS = 210  # Points, which outweigh any subject.


def problem_for(puzzle: Puzzle, words: Vocabulary) -> Problem:
    lexicon = words.lexicon
    excluded = (text for rule in puzzle.exclusions for text in excluded_by(rule, lexicon))
    return Problem(
        puzzle.quote,
        puzzle.credit,
        lexicon,
        pins=puzzle.pins,
        rejected=(*puzzle.rejections, *excluded),
        limits=puzzle.settings.limits,
        theme=puzzle.settings.theme,
        bonuses=_less_twins(words.bonuses, puzzle, lexicon),
        barred=_barred(puzzle, words),
        protected=_clued_suggestions(puzzle),
        roots=roots_of,
        small_words=small_words_of,
        taken_roots=frozenset(passage_roots(puzzle.quote, puzzle.credit)),
    )


def ranking_for(puzzle: Puzzle, words: Vocabulary) -> Problem:
    """Return the problem as candidates are listed: by merit, with nothing left to chance."""
    return replace(
        problem_for(puzzle, words), bonuses=_less_twins(words.merits, puzzle, words.lexicon)
    )


def barred_slots(puzzle: Puzzle, lexicon: Lexicon) -> list[int]:
    """The suggestions that the solver could not choose now: banned since, say, or delisted."""
    problem = problem_for(puzzle, Vocabulary(lexicon))
    return [slot for slot, entry in puzzle.suggestions.items() if not problem.allows(entry.text)]


def holds(puzzle: Puzzle, lexicon: Lexicon) -> bool:
    """Tell whether the puzzle's answers are a fill under every rule."""
    return puzzle.is_filled and not barred_slots(puzzle, lexicon)


def question_of(puzzle: Puzzle) -> Puzzle:
    """Return the puzzle less all that the solver does not need. While this stays the same, so does
    everything that the solver has found.
    """
    settings = replace(puzzle.settings, width=None, level=Settings.level, hints=True)
    return Puzzle(
        puzzle.quote,
        puzzle.credit,
        pins={slot: letters_of(text) for slot, text in puzzle.pins.items()},
        suggestions={slot: Entry(letters_of(e.text)) for slot, e in puzzle.suggestions.items()},
        rejections=puzzle.rejections,
        exclusions=puzzle.exclusions,
        clues=dict.fromkeys(map(letters_of, _clued_suggestions(puzzle)), ""),
        settings=settings,
    )


def _less_twins(
    points: NDArray[np.float32] | None, puzzle: Puzzle, lexicon: Lexicon
) -> NDArray[np.float32] | None:
    """Whoever rejects an entry does not want it back in another form."""
    if not puzzle.rejections:
        return points
    points = np.zeros(len(lexicon), np.float32) if points is None else points.copy()
    points[np.concatenate([twins_of(text, lexicon) for text in puzzle.rejections])] -= _TWIN_LOSS
    return points


def _barred(puzzle: Puzzle, words: Vocabulary) -> NDArray[np.bool_] | None:
    """A theme entry is the constructor's own choice, and so is never barred."""
    masks = [] if words.barred is None else [words.barred]
    if puzzle.settings.audience is not Audience.GENERAL:
        masks.append(~rows_for(words.lexicon, puzzle.settings.audience))
    if not masks:
        return None
    barred = np.logical_or.reduce(masks)
    barred[[row for row in map(words.lexicon.row_of, puzzle.settings.theme) if row is not None]] = 0
    return np.asarray(barred)


def _clued_suggestions(puzzle: Puzzle) -> list[str]:
    return [puzzle.answers[slot] for slot in puzzle.clued_slots if slot not in puzzle.pins]
