"""The size of puzzle that is wanted, and the form of a credit that suits a quote."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import ceil, exp, factorial, prod
from typing import Any

from acrostic_tui._puzzle.advice import MOST_SQUARES
from acrostic_tui._puzzle.credits import Form, forms_of_credit
from acrostic_tui._puzzle.wording import count_squares
from acrostic_tui._readers.book import Work
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.text import UNREADABLE
from solver import MAX_ENTRY_LETTERS, count_letters, foreign_letters, letters_of, missing_from_quote

_ROOM = 1.44  # the most squares, for each of the fewest letters
_LETTERS_SHARE = 0.82  # of a quote's squares, as the rest are blocks
_LEAST_CHOICE = 0.25  # of the sizes allowed, which some form of a credit should suit
_ENOUGH = 0.12  # of passages, to have a credit's letters. A few more than that have a J
# How often each comes in a thousand letters of prose. The others are seldom too few.
_RARE = {"B": 15, "J": 1.1, "K": 7.5, "P": 17, "Q": 1.0, "V": 9.5, "X": 1.5, "Z": 0.6}
_MOST_FORMS = 60  # that are weighed, of all the books in a file of highlights
_IDEAL_MEAN, _MEAN_LOSS = 8.2, 0.25  # and the loss for each squared letter away from it


@dataclass(frozen=True)
class Shape:
    min_letters: int = 150
    max_squares: int = MOST_SQUARES
    min_mean: float = 7.0
    max_mean: float = 10.0
    may_shrink: bool = True  # for a credit that few quotes of this size would suit
    wanted_letters: int = 0  # what `min_letters` was, if it has shrunk

    def __post_init__(self) -> None:
        if self.min_letters > self.max_squares:
            raise InputError(f"{self.min_letters} letters cannot fit {self.max_squares} squares.")
        if self.min_mean > self.max_mean:
            raise InputError(
                f"The least mean length, {self.min_mean:g}, is above the most, {self.max_mean:g}."
            )

    @classmethod
    def given(cls, **sizes: Any) -> "Shape":
        """A default gives way to a size that was asked for."""
        usual = cls()
        squares = sizes.get(
            "max_squares", max(usual.max_squares, round(sizes.get("min_letters", 0) * _ROOM))
        )
        implied = {
            "max_squares": squares,
            "min_letters": min(usual.min_letters, round(squares / _ROOM)),
            "min_mean": min(usual.min_mean, sizes.get("max_mean", 64) - 1),
            "max_mean": max(usual.max_mean, sizes.get("min_mean", 0) + 1),
            "may_shrink": "min_letters" not in sizes,
        }
        return cls(**implied | sizes)

    @classmethod
    def for_any_credit(cls, **sizes: Any) -> "Shape":
        """Where the credit is not ours to choose, the mean length is no rule unless it is given."""
        return cls.given(**{"min_mean": 1, "max_mean": MAX_ENTRY_LETTERS} | sizes)

    def suited_to(self, works: Iterable[Work]) -> "Shape":
        """With room for smaller quotes, if few of this size suit a form of the credit.

        "Jane Austen, Emma" is too short. A long title may be too long, and its author too short.
        And hardly a passage has both the J and the Q of "James, Washington Square".
        """
        forms = sorted((f for work in works for f in forms_of_credit(*work)), key=lambda f: f.loss)
        most = int(self.max_squares * _LETTERS_SHARE)

        def choice(shape: Shape) -> float:
            """How many of the sizes suit. One counts for less if few passages have the letters."""
            sized = [(form.credit, shape.letters_for(form.credit)) for form in forms[:_MOST_FORMS]]
            shares = (
                max((_share_with(credit, size) for credit, fit in sized if size in fit), default=0)
                for size in range(shape.min_letters, most + 1)
            )
            return sum(min(share / _ENOUGH, 1) for share in shares)

        usual = choice(self)
        if not self.may_shrink or usual >= _LEAST_CHOICE * (most + 1 - self.min_letters):
            return self
        leasts = (ceil(self.min_mean * len(letters_of(form.credit))) for form in forms)
        wanted = self.min_letters
        smaller = (
            replace(self, min_letters=n, wanted_letters=wanted) for n in leasts if n < wanted
        )
        return next((shape for shape in smaller if choice(shape) > 2 * usual), self)

    @property
    def notices(self) -> list[str]:
        why = "The credit is short or has a rare letter"
        notice = f"{why}, so passages from {self.min_letters} letters may be used."
        return [notice] * bool(self.wanted_letters)

    def letters_for(self, credit: str) -> range:
        """How many a quote may have."""
        answers = len(letters_of(credit))
        most = min(int(self.max_mean * answers), self.max_squares)
        return range(max(self.min_letters, ceil(self.min_mean * answers)), most + 1)


def _share_with(credit: str, size: int) -> float:
    """Of the passages of so many letters, those that have the credit's, by Poisson's law."""
    needs = ((letters_of(credit).count(c), rate * size / 1000) for c, rate in _RARE.items())
    return prod(
        1 - sum(exp(-mean) * mean**fewer / factorial(fewer) for fewer in range(need))
        for need, mean in needs
        if need
    )


def best_form(quote: str, forms: Sequence[Form], shape: Shape) -> Form | None:
    """The one that fits, with the least loss of the credit and of a good mean length."""
    letters = count_letters(quote)
    count = letters.total()
    fitting = [
        Form(credit, loss + _MEAN_LOSS * (count / len(letters_of(credit)) - _IDEAL_MEAN) ** 2)
        for credit, loss in forms
        if count in shape.letters_for(credit) and count_letters(credit) <= letters
    ]
    return min(fitting, key=lambda form: form.loss, default=None)


def credit_for(quote: str, work: Work, shape: Shape) -> tuple[str, str | None]:
    """The form that comes nearest to suiting a quote, and what is still wrong with the two."""
    forms = forms_of_credit(*work) or [Form(work.credit, 0)]
    count, squares = len(letters_of(quote)), count_squares(quote)
    sized = [form for form in forms if count in shape.letters_for(form.credit)]
    form = best_form(quote, forms, shape)
    credit = (form or (sized or forms)[0]).credit
    faults = [missing_from_quote(quote, credit)]
    if foreign := foreign_letters(quote):
        faults.append(f"It has letters that cannot be folded to A-Z, such as {foreign[0]}.")
    if UNREADABLE in quote:
        faults.append("It has unreadable characters.")
    if squares > shape.max_squares:
        faults.insert(0, f"It is too long: {squares} squares, and the most is {shape.max_squares}.")
    elif count < shape.min_letters:
        # The letters that it lacks would come with more words.
        faults[0] = f"It is too short: {count} letters, and the least is {shape.min_letters}."
    elif not sized:
        faults.insert(0, "No form of the credit gives it answers of the mean length wanted.")
    return credit, " ".join(filter(None, faults)) or None
