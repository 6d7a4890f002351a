"""Puts the list together: scores by rule, then the screens, then the labelled scores."""

from collections.abc import Iterable

from solver import Entry, letters_of
from tools.wordlist.labelled import FOLDER, read_lines, read_scores
from tools.wordlist.scoring import FAMILIAR, LOWEST, score_by_rule
from tools.wordlist.screen import Rules, is_grim, is_offensive
from tools.wordlist.sources import Sources

LENGTHS = range(3, 22)
GRIM_SCORE = 20


def build_entries(sources: Sources) -> list[Entry]:
    """One entry for each string of letters, in alphabetical order of letters."""
    wordnet = sources.wordnet
    blocked = Rules(read_lines(FOLDER / "blocked.txt"))
    grim = Rules(read_lines(FOLDER / "grim.txt"))
    promoted = read_scores(FOLDER / "promoted.txt")
    demoted = read_scores(FOLDER / "demoted.txt")
    by_rule = one_spelling_each(entry for entry in score_by_rule(sources) if entry.score >= LOWEST)
    entries = []
    for letters, (text, score) in sorted((by_rule | promoted).items()):
        bases = wordnet.bases(text.lower())
        if letters in demoted:
            score = min(score, demoted[letters].score)
        if len(letters) not in LENGTHS or score == 0 or blocked.matches(text, bases):
            continue
        # What was read and promoted needs no second opinion.
        if letters not in promoted:
            if is_offensive(text, wordnet) and not blocked.allows(text):
                continue
            if grim.matches(text, bases) or (is_grim(text, wordnet) and not grim.allows(text)):
                score = GRIM_SCORE
        entries.append(Entry(text, score))
    return entries


def one_spelling_each(entries: Iterable[Entry]) -> dict[str, Entry]:
    """The first spelling of each string of letters, unless only a later one is familiar."""
    chosen: dict[str, Entry] = {}
    for entry in entries:
        letters = letters_of(entry.text)
        if chosen.setdefault(letters, entry).score < FAMILIAR <= entry.score:
            chosen[letters] = entry
    return chosen
