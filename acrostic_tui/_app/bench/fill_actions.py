"""The commands that shape the fill. Any of them may refuse by raising InputError."""

from typing import TYPE_CHECKING

from acrostic_tui._app.dialogs.form import Field, Form
from acrostic_tui._app.dialogs.picker import Pick, Picker
from acrostic_tui._errors import InputError
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.filling import Aim, advice_for
from acrostic_tui._puzzle.near_misses import NearMiss, take_cure
from acrostic_tui._puzzle.searching import Order
from acrostic_tui._puzzle.session import Phase
from solver import WayOut, slot_label
from solver._letters import join_names

if TYPE_CHECKING:
    from acrostic_tui._app.bench.screen import Bench


def pin(bench: "Bench") -> None:
    session, slot, word, candidate = bench.session, bench.slot, bench.word, bench.candidate
    if candidate is None and slot in session.puzzle.pins:
        session.edit(edits.unpin(session.puzzle, [slot], session.lexicon), f"unpinning {word}")
        return
    puzzle = edits.pin(session.puzzle, slot, word)
    if candidate and candidate.fill:
        puzzle = edits.with_fill(puzzle, candidate.fill, session.lexicon)
    if candidate:
        bench.action_back()
    session.edit(puzzle, f"pinning {word}")


def type_answer(bench: "Bench") -> None:
    bench.typing_bar.open(bench.slot)


def pin_typed(bench: "Bench") -> None:
    bar = bench.typing_bar
    if bar.line.value.strip():
        try:
            puzzle = bar.pinned()
        except InputError:
            bench.app.bell()  # the bar is already showing why
            return
        bench.answers.move_to(bar.slot)
        bench.session.edit(puzzle, f"pinning {bar.line.value.strip()}")
    bench.action_focus_answers()


def reject(bench: "Bench") -> None:
    bench.session.edit(edits.reject(bench.session.puzzle, bench.word), f"rejecting {bench.word}")


def rejections(bench: "Bench") -> None:
    session, texts = bench.session, bench.session.puzzle.rejections[::-1]
    if not texts:
        raise InputError("Nothing has been rejected. x rejects the highlighted word.")

    def restore(pick: Pick) -> None:
        chosen = texts[pick.row : pick.row + 1] or texts
        what = chosen[0] if len(chosen) == 1 else "every rejected word"
        session.edit(edits.restore(session.puzzle, *chosen), f"restoring {what}")
        bench.tell(f"Restored {what}.")

    rows = [*texts, "(restore them all)"] if len(texts) > 1 else texts
    bench.ask(Picker("Rejected words", len(rows), lambda i: (rows[i], ""), "restore"), restore)


def pin_all(bench: "Bench") -> None:
    bench.session.edit(edits.pin_all(bench.session.puzzle), "pinning all")


def unpin_all(bench: "Bench") -> None:
    session = bench.session
    session.edit(
        edits.unpin(session.puzzle, [*session.puzzle.pins], session.lexicon), "unpinning all"
    )


def move_answer(bench: "Bench") -> None:
    puzzle, slot = bench.session.puzzle, bench.slot
    initial = puzzle.initials[slot]
    other = (puzzle.initials * 2).index(initial, slot + 1) % len(puzzle.initials)
    if other == slot:
        raise InputError(f"No other answer begins with {initial}.")
    bench.session.edit(edits.swap(puzzle, slot, other), f"moving answer {slot_label(slot)}")
    bench.answers.move_to(other)


def another_fill(bench: "Bench") -> None:
    session = bench.session
    if not session.puzzle.open_slots:
        raise InputError("Every answer is pinned. Unpin some to get another fill.")
    if (prover := session.findings.provers.get(None)) and prover.way_count == 1:
        raise InputError("This is the only fill that the pins allow.")
    bench.action_focus_answers()  # or a candidate's preview would hide the result
    session.search_again(Aim.ANOTHER)


def improve(bench: "Bench") -> None:
    bench.action_focus_answers()
    bench.session.search_again(Aim.BETTER)


def undo(bench: "Bench") -> None:
    _travel(bench, back=True)


def redo(bench: "Bench") -> None:
    _travel(bench, back=False)


def filter_candidates(bench: "Bench") -> None:
    bench.set_focus(bench.candidates.filter)


def sort_candidates(bench: "Bench") -> None:
    orders, listed = list(Order), bench.candidates.list
    listed.order = orders[(orders.index(listed.order) + 1) % len(orders)]


