"""Several word lists as one, with the personal list on top."""

import sys
import threading
import time
from collections.abc import Callable, Hashable, Sequence
from itertools import combinations, islice
from os.path import exists, expanduser, isfile
from pathlib import Path

from acrostic_tui._lists.load import Source, WordList, load_newcomers, load_source, read_source
from acrostic_tui._lists.merging import clash_of_scales
from acrostic_tui._lists.names import BUILTIN, MERGE, file_of
from acrostic_tui._lists.personal import load_personal, personal_path
from acrostic_tui._system.config import config_path, load_config
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.text import STDIN, file_name
from solver import Lexicon


class _Recent:
    """The last few lists made, each with the version of what it was made from."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._lists: dict[Hashable, tuple[Hashable, WordList]] = {}
        self._lock = threading.RLock()  # a merged list needs the built-in one

    def get(self, key: Hashable, version: Hashable, make: Callable[[], WordList]) -> WordList:
        with self._lock:
            known = self._lists.pop(key, None)
            if known is None or known[0] != version:
                known = version, make()
            self._lists[key] = known
            if len(self._lists) > self._size:
                del self._lists[next(iter(self._lists))]
            return known[1]


_untouched, _unchanged, _piped, _layered = _Recent(7), _Recent(6), _Recent(6), _Recent(1)
_SETTLED_AFTER = 2.0  # seconds; some disks keep times no finer


def load_layers(names: Sequence[str] = (), personal: bool = True) -> WordList:
    """Return the named lists as one, a later score winning; with no names, the usual lists. Merged
    lists bring the built-in one with them, and lie under it.

    While the files are unchanged, the same object is returned again.
    """
    usual = () if names else load_config().word_lists
    given = [*map(str, names or usual or [BUILTIN])]
    merges = [name for name in given if name.startswith(MERGE)]
    others = [name for name in given if name not in merges]
    if merges and BUILTIN not in others:
        others.insert(0, BUILTIN)
    try:
        merged, layers = [*map(load_layer, merges)], [*map(load_layer, others)]
    except InputError as error:
        if not usual:
            raise
        raise InputError(f"{error} It is named in {file_name(config_path())}.") from error
    name = " + ".join(layer.name for layer in (*layers, *merged))
    own = [_untouched.get(None, _stamp(personal_path()), load_personal)] if personal else []
    return _layered.get(
        name, (*merged, None, *layers, *own), lambda: _layer(name, merged, layers, own)
    )


def load_layer(name: str) -> WordList:
    """Return one list, which is read again only if it may have changed."""
    file = file_of(name)
    path = expanduser(file)
    if file == STDIN or (file != BUILTIN and exists(path) and not isfile(path)):
        # It can be read only once.
        return _piped.get(name, sys.stdin, lambda: _load(name, read_source(file)))
    return _untouched.get(name, file == BUILTIN or _stamp(path), lambda: _read(name))


def _read(name: str) -> WordList:
    source = read_source(file_of(name))
    return _unchanged.get(name, source.digest, lambda: _load(name, source))


def _load(name: str, source: Source) -> WordList:
    if name.startswith(MERGE):
        return load_newcomers(source, load_layer(BUILTIN).lexicon)
    return load_source(source)


def _stamp(path: str | Path) -> Hashable:
    """Return a value that stays equal only while the file is untouched, without reading it."""
    try:
        status = Path(path).stat()
    except (OSError, ValueError):
        return object()
    if time.time() - status.st_mtime < _SETTLED_AFTER:
        return object()
    return str(path), status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def _layer(
    name: str, merged: list[WordList], layers: list[WordList], own: list[WordList]
) -> WordList:
    every = (*merged, *layers, *own)
    clashes = (
        clash_of_scales(under.lexicon, over.lexicon, (_short_name(under), _short_name(over)))
        for under, over in combinations(layers, 2)
    )
    warnings = dict.fromkeys(warning for layer in every for warning in layer.warnings)
    return WordList(
        name,
        Lexicon.layered(layer.lexicon for layer in every),
        (*warnings, *islice(filter(None, clashes), 1)),
        Lexicon.layered(layer.lexicon for layer in merged) if merged else None,
    )


def _short_name(layer: WordList) -> str:
    return file_name(Path(layer.name).name)
