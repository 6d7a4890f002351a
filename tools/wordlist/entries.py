"""Puts the list together: scores by rule, then the grades given by reading, then the screens."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from acrostic_tui._dictionary.taste import GRIM, load_rules
from acrostic_tui._system.errors import InputError
from solver import Entry, letters_of
from tools.wordlist.grading import score_of_graded, score_of_ungraded
from tools.wordlist.labelled import Label, files_in, read_labels, read_meanings
from tools.wordlist.meanings import meaning_in_wordnet
from tools.wordlist.scoring import FAMILIAR, LOWEST, score_by_rule
from tools.wordlist.screen import is_grim, is_offensive
from tools.wordlist.sources import Sources

LENGTHS = range(3, 22)


class Item(NamedTuple):
    """An entry of the built-in list, with what it means if that is known."""

    text: str
    score: int
    meaning: str = ""
    model_written: bool = False  # of the meaning


def build_items(sources: Sources) -> list[Item]:
    """One for each string of letters, in alphabetical order of letters. Those that were turned
    down score 0.
    """
    graded, written = read_labels(*files_in("graded")), read_labels(*files_in("subjects"))
    meanings = read_meanings(*files_in("meanings"))
    items = []
    for text, score in _scored(sources, graded, written):
        label, meaning = written.get(letters_of(text)), meanings.get(letters_of(text), "")
        if not meaning and label and label.text.lower() == text.lower():
            meaning = label.meaning
        if meaning or score < FAMILIAR:
            items.append(Item(text, score, meaning, bool(meaning)))
        else:
            items.append(Item(text, score, meaning_in_wordnet(text, sources.wordnet) or ""))
    if bare := [item.text for item in items if item.score >= FAMILIAR and not item.meaning]:
        raise InputError(f"These need a line in labels/meanings: {', '.join(bare)}.")
    return items


def _scored(
    sources: Sources, graded: dict[str, Label], written: dict[str, Label]
) -> Iterator[Entry]:
    wordnet = sources.wordnet
    blocked, grim = load_rules("blocked"), load_rules("grim")
    by_rule = one_spelling_each(entry for entry in score_by_rule(sources) if entry.score >= LOWEST)
    for letters in sorted({*by_rule, *graded, *written}):
        ruled = by_rule.get(letters)
        # A verdict on reading stands. A written entry may lift only one that got none.
        if label := graded.get(letters) or _lifts(written.get(letters), ruled):
            text, score = label.text, score_of_graded(label, sources, letters not in graded)
        else:
            text, score = ruled.text, score_of_ungraded(ruled, sources, graded)
        bases = wordnet.bases(text.lower())
        if len(letters) not in LENGTHS:
            continue
        if blocked.matches(text, bases):
            score = 0
        elif score and letters not in graded:
            if is_offensive(text, wordnet) and not blocked.allows(text):
                score = 0
            elif grim.matches(text, bases) or (is_grim(text, wordnet) and not grim.allows(text)):
                score = GRIM
        yield Entry(text, score)


def _lifts(label: Label | None, ruled: Entry | None) -> Label | None:
    """A title such as "Cheers" does not take the place of a familiar word."""
    if label and ruled and ruled.score >= FAMILIAR and label.text != ruled.text:
        return label if label.grade > ruled.score + 10 else None
    return label


def one_spelling_each(entries: Iterable[Entry]) -> dict[str, Entry]:
    """The first spelling of each string of letters, unless only a later one is familiar."""
    chosen: dict[str, Entry] = {}
    for entry in entries:
        letters = letters_of(entry.text)
        if chosen.setdefault(letters, entry).score < FAMILIAR <= entry.score:
            chosen[letters] = entry
    return chosen
