"""All that the start screen can open: puzzles in progress, published ones, and examples."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.searching import progress_of, search_text
from acrostic_tui._puzzle.series import Series
from acrostic_tui._store.examples import EXAMPLES
from acrostic_tui._store.library.puzzles import entry_of, holdings, load_series
from acrostic_tui._store.library.updating import Holding, Submission, entry_for
from acrostic_tui._store.opening import Opened, open_file, open_new, puzzles_folder
from acrostic_tui._store.puzzle_file import SUFFIX, PuzzleFile, unused_path
from acrostic_tui._store.puzzle_format import Saved
from acrostic_tui._store.recent import recent_puzzles
from acrostic_tui._system.dates import today
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.folders import data_folder
from acrostic_tui._system.text import file_name
from solver import letters_of


class Openable(NamedTuple):
    name: str
    about: str
    state: str
    text: str  # for searching
    open: Callable[[], Opened]


def examples() -> list[Openable]:
    return [
        Openable(
            example.credit,
            "",
            f"example, {len(letters_of(example.quote))} letters",
            search_text(Puzzle(*example), "example"),
            partial(open_new, example),
        )
        for example in EXAMPLES
    ]


def own_puzzles() -> tuple[list[Openable], str | None]:
    """List the puzzles in progress and then the published ones, with any library error."""
    series, published, trouble = Series(), [], None
    try:
        series, published = load_series(), holdings()
    except InputError as error:
        trouble = str(error)
    files: dict[int, Path] = {}
    found = []
    for path in _files():
        opener = partial(open_file, str(path))
        try:
            puzzle = (file := PuzzleFile(path)).read()
        except InputError:
            found.append(Openable(file_name(path.stem), "", "cannot be read", "", opener))
            continue
        kin = {version.number for version in series.versions_of(puzzle, file.id)}
        entries = (held for held in published if held.number in kin)
        if entry := entry_for(Submission(puzzle, file.id, path, today()), entries):
            files.setdefault(entry.number, path)
        else:
            name, text = file_name(path.stem), search_text(puzzle, path.stem)
            found.append(Openable(name, _about(puzzle), progress_of(puzzle), text, opener))
    for held in published:
        path, puzzle = files.get(held.number, Path(held.file)), held.puzzle
        text, state = search_text(puzzle, path.stem, "published"), f"published {held.date}"
        opener = partial(_open_published, held, path)
        found.append(Openable(file_name(path.stem), _about(puzzle), state, text, opener))
    return found, trouble


def _about(puzzle: Puzzle) -> str:
    return " · ".join(filter(None, [puzzle.title, puzzle.credit]))


def _files() -> Iterator[Path]:
    begun_here = []
    with suppress(OSError):
        begun_here = sorted((data_folder() / "puzzles").glob(f"*{SUFFIX}"))
    yield from dict.fromkeys([*recent_puzzles(), *(path.absolute() for path in begun_here)])


def _open_published(held: Holding, path: Path) -> Opened:
    """Open a puzzle from its file if that still holds it, and otherwise from the library."""
    with suppress(InputError):
        if path.suffix.lower() == SUFFIX:
            opened = open_file(str(path))
            entry = entry_of(Submission(opened.puzzle, opened.file.id, path, held.date))
            if entry and entry.number == held.number:
                return opened
    place = unused_path(puzzles_folder(), path.stem[:100])
    return Opened(held.puzzle, PuzzleFile(place, saved=Saved(held.puzzle, held.id)))
