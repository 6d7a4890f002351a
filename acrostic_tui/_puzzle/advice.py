"""What an editor would say of a quote and credit before any answer is chosen."""

import re
from collections import Counter
from collections.abc import Sequence

from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.passage import Passage
from acrostic_tui._puzzle.wording import grid_words
from acrostic_tui._text.errors import InputError
from solver import count_letters, letters_of, missing_from_quote

_MOST_ANSWERS, _MOST_SQUARES = 28, 216
_USUAL_LETTERS = range(175, 201)
_IDEAL_MEAN, _MEAN_LEEWAY = 9, 1
_LEAST_USABLE_MEAN, _MOST_USABLE_MEAN = 5, 12  # past 12, few quotes fill
_IDEAL_VOWELS, _VOWEL_LEEWAY = 0.40, 0.06

_BEFORE_TITLE = re.compile(r"\s*[,:;(]\s*|\s+[-–]+\s+|\s*—\s*|\s+(?=[\"“])")
_ARTICLE = re.compile(r"(?:the|an?)\s+(?=\S)", re.IGNORECASE)
_NAME_SUFFIX = re.compile(r",?\s+(?:Jr|Sr|II|III|IV)\b\.?")
_PARTICLES = {"da", "de", "del", "der", "di", "du", "la", "le", "van", "von"}


def require_fit(passage: Passage) -> None:
    """Refuse a credit that the quote cannot supply, naming the letters and a credit that it can."""
    if missing := missing_from_quote(*passage):
        variants = credit_variants(passage)
        raise InputError(f'{missing} "{variants[0]}" would fit.' if variants else missing)


def mean_length(passage: Passage) -> float:
    return len(letters_of(passage.quote)) / len(letters_of(passage.credit))


def vowel_share(letters: Counter[str]) -> float:
    return sum(letters[vowel] for vowel in "AEIOU") / max(letters.total(), 1)


def digits_notice(quote: str) -> str | None:
    if numbers := list(dict.fromkeys(re.findall(r"\d+", quote))):
        shown = ", ".join(number[:12] for number in numbers[:3])
        return f"Digits are not letters ({shown}): spell them out, or they become given squares."
    return None


def craft_warnings(passage: Passage) -> list[str]:
    """Where the passage strays from newspaper custom, the gravest first. None is a refusal."""
    letters, answers = count_letters(passage.quote), len(letters_of(passage.credit))
    mean, vowels = mean_length(passage), vowel_share(letters)
    squares = len(" ".join(grid_words(passage.quote)))
    warnings = []
    if _offness(passage):
        advice = "a longer credit would help" if mean > _IDEAL_MEAN else "try a shorter credit"
        warnings.append(
            f"Answers would average {mean:.1f} letters, and 8 to 10 is usual: {advice}."
        )
    if answers > _MOST_ANSWERS:
        warnings.append(f"{answers} answers are more than a newspaper's 26 to {_MOST_ANSWERS}.")
    if squares > _MOST_SQUARES:
        warnings.append(f"{squares} squares are more than the New York Times's {_MOST_SQUARES}.")
    if letters.total() not in _USUAL_LETTERS:
        warnings.append(f"{letters.total()} letters: a newspaper puzzle has about 175 to 200.")
    if abs(vowels - _IDEAL_VOWELS) > _VOWEL_LEEWAY:
        warnings.append(f"The quote is {vowels:.0%} vowels; near 40% fills most easily.")
    return warnings


def credit_variants(passage: Passage) -> list[str]:
    """Shorter forms of the credit that fit and do better than it, the best first."""
    to_beat = float("inf") if missing_from_quote(*passage) else _offness(passage)
    forms = {letters_of(form): form for form in _forms(passage.credit) if letters_of(form)}
    fitting = [Passage(passage.quote, form) for form in forms.values()]
    fitting = [p for p in fitting if not missing_from_quote(*p) and _offness(p) < to_beat]
    fitting = [p for p in fitting if _LEAST_USABLE_MEAN <= mean_length(p) <= _MOST_USABLE_MEAN]
    return [p.credit for p in sorted(fitting, key=lambda p: abs(mean_length(p) - _IDEAL_MEAN))]


def _offness(passage: Passage) -> float:
    return max(abs(round(mean_length(passage), 1) - _IDEAL_MEAN) - _MEAN_LEEWAY, 0)


def title_in(credit: str) -> str:
    """The work's title, if the credit has one. The author's name says nothing of the subject."""
    author, title = author_and_title(credit)
    return title or (author if _ARTICLE.match(author) else "")


def author_and_title(credit: str) -> tuple[str, str]:
    author, *rest = _BEFORE_TITLE.split(_NAME_SUFFIX.sub("", credit), maxsplit=1)
    return author, rest[0].strip('"“”() ') if rest else ""


def _forms(credit: str) -> list[str]:
    author, title = author_and_title(credit)
    words = author.split()
    if article := _ARTICLE.match(author):  # a title alone, not a name
        authors = [author, author[article.end() :]]
    else:
        start = max(len(words) - 1, 0)
        while start > 1 and words[start - 1].lower() in _PARTICLES:
            start -= 1
        surname, given = " ".join(words[start:]), words[:start]
        initials = [f"{name[0]}." for name in given]
        forenames = [given, given[:1], initials, initials[:1], []]
        authors = [" ".join([*forename, surname]) for forename in forenames]
    titles = [title, _ARTICLE.sub("", title, count=1) if _ARTICLE.match(title) else title]
    pairs = [f"{name}, {title}" for name in authors for title in titles if name and title]
    return [*pairs, *authors, *titles]


def clue_cost(puzzle: Puzzle, answers: Sequence[str]) -> str:
    """What taking this fill would cost, or "" if there are no clues to lose."""
    count = len(puzzle.clues_lost_to(answers))
    return f"costs {count or 'no'} clue{'s' * (count != 1)}" if puzzle.clued_slots else ""
