"""What an editor would send back."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from acrostic_tui._dictionary.audience import Audience
from acrostic_tui._puzzle.appraisal import is_unseen
from acrostic_tui._puzzle.clue_faults import faults_in_clue
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.dupes import Dupes
from acrostic_tui._puzzle.layout import what_is_left, with_numbering
from acrostic_tui._puzzle.lost_spaces import with_lost_spaces
from acrostic_tui._puzzle.numbering import clashes
from acrostic_tui._puzzle.problem import barred_slots
from acrostic_tui._puzzle.tags import tag_for
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._system.dates import how_long_ago, today
from acrostic_tui._system.messages import counted, name_some
from solver import GOOD_SCORE, Lexicon, slot_label

_FRESH_DAYS = 365  # an answer used longer ago than this is no finding
_MOST_LISTED = 4  # missing clues; more than this are one finding


class Kind(StrEnum):
    UNFINISHED = "unfinished"
    BANNED = "banned"
    UNSCREENED = "unscreened"
    WEAK = "weak"
    DUPE = "dupe"
    SMALL_WORD = "small word"
    ANSWER_IN_CLUE = "answer in clue"
    WRONG_TAG = "wrong tag"
    BROKEN_REFERENCE = "broken reference"
    COPIED_CLUE = "copied clue"
    USED = "used before"
    LOST_SPACES = "lost spaces"
    MISSING_CLUE = "missing clue"
    CLASH = "clash"
    MISSING_TITLE = "missing title"
    MISSING_BYLINE = "missing byline"


class Finding(NamedTuple):
    """Something that an editor would send back. `slot` is where it can be put right."""

    kind: Kind
    slot: int | None
    message: str


def final_check(
    puzzle: Puzzle,
    words: Vocabulary,
    copied: Mapping[int, str] | None = None,
    *,
    with_grid: bool = True,
) -> list[Finding]:
    """List the findings, gravest first. `copied` says whose clue each copied one is."""
    found = [*_answers(puzzle, words), *_clues(puzzle)]
    if with_grid and puzzle.settings.audience is Audience.GENERAL:  # a newspaper's concern
        found += _clashes(puzzle)
    for slot, whose in (copied or {}).items():
        message = f"The clue for {puzzle.answers[slot].upper()} is word for word one from {whose}."
        found.append(Finding(Kind.COPIED_CLUE, slot, message))
    if not puzzle.is_filled:
        found.append(
            Finding(Kind.UNFINISHED, next(iter(puzzle.open_slots), None), what_is_left(puzzle))
        )
    if not puzzle.title:
        found.append(Finding(Kind.MISSING_TITLE, None, "There is no title."))
    if not puzzle.byline:
        found.append(Finding(Kind.MISSING_BYLINE, None, "There is no byline."))
    return sorted(found, key=lambda finding: list(Kind).index(finding.kind))


def drafts_note(puzzle: Puzzle) -> str | None:
    """Some editors take no model-written clues, so the drafts are counted. They are no fault."""
    if not (slots := puzzle.drafted_slots):
        return None
    labels = (
        "" if len(slots) == len(puzzle.answers) else f": {name_some([*map(slot_label, slots)])}"
    )
    verb = "is a model-written draft" if len(slots) == 1 else "are model-written drafts"
    return f"{counted(len(slots), 'clue')} {verb}{labels}."


def why_barred(text: str, lexicon: Lexicon) -> str:
    """Say why the solver could not choose a word, in words that complete "CREW is …"."""
    if (entry := lexicon.find(text)) is None:
        return "no longer in the word list"
    return "ruled out by the limits, the rejections or the audience" if entry.score else "banned"


def _answers(puzzle: Puzzle, words: Vocabulary) -> Iterator[Finding]:
    barred, earlier = barred_slots(puzzle, words.lexicon), dict[int, str]()
    for slot, answer in enumerate(puzzle.answers):
        if not answer:
            continue
        entry, name, dupes = words.lexicon.find(answer), answer.upper(), Dupes(puzzle, earlier)
        if slot in barred or (entry and not entry.score):
            yield Finding(Kind.BANNED, slot, f"{name} is {why_barred(answer, words.lexicon)}.")
        elif entry and entry.score < GOOD_SCORE and not puzzle.is_of_theme(answer):
            yield Finding(Kind.WEAK, slot, f"{name} scores only {entry.score}.")
        if is_unseen(puzzle, words, answer):
            message = (
                f"{name} is from a merged list, and unscreened. Pin it or clue it if it is fit."
            )
            yield Finding(Kind.UNSCREENED, slot, message)
        if repeated := dupes.root_repeated_by(answer, slot):
            yield Finding(Kind.DUPE, slot, f"{name} repeats {repeated}.")
        elif repeated := dupes.small_word_repeated_by(answer, slot):
            yield Finding(Kind.SMALL_WORD, slot, f"{name} repeats {repeated}.")
        if (used := words.last_used(answer)) and (today() - used).days < _FRESH_DAYS:
            yield Finding(Kind.USED, slot, f"{name} was used {how_long_ago(used)}.")
        if spaced := with_lost_spaces(puzzle, answer):
            yield Finding(
                Kind.LOST_SPACES, slot, f'{name} may be "{spaced}", and need {tag_for(spaced)}.'
            )
        earlier[slot] = answer


def _clues(puzzle: Puzzle) -> Iterator[Finding]:
    missing = puzzle.blank_slots
    if len(missing) > _MOST_LISTED:
        labels = name_some([*map(slot_label, missing)])
        yield Finding(
            Kind.MISSING_CLUE, missing[0], f"{len(missing)} answers have no clue: {labels}."
        )
    else:
        for slot in missing:
            yield Finding(Kind.MISSING_CLUE, slot, f"{puzzle.answers[slot].upper()} has no clue.")
    for slot, answer in enumerate(puzzle.answers):
        for fault, what in faults_in_clue(puzzle, slot):
            yield Finding(Kind(fault), slot, f"The clue for {answer.upper()} {what}.")


def _clashes(puzzle: Puzzle) -> Iterator[Finding]:
    numbering = with_numbering(puzzle).numbering
    for clash in clashes(puzzle.quote, puzzle.answers, numbering) if numbering else ():
        taken = f"{len(clash.squares)} letters from {clash.word} in the grid"
        yield Finding(
            Kind.CLASH, clash.slot, f"{puzzle.answers[clash.slot].upper()} takes {taken}."
        )
