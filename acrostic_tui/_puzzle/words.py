"""The words that a puzzle may draw on."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from pathlib import Path

from acrostic_tui._errors import InputError
from acrostic_tui._files.config import load_config
from acrostic_tui._files.text import STDIN, file_name
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.storage import exists, user_path
from acrostic_tui._wordlists.layers import load_layers
from acrostic_tui._wordlists.load import BUILTIN, WordList
from acrostic_tui._wordlists.personal import personal_path
from solver import Entry, Lexicon

_THEME_SCORE = 100  # for a theme entry that no list has


@dataclass(frozen=True)
class Words:
    lexicon: Lexicon
    warnings: tuple[str, ...] = ()


def list_names(given: Sequence[str] = ()) -> tuple[str, ...]:
    """Lists as a puzzle records them: by full path, and the usual ones if none are given."""
    names = given or load_config().word_lists or [BUILTIN]
    return tuple(n if n in (BUILTIN, STDIN) else str(user_path(n).absolute()) for n in names)


def load_words(
    puzzle: Puzzle, folder: Path | None = None, *, strict: bool = False, personal: bool = True
) -> Words:
    """The puzzle's lists and theme. `folder` is the puzzle's, where a moved list may be.

    Unless `strict`, a list that has gone is only a warning, and the puzzle's fills stay whole.
    """
    names = puzzle.settings.word_lists or list_names()
    listed, troubles = (load_layers(names, personal), []) if strict else _salvage(names, folder)
    extra = [Entry(text, _THEME_SCORE) for text in puzzle.settings.theme]
    extra = [entry for entry in extra if listed.lexicon.find(entry.text) is None]
    if troubles:
        fills = (puzzle, *(snapshot.puzzle for snapshot in puzzle.snapshots))
        stored = [entry for fill in fills for entry in fill.suggestions.values()]
        extra += [entry for entry in stored if (listed.lexicon.find(entry.text) or entry).score]
    return Words(Lexicon.layered([listed.lexicon, Lexicon(extra)]), (*troubles, *listed.warnings))


def words_version(puzzle: Puzzle) -> Hashable:
    """Differs whenever `load_words` might give something else, and is quick to ask."""
    names = puzzle.settings.word_lists
    return names, puzzle.settings.theme, tuple(map(_stamp, [personal_path(), *map(Path, names)]))


def _salvage(names: Sequence[str], folder: Path | None) -> tuple[WordList, list[str]]:
    usable, troubles = [], []
    for name in names:
        beside = (folder or Path()) / Path(name.replace("\\", "/")).name
        place = name if name == BUILTIN or exists(Path(name)) or not exists(beside) else str(beside)
        try:
            if name != BUILTIN and not (exists(Path(place)) and Path(place).is_file()):
                raise InputError(f"The word list {file_name(name)} is no longer there.")
            load_layers([place], personal=False)
            usable.append(place)
        except InputError as error:
            troubles.append(str(error))
    if troubles:
        instead = "the other lists" if usable else "the built-in list"
        troubles[-1] += f" The fill is kept, and new words come from {instead}."
    return load_layers(usable or [BUILTIN]), troubles


def _stamp(path: Path) -> Hashable:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
