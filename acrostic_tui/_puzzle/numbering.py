"""Giving each letter of each answer a square of the quote.

An answer *clashes* when it takes two letters from one word of the quote, for then one solved
clue gives too much of that word away. A hyphenated word counts as one.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from acrostic_tui._puzzle.scattering import Pause, scatter
from acrostic_tui._puzzle.wording import grid_words
from acrostic_tui._system.errors import InputError
from solver import letters_of

Numbering = tuple[tuple[int, ...], ...]
"""For each answer, the square of each of its letters. Squares are counted from 1."""


@dataclass(frozen=True)
class Clash:
    """The two or more `squares` that the answer in `slot` takes from one `word` of the quote."""

    slot: int
    word: str
    squares: tuple[int, ...]


def number_squares(
    quote: str, answers: Sequence[str], seed: int = 0, pause: Pause = bool
) -> Numbering:
    """Return a numbering with the fewest clashes found, and then the best scatter.

    The same arguments give the same numbering on any machine.
    """
    words, spelled = _quote_words(quote), [letters_of(answer) for answer in answers]
    if Counter("".join(words)) != Counter("".join(spelled)):
        raise InputError("The answers do not use exactly the letters of the quote.")
    squares = scatter(words, spelled, fewest_clashes(quote, answers), seed, pause)
    return tuple(tuple(square + 1 for square in answer) for answer in squares)


def is_numbering(quote: str, answers: Sequence[str], numbering: object) -> bool:
    """Whether `numbering`, which may be anything read from a file, fits this quote and fill."""
    letters = letters_of(quote)
    if not isinstance(numbering, list | tuple) or len(numbering) != len(answers):
        return False
    if not all(isinstance(squares, list | tuple) for squares in numbering):
        return False
    used = [square for squares in numbering for square in squares]
    return (
        all(type(square) is int for square in used)
        and sorted(used) == list(range(1, len(letters) + 1))
        and all(
            "".join(letters[square - 1] for square in squares) == letters_of(answer)
            for answer, squares in zip(answers, numbering, strict=True)
        )
    )


def clashes(quote: str, answers: Sequence[str], numbering: Numbering) -> tuple[Clash, ...]:
    """Return every clash, in order of slot and then of word."""
    words = grid_words(quote)
    word_of = [index for index, word in enumerate(words) for _ in letters_of(word)]
    taken: dict[tuple[int, int], list[int]] = defaultdict(list)
    for slot in range(len(answers)):
        for square in sorted(numbering[slot]):
            taken[slot, word_of[square - 1]].append(square)
    return tuple(
        Clash(slot, words[word], tuple(squares))
        for (slot, word), squares in taken.items()
        if len(squares) > 1
    )


def count_clashes(found: Iterable[Clash]) -> int:
    """Count the letters too many that are taken: three from one word are two clashes."""
    return sum(len(clash.squares) - 1 for clash in found)


def fewest_clashes(quote: str, answers: Sequence[str]) -> int:
    """Return a count of clashes that no numbering can go below. One that reaches it is proved best.

    It is the largest of three exact counts, each of which looks at one thing at a time: a word
    of the quote, an answer, or a letter of the alphabet.
    """
    words = [Counter(word) for word in _quote_words(quote)]
    spelled = [Counter(letters_of(answer)) for answer in answers]
    in_words, in_answers = _holders(words), _holders(spelled)
    return max(
        sum(_unmatched(word, in_answers) for word in words),
        sum(_unmatched(answer, in_words) for answer in spelled),
        sum(
            _doubled(
                [spelled[slot][letter] for slot in in_answers[letter]],
                [words[word][letter] for word in holders],
            )
            for letter, holders in in_words.items()
        ),
    )


def _quote_words(quote: str) -> list[str]:
    return [letters for word in grid_words(quote) if (letters := letters_of(word))]


def _holders(groups: Sequence[Counter[str]]) -> dict[str, list[int]]:
    """Return, for each letter, the groups that have it."""
    holders = defaultdict(list)
    for index, group in enumerate(groups):
        for letter in group:
            holders[letter].append(index)
    return holders


def _unmatched(letters: Counter[str], holders: dict[str, list[int]]) -> int:
    """Count the `letters` left when as many as possible go to a holder of their own."""
    given: dict[int, str] = {}

    def place(letter: str, tried: set[str]) -> bool:
        tried.add(letter)
        free = next((holder for holder in holders[letter] if holder not in given), None)
        if free is None:
            movable = (h for h in holders[letter] if given[h] not in tried)
            free = next((holder for holder in movable if place(given[holder], tried)), None)
        if free is not None:
            given[free] = letter
        return free is not None

    for letter, count in letters.items():
        for _ in range(count):
            if not place(letter, set()):
                break
    return letters.total() - len(given)


def _doubled(in_answers: list[int], in_words: list[int]) -> int:
    """Count the copies of a letter that must share both answer and word (Gale-Ryser)."""
    worst = wanted = 0
    for greediest, count in enumerate(sorted(in_answers, reverse=True)[: max(in_words)], 1):
        wanted += count
        worst = max(worst, wanted - sum(min(supply, greediest) for supply in in_words))
    return worst