def switch_completions(bench: "Bench") -> None:
    session = bench.session
    session.switch_completions()
    goal = "keep as much of this fill as they can" if session.steady else "go for the best scores"
    bench.tell(f"Candidates' completions now {goal}.")


def ways(bench: "Bench") -> None:
    session = bench.session
    if session.findings.phase in (Phase.IMPOSSIBLE, Phase.GAVE_UP):
        if session.findings.escapes is None:
            raise InputError("The search for a way out is still going.")
        _ways_out(bench, *session.findings.escapes)
        return
    prover, puzzle, lexicon = session.findings.provers.get(None), session.puzzle, session.lexicon
    if not puzzle.open_slots:
        raise InputError("Every answer is pinned.")
    if prover is None or (fills := prover.ways) is None:
        if len(puzzle.open_slots) > 4:
            raise InputError("The ways to finish are listed once four or fewer slots are open.")
        raise InputError("The ways to finish are still being counted.")

    def answers(row: int) -> tuple[str, ...]:
        return prover.position.answers(fills[row], puzzle.answers)

    def describe(row: int) -> tuple[str, str]:
        texts = [puzzle.spell(t) for slot, t in enumerate(answers(row)) if slot not in puzzle.pins]
        return " · ".join(texts), f"weakest {prover.position.scores[fills[row]].min()}"

    def adopt(pick: Pick) -> None:
        bench.action_focus_answers()
        session.edit(
            edits.with_fill(puzzle, answers(pick.row), lexicon), "choosing a way to finish"
        )

    count = f"{prover.way_count:,} way{'s' * (prover.way_count != 1)} to finish"
    title = count if len(fills) == prover.way_count else f"The best {len(fills):,} of {count}"
    bench.ask(Picker(title, len(fills), describe, "use it"), adopt)


def take_snapshot(bench: "Bench") -> None:
    session = bench.session
    field = Field("Name", f"Fill {len(session.puzzle.snapshots) + 1}")
    intro = 'To come back to it, choose "Snapshots" in the palette (Ctrl+P).'
    form = Form(
        "Take a snapshot", [field], lambda n: edits.take_snapshot(session.puzzle, n), intro=intro
    )
    bench.ask(form, lambda puzzle: session.edit(puzzle, "the snapshot"))


def snapshots(bench: "Bench") -> None:
    session, kept = bench.session, bench.session.puzzle.snapshots
    if not kept:
        raise InputError("There are no snapshots. S takes one.")

    def describe(row: int) -> tuple[str, str]:
        puzzle = kept[row].puzzle
        return (
            f"{kept[row].name}: {', '.join(filter(None, puzzle.answers))}",
            f"{len(puzzle.pins)} pinned",
        )

    def use(pick: Pick) -> None:
        snapshot, before = kept[pick.row], session.puzzle
        if pick.delete:
            session.edit(edits.drop_snapshot(before, snapshot), f"deleting {snapshot.name}")
            return
        bench.action_focus_answers()
        session.edit(edits.return_to(before, snapshot), f"going back to {snapshot.name}")
        parts = ("quote", "credit", "settings")
        if also := [p for p in parts if getattr(before, p) != getattr(snapshot.puzzle, p)]:
            bench.tell(f"The {join_names(also)} went back too. u undoes it all.", warning=True)

    bench.ask(Picker("Snapshots", len(kept), describe, "go back to it", deletable=True), use)


def _travel(bench: "Bench", back: bool) -> None:
    bench.action_focus_answers()
    bench.tell(f"{'Undid' if back else 'Redid'} {bench.session.travel(back)}.")


def _ways_out(bench: "Bench", way: WayOut | None, misses: list[NearMiss]) -> None:
    session, puzzle, lexicon = bench.session, bench.session.puzzle, bench.session.lexicon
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
            bench.tell("Done. u undoes that.")
        elif choice.replacement:
            session.edit(take_cure(puzzle, choice, lexicon), f"the change for {choice.entry.text}")
        else:
            raise InputError(f"No change to one pin gives {choice.entry.text} its {choice.needs}.")

    if misses:
        intro = session.findings.reason
        bench.ask(Picker("Near misses", len(choices), describe, "do it", intro=intro), take)
    elif way:
        take(Pick(0))
    else:
        raise InputError(advice_for(None))
