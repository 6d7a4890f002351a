"""What a puzzle asks of the solver."""

from dataclasses import replace

from acrostic_tui._dictionary.roots import roots_of, small_words_of
from acrostic_tui._lists.exclusions import excluded_by
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.dupes import passage_roots
from acrostic_tui._puzzle.vocabulary import Vocabulary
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
        bonuses=words.bonuses,
        protected=_clued_suggestions(puzzle),
        roots=roots_of,
        small_words=small_words_of,
        taken_roots=frozenset(passage_roots(puzzle.quote, puzzle.credit)),
    )


def ranking_for(puzzle: Puzzle, words: Vocabulary) -> Problem:
    """The problem as candidates are listed: by merit, with nothing left to chance."""
    return replace(problem_for(puzzle, words), bonuses=words.merits)


def barred_slots(puzzle: Puzzle, lexicon: Lexicon) -> list[int]:
    """The suggestions that the solver could not choose now: banned since, say, or delisted."""
    problem = problem_for(puzzle, Vocabulary(lexicon))
    return [slot for slot, entry in puzzle.suggestions.items() if not problem.allows(entry.text)]


def holds(puzzle: Puzzle, lexicon: Lexicon) -> bool:
    """Whether the puzzle's answers are a fill under every rule."""
    return puzzle.is_filled and not barred_slots(puzzle, lexicon)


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
        clues=dict.fromkeys(map(letters_of, _clued_suggestions(puzzle)), ""),
        settings=settings,
    )


def _clued_suggestions(puzzle: Puzzle) -> list[str]:
    return [puzzle.answers[slot] for slot in puzzle.clued_slots if slot not in puzzle.pins]
