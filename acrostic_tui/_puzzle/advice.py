"""What an editor would say of a quote and credit before any answer is chosen."""

import re
from collections import Counter
from collections.abc import Sequence

from acrostic_tui._dictionary.audience import Audience
from acrostic_tui._puzzle.credits import author_and_title, forms_of_credit
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.passage import Passage
from acrostic_tui._puzzle.personal_credits import personal_forms, words_that_supply
from acrostic_tui._puzzle.wording import count_squares
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_QUOTE_CHARACTERS
from acrostic_tui._system.messages import name_some
from acrostic_tui._system.text import excerpt
from solver import count_letters, letters_of, missing_from_quote

_MOST_ANSWERS, MOST_SQUARES = 28, 216
_MANY_MISSING = 12  # so many letters that the fault is in the reading, and not in the letters
_USUAL_LETTERS = range(175, 201)
_IDEAL_MEAN, _MEAN_LEEWAY = 9, 1
_LEAST_USABLE_MEAN, _MOST_USABLE_MEAN = 5, 12  # past 12, few quotes fill
_IDEAL_VOWELS, _VOWEL_LEEWAY = 0.40, 0.06


def require_fit(
    passage: Passage, how_read: str = "", audience: Audience = Audience.GENERAL
) -> None:
    """Refuse a credit that the quote cannot supply, naming the letters and a credit that it can."""
    if not (missing := missing_from_quote(*passage)):
        return
    letters, answers = (len(letters_of(text)) for text in passage)
    if (count_letters(passage.credit) - count_letters(passage.quote)).total() > _MANY_MISSING:
        missing = (
            f"The credit was read as {excerpt(passage.credit)}, which has {answers} letters to the "
            f"quote's {letters}. Put the quote first, and only the author and title after it."
        )
    offered = credit_variants(passage, audience)[: 3 if audience is Audience.CELEBRATION else 1]
    variants = " or ".join(f'"{variant}"' for variant in offered)
    advice = [variants and f"{variants} would fit.", supply_advice(passage, audience)]
    raise InputError(" ".join(filter(None, [missing, *advice, how_read])))


def supply_advice(passage: Passage, audience: Audience) -> str:
    """A personal message, unlike a quotation, can be given the letters that it lacks."""
    lacking = count_letters(passage.credit) - count_letters(passage.quote)
    is_apt = audience is Audience.CELEBRATION and 0 < lacking.total() <= _MANY_MISSING
    return words_that_supply(lacking) if is_apt else ""


def mean_length(passage: Passage) -> float:
    return len(letters_of(passage.quote)) / len(letters_of(passage.credit))


def vowel_share(letters: Counter[str]) -> float:
    return sum(letters[vowel] for vowel in "AEIOU") / max(letters.total(), 1)


def passage_notices(quote: str, credit: str) -> list[str]:
    """Say what is counted, or not counted, that the constructor may not expect."""
    notices = []
    if numbers := list(dict.fromkeys(re.findall(r"\d+", quote))):
        shown = ", ".join(number[:12] for number in numbers[:3])
        notices.append(
            f"Digits are not letters ({shown}): spell them out, or they become given squares."
        )
    if "&" in quote:
        notices.append('The quote\'s "&" gets no square. Write "and" if it should be counted.')
    if "&" in credit:
        notices.append('The credit\'s "&" gives no answer. Write "and" if it should.')
    if bracketed := re.findall(r"\[[^\[\]]*[^\W\d_]{2}[^\[\]]*\]", quote[:MAX_QUOTE_CHARACTERS]):
        shown = name_some([words[:30] for words in bracketed])
        notices.append(f"Words in brackets are counted as part of the quote: {shown}.")
    if digits := re.findall(r"\d+", credit):
        notices.append(f"Digits in the credit ({digits[0][:12]}) give no answers.")
    return notices


def craft_warnings(passage: Passage, audience: Audience = Audience.GENERAL) -> list[str]:
    """Say where the passage strays from newspaper custom, the gravest first."""
    letters, answers = count_letters(passage.quote), len(letters_of(passage.credit))
    mean, vowels = mean_length(passage), vowel_share(letters)
    squares = count_squares(passage.quote)
    warnings = []
    if audience is not Audience.GENERAL:
        is_hard = mean > _MOST_USABLE_MEAN
        return [f"Answers would average {mean:.1f} letters: give a longer credit."] * is_hard
    if _offness(passage):
        advice = "a longer credit would help" if mean > _IDEAL_MEAN else "try a shorter credit"
        warnings.append(
            f"Answers would average {mean:.1f} letters, and 8 to 10 is usual: {advice}."
        )
    if answers > _MOST_ANSWERS:
        warnings.append(f"{answers} answers are more than a newspaper's 26 to {_MOST_ANSWERS}.")
    if squares > MOST_SQUARES:
        warnings.append(f"{squares} squares are more than the New York Times's {MOST_SQUARES}.")
    if letters.total() not in _USUAL_LETTERS:
        warnings.append(f"{letters.total()} letters: a newspaper puzzle has about 175 to 200.")
    if abs(vowels - _IDEAL_VOWELS) > _VOWEL_LEEWAY:
        warnings.append(f"The quote is {vowels:.0%} vowels; near 40% fills most easily.")
    return warnings


def credit_variants(passage: Passage, audience: Audience = Audience.GENERAL) -> list[str]:
    """Return other forms of the credit that fit and do better than it, the best first."""
    to_beat = float("inf") if missing_from_quote(*passage) else _offness(passage)
    others = (personal_forms if audience is Audience.CELEBRATION else _forms)(passage.credit)
    forms = {letters_of(form): form for form in others if letters_of(form)}
    fitting = [Passage(passage.quote, form) for form in forms.values()]
    fitting = [p for p in fitting if not missing_from_quote(*p) and _offness(p) < to_beat]
    fitting = [p for p in fitting if _LEAST_USABLE_MEAN <= mean_length(p) <= _MOST_USABLE_MEAN]
    if audience is Audience.CELEBRATION:  # The names matter more than the lengths.
        return [p.credit for p in fitting]
    return [p.credit for p in sorted(fitting, key=lambda p: abs(mean_length(p) - _IDEAL_MEAN))]


def _offness(passage: Passage) -> float:
    return max(abs(round(mean_length(passage), 1) - _IDEAL_MEAN) - _MEAN_LEEWAY, 0)


def _forms(credit: str) -> list[str]:
    author, title = author_and_title(credit)
    return [form.credit for name in (author, "") for form in forms_of_credit(name, title)]


def clue_cost(puzzle: Puzzle, answers: Sequence[str]) -> str:
    """Return what taking this fill would cost, or "" if there are no clues to lose."""
    count = len(puzzle.clues_lost_to(answers))
    return f"costs {count or 'no'} clue{'s' * (count != 1)}" if puzzle.clued_slots else ""
