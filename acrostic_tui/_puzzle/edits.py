"""Every change to a puzzle, as a function from the old one to the new.

A change that cannot be made raises InputError, in words for the constructor.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import astuple, replace
from typing import Any

from acrostic_tui._dictionary.audience import Audience, Level
from acrostic_tui._lists.exclusions import excluded_by, tidy_exclusion
from acrostic_tui._puzzle.document import BY_ANSWER, NO_SUBJECT, Origin, Puzzle, Snapshot
from acrostic_tui._puzzle.emphasis import runs_of
from acrostic_tui._puzzle.passage import Passage, check_text
from acrostic_tui._puzzle.references import targets_of, with_references_followed
from acrostic_tui._puzzle.tags import tagged
from acrostic_tui._puzzle.wording import grid_words
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_QUOTE_LETTERS
from acrostic_tui._system.text import one_line
from solver import (
    GOOD_SCORE,
    MAX_ENTRY_LETTERS,
    Entry,
    Lexicon,
    WayOut,
    count_letters,
    letters_of,
    name_letters,
    slot_label,
)


def shortfall(puzzle: Puzzle, slot: int, text: str) -> Counter[str]:
    """Return the letters that `text` needs and the pool lacks, if it were to go in `slot`."""
    return count_letters(text) - (puzzle.pool + count_letters(puzzle.pins.get(slot, "")))


def initials_taken(puzzle: Puzzle, slot: int, text: str) -> Counter[str]:
    """Return the letters that `text` would take from the initials of the other open slots."""
    others = "".join(puzzle.initials[other] for other in puzzle.open_slots if other != slot)
    return shortfall(puzzle, slot, text + others)


def check_answer(text: str) -> None:
    check_text("answer", text, MAX_ENTRY_LETTERS)
    if any(character.isdigit() for character in text):
        raise InputError(f"{text} has digits, which are not letters. Spell them out.")


def pin(puzzle: Puzzle, slot: int, text: str) -> Puzzle:
    text, label, initial = one_line(text), slot_label(slot), puzzle.initials[slot]
    check_answer(text)
    letters, other = letters_of(text), puzzle.slot_of(text)
    if letters[0] != initial:
        raise InputError(f"Answer {label} must begin with {initial}, and {text} does not.")
    if other is not None and other != slot and other in puzzle.pins:
        raise InputError(f"{text} is already pinned as answer {slot_label(other)}.")
    if short := shortfall(puzzle, slot, text):
        raise InputError(
            f"{text} does not fit: the letters left are short of {name_letters(short)}."
        )
    suggestions = dict(puzzle.suggestions)
    displaced = suggestions.pop(slot, None)
    if other in suggestions:
        del suggestions[other]
        if displaced:
            suggestions[other] = displaced
    pins = {s: word for s, word in puzzle.pins.items() if s != slot} | {slot: text}
    return _arrange(restore(puzzle, text), pins, suggestions)


def pin_typed(puzzle: Puzzle, slot: int, text: str, lexicon: Lexicon) -> Puzzle:
    """Pin the constructor's own spelling, unless it is bare letters and a better one is known."""
    text, listed = one_line(text), lexicon.find(text)
    if text.isalpha() and text.isascii():
        known = puzzle.spell(listed.text if listed else text)
        return pin(puzzle, slot, known if not known.isalpha() or text.islower() else text)
    pinned = pin(puzzle, slot, text)
    return replace(pinned, spellings={**pinned.spellings, letters_of(text): text})


def unpin(puzzle: Puzzle, slots: Sequence[int], lexicon: Lexicon) -> Puzzle:
    """Unpin answers. They stay as suggestions for as long as the word list allows them."""
    freed = {slot: _entry(puzzle.pins[slot], lexicon) for slot in slots if slot in puzzle.pins}
    pins = {slot: text for slot, text in puzzle.pins.items() if slot not in freed}
    return _arrange(puzzle, pins, {**puzzle.suggestions, **freed})


