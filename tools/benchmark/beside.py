"""Verdicts, quality and the app's start, with a column for each contestant."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import replace
from statistics import mean, median

import numpy as np

import solver
from solver import Budget, Problem
from tools.benchmark import baseline
from tools.benchmark.cases import Row, Suite, milliseconds, quote_file
from tools.benchmark.contest import Contestant, Tally, contestants, empty_cache

_STARTS, _FIRST_STARTS, _SEEDS = 9, 3, 3


def rows(suite: Suite) -> Iterator[Row]:
    with contestants(suite.beside) as entered:
        yield "Measure", *(each.name for each in entered)
        for section in (_verdicts, _long_answers, _quality, _app):
            yield from section(suite, entered, Tally(entered))


def _verdicts(suite: Suite, entered: list[Contestant], tally: Tally) -> Iterable[Row]:
    words = suite.words
    for seed, puzzle in enumerate(suite.standard):
        chance, answers = random.Random(seed), solver.solve(words.problem(puzzle)).answers
        slots = chance.sample(range(len(answers)), 6)
        for each in entered:
            page, rate = each.measure("sweep", words, puzzle, answers, slots[0])
            tally.add(each, page=page, rate=rate)
            for count, limit in ((4, 60), (5, 2), (6, 2)):
                spent, share = each.measure("endgame", words, puzzle, answers, slots[:count], limit)
                tally.add(each, **{f"spent{count}": spent, f"share{count}": share})
    yield tally.row(
        f"One slot's candidates proved a second, nothing pinned, {words.name}",
        "rate",
        lambda rates: "median {:,.0f}; 5th percentile {:,.0f}".format(
            *np.percentile(rates, [50, 5])
        ),
    )
    yield tally.row("Every verdict on a page of 25", "page", milliseconds)
    yield tally.row("Every verdict of a slot, 4 slots open", "spent4", milliseconds)
    for count in (5, 6):
        title = f"A slot's candidates decided in 2 s, {count} slots open"
        yield tally.row(title, f"share{count}", lambda shares: _shares(shares, 0))


def _long_answers(suite: Suite, entered: list[Contestant], tally: Tally) -> Iterable[Row]:
    for words in {words.name: words for words in (suite.words, suite.builtin)}.values():
        for puzzle in suite.long:
            for each in entered:
                status, _ = each.measure("search", words, puzzle, 5, 0)
                tally.add(each, **{words.name: status != "timeout"})
        title = f"Long-answer quotes decided in 5 s, {words.name}"
        yield tally.row(title, words.name, lambda decided: f"{sum(decided)} of {len(decided)}")


def _quality(suite: Suite, entered: list[Contestant], tally: Tally) -> Iterable[Row]:
    """With a subject, the value is score and bonus, and the list is the built-in one."""
    for puzzle in suite.standard[::2]:
        for each in entered:
            words = replace(suite.builtin, subject=True) if each.subject else suite.quality
            problem = words.problem(puzzle)
            value = _value(problem, each.measure("search", words, puzzle, 2, 2)[1])
            fair = baseline.best_flawless_value(problem)
            tally.add(each, bound=value / baseline.best_mean_value(problem), flawless=value / fair)
            if each.subject is not None:
                outcomes = (
                    solver.solve(problem, seed=1 + s, budget=Budget()) for s in range(_SEEDS)
                )
                usual = np.array([_value(problem, outcome.answers) for outcome in outcomes])
                tally.add(each, default=usual / fair, usual=usual / value)
    yield tally.row("Mean value after 2 s, against the LP bound", "bound", _shares)
    yield tally.row("Against that bound for fills with no flaw", "flawless", _shares)
    yield tally.row("A default fill, against that bound", "default", _shares)
    yield tally.row("Other seeds at the usual effort, against that fill", "usual", _shares)


def _app(suite: Suite, entered: list[Contestant], tally: Tally) -> Iterable[Row]:
    for puzzle in suite.standard[:_STARTS]:
        for each in entered:
            app = each.open_app(quote_file(puzzle))
            frame, fill, _ = map(app.seconds_until, ("Answers", "weakest", "Filled"))
            app.rest(1)  # while it judges candidates
            app.press("i")
            app.rest(1)  # while it searches on both cores
            tally.add(each, frame=frame, fill=fill, peak=app.megabytes())
            app.quit()
    for puzzle in suite.standard[:_FIRST_STARTS]:
        for each in entered:
            with empty_cache() as empty:
                app = each.open_app(quote_file(puzzle), NUMBA_CACHE_DIR=empty)
                tally.add(each, first=app.seconds_until("weakest"))
                app.quit()
    yield tally.row("The app, built-in list: its first frame", "frame", _seconds)
    yield tally.row("A fill on screen", "fill", _seconds)
    yield tally.row("Peak memory", "peak", lambda peaks: f"{max(peaks):.0f} MB")
    yield tally.row("First start ever, to a fill", "first", _seconds)


def _value(problem: Problem, answers: list[str]) -> float:
    rows = [problem.lexicon.row_of(answer) for answer in answers]
    return mean(baseline.values_in(problem)[rows].tolist())


def _shares(shares: list[float], places: int = 1) -> str:
    return f"median {median(shares):.{places}%}; lowest {min(shares):.{places}%}"


def _seconds(seconds: list[float]) -> str:
    return f"{median(seconds):.2f} s"
