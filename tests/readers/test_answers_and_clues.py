import pytest

from acrostic_tui._puzzle.tags import tagged
from acrostic_tui._readers.answers import read_answers
from acrostic_tui._readers.clues import read_clues
from acrostic_tui._system.errors import InputError
from solver import slot_label


def clues_in(path, count):
    return read_clues(path, [""] * count)[0]


@pytest.fixture
def saved(tmp_path):
    def saved(text, name="lines.txt"):
        (tmp_path / name).write_bytes(text.encode())
        return tmp_path / name

    return saved


@pytest.mark.parametrize(
    "text",
    [
        "ice age\nowl\nI\n",
        "\n# mine\n  ice  age \r\n\r\nowl\nI",
        "A. ice age\nB. owl\nC. I\n",
        "A\tice age\nB\towl\nC\tI\n",
        "1) ice age\n2) owl\n3) I\n",
        "A. ice age\nB. owl\nD. I\n",
        '"ice age"\n""\n"owl"\n"I"\n',
    ],
)
def test_answer_lists(saved, text):
    assert read_answers(saved(text)) == ["ice age", "owl", "I"]


@pytest.mark.parametrize("answers", [["A. A. Milne", "owl"], ["a", "b", "c"], ["A bit", "B side"]])
def test_answers_that_only_look_labelled(saved, answers):
    assert read_answers(saved("\n".join(answers))) == answers


@pytest.mark.parametrize(("text", "cause"), [("\n\n", "no answers"), ("owl\nсова", "folded")])
def test_bad_answer_lists(saved, text, cause):
    with pytest.raises(InputError, match=cause):
        read_answers(saved(text))


@pytest.mark.parametrize(
    ("text", "clues"),
    [
        ('"Hi"\n#1 hit\nThree\n', ['"Hi"', "#1 hit", "Three"]),
        ("\nOne\n\nTwo\n\nThree\n\n", ["One", "Two", "Three"]),
        ("One\n\nThree\n", ["One", "", "Three"]),
        ("\nTwo\nThree\n", ["", "Two", "Three"]),
        ("One\nTwo\n", ["One", "Two", ""]),
        ("A. One\nB.\nC. Three\n", ["One", "", "Three"]),
        ("C. Three\n", ["", "", "Three"]),
        ("A. A. Milne bear\n", ["A. A. Milne bear", "", ""]),
        ("Clue\nOne\nTwo\nThree\n", ["One", "Two", "Three"]),
        ("C) Three\n\na) One\n", ["One", "", "Three"]),
        ("A. A. Milne bear\nTwo\nThree", ["A. A. Milne bear", "Two", "Three"]),
        ("A. A. A. Milne bear\nB. Two", ["A. A. Milne bear", "Two", ""]),
        ("I.e., that\nA.M. drink\nE.g. this", ["I.e., that", "A.M. drink", "E.g. this"]),
    ],
)
def test_clue_files(saved, text, clues):
    assert clues_in(saved(text), 3) == clues


def test_labels_past_z(saved):
    text = "".join(f"{slot_label(slot)}. Clue {slot}\n" for slot in range(55))
    assert clues_in(saved(text), 55) == [f"Clue {slot}" for slot in range(55)]


def test_clues_from_a_spreadsheet(saved):
    path = saved('A,"Say ""hi"", say"\r\nB,Two\r\n', "clues.csv")
    assert clues_in(path, 2) == ['Say "hi", say', "Two"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("One\nTwo\nThree\nFour\nFive\nSix", "6 clues for 5 answers"),
        ("One\n\nTwo\n\nThree\n", "which are missing"),
        ("One\n\nTwo\n", "which are missing"),
        ("A. One\nTwo\nC. Three", "Line 2 has no label"),
        ("A. One\nA. Two", "second clue for A"),
        ("A. One\nF. Two", "the last answer is E"),
        ("", "no clues"),
        ("Answer,Clue\n", "no clues"),
        ("Label\tClue\n", "no clues"),
        ("Clue\n", "no clues"),
    ],
)
def test_clues_are_never_misaligned(saved, text, cause):
    with pytest.raises(InputError, match=f"lines.txt.*{cause}"):
        clues_in(saved(text), 5)


ANSWERS = ("ice age", "owl", "deli", "tea")
CLUES = ["A cold spell, once: brr", 'The "who" bird', "Rye - and more - shop", "Pot filler"]


def table(row, head="", order=(0, 1, 2, 3)):
    cells = [
        {
            "label": slot_label(s),
            "number": s + 1,
            "answer": ANSWERS[s],
            "ANSWER": ANSWERS[s].upper(),
            "clue": CLUES[s],
            "quoted": CLUES[s].replace('"', '""'),
        }
        for s in order
    ]
    return head + "".join(row.format(**each) + "\n" for each in cells)


@pytest.mark.parametrize(
    "text",
    [
        table("{label}\t{answer}\t{clue}"),
        table("{clue}\t{ANSWER}", order=(3, 1, 0, 2)),
        table('"{quoted}",60,{answer}', "Clue,Score,Entry\n"),
        table(
            '{label};"{quoted}";a note that is longer than any clue',
            "My clues\n\n#;Clue;Notes\n",
            (1, 0, 2, 3),
        ),
        table("| {ANSWER} | {clue} |", "| Answer | Clue |\n|---|---|\n"),
        table("{answer},{clue}"),
        table("{label}. {ANSWER}: {clue}"),
        table("{answer} - {clue}"),
        table("{clue} - {answer}"),
        table("{number}) {clue} ({ANSWER})"),
        table("{ANSWER} {clue}"),
        table("{label} {clue}"),
        table("{number} {clue}"),
        table("• {clue}"),
        table("{label}. {clue}", "Clues\n")
        .replace("once: ", "once:\n   ")
        .replace("Pot ", "Pot\n"),
        table("{label} {clue}").replace("once: ", "once:\n"),
        table("{clue}\n").replace("Rye ", "Rye\n"),
        table("{clue}").replace("once: ", "once:\n  "),
    ],
    ids=range(18),
)
def test_only_the_clues_are_taken(saved, text):
    assert read_clues(saved(text), ANSWERS)[0] == CLUES


def test_a_second_row_for_an_answer_never_overwrites_the_first(saved):
    text = table("{answer}\t{clue}")
    assert read_clues(saved(f"{text}owl\t\n"), ANSWERS)[0] == CLUES
    with pytest.raises(InputError, match='second clue for B: "Night flier"'):
        read_clues(saved(f"{text}owl\tNight flier\n"), ANSWERS)


@pytest.mark.parametrize("text", ['Answer,Clue\nice age,"A cold\nspell"\n', '"A cold\nspell"\n'])
def test_a_cell_with_a_line_break_is_one_clue(saved, text):
    assert read_clues(saved(text, "c.csv"), ANSWERS) == (["A cold spell", "", "", ""], [])


def test_a_row_for_another_answer_is_left_out_with_a_word(saved):
    text = table("{label}\t{answer}\t{clue}").replace("owl", "oak")
    clues, [note] = read_clues(saved(text), ANSWERS)
    assert clues == [CLUES[0], "", *CLUES[2:]] and '"oak" matches no answer' in note


@pytest.mark.parametrize("end", ["(3, 3)", "(3,3)", "[3-3]", "(2 wrds)", "(6)"])
def test_no_tag_follows_an_enumeration(end):
    assert tagged(f"Cold spell {end}", "ice age") == f"Cold spell {end}"
