"""What a puzzle asks of the solver."""

from dataclasses import replace

from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.dupes import passage_roots
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._words.exclusions import excluded_by
from acrostic_tui._words.roots import roots_of, small_words_of
from solver import Entry, Lexicon, Problem, letters_of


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
        bonuses=words.subject.bonuses if words.subject else None,
        roots=roots_of,
        small_words=small_words_of,
        taken_roots=frozenset(passage_roots(puzzle.quote, puzzle.credit)),
    )


def ranking_for(puzzle: Puzzle, words: Vocabulary) -> Problem:
    """The problem as candidates are listed: by merit, with nothing left to chance."""
    return replace(problem_for(puzzle, words), bonuses=words.subject and words.subject.merits)


def holds(puzzle: Puzzle, lexicon: Lexicon) -> bool:
    """Whether the puzzle's answers are a fill under every rule."""
    problem, suggested = problem_for(puzzle, Vocabulary(lexicon)), puzzle.suggestions.values()
    return puzzle.is_filled and all(problem.allows(entry.text) for entry in suggested)


def question_of(puzzle: Puzzle) -> Puzzle:
    """The puzzle less all that the solver does not need. While this stays the same, so does
    everything that the solver has found.
    """
    settings = replace(puzzle.settings, width=None)
    return Puzzle(
        puzzle.quote,
        puzzle.credit,
        pins={slot: letters_of(text) for slot, text in puzzle.pins.items()},
        suggestions={slot: Entry(letters_of(e.text)) for slot, e in puzzle.suggestions.items()},
        rejections=puzzle.rejections,
        exclusions=puzzle.exclusions,
        settings=settings,
    )
