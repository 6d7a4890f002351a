"""Making a puzzle of ours from what another program's file holds."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from acrostic_tui._lists.layers import load_layer
from acrostic_tui._lists.names import BUILTIN
from acrostic_tui._puzzle.document import Origin, Puzzle, Settings
from acrostic_tui._puzzle.grid import MAX_WIDTH, MIN_WIDTH, MISSING_CLUE
from acrostic_tui._puzzle.numbering import is_numbering
from acrostic_tui._puzzle.tags import spelled_by, split_tag, tag_for
from acrostic_tui._system import limits
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.text import one_line
from solver import MAX_ENTRY_LETTERS, check_fill, letters_of, slot_label

CROSSWORD = "it is a crossword, not an acrostic."
NO_ANSWERS = "it has no answers, or they are scrambled."

_STAND_IN_TITLES = ("Acrostic", "Untitled")
_LONGEST_SOURCE = 60  # words
_AROUND_A_SOURCE = " \n-–—―:,;"


@dataclass
class Foreign:
    """What a reader found. Italics are marked as a constructor would type them."""

    grid: str  # the quote as its squares spell it
    answers: Sequence[str]
    clues: Sequence[str]
    numbering: Sequence[Sequence[int]] | None = None
    texts: Sequence[str] = ()  # that may hold the punctuated quote, or the credit, or both
    details: dict[str, str] = field(default_factory=dict)  # title, byline and copyright
    width: int | None = None
    date: str = ""


class Imported(NamedTuple):
    puzzle: Puzzle
    id: str
    date: str


def adopt(found: Foreign) -> Imported:
    """Make a puzzle with every answer pinned, so that it stays whatever the lists say.

    Raises InputError, with a clause that names the fault.
    """
    letters = [*map(letters_of, found.answers)]
    _check(found, letters)
    initials = "".join(answer[0] for answer in letters)
    quote, sources = _quote_and_sources(found)
    credit = next(filter(None, (_credit_in(text, initials) for text in sources)), initials)
    clues = [*found.clues, *[""] * len(letters)]
    spelled = [
        _spelled(answer, one_line(clue)) for answer, clue in zip(found.answers, clues, strict=False)
    ]
    details = {key: one_line(text) for key, text in found.details.items()}
    puzzle = Puzzle(
        quote,
        credit,
        title=details.get("title", "") * (details.get("title") not in _STAND_IN_TITLES),
        byline=details.get("byline", ""),
        copyright=details.get("copyright", ""),
        pins={slot: answer for slot, (answer, _) in enumerate(spelled)},
        clues={letters_of(answer): clue for answer, clue in spelled if clue},
        settings=Settings(
            width=found.width if MIN_WIDTH <= (found.width or 0) <= MAX_WIDTH else None
        ),
        origin=Origin(
            book=next((s for s in sources if s != credit and _credit_in(s, initials)), "")
        ),
    )
    if found.numbering is not None:
        if not is_numbering(quote, letters, found.numbering):
            raise InputError("its square numbers do not match its answers.")
        puzzle = replace(puzzle, numbering=tuple(map(tuple, found.numbering)))
    id = hashlib.sha256(" ".join([letters_of(quote), *letters]).encode()).hexdigest()[:32]
    return Imported(puzzle, id, found.date)


def is_pseudo_clue(text: str) -> bool:
    """Tell whether it names the entry that runs through the quote, or through the initials."""
    return text.strip().upper() in ("[QUOTE]", "[ATTRIBUTION]")


def _check(found: Foreign, letters: list[str]) -> None:
    size = len(letters_of(found.grid))
    if not (size and letters and all(letters)) or len({*letters_of(found.grid)}) == 1 < size:
        raise InputError(NO_ANSWERS)
    if (
        size > limits.MAX_QUOTE_LETTERS
        or len(found.grid) > limits.MAX_QUOTE_CHARACTERS
        or len(letters) > limits.MAX_CREDIT_LETTERS
        or max(map(len, letters)) > MAX_ENTRY_LETTERS
    ):
        raise InputError("its quote, or an answer, is over the limit.")
    if len(found.clues) > len(letters):
        raise InputError(f"it has {len(found.clues)} clues for {len(letters)} answers.")
    for slot, answer in enumerate(letters):
        if answer in letters[:slot]:
            raise InputError(f"answer {slot_label(slot)}, {answer}, is there twice.")
    if check_fill(found.grid, "".join(answer[0] for answer in letters), letters):
        raise InputError("its answers do not use up its quote. They may be scrambled.")


def _quote_and_sources(found: Foreign) -> tuple[str, list[str]]:
    """Return the quote with its punctuation if some text has that, and what else the texts say."""
    wanted, quote, sources = letters_of(found.grid), "", []
    for text in (text[: limits.MAX_QUOTE_CHARACTERS] for text in found.texts):
        places = [place for place, character in enumerate(text) for _ in letters_of(character)]
        if (first := letters_of(text).find(wanted)) < 0:
            sources.append(text)
            continue
        start, end = places[first], places[first + len(wanted) - 1] + 1
        start -= _length(r"(?:\s?\d*[\"“‘'(\[….$]|\s\d+)*", text[:start][::-1])
        end += _length(r"(?:\s?[.!?…]|[\"”’')\]]|,?\s\d+)*", text[end:])
        quote = quote or one_line(text[start:end])
        sources += [text[:start], text[end:]]
    sources = [one_line(source).strip(_AROUND_A_SOURCE) for source in sources]
    return quote or one_line(found.grid), [*filter(letters_of, sources)]


def _length(pattern: str, text: str) -> int:
    return found.end() if (found := re.match(pattern, text[:100])) else 0


def _credit_in(source: str, initials: str) -> str | None:
    """The words of a stated source, whole or as initials, that the answers' initials spell."""
    if letters_of(source) == initials:
        return source
    words = source.split()[:_LONGEST_SOURCE]

    @cache
    def spell(word: int, done: int) -> tuple[str, ...] | None:
        if done == len(initials) or word == len(words):
            return () if done == len(initials) else None
        whole = letters_of(words[word])
        for form in (words[word], f"{whole[:1]}.", "") if whole else ("",):
            part = letters_of(form)
            rest = spell(word + 1, done + len(part)) if initials.startswith(part, done) else None
            if rest is not None:
                return (form, *rest)
        return None

    return one_line(" ".join(spell(0, 0) or ())).strip(_AROUND_A_SOURCE) or None


def _spelled(answer: str, clue: str) -> tuple[str, str]:
    """An answer with its spaces if they can be known, and its clue less a tag that they imply."""
    bare, tag = split_tag(clue)
    if answer.strip() == letters_of(answer):
        listed = load_layer(BUILTIN).lexicon.find(answer)
        counted = spelled_by(answer, tag)
        agrees = listed and tag_for(listed.text) == (tag_for(counted) if counted else tag)
        answer = listed.text if listed and agrees else counted or answer.lower()
    clue = bare if tag == tag_for(answer) or bare == MISSING_CLUE else clue
    return one_line(answer), "" if clue == MISSING_CLUE else clue
