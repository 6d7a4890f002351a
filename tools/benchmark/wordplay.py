"""Measures `acrostic anagram` and `acrostic pangram`, beside plain Robinsonising."""

import statistics
import time

import numba
import numpy as np
from numpy.typing import NDArray

from solver import find_pangram
from solver._model.letters import ALPHABET
from solver._model.lexicon import count_row
from solver._wordplay.pangram import number_name
from tools.benchmark import child

FOOL = "Only a fool would check that this sentence contains exactly"
OPENINGS = (
    "The lighthouse keeper swears that this line holds exactly",
    "Written on the back of a bus ticket are",
    "My grandmother stitched onto this sampler precisely",
    "Take my word for it, this sentence has",
    "After a long night of counting, the clerk found here",
    "This modest remark is built from exactly",
    "The printer charged me for",
    "Somewhere between the first word and the last lie",
    "Happy birthday! Your present consists of",
    "A careful reader will discover in this message precisely",
    "Lost, near the station, one sentence with",
    "To bake this sentence you will need",
    "The customs officer opened this sentence and found",
    "Nobody asked, but here are",
    "Our quiz ends with a claim that uses exactly",
    "In the jar on the top shelf we keep",
    "The signwriter ordered, for this very sign,",
    "Against all odds these words contain",
    "Dear editor, my letter to you includes just",
    "The seven geese never leave the green field where Renee keeps her bees, even when the evening "
    "breeze freezes the creek, yet they remember every letter here, namely",
)
RUNS = 3
BASELINE_SECONDS = 5.0


def rows(baseline_seconds: float = BASELINE_SECONDS) -> list[tuple[str, str, str]]:
    """Measure, target and figure. Commands are timed as whole processes, with warm caches."""
    listing = ("anagram", "--from", "builtin", "-w", "builtin", "--change-one")
    pairs = [child.run(*listing) for _ in range(RUNS + 1)][1:]
    fools = [child.run("pangram", FOOL) for _ in range(RUNS + 1)][1:]
    varied = [child.run("pangram", "--vary", "--time", "10", text) for text in OPENINGS]
    if not all(run.succeeded for run in pairs + fools):
        raise RuntimeError("A command that should succeed did not.")
    in_time = sum(run.succeeded and run.seconds <= 10 for run in varied)
    find_pangram(FOOL, seconds=1)  # neither side pays for loading its kernel
    _robinsonise(FOOL, 0.01)
    ours = [_search(opening, baseline_seconds) for opening in OPENINGS]
    theirs = [_robinsonise(opening, baseline_seconds) for opening in OPENINGS]
    return [
        (
            "Built-in list against itself, one letter changed, printed",
            "5 s",
            f"{_median(pairs):.1f} s for {len(pairs[0].output.splitlines()):,} pairs",
        ),
        (f'Pangram: "{FOOL}"', "3 s", f"{_median(fools):.1f} s"),
        (
            f"Pangrams with --vary, {len(OPENINGS)} openings",
            "90% within 10 s each",
            f"{in_time} of {len(varied)}; median {_median(varied):.1f} s, "
            f"slowest {max(run.seconds for run in varied):.1f} s",
        ),
        ("Pangram, peak memory", "250 MB", f"{max(run.megabytes for run in varied):.0f} MB"),
        (
            f"Those openings unvaried, {baseline_seconds:g} s of search each",
            "",
            _summary(ours, theirs),
        ),
        ("The same by Robinsonising, in Numba", "baseline", _summary(theirs, ours)),
    ]


def _median(runs: list[child.Run]) -> float:
    return statistics.median(run.seconds for run in runs)


def _summary(times: list[float | None], rival: list[float | None]) -> str:
    solved = f"{len(times) - times.count(None)} of {len(times)} solved"
    shared = [1000 * ours for ours, theirs in zip(times, rival, strict=True) if ours and theirs]
    if not shared:
        return solved
    return (
        f"{solved}; of the {len(shared)} that both solved, "
        f"median {statistics.median(shared):,.0f} ms, slowest {max(shared):,.0f} ms"
    )


def _search(opening: str, seconds: float) -> float | None:
    start = time.perf_counter()
    return time.perf_counter() - start if find_pangram(opening, seconds=seconds) else None


def _robinsonise(opening: str, seconds: float) -> float | None:
    """Seconds taken to reach true counts, or None."""
    names = np.array([count_row(number_name(n) + "s" * (n != 1))[:26] for n in range(400)])
    guess = count_row(opening + "and" + ALPHABET)[:26].copy()
    actual = (guess + names[guess].sum(axis=0)).astype(np.int32)
    start, state = time.perf_counter(), np.ones(1, np.uint64)
    while time.perf_counter() - start < seconds:
        if _robinson_steps(guess, actual, names, state):
            return time.perf_counter() - start
    return None


@numba.njit
def _robinson_steps(
    guess: NDArray[np.int32],
    actual: NDArray[np.int32],
    names: NDArray[np.int32],
    state: NDArray[np.uint64],
) -> bool:
    """Move each wrong guess to a random value between it and the true count, many times over."""
    for _ in range(20_000):
        right = True
        for letter in range(26):
            old, true = guess[letter], actual[letter]
            if old != true:
                right = False
                state[0] = state[0] * np.uint64(6364136223846793005) + np.uint64(1)
                draw = np.int64(state[0] >> np.uint64(40))
                new = guess[letter] = min(old, true) + (draw * (abs(old - true) + 1) >> 24)
                for other in range(26):
                    actual[other] += names[new, other] - names[old, other]
        if right:
            return True
    return False