def pin_all(puzzle: Puzzle, wanted: Callable[[str], object] = bool) -> Puzzle:
    """Pin every suggestion, or those that are `wanted`."""
    if not puzzle.is_filled:
        raise InputError("There is no complete fill to pin.")
    chosen = {slot: entry.text for slot, entry in puzzle.suggestions.items() if wanted(entry.text)}
    others = {slot: entry for slot, entry in puzzle.suggestions.items() if slot not in chosen}
    return _arrange(puzzle, {**puzzle.pins, **chosen}, others)


def reject(puzzle: Puzzle, text: str) -> Puzzle:
    """Keep a word out of this puzzle, unpinning it if need be."""
    text = one_line(text)
    if not letters_of(text):
        raise InputError(f'"{text}" cannot be rejected: it has no letters.')
    puzzle = restore(without(puzzle, text), text)
    return replace(puzzle, rejections=(*puzzle.rejections, text))


def without(puzzle: Puzzle, text: str) -> Puzzle:
    """Empty the slot that holds this word."""
    slot = puzzle.slot_of(text)
    pins = {s: word for s, word in puzzle.pins.items() if s != slot}
    return _arrange(puzzle, pins, {s: e for s, e in puzzle.suggestions.items() if s != slot})


def restore(puzzle: Puzzle, *texts: str) -> Puzzle:
    restored = set(map(letters_of, texts))
    rejections = tuple(text for text in puzzle.rejections if letters_of(text) not in restored)
    return replace(puzzle, rejections=rejections)


def exclude(puzzle: Puzzle, rule: str) -> Puzzle:
    """Reject every entry that has a word, or fits a pattern. Pins stay."""
    return replace(
        puzzle, exclusions=tuple(dict.fromkeys([*puzzle.exclusions, tidy_exclusion(rule)]))
    )


def readmit(puzzle: Puzzle, *rules: str) -> Puzzle:
    return replace(puzzle, exclusions=tuple(r for r in puzzle.exclusions if r not in rules))


def with_subject(puzzle: Puzzle, subject: str | None, strength: str | None) -> Puzzle:
    """Set the subject and its strength, unless None. "" and "auto" mean the quote's own."""
    subject = puzzle.settings.subject if subject is None else one_line(subject)
    subject = {NO_SUBJECT: NO_SUBJECT, "auto": ""}.get(subject.lower(), subject)
    if subject:
        check_text("subject", subject, MAX_QUOTE_LETTERS)
    return with_settings(puzzle, subject=subject, strength=strength or puzzle.settings.strength)


def with_audience(puzzle: Puzzle, audience: Audience) -> Puzzle:
    """Set the audience. Children get the easy clues, which were written for them to follow."""
    level = Level.EASY if audience is Audience.CHILDREN else puzzle.settings.level
    return with_settings(puzzle, audience=audience, level=level)


def toggle_theme(puzzle: Puzzle, text: str) -> Puzzle:
    others = tuple(
        entry for entry in puzzle.settings.theme if letters_of(entry) != letters_of(text)
    )
    return with_settings(puzzle, theme=others if puzzle.is_of_theme(text) else (*others, text))


def swap(puzzle: Puzzle, slot: int, other: int) -> Puzzle:
    """Exchange the answers of two slots with the same initial."""
    if puzzle.initials[slot] != puzzle.initials[other]:
        raise InputError("An answer can move only to a slot with the same initial.")
    moved = {slot: other, other: slot}
    pins = {moved.get(s, s): text for s, text in puzzle.pins.items()}
    return _arrange(puzzle, pins, {moved.get(s, s): e for s, e in puzzle.suggestions.items()})


def with_fill(puzzle: Puzzle, answers: Sequence[str], lexicon: Lexicon) -> Puzzle:
    """Take the open slots' suggestions from a whole fill."""
    suggestions = {slot: _entry(answers[slot], lexicon) for slot in puzzle.open_slots}
    return _arrange(puzzle, puzzle.pins, suggestions)


