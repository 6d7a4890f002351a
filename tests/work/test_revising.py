"""Revising a puzzle that has clues: mending, history, snapshots and the final check."""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

import solver
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.advice import credit_variants
from acrostic_tui._puzzle.appraisal import appraise
from acrostic_tui._puzzle.changes import changes_since
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.final_check import final_check
from acrostic_tui._puzzle.history import History
from acrostic_tui._puzzle.passage import Passage
from acrostic_tui._puzzle.problem import problem_for
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._store import puzzle_format, puzzle_history
from acrostic_tui._store.examples import EXAMPLES
from acrostic_tui._store.puzzle_file import PuzzleFile
from acrostic_tui._work import filling
from acrostic_tui._work.filling import Aim
from acrostic_tui._work.vocabulary import with_subject
from solver import Budget, Entry, Lexicon, Problem, letters_of
from tests.oracle import is_true_fill
from tests.pilot import using
from tests.small import BEST, CREDIT, OTHER, QUOTE


@pytest.fixture(scope="module")
def words(builtin):
    return with_subject(Vocabulary(builtin), Puzzle(*EXAMPLES[0]))


@pytest.fixture(scope="module")
def filled(words):
    puzzle = Puzzle(*EXAMPLES[0])
    return edits.with_fill(puzzle, filling.fill(puzzle, words, Budget()).answers, words.lexicon)


def with_clues(puzzle, slots):
    return replace(
        puzzle, clues={letters_of(puzzle.answers[slot]): f"No. {slot}" for slot in slots}
    )


def test_a_mend_takes_unclued_answers_first_and_then_few_clued_ones(filled, words):
    for slots, most_lost in ((range(7, 20), 0), (range(20), 3)):
        puzzle = with_clues(filled, slots)
        for answer in puzzle.answers[:2]:
            rejected = edits.reject(puzzle, answer)
            mended = filling.fill(rejected, words, Budget(), Aim.KEEP).answers
            assert is_true_fill(*EXAMPLES[0], mended)
            assert len(rejected.clues_lost_to(mended)) <= most_lost


def test_a_clue_counts_for_more_than_the_theme_and_that_for_more_than_scores():
    lexicon = Lexicon(
        [
            ("crew", 50),
            ("atlas", 50),
            ("detail", 50),
            ("claw", 90),
            ("dieter", 90),
            ("cite", 90),
            ("awards", 9),
            ("dell", 9),
            ("atwar", 90),
            ("castle", 90),
            ("deli", 90),
        ]
    )
    problem = Problem(QUOTE, CREDIT, lexicon)
    assert solver.solve(problem).answers[0] == "castle"
    assert solver.solve(replace(problem, theme=["claw", "dieter"])).answers[0] == "claw"
    assert (
        solver.solve(replace(problem, theme=["claw", "dieter"], protected=["crew"])).answers == BEST
    )


def test_a_typed_pin_keeps_the_fills_quality_better_than_the_steadiest_mend(filled, words):
    def value(answers):
        return appraise(edits.with_fill(filled, answers, words.lexicon), words).value

    # For any one pin, the steadiest mend may happen to cost nothing.
    pinned = [edits.pin(filled, 0, text) for text in ("tugboat", "tall ship", "torch", "tsunami")]
    mended, steadiest = (
        [filling.fill(each, words, Budget(), steady=s).answers for each in pinned]
        for s in (False, True)
    )
    assert sum(map(value, mended)) > sum(map(value, steadiest))
    for answers in mended:
        assert value(answers) > 0.9 * value(filled.answers)
        assert len(set(answers) & set(filled.answers)) >= 10


@pytest.mark.parametrize("aim", [Aim.ANOTHER, Aim.BETTER])
def test_another_or_a_better_fill_leaves_clued_answers_unless_told(words, aim):
    puzzle = Puzzle(*EXAMPLES[0])
    rough = filling.fill(puzzle, words, Budget(improve=0)).answers
    puzzle, brief = (
        with_clues(edits.with_fill(puzzle, rough, words.lexicon), range(10)),
        Budget(improve=0.1),
    )
    spared = filling.fill(puzzle, words, brief, aim).answers
    assert spared[:10] == rough[:10]
    assert spared[10:] != rough[10:]
    assert (
        len(
            puzzle.clues_lost_to(filling.fill(puzzle, words, brief, aim, spare_clues=False).answers)
        )
        > 5
    )


