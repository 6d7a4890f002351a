"""Having a model of the user's own read a book's best passages, for the sense that we cannot."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from acrostic_tui._books.search import Pick
from acrostic_tui._clues.endpoint import Endpoint, reply_to
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.text import excerpt

_ROUND = 80  # passages that are read before any of them is chosen
_AT_ONCE = 20  # which a small model can keep count of, and grade within its minute
_BEST, _FIT, _UNSAID = 5, 4, 3  # grades
_WEIGHT = 0.6  # of merit, for each grade
_UNFIT_LOSS = 10.0  # more than any passage scores
_REQUEST = """\
You edit a newspaper's double acrostic, whose solver uncovers one quotation and sees nothing else of
its book. Grade each of these {count} passages by itself:
5 delightful: a thought, a joke, a vivid picture or a curious fact that you would be glad to run
4 fit to print: it stands alone, says something, and rewards the solver
3 flat or wordy, or with a loose end, such as a "he", an "it" or a character who is not explained
2 needs its context, or is dull
1 garbled, misprinted or offensive
Reply with a line for each and nothing else: its number, a colon and its grade, as in "7: 3".

{passages}"""
_GRADE = re.compile(r"(?mi)^\W*(?:passage )?(\d{1,2})[^\w\n]+(?:grade[^\w\n]+)?([1-5])(?!\d)")


def regraded(picks: Iterator[Pick], grader: Endpoint, good: float) -> Iterator[Pick]:
    """Those that it finds fit, with a `good` merit, until a round has none; and then the unfit."""
    unfit, is_spent = list[Pick](), False
    while not is_spent:
        some = [*islice(picks, _ROUND)]
        quotes = [pick.passage.quote for pick in some]
        batches = (quotes[start : start + _AT_ONCE] for start in range(0, len(some), _AT_ONCE))
        grades, fit = [grade for batch in batches for grade in _grades(grader, batch)], list[Pick]()
        for pick, grade in zip(some, grades, strict=True):
            score = pick.score - _WEIGHT * (_BEST - grade)
            if grade >= _FIT:
                fit.append(pick._replace(score=score, merit=max(pick.merit, good)))
            else:
                unfit.append(pick._replace(score=score - _UNFIT_LOSS, merit=0))
        yield from sorted(fit, reverse=True)
        is_spent = not fit
    yield from sorted(unfit, reverse=True)


def _grades(grader: Endpoint, quotes: Sequence[str]) -> list[int]:
    passages = "\n".join(f"{number}. {quote}" for number, quote in enumerate(quotes, 1))
    reply = reply_to(grader, _REQUEST.format(count=len(quotes), passages=passages))
    said = {int(number): int(grade) for number, grade in _GRADE.findall(reply)}
    numbers = range(1, len(quotes) + 1)
    if 2 * len(said.keys() & numbers) < len(quotes):
        raise InputError(f"The model did not grade the passages. It said {excerpt(reply, 60)}.")
    return [said.get(number, _UNSAID) for number in numbers]
