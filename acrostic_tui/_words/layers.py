"""Several word lists as one, with the personal list on top."""

import os
import sys
import threading
import time
from collections.abc import Callable, Hashable, Sequence
from pathlib import Path

from acrostic_tui._text.config import config_path, load_config
from acrostic_tui._text.decoding import STDIN, file_name
from acrostic_tui._text.errors import InputError
from acrostic_tui._words.load import BUILTIN, WordList, load_source, load_word_list, read_source
from acrostic_tui._words.personal import load_personal, personal_path
from solver import Lexicon


class _Recent:
    """The last few lists made, each with the version of what it was made from."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._lists: dict[Hashable, tuple[Hashable, WordList]] = {}
        self._lock = threading.Lock()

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
    """The named lists as one, a later score winning; with no names, the usual lists.

    While the files are unchanged, the same object is returned again.
    """
    usual = () if names else load_config().word_lists
    try:
        layers = [load_layer(str(name)) for name in names or usual or [BUILTIN]]
    except InputError as error:
        if not usual:
            raise
        raise InputError(f"{error} It is named in {file_name(config_path())}.") from error
    name = " + ".join(layer.name for layer in layers)
    if personal:
        layers.append(_untouched.get(None, _stamp(personal_path()), load_personal))
    return _layered.get(name, tuple(layers), lambda: _layer(name, layers))


def load_layer(name: str) -> WordList:
    """One list, which is read again only if it may have changed."""
    path = os.path.expanduser(name)  # noqa: PTH111
    if name == STDIN or (name != BUILTIN and os.path.exists(path) and not os.path.isfile(path)):  # noqa: PTH110, PTH113
        return _piped.get(name, sys.stdin, lambda: load_word_list(name))  # it can be read only once
    return _untouched.get(name, name == BUILTIN or _stamp(path), lambda: _read(name))


def _read(name: str) -> WordList:
    source = read_source(name)
    return _unchanged.get(name, source.digest, lambda: load_source(source))


def _stamp(path: str | Path) -> Hashable:
    """Equal only while the file is untouched, and far quicker to get than its content."""
    try:
        status = Path(path).stat()
    except (OSError, ValueError):
        return object()
    if time.time() - status.st_mtime < _SETTLED_AFTER:
        return object()
    return str(path), status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def _layer(name: str, layers: list[WordList]) -> WordList:
    warnings = dict.fromkeys(warning for layer in layers for warning in layer.warnings)
    return WordList(name, Lexicon.layered(layer.lexicon for layer in layers), tuple(warnings))
