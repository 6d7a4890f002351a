"""How fast, how good and how steady fills are."""

import random
import threading
import time
from collections.abc import Iterator, Sequence
from statistics import mean, median

import solver
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.numbering import clashes, count_clashes, fewest_clashes, number_squares
from acrostic_tui._puzzle.problem import problem_for, ranking_for
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._work.attempt import attempt
from acrostic_tui._work.filling import fill
from acrostic_tui._work.vocabulary import with_subject
from solver import Budget, Problem, Status, candidate_rows
from tools.benchmark import baseline, scatter
from tools.benchmark.cases import Row, Suite, checked, milliseconds


def first_fills(suite: Suite) -> Iterator[Row]:
    def time_to_fill(puzzle) -> float:
        began = time.perf_counter()
        problem = suite.words.problem(puzzle)
        outcome = solver.solve(problem, budget=Budget(improve=0))
        seconds = time.perf_counter() - began
        checked(problem, outcome.answers)
        return seconds

    times = [median(time_to_fill(puzzle) for _ in range(3)) for puzzle in suite.standard]
    what = f"First fill, {len(times)} standard quotes, {suite.words.name}"
    yield what, milliseconds(times)
    if sample := suite.standard[: suite.baseline_quotes]:
        cap = suite.baseline_seconds
        theirs = [baseline.time_to_fill(suite.words.problem(puzzle), cap) for puzzle in sample]
        ours, slow = mean(times[: len(sample)]), mean(seconds for seconds, _ in theirs)
        unfilled = sum(not filled for _, filled in theirs)
        yield (
            f"Against HiGHS on {len(sample)} of them, capped at {cap:g} s",
            f"{slow / ours:,.0f} times: {1000 * ours:.1f} ms against {slow:.1f} s "
            f"({unfilled} unfilled at the cap)",
        )
    stops = [_time_to_stop(suite.words.problem(p), n) for n, p in enumerate(suite.standard)]
    yield "Stopping a search", f"{milliseconds(stops)}, worst {1000 * max(stops):.0f} ms"


def hard_fills(suite: Suite) -> Iterator[Row]:
    budget = Budget(give_up=2, improve=0, by_clock=True)
    problems = [suite.words.problem(p) for p in suite.puzzles if p not in suite.long]
    decided = 0
    for problem in problems:
        outcome = solver.solve(problem, budget=budget)
        decided += bool(outcome.answers and checked(problem, outcome.answers))
        decided += outcome.status is Status.IMPOSSIBLE
    yield "Decided within 2 s, all but the long-answer quotes", f"{decided} of {len(problems)}"


def steadiness(suite: Suite) -> Iterator[Row]:
    """Mends as the app makes them, subject and all."""
    costs: dict[str, list[tuple[float, ...]]] = {}
    for seed, puzzle in enumerate(suite.standard):
        words = with_subject(Vocabulary(suite.builtin.lexicon), puzzle)
        rng, before = random.Random(seed), attempt(puzzle, words, Budget())
        filled, slot = before.puzzle, rng.randrange(len(puzzle.initials))
        pin = words.lexicon[rng.choice(candidate_rows(ranking_for(filled, words), slot)[:50])].text
        pinned = edits.pin(filled, slot, pin)
        for name, edited, steady in (
            ("a rejection", edits.reject(filled, filled.answers[slot]), False),
            ("a typed pin", pinned, False),
            ("a typed pin, with `b`", pinned, True),
        ):
            outcome = fill(edited, words, Budget(), steady=steady)
            if outcome.answers:
                answers = checked(problem_for(edited, words), outcome.answers)
                lost = sum(before.appraisal.on_subject) - sum(map(words.is_on_subject, answers))
                changes = _other_changes(filled.answers, answers, slot)
                costs.setdefault(name, []).append((changes, lost, outcome.seconds))
    for name, found in costs.items():
        changes, lost, seconds = zip(*found, strict=True)
        yield (
            f"After {name}: other answers changed; on-subject ones lost",
            f"median {median(changes):g}; mean {mean(lost):.1f}; in {median(seconds):.2f} s",
        )


def numbering(suite: Suite) -> Iterator[Row]:
    times, clean, forced, gaps, meetings = [], 0, 0, [], []
    for problem in map(suite.builtin.problem, suite.standard):
        answers, began = solver.solve(problem).answers, time.perf_counter()
        squares = number_squares(problem.quote, answers)
        times.append(time.perf_counter() - began)
        count = count_clashes(clashes(problem.quote, answers, squares))
        clean += count == 0
        forced += 0 < count == fewest_clashes(problem.quote, answers)
        gaps.append(scatter.widest_gap(squares))
        meetings.append(scatter.most_side_by_side(squares))
    yield (
        "Numbering with no clash, standard quotes",
        f"{clean} of {len(times)} ({clean / len(times):.0%}), and {forced} of the rest proved "
        f"forced; {milliseconds(times)}",
    )
    yield "An answer's widest gap in the grid (1 is even)", f"mean {mean(gaps):.2f}"
    yield "Most times that two answers are side by side", f"mean {mean(meetings):.1f}"


def _other_changes(before: Sequence[str], after: Sequence[str], edited: int) -> int:
    return sum(before[slot] != after[slot] for slot in range(len(before)) if slot != edited)


def _time_to_stop(problem: Problem, seed: int) -> float:
    stop, budget = threading.Event(), Budget(give_up=60, improve=60, by_clock=True)
    search = threading.Thread(target=lambda: solver.solve(problem, budget=budget, stop=stop.is_set))
    search.start()
    time.sleep(random.Random(seed).uniform(0, 0.2))
    began = time.perf_counter()
    stop.set()
    search.join()
    return time.perf_counter() - began
