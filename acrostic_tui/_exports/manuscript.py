"""What an editor is sent: the quote, its source, the counts, the answers and the filled grid."""

import textwrap
from collections.abc import Iterator, Sequence

from acrostic_tui._exports.text import filled_grid
from acrostic_tui._puzzle.emphasis import starred
from acrostic_tui._puzzle.grid import NumberedPuzzle
from acrostic_tui._system.messages import counted

COLUMNS = ("Label", "Answer", "Clue", "Squares")
MARK = "Double acrostic manuscript"
_DRAFTS = 'The clues marked "(draft)" are model-written.'


def facts_of(puzzle: NumberedPuzzle) -> list[tuple[str, str]]:
    """Return each known fact about the puzzle, with its heading."""
    letters, answers = len(puzzle.places), len(puzzle.answers)
    sizes = (
        f"{counted(letters, 'letter')}, {counted(len(puzzle.squares), 'square')} "
        f"({puzzle.width} by {len(puzzle.rows)}), {counted(answers, 'answer')}, "
        f"mean length {letters / answers:.1f}"
    )
    facts = {
        "Quote": puzzle.quote,
        "Credit": puzzle.credit,
        "Uncut passage": puzzle.uncut * (puzzle.uncut != puzzle.quote),
        "Source": puzzle.source,
        "Counts": sizes,
        "Drafts": _DRAFTS * any(answer.is_draft for answer in puzzle.answers),
        "Copyright": puzzle.copyright,
    }
    return [(heading, text) for heading, text in facts.items() if text]


def rows_of(puzzle: NumberedPuzzle) -> Iterator[tuple[str, str, str, str]]:
    for answer in puzzle.answers:
        squares = " ".join(map(str, answer.squares)) + " (draft)" * answer.is_draft
        yield answer.label, answer.spelling.upper(), answer.printed_clue, squares


def as_manuscript(puzzle: NumberedPuzzle) -> str:
    """Clues keep their stars, and their lines are not wrapped, so that they can be read back."""
    parts = [
        "\n".join(filter(None, (starred(puzzle.heading), puzzle.byline, MARK))),
        *(
            textwrap.fill(f"{heading}: {text}", 79, subsequent_indent="  ", break_on_hyphens=False)
            for heading, text in facts_of(puzzle)
        ),
        _table([COLUMNS, *rows_of(puzzle)]),
        filled_grid(puzzle),
    ]
    return "\n\n".join(parts) + "\n"


def _table(rows: Sequence[Sequence[str]]) -> str:
    widths = [min(max(map(len, column)), 60) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
