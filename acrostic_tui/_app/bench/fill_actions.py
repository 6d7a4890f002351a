"""The commands that shape the fill."""

from acrostic_tui._app.bench.acting import Interface, Selection, next_open_slot
from acrostic_tui._app.dialogs.form import Field, Form
from acrostic_tui._app.dialogs.picker import Pick, Picker
from acrostic_tui._dictionary.roots import small_words_of, words_of
from acrostic_tui._lists.exclusions import excluded_by, tidy_exclusion
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.advice import clue_cost
from acrostic_tui._puzzle.near_misses import NearMiss, take_cure
from acrostic_tui._system.errors import InputError
from acrostic_tui._work.events import WaysOut
from acrostic_tui._work.filling import Aim, advice_for
from acrostic_tui._work.session import Phase, Session
from solver import WayOut, slot_label


def pin(session: Session, at: Selection, ui: Interface) -> None:
    slot, word, candidate = at.slot, at.word, at.candidate
    if candidate is None and slot in session.puzzle.pins:
        session.edit(edits.unpin(session.puzzle, [slot], session.lexicon), f"unpinning {word}")
        return
    puzzle = edits.pin(session.puzzle, slot, word)
    if candidate and candidate.fill:
        puzzle = edits.with_fill(puzzle, candidate.fill, session.lexicon)
    session.edit(puzzle, f"pinning {word}")
    ui.go_to_answer(next_open_slot(puzzle, slot))


def reject(session: Session, at: Selection, ui: Interface) -> None:
    session.edit(edits.reject(session.puzzle, at.word), f"rejecting {at.word}")


def exclude(session: Session, at: Selection, ui: Interface) -> None:
    def use(rule: str) -> None:
        count = len(excluded_by(rule, session.lexicon))
        session.revise(edits.exclude(session.puzzle, rule), f"no more {rule}")
        ui.tell(f"No more {rule.upper()}: {count:,} rejected. X restores them.")

    likeliest = [*sorted(small_words_of(at.text), key=len, reverse=True), *words_of(at.text), ""][0]
    intro = (
        "Rejects every entry with this word: off catches CAST OFF and OFFSHORE, but not COFFEE. "
        "Or give a pattern, such as off* or *ing. Pins stay."
    )
    ui.ask(
        Form("No more…", [Field("Word or pattern", likeliest)], tidy_exclusion, intro=intro), use
    )


def rejections(session: Session, at: Selection, ui: Interface) -> None:
    rules = {f"no more {rule}": rule for rule in session.puzzle.exclusions}
    texts = [*rules, *session.puzzle.rejections[::-1]]
    if not texts:
        raise InputError("Nothing has been rejected. x rejects the highlighted word.")

    def restore(pick: Pick) -> None:
        chosen = texts[pick.row : pick.row + 1] or texts
        what = chosen[0] if len(chosen) == 1 else "every rejected word"
        what = rules.get(what, what)
        puzzle = edits.readmit(session.puzzle, *(rules[text] for text in chosen if text in rules))
        session.edit(edits.restore(puzzle, *chosen), f"restoring {what}")
        ui.tell(f"Restored {what}.")

    rows = [*texts, "(restore them all)"] if len(texts) > 1 else texts
    ui.ask(Picker("Rejected words", len(rows), lambda i: (rows[i], ""), "restore"), restore)


def pin_all(session: Session, at: Selection, ui: Interface) -> None:
    session.edit(edits.pin_all(session.puzzle), "pinning all")


def unpin_all(session: Session, at: Selection, ui: Interface) -> None:
    session.edit(
        edits.unpin(session.puzzle, [*session.puzzle.pins], session.lexicon), "unpinning all"
    )


def move_answer(session: Session, at: Selection, ui: Interface) -> None:
    puzzle, slot = session.puzzle, at.slot
    initial = puzzle.initials[slot]
    other = (puzzle.initials * 2).index(initial, slot + 1) % len(puzzle.initials)
    if other == slot:
        raise InputError(f"No other answer begins with {initial}.")
    session.edit(edits.swap(puzzle, slot, other), f"moving answer {slot_label(slot)}")
    ui.go_to_answer(other)


def another_fill(session: Session, at: Selection, ui: Interface, spare_clues: bool = True) -> None:
    if not session.puzzle.open_slots:
        raise InputError("Every answer is pinned. Unpin some to get another fill.")
    if (verdicts := session.verdicts_for(None)) and verdicts.way_count == 1:
        raise InputError("This is the only fill that the pins allow.")
    _search_again(session, ui, Aim.ANOTHER, spare_clues)


