"""Credits for a personal message, whose writer is free to change either."""

import re
from collections import Counter
from itertools import combinations

from solver import count_letters, letters_of

_GREETINGS = (
    "", "For", "Love,", "With love,", "To our dear", "With all our love,", "Three cheers for",
    "Here's to", "Best wishes,", "Congratulations,",
)  # fmt: skip
_UNSIGNED = ("With love", "From all of us", "Best wishes", "With all our love", "Here's to you")
_WARM_WORDS = (
    "joy", "love", "happy", "wish", "thanks", "family", "friend", "best", "cheers", "good", "luck",
    "amazing", "dazzling", "extra", "exciting", "unique", "quite", "journey", "enjoy", "kind",
    "very", "forever", "warm", "beloved", "proud", "magic", "smile", "together", "celebrate",
)  # fmt: skip
_NOT_NAMES = {*re.findall(r"[\w']+", " ".join([*_GREETINGS, *_UNSIGNED]).lower())}
_NOT_NAMES |= {"and", "happy", "birthday", "anniversary", "the", "your", "my", "lots"}
_MOST_NAMES = 5


def personal_forms(credit: str) -> list[str]:
    """Return some of the credit's names, or their initials, alone or after a greeting."""
    words = re.findall(r"[^\s,&]+", credit)
    names = [word for word in words if word.lower() not in _NOT_NAMES][:_MOST_NAMES]
    joint = " and " if "and" in words or "&" in credit else " "
    signatures = [
        joint.join(some) for size in range(len(names), 0, -1) for some in combinations(names, size)
    ]
    signatures.append(joint.join(f"{name[0]}." for name in names))
    greeted = (f"{greeting} {who}".strip() for who in signatures if who for greeting in _GREETINGS)
    return [*greeted, *_UNSIGNED]


def words_that_supply(missing: Counter[str]) -> str:
    """Return a sentence naming words to add to a message, for the letters that it lacks."""
    ideas = []
    for letter in sorted(missing):
        holders = [word for word in _WARM_WORDS if letter in letters_of(word)]
        holders.sort(key=lambda word: -(count_letters(word) & missing).total())
        ideas.append(f"{letter} from " + " or ".join(f'"{word}"' for word in holders[:2]))
    return f"The message could get {'; '.join(ideas)}."