def take_way_out(puzzle: Puzzle, way: WayOut, lexicon: Lexicon) -> Puzzle:
    return with_fill(loosened(puzzle, way, lexicon), way.answers, lexicon)


def loosened(puzzle: Puzzle, way: WayOut, lexicon: Lexicon) -> Puzzle:
    """Make the changes that a way out advises. The fill is still to be mended."""
    puzzle = restore(unpin(puzzle, way.unpin, lexicon), *way.restore)
    puzzle = _admitting(puzzle, way.restore, lexicon)
    return with_settings(puzzle, limits=way.limits)


def with_settings(puzzle: Puzzle, **changes: Any) -> Puzzle:
    settings = replace(puzzle.settings, **changes)
    least, most = settings.limits.min_length, settings.limits.max_length
    if least and most and least > most:
        raise InputError(f"The minimum length, {least}, is above the maximum, {most}.")
    return replace(puzzle, settings=settings)


def with_passage(puzzle: Puzzle, passage: Passage) -> tuple[Puzzle, list[str]]:
    """Change the quote or credit, and also return the pins that there is no room for.

    A word keeps its slot if that still has its initial, and otherwise takes one that has.
    """
    blank = replace(puzzle, quote=passage.quote, credit=passage.credit, pins={}, suggestions={})
    if passage == (puzzle.quote, puzzle.credit):
        return puzzle, []
    if not _is_from(passage.quote, puzzle):
        blank = replace(blank, origin=Origin())
    free = dict(enumerate(blank.initials))
    spare = count_letters(passage.quote) - count_letters(passage.credit)
    room = Counter(blank.initials)
    staying, dropped = {}, []
    for slot, text in puzzle.pins.items():
        initial, rest = puzzle.initials[slot], Counter(letters_of(text)[1:])
        if room[initial] and not rest - spare:
            staying[slot] = text
            room[initial] -= 1
            spare -= rest
        else:
            dropped.append(text)

    def place(slots: Mapping[int, object]) -> dict[int, int]:
        places = {s: s for s in slots if free.get(s) == puzzle.initials[s] and free.pop(s)}
        for slot in slots:
            fitting = (new for new, initial in free.items() if initial == puzzle.initials[slot])
            if slot not in places and (new := next(fitting, None)) is not None:
                places[slot] = new
                del free[new]
        return places

    places = place(staying)
    pins = {places[slot]: text for slot, text in staying.items()}
    suggestions = {new: puzzle.suggestions[old] for old, new in place(puzzle.suggestions).items()}
    return _arrange(replace(blank, numbering=None), pins, suggestions), dropped


def _is_from(quote: str, puzzle: Puzzle) -> bool:
    """Tell whether a new quote is still, for the most part, from where the puzzle's was."""
    known = {*grid_words(" ".join([puzzle.quote, *astuple(puzzle.origin)]))}
    words = grid_words(quote)
    return 3 * sum(word in known for word in words) > 2 * len(words)


def with_clue(puzzle: Puzzle, answer: str, clue: str) -> Puzzle:
    """Set the constructor's own clue, which takes the place of any draft."""
    change = {letters_of(answer): one_line(clue)}
    drafts = {letters: text for letters, text in puzzle.drafts.items() if letters not in change}
    references = _changed(puzzle.references, {letters_of(answer): targets_of(puzzle, clue)})
    clues = _changed(puzzle.clues, change)
    return replace(puzzle, clues=clues, drafts=drafts, references=references)


def with_drafts(puzzle: Puzzle, drafts: Mapping[str, str]) -> Puzzle:
    """Set model-written clues by answer, each in place of whatever that answer had."""
    change = {letters_of(answer): one_line(draft) for answer, draft in drafts.items()}
    clues = {letters: text for letters, text in puzzle.clues.items() if letters not in change}
    return replace(puzzle, clues=clues, drafts=_changed(puzzle.drafts, change))


def _changed(texts: Mapping[str, str], change: Mapping[str, str]) -> dict[str, str]:
    return {letters: text for letters, text in {**texts, **change}.items() if text}