def improve(session: Session, at: Selection, ui: Interface, spare_clues: bool = True) -> None:
    _search_again(session, ui, Aim.BETTER, spare_clues)


def _search_again(session: Session, ui: Interface, aim: Aim, spare_clues: bool) -> None:
    puzzle = session.puzzle
    if (
        spare_clues
        and session.has_fill
        and (clued := set(puzzle.clued_slots) & set(puzzle.open_slots))
    ):
        otherwise = 'To change them too, choose "clued answers too" in the palette (Ctrl+P).'
        if len(clued) == len(puzzle.open_slots):
            raise InputError(f"Every unpinned answer has a clue. {otherwise}")
        ui.tell(f"Answers with clues ({len(clued)}) stay. {otherwise}")
    ui.go_to_answer()
    session.search_again(aim, spare_clues)


def travel(session: Session, at: Selection, ui: Interface, back: bool) -> None:
    ui.go_to_answer()
    ui.tell(f"{'Undid' if back else 'Redid'} {session.travel(back)}.")


def switch_completions(session: Session, at: Selection, ui: Interface) -> None:
    session.switch_completions()
    goal = "keep as much of this fill as they can" if session.steady else "keep the fill's quality"
    ui.tell(f"Mends and previews now {goal}.")


def ways(session: Session, at: Selection, ui: Interface) -> None:
    if session.appraisal and session.appraisal.barred:
        ui.go_to_answer()
        session.edit(session.puzzle, "the repair", aim=Aim.MEND)
        return
    if session.findings.phase in (Phase.IMPOSSIBLE, Phase.GAVE_UP):
        if session.findings.escapes is None:
            raise InputError("The search for a way out is still going.")
        _ways_out(session, ui, session.findings.escapes)
        return
    verdicts, puzzle, lexicon = session.verdicts_for(None), session.puzzle, session.lexicon
    if not puzzle.open_slots:
        raise InputError("Every answer is pinned.")
    if verdicts is None or (ways := verdicts.way_count) is None:
        if len(puzzle.open_slots) > 4:
            raise InputError("The ways to finish are listed once only four or five slots are open.")
        raise InputError("The ways to finish are still being counted.")

    def describe(row: int) -> tuple[str, str]:
        answers, weakest = verdicts.way(row)
        texts = [puzzle.spell(answers[slot]) for slot in puzzle.open_slots]
        return " · ".join(texts), " · ".join(
            filter(None, [clue_cost(puzzle, answers), f"weakest {weakest}"])
        )

    def adopt(pick: Pick) -> None:
        ui.go_to_answer()
        session.edit(
            edits.with_fill(puzzle, verdicts.way(pick.row).answers, lexicon),
            "choosing a way to finish",
        )

    count = f"{ways:,} way{'s' * (ways != 1)} to finish"
    title = count if verdicts.ways_kept == ways else f"The best {verdicts.ways_kept:,} of {count}"
    ui.ask(Picker(title, verdicts.ways_kept, describe, "use it"), adopt)


def _ways_out(session: Session, ui: Interface, escapes: WaysOut) -> None:
    puzzle, lexicon, way, misses = session.puzzle, session.lexicon, escapes.way, escapes.near_misses
    choices: list[WayOut | NearMiss] = [*misses]
    if way:
        choices.insert(sum(miss.replacement is not None for miss in misses), way)

    def describe(row: int) -> tuple[str, str]:
        choice = choices[row]
        if isinstance(choice, WayOut):
            return choice.advice, ""
        trade, text = f"needs {choice.needs}, leaves {choice.leaves}", choice.entry.text
        if choice.replacement and choice.pinned_slot is not None:
            old, new = puzzle.pins[choice.pinned_slot], choice.replacement.text
            text += f", if {old.upper()} becomes {new.upper()}"
        return text, trade

    def take(pick: Pick) -> None:
        choice = choices[pick.row]
        if isinstance(choice, WayOut):
            session.edit(edits.take_way_out(puzzle, choice, lexicon), "the way out")
            ui.tell("Done. u undoes that.")
        elif choice.replacement:
            session.edit(take_cure(puzzle, choice, lexicon), f"the change for {choice.entry.text}")
        else:
            raise InputError(f"No change to one pin gives {choice.entry.text} its {choice.needs}.")

    if misses:
        intro = session.findings.reason
        ui.ask(Picker("Near misses", len(choices), describe, "do it", intro=intro), take)
    elif way:
        take(Pick(0))
    else:
        raise InputError(advice_for(None))