def test_the_way_out_gives_up_an_older_pin_and_an_unclued_one_first():
    words = Vocabulary(Lexicon(map(Entry, (*BEST, *OTHER, "claw", "dieter"))))
    stuck = Puzzle(QUOTE, CREDIT, pins={0: "claw", 2: "detail"})
    assert filling.way_out(stuck, words, Budget()).advice == "It fills if you unpin CLAW (A)."
    assert solver.find_way_out(problem_for(stuck, words)).unpin == (2,)
    words = Vocabulary(Lexicon(map(Entry, ["ax", "ay", "bx", "by"])))
    stuck = Puzzle("a b c x x y", "abc", pins={0: "ax", 1: "bx", 2: "cx"})
    assert filling.way_out(stuck, words, Budget()).unpin == (1,)
    assert filling.way_out(replace(stuck, clues={"BX": "Mine"}), words, Budget()).unpin == (0,)


def test_only_credits_with_a_usable_mean_length_are_offered():
    offered = credit_variants(Passage(EXAMPLES[0].quote, "Jacqueline Moss, The Quiz"))
    assert offered == []
    assert credit_variants(Passage(EXAMPLES[0].quote, "Quixote Moss, The Harbor Letters"))


def test_a_file_keeps_the_nearest_steps_and_damage_to_them_costs_only_steps():
    history = History(Puzzle(QUOTE, CREDIT))
    for number in range(puzzle_history.MOST_STEPS + 30):
        history.record(
            edits.with_clue(history.puzzle, random.Random(number).choice(BEST), str(number)),
            "a clue",
        )
    history.undo()
    data = puzzle_format.encode(history.timeline, "id", "", "")
    _, past, future = puzzle_format.decode(data).timeline
    assert (past, future) == (
        tuple(history.past)[-puzzle_history.MOST_STEPS :],
        tuple(history.future),
    )
    assert len(data) < 30_000
    fields = json.loads(data)
    fields["undo"][5]["changes"]["pins"] = {"A": "zebra"}
    damaged = puzzle_format.decode(json.dumps(fields).encode()).timeline
    assert (damaged.puzzle, damaged.past) == (history.puzzle, past[-5:])


async def test_undo_and_redo_last_across_sittings(files):
    async with using(*files) as user:
        await user.settle()
        await user.press("x")
        await user.settle()
        await user.press("p", "p", "u")
        id = user.app.session.saver.file.saved.id
    async with using(files[0]) as user:
        await user.settle()
        await user.press("U")
        assert user.puzzle.pins == {0: "castle", 1: "at war"}
        await user.press("u", "u", "u")
        await user.settle()
        assert (user.puzzle.answers, user.app.session.saver.file.saved.id) == (BEST, id)


async def test_an_export_takes_a_snapshot_to_compare_with_and_go_back_to(files):
    async with using(*files) as user:
        await user.settle()
        await user.press("c", *"Rowers", "enter", *"Maps", "escape", "e", *["down"] * 4, "enter")
        await user.sees("Exported to")
        assert user.saved.snapshots or not user.app.session.saver.is_saved
        await user.press("u", "c", *"Charts", "escape")
        await user.command("see what has changed")
        await user.sees("Export: acrostic-", ".answers: crew")
        await user.press("enter")
        await user.sees("The answers: no change", "B. atlas: Maps → Charts")
        await user.press("escape")
        await user.command("Snapshots: go back")
        await user.press("enter")
        assert user.puzzle.clue(1) == "Maps"
        await user.press("u")
        assert user.puzzle.clue(1) == "Charts"


