"""How much a clue gives away of the rest of its puzzle."""

import re
from enum import IntEnum

from acrostic_tui._clues.bank import clues_for
from acrostic_tui._dictionary.roots import commonness_of, roots_by_word, roots_of, words_of
from acrostic_tui._puzzle.credits import author_and_title, forms_of_credit
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.giveaways import forms_of_answer, runs_in
from solver import letters_of

_ECHO = 3  # Words in a row from the quote, of which two say something.
_EVERYDAY = 4  # The commonness of a word that points to nothing in particular.
_NAME = re.compile(r"(?<=[ *\"])[A-Z][a-z]{2,}|^[A-Z][a-z]+(?='s)")


class Spoils(IntEnum):
    NOTHING = 0
    A_WORD_OF_THE_QUOTE = 1  # This is no spoiler, but the other clue is better if it has none.
    PART_OF_AN_ANSWER = 2
    TOO_MUCH = 3  # It has another answer, a run of the quote, the author or the book.


class Spoilers:
    def __init__(self, puzzle: Puzzle) -> None:
        self._answers = puzzle.answers
        self._quote_roots = {r for r in roots_by_word(puzzle.quote) if commonness_of(r) < _EVERYDAY}
        self._echoes = _echoes_in(puzzle.quote)
        self._source = {*_names_in(puzzle.credit), *_names_in(puzzle.origin.book)}
        self._credit_roots = {*roots_by_word(puzzle.credit)}

    def of(self, clue: str, slot: int = -1) -> Spoils:
        others = [text for other, text in enumerate(self._answers) if text and other != slot]
        roots, runs = roots_by_word(clue).keys(), runs_in(clue)
        if (
            any(not forms_of_answer(text).isdisjoint(runs) for text in others)
            or not self._echoes.isdisjoint(_echoes_in(clue))
            or self._names_source(clue)
            or any(map(self._is_from_the_book, _NAME.findall(clue)))
        ):
            return Spoils.TOO_MUCH
        if roots & self._credit_roots or any(roots & roots_of(text) for text in others):
            return Spoils.PART_OF_AN_ANSWER
        return Spoils.A_WORD_OF_THE_QUOTE if roots & self._quote_roots else Spoils.NOTHING

    def _names_source(self, clue: str) -> bool:
        return not self._source.isdisjoint(runs_in(re.sub(r"['’]s\b", "", clue)))

    def _is_from_the_book(self, name: str) -> bool:
        """The bank knows that Ahab is in Moby-Dick, since its easy clue for him says so."""
        clues = clues_for(name)
        return clues is not None and clues.spelling == name and self._names_source(clues.easy)


def _names_in(credit: str) -> set[str]:
    """The letters of the author's name and of the title, in each of their short forms."""
    author, title = author_and_title(credit)
    forms = (*forms_of_credit(author, ""), *forms_of_credit("", title))
    return {letters for form in forms if len(letters := letters_of(form.credit)) > 2}


def _echoes_in(prose: str) -> set[tuple[str, ...]]:
    words = words_of(prose)
    runs = zip(*(words[start:] for start in range(_ECHO)), strict=False)
    return {run for run in runs if sum(bool(roots_of(word)) for word in run) > 1}
