"""From the puzzle document to the numbered puzzle that a solver sees."""

from collections.abc import Mapping
from dataclasses import replace

from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.grid import Answer, NumberedPuzzle, Square
from acrostic_tui._puzzle.numbering import Numbering, is_numbering, number_squares
from acrostic_tui._puzzle.scattering import Pause
from acrostic_tui._puzzle.wording import grid_words
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.messages import name_some
from acrostic_tui._system.text import one_line
from solver import letters_of, slot_label


def with_numbering(puzzle: Puzzle, pause: Pause = bool) -> Puzzle:
    if puzzle.numbering or not puzzle.is_filled:
        return puzzle
    return replace(puzzle, numbering=number_squares(puzzle.quote, puzzle.answers, pause=pause))


def lay_out(puzzle: Puzzle, hints: Mapping[int, str] | None = None) -> NumberedPuzzle:
    """Return the puzzle as a solver sees it. An unfinished fill is refused."""
    numbering = with_numbering(puzzle).numbering
    if numbering is None or not is_numbering(puzzle.quote, puzzle.answers, numbering):
        raise InputError(what_is_left(puzzle))
    answers = tuple(
        Answer(
            slot_label(slot),
            one_line(answer),
            letters_of(answer),
            numbering[slot],
            one_line(puzzle.clue_or_draft(slot)),
            is_draft=slot in puzzle.drafted_slots,
            hint=(hints or {}).get(slot, ""),
        )
        for slot, answer in enumerate(puzzle.answers)
    )
    book, year = puzzle.origin.book, puzzle.origin.year
    line = one_line(f"{book or puzzle.credit} ({year})" if year else book)
    return NumberedPuzzle(
        one_line(puzzle.quote),
        one_line(puzzle.credit),
        _squares(puzzle.quote, numbering),
        answers,
        title=one_line(puzzle.title),
        byline=one_line(puzzle.byline),
        copyright=one_line(puzzle.copyright),
        uncut=one_line(puzzle.origin.uncut),
        source="; ".join(filter(None, (line, one_line(puzzle.origin.place)))),
        source_line=line * (line != puzzle.credit),
    ).with_width(puzzle.settings.width)


def _squares(quote: str, numbering: Numbering) -> tuple[Square, ...]:
    slots = {number: slot for slot, numbers in enumerate(numbering) for number in numbers}
    lettered = iter(sorted(slots.items()))
    return tuple(
        Square(text, *next(lettered)) if text.isalpha() else Square(text)
        for text in " ".join(grid_words(quote))
    )


def what_is_left(puzzle: Puzzle) -> str:
    labels, letters = list(map(slot_label, puzzle.open_slots)), puzzle.pool.total()
    left = f"{letters} {'letter is' if letters == 1 else 'letters are'} left"
    if not labels:
        return f"The fill is unfinished: every answer is pinned, but {left}."
    answers = "answer" if len(labels) == 1 else "answers"
    return f"The fill is unfinished: {left} for {answers} {name_some(labels)}."
