"""Filling a puzzle for a command, and saying how it went."""

from dataclasses import replace
from datetime import date
from typing import Any

from acrostic_tui._cli.choices import Choices
from acrostic_tui._cli.running import Exit, warm_up, warn
from acrostic_tui._puzzle.advice import passage_notices, require_fit
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.passage import Passage
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._store.puzzle_file import read_puzzle
from acrostic_tui._system.dates import how_long_ago
from acrostic_tui._work import filling
from acrostic_tui._work.attempt import Attempt, attempt
from acrostic_tui._work.filling import Aim, lost_clues_notice
from acrostic_tui._work.vocabulary import with_library, with_subject
from solver import Budget, Status, count_letters, letters_of, slot_label

_EXITS = {Status.FILLED: Exit.DONE, Status.IMPOSSIBLE: Exit.IMPOSSIBLE}


def load(name: str, choices: Choices, personal: bool = True) -> tuple[Puzzle, Vocabulary, Aim]:
    """The puzzle in a file with the options applied. Warnings about its input are printed."""
    choices.check_stdin(name)
    saved, file, note = read_puzzle(name)
    require_fit(Passage(saved.quote, saved.credit), note, choices.audience_for(saved))
    puzzle, words = choices.prepare(saved, file.path.parent if file else None, personal)
    words = with_subject(words, puzzle)
    if personal:
        words = with_library(words, puzzle, file.id if file else "")
    used = words.series.notice(puzzle.quote, puzzle.credit) if words.series and not file else None
    warnings = filter(None, (*passage_notices(puzzle.quote, puzzle.credit), used, *words.warnings))
    warn(*[f"Note: {note}"] * bool(note))
    warn(*(f"Warning: {warning}" for warning in warnings))
    return puzzle, words, max(filling.aim_after(saved, puzzle), Aim.MEND)


def fill_for_command(puzzle: Puzzle, words: Vocabulary, budget: Budget, aim: Aim) -> Attempt:
    """Return an attempt whose reason, if it fails, goes on to say what to do."""
    if filling.needs_search(puzzle, words.lexicon, aim):
        warm_up("filling")
    made = attempt(puzzle, words, budget, aim)
    if made.status is Status.FILLED:
        if lost := puzzle.clues_lost_to(made.puzzle.answers):
            warn(f"Note: {lost_clues_notice(lost)}")
        return made
    return with_advice(made, words, budget)


def with_advice(made: Attempt, words: Vocabulary, budget: Budget) -> Attempt:
    advice = "Allow more --time, or try another --seed or a larger word list."
    if made.status is Status.IMPOSSIBLE:
        advice = filling.advice_for(filling.way_out(made.puzzle, words, budget))
    return replace(made, reason=f"{made.reason} {advice}")


def exit_code(made: Attempt) -> Exit:
    return _EXITS.get(made.status, Exit.GAVE_UP)


def remarks(made: Attempt) -> list[str]:
    """Return the lines about an attempt that go to standard error."""
    if made.appraisal:
        return [f"Note: {note}" for note in made.appraisal.notes]
    return [f"{'Impossible' if made.status is Status.IMPOSSIBLE else 'Gave up'}: {made.reason}"]


def use_note(day: date | None) -> str:
    return f"  used {how_long_ago(day)}" if day else ""


def as_report(made: Attempt) -> dict[str, Any]:
    appraisal = made.appraisal
    answers = (
        [
            {
                "label": slot_label(slot),
                "text": made.puzzle.answers[slot],
                "score": score,
                "pinned": slot in made.puzzle.pins,
                "subject": appraisal.on_subject[slot],
                "theme": appraisal.themed[slot],
                "clue": made.puzzle.clue_or_draft(slot) or None,
                "draft": slot in made.puzzle.drafted_slots,
                "unscreened": appraisal.unseen[slot],
                "used": (day := appraisal.last_used[slot]) and day.isoformat(),
            }
            for slot, score in enumerate(appraisal.scores)
        ]
        if appraisal
        else []
    )
    return {
        "status": made.status.value,
        "reason": made.reason,
        "seconds": round(made.seconds, 4),
        "answers": answers,
        "notes": appraisal.notes if appraisal else (),
    }


def survey_report(made: Attempt, id: str | None, line: int | None) -> dict[str, Any]:
    return as_report(made) | {
        "quote": made.puzzle.quote,
        "credit": made.puzzle.credit,
        "id": id,
        "line": line,
        "letters": len(letters_of(made.puzzle.quote)),
        "mean_length": round(made.puzzle.mean_length, 2),
        "missing": missing_letters(made.puzzle),
        "mean_score": round(made.appraisal.mean, 2) if made.appraisal else None,
        "value": round(made.appraisal.value, 2) if made.appraisal else None,
        "on_subject": sum(made.appraisal.on_subject) if made.appraisal else None,
        "weakest": made.appraisal.weakest if made.appraisal else None,
    }


def missing_letters(puzzle: Puzzle) -> str:
    return "".join(sorted((count_letters(puzzle.credit) - count_letters(puzzle.quote)).elements()))
