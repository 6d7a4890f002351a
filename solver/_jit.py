"""How kernels are compiled: cached on disk, and without the GIL."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import intrinsic

_Function = TypeVar("_Function", bound=Callable[..., Any])
_OPTIONS = {"nogil": True, "fastmath": {"reassoc", "contract"}, "error_model": "numpy"}


def kernel(function: _Function) -> _Function:
    """Compile `function` on its first call.

    Loops over a row of letters take their length from an array: LLVM unrolls a loop of constant
    length and Numba then leaves it scalar, which is six times slower than the vector loop.

    Numba notices changes only in the kernel's own file, so after editing a helper that another
    file's kernel calls, delete `__pycache__`.
    """
    try:
        return cast(_Function, numba.njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:  # no folder can be written, so every start compiles
        return cast(_Function, numba.njit(**_OPTIONS)(function))


def _popcount(_context: Any, word: Any) -> Any:
    return word(word), lambda _context, builder, _signature, args: builder.ctpop(args[0])


popcount = cast(Callable[[Any], Any], intrinsic(_popcount))
