"""Letter arithmetic and search for double acrostics.

>>> from solver import Lexicon, Problem, solve
>>> words = Lexicon([("crew", 60), ("atlas", 60), ("detail", 50), ("dog", 50)])
>>> solve(Problem("It's a well-read cat.", "C. A. D.", words)).answers
('crew', 'atlas', 'detail')

The names in `__all__` are the whole public face. The library reads no files, and Numba is
imported only when a search is first named.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from solver._candidates import Candidate, Verdict
from solver._letters import count_letters, letters_of, slot_label
from solver._lexicon import Entry, Lexicon
from solver._problem import Budget, Limits, Outcome, Problem, Status, WayOut
from solver._rules import check_fill

if TYPE_CHECKING:
    from solver._prover import judge_candidates
    from solver._solve import solve
    from solver._warm import warm_up
    from solver._way_out import find_way_out

__all__ = [
    "Budget",
    "Candidate",
    "Entry",
    "Lexicon",
    "Limits",
    "Outcome",
    "Problem",
    "Status",
    "Verdict",
    "WayOut",
    "check_fill",
    "count_letters",
    "find_way_out",
    "judge_candidates",
    "letters_of",
    "slot_label",
    "solve",
    "warm_up",
]

_NEEDS_NUMBA = {
    "find_way_out": "_way_out",
    "judge_candidates": "_prover",
    "solve": "_solve",
    "warm_up": "_warm",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _NEEDS_NUMBA:
            raise AttributeError(f"module 'solver' has no attribute {name!r}")
        return getattr(import_module(f"solver.{_NEEDS_NUMBA[name]}"), name)
