"""How kernels are compiled: without the GIL, and once for each version of their source."""

import hashlib
import pickle
import secrets
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import caching, event, serialize
from numba.extending import intrinsic

from solver._kernels import compilers

_Function = TypeVar("_Function", bound=Callable[..., Any])
# Kernels allocate nothing, so they do without Numba's runtime. Its reference counts would cost
# more than the work of a small kernel that is handed a tuple of arrays, and so would the call.
_OPTIONS = {
    "nogil": True,
    "fastmath": {"reassoc", "contract"},
    "error_model": "numpy",
    "_nrt": False,
    "forceinline": True,
    "no_cfunc_wrapper": True,
}
_SEAL = 32  # bytes


def kernel(function: _Function) -> _Function:
    """Compile `function` on its first call.

    Loops over a row of letters take their length from an array: LLVM unrolls a loop of constant
    length and Numba then leaves it scalar, which is six times slower than the vector loop.
    """
    compiled = numba.njit(**_OPTIONS)(function)
    # With no folder to write in, or a Numba whose cache is made otherwise, every start compiles.
    with suppress(RuntimeError, AttributeError):
        stored = caching.FunctionCache(function)
        stored._cache_file = _SealedFiles(Path(stored.cache_path), function)
        # Numba's own way in first imports all of its compiler, which takes a fifth of a start.
        stored.load_overload = stored._load_overload
        compiled._cache = stored
    return cast(_Function, compiled)


def part(function: _Function) -> _Function:
    """A kernel that only kernels call. The way in from Python would take longer to compile than
    the function does, and it needs no cache, since it is compiled into its callers.
    """
    return cast(_Function, numba.njit(**_OPTIONS, no_cpython_wrapper=True)(function))


class _SealedFiles:
    """Takes the place of Numba's own cache files, which trust too much.

    Numba notices changes only in a kernel's own file, though it compiles in helpers and constants
    from others, and it crashes on a damaged file. Here a file is used only if its seal, a digest
    of its content and of all those sources, is right. Otherwise the kernel is compiled again.
    """

    def __init__(self, folder: Path, function: Callable[..., Any]) -> None:
        self._folder, self._name = folder, f"{function.__module__}.{function.__name__}"

    def load(self, key: object) -> Any:
        while compilers.are_at_work():
            if (compiled := self._read(key)) is not None:
                return compiled
            time.sleep(0.02)
        return self._read(key)

    def _read(self, key: object) -> Any:
        try:
            content = self._path(key).read_bytes()
        except OSError:
            return None
        return pickle.loads(content[_SEAL:]) if content[:_SEAL] == _seal(content[_SEAL:]) else None

    def save(self, key: object, compiled: object) -> None:
        path, content = self._path(key), serialize.dumps(compiled)
        draft = path.with_suffix(f".{secrets.token_hex(4)}.tmp")
        with suppress(OSError):
            try:
                draft.write_bytes(_seal(content) + content)
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)

    def flush(self) -> None:
        """Do nothing, since nothing is held in memory."""

    def _path(self, key: object) -> Path:
        variant = hashlib.sha256(f"{key} {sys.implementation.cache_tag}".encode()).hexdigest()
        return self._folder / f"{self._name.rpartition('_kernels.')[2]}-{variant[:12]}.nbc"


def _seal(content: bytes) -> bytes:
    return hashlib.sha256(compilers.source_digest() + numba.__version__.encode() + content).digest()


@contextmanager
def telling_of_compile(tell: Callable[[], object] | None) -> Iterator[None]:
    """`tell` is called, once, if a kernel has to be compiled within the block."""
    with event.install_listener("numba:compile", _FirstCompile(tell)):
        yield


class _FirstCompile(event.Listener):  # type: ignore[misc]
    def __init__(self, tell: Callable[[], object] | None) -> None:
        self._tell = tell

    def on_start(self, _event: Any) -> None:
        tell, self._tell = self._tell, None
        if tell:
            tell()

    def on_end(self, _event: Any) -> None:
        pass


def _popcount(_context: Any, word: Any) -> Any:
    return word(word), lambda _context, builder, _signature, args: builder.ctpop(args[0])


popcount = cast(Callable[[Any], Any], intrinsic(_popcount))
