"""A solver's typing never goes astray."""

from random import Random

from selenium.webdriver import ActionChains

from solver import letters_of
from tests.exports.page.solver import EVERY_ANSWER, PUZZLE, QUOTE, SOURCE, A, B, C, cell, only_in

AB = A.squares + B.squares


def test_typing_every_answer_straight_through_solves_it(visitor):
    solver = visitor.open(from_disk=True)
    solver.type(EVERY_ANSWER[:8])
    assert solver.written(AB) == solver.written(AB, "clues") == "ICEAGEWE......"
    assert solver.texts("#credit b") == ["I", "W"]
    assert solver.marked("twin") == {B.squares[2]}
    assert solver.marked("twin") | solver.marked("answer") == set(B.squares)
    solver.type(f"{EVERY_ANSWER[8:-1]}zqq")
    assert "no room" in solver.news
    assert solver.written(PUZZLE.answers[-1].squares[-1:] + A.squares) == "ZICEAGE"
    solver.type("{BACKSPACE}x")
    assert "not yet right" in solver.news
    assert "shutters" not in solver.driver.page_source
    solver.type(f"{{BACKSPACE}}{EVERY_ANSWER[-1]}")
    solver.click("#timer")
    assert solver.sees("#solution")
    assert solver.texts("blockquote, figcaption p") == [QUOTE, "The Bookshop", SOURCE]


def test_spaces_and_punctuation_are_passed_over(solver):
    solver.type("icx{BACKSPACE}e  a.g.e. well-read")
    assert solver.written(AB) == "ICEAGEWELLREAD"
    assert solver.cursor == ("clues", C.squares[0])
    assert not solver.marked("pencil")


def test_the_quote_can_be_typed_in_the_grid_as_it_is_written(solver):
    solver.type("xxxxxx")
    solver.click(cell(1))
    solver.type(QUOTE)
    assert solver.written(PUZZLE.places) == letters_of(QUOTE)


def test_after_a_finished_answer_no_key_skips_a_clue(solver):
    for key, place in {
        "ENTER": B.squares[0],
        "TAB": B.squares[0],
        "DOWN": B.squares[0],
        "UP": A.squares[0],
        "SHIFT+TAB": A.squares[0],
        "HOME": A.squares[0],
        "LEFT": A.squares[-1],
    }.items():
        solver.click("li")
        solver.type("iceage")
        assert solver.clue == "A"
        solver.type(f"{{{key}}}")
        assert (solver.cursor, solver.clue) == (("clues", place), "AB"[place in B.squares]), key


def test_backspace_takes_back_what_was_typed_and_no_more(solver):
    solver.type("{ENTER}wellread{UP}{UP}iceage{BACKSPACE}")
    assert solver.written(AB) == "ICEAG.WELLREAD"
    solver.type("{ENTER}wx{BACKSPACE}")
    assert solver.written(AB) == "ICEAG.W.LLREAD"
    solver.type("{HOME}{UP}iceage{ENTER}" + "{BACKSPACE}" * 4)
    assert solver.written(AB) == "ICEAGE..LLREAD"


def test_check_and_reveal_act_on_the_answer_just_finished(solver):
    solver.type("icebox")
    solver.choose("Check letter")
    assert solver.marked("wrong") == {A.squares[-1]}
    solver.choose("Check answer")
    assert solver.marked("wrong") == set(A.squares[3:])
    assert solver.news == "3 letters are wrong in answer A."
    solver.choose("Reveal answer")
    assert solver.written(AB) == "ICEAGE........"
    solver.type("w")
    assert solver.written(AB) == "ICEAGEW......."


def test_a_word_of_the_grid_can_be_checked_and_revealed(solver):
    solver.click(cell(4))
    solver.type("q{LEFT}{LEFT}{HOME}itz")
    solver.choose("Check grid word")
    assert solver.marked("wrong") == {3}
    solver.choose("Reveal grid word")
    assert solver.written(range(1, 6)) == "ITSQ."


def test_a_guess_that_is_too_long_replaces_no_other_letters(solver):
    solver.type("{ENTER}wellread{UP}{UP}ice cream well")
    assert solver.written(AB) == "ICECREWELLREAD"
    assert solver.news == "Answer A has no room for more letters."
    solver.type("{ENTER}{DELETE}{UP}icebreakers")
    assert solver.written(AB) == "ICEBREAELLREAD"
    assert f"stopped at square {B.squares[1]}" in solver.news
    solver.type("{BACKSPACE}{HOME}{UP}iceagewellread")  # The same letters are passed over.
    assert (solver.written(AB), solver.cursor[1]) == ("ICEAGEWELLREAD", C.squares[0])
    solver.click(cell(4))
    solver.type("a{UP}{LEFT}{LEFT}{HOME}items")
    assert solver.written(range(1, 5)) == "ITEA"


