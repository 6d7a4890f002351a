"""Any puzzle survives each export that can be read back."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.document import Puzzle, Settings
from acrostic_tui._puzzle.layout import with_numbering
from acrostic_tui._readers.clues import read_clues
from acrostic_tui._store.exporting import export
from acrostic_tui._store.puzzle_file import read_puzzle
from solver import letters_of

WORDS = st.text("zqxjk", min_size=2, max_size=7)  # so that none is taken for a listed phrase
PIECES = ["Ship", "*Emma*", "café", "AT&T", "1 < 2", '"so"', "it's", "___", "x,y", "漢"]
TEXTS = st.lists(st.sampled_from(PIECES), min_size=1, max_size=4, unique=True).map(" ".join)


@st.composite
def puzzles(draw):
    answers = draw(st.lists(WORDS, min_size=2, max_size=30, unique=True))
    letters = draw(st.permutations("".join(answers)))
    gaps = st.sampled_from(["", "", "", " ", ", ", "-"])
    quote = "A" + "".join(draw(gaps) + letter for letter in letters) + "."
    answers[0] += "a"
    puzzle = Puzzle(
        quote,
        "".join(answer[0] for answer in answers),
        title=draw(st.sampled_from(["", "Fish & chips"])),
        pins=dict(enumerate(answers)),
        clues={letters_of(answer): draw(TEXTS) for answer in answers},
        settings=Settings(width=draw(st.none() | st.integers(3, 30))),
    )
    return with_numbering(puzzle)


@pytest.mark.parametrize("format", ["jpz", "apz", "ipuz", "ipuz0"])
@given(puzzle=puzzles())
@settings(max_examples=15)
def test_a_solving_apps_file_gives_the_puzzle_back(tmp_path, format, puzzle):
    (path := tmp_path / f"p.{format.rstrip('0')}").write_bytes(export(puzzle, format).content)
    back = read_puzzle(path)[0]
    assert (back.quote, back.initials, back.title) == (puzzle.quote, puzzle.initials, puzzle.title)
    assert [*map(letters_of, back.answers)] == [*map(letters_of, puzzle.answers)]
    assert (back.numbering, back.clues) == (puzzle.numbering, puzzle.clues)


@pytest.mark.parametrize(("format", "name"), [("docx", "m.docx"), ("manuscript", "m.txt")])
@given(puzzle=puzzles())
@settings(max_examples=8)
def test_a_manuscript_gives_the_clues_back(tmp_path, format, name, puzzle):
    (path := tmp_path / name).write_bytes(export(puzzle, format).content)
    blank = Puzzle(puzzle.quote, puzzle.credit, pins=puzzle.pins)
    assert edits.with_clues(blank, read_clues(path, puzzle.answers)[0]).clues == puzzle.clues
