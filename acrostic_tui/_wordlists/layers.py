"""Several word lists as one, with the personal list on top."""

import os
import sys
import threading
from collections.abc import Callable, Hashable, Sequence

from acrostic_tui._errors import InputError
from acrostic_tui._files.config import config_path, load_config
from acrostic_tui._files.text import STDIN, file_name
from acrostic_tui._wordlists.load import BUILTIN, WordList, load_source, load_word_list, read_source
from acrostic_tui._wordlists.personal import load_personal
from solver._lexicon import Lexicon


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


_single, _piped, _layered = _Recent(6), _Recent(6), _Recent(1)


def load_layers(names: Sequence[str] = (), personal: bool = True) -> WordList:
    """The named lists as one, a later score winning; with no names, the usual lists.

    While the files are unchanged, the same object is returned again.
    """
    usual = () if names else load_config().word_lists
    try:
        layers = [_load(str(name)) for name in names or usual or [BUILTIN]]
    except InputError as error:
        if not usual:
            raise
        raise InputError(f"{error} It is named in {file_name(config_path())}.") from error
    name = " + ".join(layer.name for layer in layers)
    version: list[Hashable] = [*layers]
    if personal:
        layers.append(own := load_personal())
        version += [tuple(own.lexicon), own.warnings]
    return _layered.get(name, tuple(version), lambda: _layer(name, layers))


def _load(name: str) -> WordList:
    path = os.path.expanduser(name)  # noqa: PTH111
    if name == STDIN or (name != BUILTIN and os.path.exists(path) and not os.path.isfile(path)):  # noqa: PTH110, PTH113
        return _piped.get(name, sys.stdin, lambda: load_word_list(name))  # it can be read only once
    source = read_source(name)
    return _single.get(name, source.digest, lambda: load_source(source))


def _layer(name: str, layers: list[WordList]) -> WordList:
    warnings = dict.fromkeys(warning for layer in layers for warning in layer.warnings)
    return WordList(name, Lexicon.layered(layer.lexicon for layer in layers), tuple(warnings))