def test_keys_and_clicks_move_as_a_solver_expects(solver):
    solver.type("i{HOME}")
    for key, place in [
        ("LEFT", ("clues", A.squares[0])),
        ("RIGHT", ("clues", A.squares[1])),
        ("DOWN", ("clues", B.squares[1])),
        ("SHIFT+TAB", ("clues", A.squares[0])),
        ("SHIFT+ENTER", ("clues", PUZZLE.answers[-1].squares[0])),
        ("ENTER", ("clues", A.squares[0])),
        ("END", ("clues", A.squares[-1])),
        ("SPACE", ("grid", A.squares[-1])),
        ("PAGE_DOWN", ("clues", A.squares[-1])),
        ("PAGE_UP", ("grid", A.squares[-1])),
    ]:
        solver.type(f"{{{key}}}")
        assert solver.cursor == place, key
    solver.click(cell(1))
    solver.type("{DOWN}")
    below = next(row[0].number for row in PUZZLE.rows[1:] if row[0].is_letter)
    assert solver.cursor == ("grid", below)
    solver.click("li:nth-child(2) p")
    assert solver.cursor == ("clues", B.squares[0])
    solver.type("{UP}{SHIFT+TAB}")
    assert solver.run("return !document.activeElement.matches('input')")


def _input(kind, is_composing=False):
    return ["InputEvent", "input", {"inputType": kind, "data": "é", "isComposing": is_composing}]


_END = ["CompositionEvent", "compositionend", {"data": "é"}]
# How each browser ends an accent typed with a dead key, which no driver can press.
DEAD_KEYS = {
    "Chromium": [_input("insertCompositionText", True), _END],
    "Firefox": [_END, _input("insertCompositionText")],
    "Safari": [
        _input("deleteCompositionText"),
        _input("insertFromComposition"),
        _END,
        ["KeyboardEvent", "keydown", {"key": "é", "keyCode": 229}],
    ],
}


def test_an_accent_is_one_letter_by_the_events_of_any_browser(solver):
    dead = [["KeyboardEvent", "keydown", {"key": "Dead"}], _input("insertCompositionText", True)]
    for name, events in DEAD_KEYS.items():
        solver.type("{HOME}ic")
        solver.run(
            """const input = document.activeElement;
            for (const [kind, type, fields] of arguments[0]) {
                if (fields.isComposing) input.value += fields.data;
                const event = new window[kind](type, { bubbles: true });
                for (const [field, value] of Object.entries(fields)) {
                    Object.defineProperty(event, field, { value });
                }
                input.dispatchEvent(event);
            }""",
            dead + events,
        )
        assert solver.written(A.squares, "clues") == "ICE...", name


@only_in("chromium")
def test_text_from_an_input_method_is_folded_as_the_answers_are(solver):
    send = solver.driver.execute_cdp_cmd
    send("Input.imeSetComposition", {"text": "´", "selectionStart": 1, "selectionEnd": 1})
    send("Input.insertText", {"text": "é"})
    text = " Œuß, ø™ łþ ﬁя"
    send("Input.insertText", {"text": text})
    assert solver.written(AB, "clues") == f"E{letters_of(text)}".ljust(len(AB), ".")


def test_pasted_text_is_typed(solver):
    solver.run("""document.addEventListener("copy", (event) => {
        event.clipboardData.setData("text/plain", " Ice\\nAge.");
        event.preventDefault();
    })""")
    solver.type("x{LEFT}")
    solver.run("document.activeElement.select()")
    solver.type("{CONTROL+c}{CONTROL+v}")
    solver.until(lambda: solver.written(A.squares) == "ICEAGE")
    assert solver.cursor == ("clues", B.squares[0])


# Notes what the page shows before and after each key and tap.
_RECORD = """
    const look = () => {
        const letters = (view) => [...document.querySelectorAll(`.cell[data-view=${view}]`)]
            .sort((one, other) => one.dataset.number - other.dataset.number)
            .map((cell) => cell.lastChild.value || ".").join("");
        const cursor = Number(document.querySelector(".cursor").dataset.number);
        return { cursor, grid: letters("grid"), clues: letters("clues") };
    };
    window.steps = [];
    for (const type of ["keydown", "pointerdown", "click"]) {
        let before;
        addEventListener(type, () => { before = look(); }, true);
        addEventListener(type, ({ key, target }) => {
            const tapped = type === "pointerdown" ? target.dataset.key : "";
            steps.push([key || tapped || "", before, look()]);
        });
    }
"""
_OTHER_KEYS = "SPACE . - ENTER SHIFT+ENTER LEFT RIGHT UP DOWN HOME END PAGE_UP PAGE_DOWN DELETE"


def test_random_keys_and_taps_change_only_the_square_under_the_cursor(visitor):
    random, solver = Random(1), visitor.on_phone(360, 560)
    solver.click("#welcome button")
    solver.run(_RECORD)
    main = solver.find("main")
    across, down = (int(main.rect[side]) // 2 - 20 for side in ("width", "height"))
    for _ in range(12):
        actions = ActionChains(solver.driver, duration=0)
        for _ in range(3):
            point = random.randint(-across, across), random.randint(-down, down)
            actions.move_to_element_with_offset(main, *point).click()
        actions.perform()
        keys = [f"{{{key}}}" for key in _OTHER_KEYS.split() + ["BACKSPACE"] * 5]
        solver.type("".join(random.choices([*keys, *"etaoinshrd" * 6], k=25)))

    changes, shown = 0, "." * len(PUZZLE.places)
    for key, before, after in solver.run("return steps"):
        assert before["grid"] == shown
        assert after["grid"] == after["clues"]
        # Backspace may step back first, and then shows the square that it has erased.
        number = (after if key == "Backspace" else before)["cursor"]
        letter = "." if key in ("Backspace", "Delete") else key.upper()
        changed = shown[: number - 1] + letter + shown[number:]
        assert after["grid"] in (shown, changed), key
        changes, shown = changes + (after["grid"] != shown), after["grid"]
    assert changes > 80