def test_changes_to_the_quote_and_answers():
    then = with_clues(edits.with_fill(Puzzle(QUOTE, CREDIT), BEST, Lexicon()), [0])
    now = edits.with_fill(replace(then, quote="It's a well-read act."), OTHER, Lexicon())
    changes = changes_since(edits.snapshot_of(then, "sent", "2026-01-01"), now)
    assert changes["The quote"] == [("Quote", "a well-read cat.", "a well-read act.")]
    assert changes["The answers"][0] == ("A", "crew", "castle")
    assert changes["The clues"] == [("crew", "No. 0", "")]


async def test_previews_and_typing_say_what_they_cost(files):
    async with using(*files) as user:
        await user.settle()
        await user.press("down", "c", *"Maps", "escape", "up")
        await user.sees("✗ cat")  # which has then sunk to the foot of the list
        await user.press("right", "down")
        await user.sees("castle", "costs 1 clue")
        await user.press("left", "t", *"castle")
        await user.sees("✓ Fits · costs 1 clue")
        await user.press("escape", "end", "p", "t", *"castle")
        await user.sees("✗ There is no fill with it", "unpin DETAIL (C)")
        assert "Fits" not in user.screen
        await user.press("escape", "u", "r")
        await user.settle()
        assert user.puzzle.answers == BEST
        await user.command("Another fill, clued answers too")
        await user.sees("A clued answer was replaced: atlas")


async def test_a_credit_that_lacks_a_letter_opens_in_the_editor(files, tmp_path):
    files[0].write_text(f"{QUOTE}\n\nCadz")
    async with using(*files) as user:
        await user.sees("Edit the quote and credit", "lacks: 1 Z")
        user.app.session.saver.flush()
        assert not (tmp_path / "cat.acrostic").exists()
        await user.press("tab", "end", "backspace", "enter")
        await user.settle()
        assert user.saved.answers == BEST


def test_the_final_check_finds_each_kind(builtin):
    answers = ("cast off", "offshore", "oddsandends", "sunlight", "sunny", "oleo", "abas")
    clues = ["Leave, or cast about", "Like some sunny isles", "So", "Rays", "Bright", "Spread"]
    quote = "hgilt " + " ".join("".join(answers).replace("light", "").replace(" ", ""))
    puzzle = Puzzle(quote, "coossoa", pins=dict(enumerate(answers)), title="T")
    puzzle = replace(puzzle, clues=dict(zip(map(letters_of, answers), clues, strict=False)))
    found = final_check(puzzle, Vocabulary(Lexicon([("oleo", 0), ("abas", 30)])))
    assert [(f.kind, f.slot) for f in found if f.kind != "clash"] == [
        ("banned", 5),
        ("weak", 6),
        ("dupe", 4),
        ("small word", 1),
        ("answer in clue", 0),
        ("answer in clue", 1),
        ("lost spaces", 2),
        ("missing clue", 6),
        ("missing byline", None),
    ]
    assert "(3 wds.)" in found[6].message
    one_word = Puzzle("crewatlas detail", "cad", pins=dict(enumerate(BEST)))
    assert "clash" in [f.kind for f in final_check(one_word, Vocabulary(builtin))]


def test_the_review_command(run):
    puzzle = Puzzle(" ".join("crewatlasdetail"), "cad", "T", "B", pins=dict(enumerate(BEST)))
    file = PuzzleFile(Path("p.acrostic"))
    file.save(with_clues(puzzle, [0, 2]))
    result = run("acrostic review p.acrostic --json")
    assert (result.code, json.loads(result.out)) == (
        1,
        {
            "ok": False,
            "notes": [],
            "findings": [{"kind": "missing clue", "label": "B", "message": "ATLAS has no clue."}],
        },
    )
    file.save(with_clues(puzzle, range(3)))
    assert run("acrostic review p.acrostic").code == 0
    assert run("acrostic review cat.txt").code == 2


async def test_each_finding_leads_to_its_place(files):
    async with using(*files) as user:
        await user.settle()
        await user.press("c", *"Rowers", "escape", "e")
        await user.sees("Final check:", "ATLAS has no clue")
        await user.press(
            "tab", "tab", "enter", *"Maps", "escape", "F", "end", "enter", *"Cat", "enter"
        )
        assert (user.puzzle.clue(1), user.puzzle.title) == ("Maps", "Cat")
