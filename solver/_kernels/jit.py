"""How kernels are compiled: without the GIL, and once for each version of their source."""

import hashlib
import pickle
import secrets
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, wraps
from inspect import Parameter, Signature
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import caching, codegen, event, serialize
from numba.core.compiler import Flags, compile_extra
from numba.core.registry import cpu_target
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
    """A kernel that only kernels call. It is compiled into them, and so needs no way in from
    Python, no machine code and no cache of its own. Those would be most of its cost.
    """

    @cache
    def compiled(*kinds: Any) -> Any:
        typing, target, flags = cpu_target.typing_context, cpu_target.target_context, Flags()
        cpu_target.options.parse_as_flags(flags, _OPTIONS | {"nopython": True})
        flags.no_cpython_wrapper = flags.no_compile = True
        library = _ForLinking(target.codegen(), function.__name__)
        return compile_extra(typing, target, function, kinds, None, flags, {}, library)

    @wraps(function)
    def typed(_context: Any, *kinds: Any) -> Any:
        result = compiled(*map(numba.types.unliteral, kinds))

        def call(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            context.add_linking_libs([result.library])
            return context.call_internal(builder, result.fndesc, signature, values)

        return result.signature, call

    context = Parameter("_context", Parameter.POSITIONAL_OR_KEYWORD)
    parameters = [context, *Signature.from_callable(function).parameters.values()]
    typed.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    return cast(_Function, intrinsic(typed))


class _ForLinking(codegen.JITCodeLibrary):  # type: ignore[misc]
    """A part's code, which is optimised only once it is inside a kernel."""

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class _SealedFiles:
    """Takes the place of Numba's own cache files, which trust too much.

    Numba notices changes only in a kernel's own file, though it compiles in helpers and constants
    from others, and it crashes on a damaged file. Here a file is used only if its seal, a digest
    of its content and of all those sources, is right. Otherwise the kernel is compiled again.
    """

    def __init__(self, folder: Path, function: Callable[..., Any]) -> None:
        self._folder, self._name = folder, f"{function.__module__}.{function.__name__}"

    def load(self, key: object) -> Any:
        while compilers.may_deliver():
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