def with_clues(puzzle: Puzzle, clues: Sequence[str]) -> Puzzle:
    """Set clues by slot. One that is missing, or prints the same, leaves the puzzle's own."""
    for slot, (answer, clue) in enumerate(zip(puzzle.answers, clues, strict=True)):
        own = puzzle.clue_or_draft(slot)
        if answer and clue and runs_of(tagged(clue, answer)) != runs_of(tagged(own, answer)):
            puzzle = with_clue(puzzle, answer, clue)
    return puzzle


def respell(puzzle: Puzzle, answer: str, spelling: str) -> Puzzle:
    """Correct an answer's spaces, hyphens and capitals."""
    letters, spelling = letters_of(answer), one_line(spelling)
    check_answer(spelling)
    if letters_of(spelling) != letters:
        raise InputError(
            f"Only spaces, punctuation and case can change: the letters are {letters}."
        )
    return replace(puzzle, spellings={**puzzle.spellings, letters: spelling})


def snapshot_of(puzzle: Puzzle, name: str, taken: str) -> Snapshot:
    """Return a snapshot, which keeps the clues and spellings of only its own answers."""
    answers = set(map(letters_of, puzzle.answers))
    kept: dict[str, Any] = {
        part: {k: text for k, text in getattr(puzzle, part).items() if k in answers}
        for part in BY_ANSWER
    }
    bare = Puzzle(puzzle.quote, puzzle.credit, **kept)
    return Snapshot(name, _with_fill_of(bare, puzzle), taken)


def take_snapshot(puzzle: Puzzle, name: str, taken: str = "") -> Puzzle:
    if not (name := one_line(name)):
        raise InputError("A snapshot needs a name.")
    if any(snapshot.name == name for snapshot in puzzle.snapshots):
        raise InputError(f'There is already a snapshot named "{name}".')
    return replace(puzzle, snapshots=(*puzzle.snapshots, snapshot_of(puzzle, name, taken)))


def return_to(puzzle: Puzzle, snapshot: Snapshot) -> Puzzle:
    """The snapshot's answers get their clues back. Other clues stay, as do other rejections."""
    suggested = [entry.text for entry in snapshot.puzzle.suggestions.values()]
    puzzle = _admitting(puzzle, suggested, Lexicon(map(Entry, suggested)))
    then = snapshot.puzzle
    merged: dict[str, Any] = {p: {**getattr(puzzle, p), **getattr(then, p)} for p in BY_ANSWER}
    puzzle = replace(puzzle, **merged)
    return restore(_with_fill_of(puzzle, then), *then.answers)


def drop_snapshot(puzzle: Puzzle, snapshot: Snapshot) -> Puzzle:
    return replace(puzzle, snapshots=tuple(s for s in puzzle.snapshots if s != snapshot))


def _with_fill_of(puzzle: Puzzle, other: Puzzle) -> Puzzle:
    parts = ("quote", "credit", "pins", "suggestions", "settings", "numbering", "origin")
    return replace(puzzle, **{part: getattr(other, part) for part in parts})


def _admitting(puzzle: Puzzle, texts: Sequence[str], lexicon: Lexicon) -> Puzzle:
    """Drop the exclusions that catch any of `texts`."""
    wanted = set(map(letters_of, texts))
    for rule in puzzle.exclusions:
        if not wanted.isdisjoint(map(letters_of, excluded_by(rule, lexicon))):
            puzzle = readmit(puzzle, rule)
    return puzzle


def _entry(text: str, lexicon: Lexicon) -> Entry:
    return lexicon.find(text) or Entry(text, GOOD_SCORE)


def _arrange(puzzle: Puzzle, pins: Mapping[int, str], suggestions: Mapping[int, Entry]) -> Puzzle:
    """The numbering lasts exactly as long as the answers' letters do."""
    arranged = replace(puzzle, pins=dict(pins), suggestions=dict(sorted(suggestions.items())))
    same = arranged.answer_letters == puzzle.answer_letters
    return arranged if same else with_references_followed(replace(arranged, numbering=None))
