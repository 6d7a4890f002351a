"""Letter arithmetic and search for double acrostics.

>>> from solver import Lexicon, Problem, solve
>>> words = Lexicon([("crew", 60), ("atlas", 60), ("detail", 50), ("dog", 50)])
>>> solve(Problem("It's a well-read cat.", "C. A. D.", words)).answers
('crew', 'atlas', 'detail')

The names in `__all__` are the whole public face. The only files that the library reads or writes
are its cache of compiled code and its own source. Numba is imported when a search is first named.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from solver._model.letters import (
    MAX_ENTRY_LETTERS,
    count_letters,
    foreign_letters,
    letters_of,
    name_letters,
    slot_label,
)
from solver._model.lexicon import Entry, Lexicon
from solver._model.preferences import GOOD_SCORE, LENGTH_LEEWAY, Flaw
from solver._model.problem import (
    Budget,
    Limits,
    Outcome,
    Problem,
    Status,
    WayOut,
    missing_from_quote,
)
from solver._model.rules import check_fill
from solver._verdicts.candidates import Candidate, Verdict, candidate_rows
from solver._verdicts.pages import Verdicts

if TYPE_CHECKING:
    from solver._search.solve import solve
    from solver._search.stopgap import find_stopgap
    from solver._search.warm import warm_up
    from solver._search.way_out import find_way_out
    from solver._verdicts.judge import Judge, judge_candidates
    from solver._wordplay.anagram import AnagramPairs, anagram_pairs, anagrams, near_anagrams
    from solver._wordplay.pangram import check_pangram, find_pangram, stated_counts

__all__ = [
    "GOOD_SCORE",
    "LENGTH_LEEWAY",
    "MAX_ENTRY_LETTERS",
    "AnagramPairs",
    "Budget",
    "Candidate",
    "Entry",
    "Flaw",
    "Judge",
    "Lexicon",
    "Limits",
    "Outcome",
    "Problem",
    "Status",
    "Verdict",
    "Verdicts",
    "WayOut",
    "anagram_pairs",
    "anagrams",
    "candidate_rows",
    "check_fill",
    "check_pangram",
    "count_letters",
    "find_pangram",
    "find_stopgap",
    "find_way_out",
    "foreign_letters",
    "judge_candidates",
    "letters_of",
    "missing_from_quote",
    "name_letters",
    "near_anagrams",
    "slot_label",
    "solve",
    "stated_counts",
    "warm_up",
]

# These are slow to import, and so wait until they are named.
_LATE = {
    "_search.solve": ["solve"],
    "_search.stopgap": ["find_stopgap"],
    "_search.warm": ["warm_up"],
    "_search.way_out": ["find_way_out"],
    "_verdicts.judge": ["Judge", "judge_candidates"],
    "_wordplay.anagram": ["AnagramPairs", "anagram_pairs", "anagrams", "near_anagrams"],
    "_wordplay.pangram": ["check_pangram", "find_pangram", "stated_counts"],
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        for module, names in _LATE.items():
            if name in names:
                return getattr(import_module(f"solver.{module}"), name)
        raise AttributeError(f"module 'solver' has no attribute {name!r}")
