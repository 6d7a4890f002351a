"""Loading the words that a puzzle may draw on, with its subject and what was used before."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from os.path import exists, isfile
from pathlib import Path

from acrostic_tui._lists.layers import load_layer, load_layers
from acrostic_tui._lists.load import WordList
from acrostic_tui._lists.names import BUILTIN, file_of, with_file
from acrostic_tui._puzzle.credits import title_in
from acrostic_tui._puzzle.document import NO_SUBJECT, Puzzle
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._store.library.puzzles import load_series
from acrostic_tui._subject.closeness import find_subject
from acrostic_tui._subject.model import installed_model
from acrostic_tui._system.config import load_config
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.paths import user_path
from acrostic_tui._system.text import STDIN, excerpt, file_name
from solver import Entry, Lexicon

_THEME_SCORE = 100  # for a theme entry that no list has


def list_names(given: Sequence[str] = ()) -> tuple[str, ...]:
    """Return lists as a puzzle records them: by full path, and the usual ones if none are given."""
    names = given or load_config().word_lists or [BUILTIN]
    return tuple(
        name
        if (file := file_of(name)) in (BUILTIN, STDIN)
        else with_file(name, str(user_path(file).absolute()))
        for name in names
    )


def load_vocabulary(
    puzzle: Puzzle, folder: Path | None = None, *, strict: bool = False, personal: bool = True
) -> Vocabulary:
    """Return the puzzle's lists and theme. `folder` is the puzzle's, where a moved list may be.

    Unless `strict`, a list that has gone is only a warning, and the puzzle's fills stay whole.
    While nothing has changed this is quick, and gives an equal result.
    """
    names = puzzle.settings.word_lists or list_names()
    listed, troubles = (load_layers(names, personal), []) if strict else _salvage(names, folder)
    extra = [Entry(text, _THEME_SCORE) for text in puzzle.settings.theme]
    extra = [entry for entry in extra if listed.lexicon.find(entry.text) is None]
    if troubles:
        fills = (puzzle, *(snapshot.puzzle for snapshot in puzzle.snapshots))
        stored = [entry for fill in fills for entry in fill.suggestions.values()]
        extra += [entry for entry in stored if (listed.lexicon.find(entry.text) or entry).score]
    lexicon = _with_extras(listed.lexicon, tuple(extra))
    return Vocabulary(lexicon, (*troubles, *listed.warnings), merged=listed.merged)


def with_subject(vocabulary: Vocabulary, puzzle: Puzzle, use_model: bool = True) -> Vocabulary:
    """Add to the words how near each is to what the puzzle is about."""
    settings, warnings, model = puzzle.settings, list(vocabulary.warnings), None
    if settings.subject == NO_SUBJECT:
        return replace(vocabulary, subject=None)
    try:
        model = installed_model() if use_model else None
    except InputError as error:
        warnings.append(str(error))
    prose = settings.subject or f"{puzzle.quote} {title_in(puzzle.credit)}".strip()
    subject = find_subject(
        vocabulary.lexicon, prose, puzzle.quote, settings.strength, model, vocabulary.merged
    )
    if settings.subject and not (subject.keywords or model):
        warnings.append(f"No word of the subject {excerpt(prose)} is known, so it has no effect.")
    return replace(vocabulary, warnings=tuple(dict.fromkeys(warnings)), subject=subject)


def with_library(vocabulary: Vocabulary, puzzle: Puzzle, id: str = "") -> Vocabulary:
    """Add to the words which were used in other puzzles than this, whose file has `id`."""
    try:
        series = None if puzzle.settings.ignore_library else load_series().apart_from(puzzle, id)
    except InputError as error:
        return replace(vocabulary, warnings=(*vocabulary.warnings, str(error)), series=None)
    return replace(vocabulary, series=series if series and series.puzzles else None)


@lru_cache(maxsize=1)
def _with_extras(listed: Lexicon, extra: tuple[Entry, ...]) -> Lexicon:
    return Lexicon.layered([listed, Lexicon(extra)])


def _salvage(names: Sequence[str], folder: Path | None) -> tuple[WordList, list[str]]:
    usable, troubles = [], []
    for name in names:
        file = file_of(name)
        beside = (folder or Path()) / Path(file.replace("\\", "/")).name
        place = file if file == BUILTIN or exists(file) or not exists(beside) else str(beside)
        try:
            if file != BUILTIN and not isfile(place):
                raise InputError(f"The word list {file_name(file)} is no longer there.")
            load_layer(with_file(name, place))
            usable.append(with_file(name, place))
        except InputError as error:
            troubles.append(str(error))
    if troubles:
        instead = "the other lists" if usable else "the built-in list"
        troubles[-1] += f" The fill is kept, and new words come from {instead}."
    return load_layers(usable or [BUILTIN]), troubles
