import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import click
import pytest

from acrostic_tui._cli import main, running
from acrostic_tui._lists.personal import set_personal
from acrostic_tui._store.examples import EXAMPLES
from acrostic_tui._store.puzzle_file import read_puzzle
from tests.oracle import is_true_fill
from tests.small import BEST, CREDIT, OTHER, QUOTE

SMALL = "cat.txt -w small.dict"
PLAIN = {"subject": False, "theme": False, "used": None}
UNCLUED = PLAIN | {"clue": None, "draft": False, "unscreened": False}


def texts(result):
    return tuple(answer["text"] for answer in json.loads(result.out)["answers"])


def test_the_classic_command_prints_only_the_answers(run):
    assert vars(run("acrostic2 cat.txt small.dict")) == {
        "code": 0,
        "out": "crew\natlas\ndetail\n",
        "err": "",
    }


def test_the_classic_command_with_the_built_in_list(run):
    Path("q.txt").write_text("\n\n".join(EXAMPLES[1]))
    answers = run("acrostic2 q.txt --first").out.splitlines()
    assert is_true_fill(*EXAMPLES[1], answers)
    assert run("acrostic2 q.txt --first").out.splitlines() == answers


def test_possessives_are_a_last_resort(run):
    Path("plain").write_text("Claw's\nattire\ndale\nCrew\natlas\ndetail\n")
    assert run("acrostic2 cat.txt plain").out == "Crew\natlas\ndetail\n"
    last = run("acrostic2 cat.txt plain --reject atlas")
    assert last.out == "Claw's\nattire\ndale\n"
    assert "below 50: Claw's" in last.err


def test_the_whole_puzzle_as_text(run):
    out = run("acrostic2 cat.txt small.dict --puzzle").out
    assert "___ ___" in out
    assert out.endswith("Answers\n\nA. crew\nB. atlas\nC. detail\n")


def test_fill_as_json(run):
    report = json.loads(run(f"acrostic fill {SMALL} --json --pin", "b=At War").out)
    assert (report["status"], report["reason"]) == ("filled", None)
    assert report["answers"] == [
        {"label": "A", "text": "castle", "score": 60, "pinned": False, **UNCLUED},
        {"label": "B", "text": "At War", "score": 60, "pinned": True, **UNCLUED},
        {"label": "C", "text": "deli", "score": 55, "pinned": False, **UNCLUED},
    ]


def test_impossible_exits_1_with_a_way_out_and_giving_up_exits_3(run):
    result = run(f"acrostic fill {SMALL} --json --pin cat")
    report = json.loads(result.out)
    assert (result.code, report["status"], report["answers"]) == (1, "impossible", [])
    assert report["reason"].endswith("It fills if you unpin CAT (A).")
    assert report["reason"] in result.err
    result = run("acrostic fill cat.txt --json --time 0")
    assert (result.code, json.loads(result.out)["status"]) == (3, "timeout")


def test_a_saved_fill_is_kept_until_it_must_change(run):
    run(f"acrostic fill {SMALL} --pin deli -o p.acrostic")
    Path("small.dict").rename("gone.dict")
    moved = run("acrostic fill p.acrostic --json --seed 4")
    assert (texts(moved), "no longer there" in moved.err) == (OTHER, True)
    run("acrostic fill p.acrostic -w gone.dict --reject deli -o p.acrostic")
    saved, _, _ = read_puzzle("p.acrostic")
    assert (saved.answers, saved.rejections, saved.pins) == (BEST, ("deli",), {})


def test_saving_loses_nothing_that_was_there(run):
    run(f"acrostic fill {SMALL} --pin deli -o p.acrostic")
    run(f"acrostic fill {SMALL} -o p.acrostic")
    for _ in range(2):
        run(f"acrostic fill {SMALL} --pin crew -o p.acrostic")
    assert read_puzzle("p.acrostic.1.bak")[0].pins == {2: "deli"}
    assert "is not a saved puzzle" in run(f"acrostic fill {SMALL} -o cat.txt").err
    assert "left as it is" in run("acrostic export p.acrostic -o cat.txt").err
    assert Path("cat.txt").read_text().startswith(QUOTE)


def test_layers_the_personal_list_and_a_theme(run):
    Path("over.dict").write_text("CREW;0\n")
    assert texts(run(f"acrostic fill {SMALL} -w over.dict --json")) == OTHER
    Path("theme.txt").write_text("claw, dieter, zebra\n")
    assert texts(run(f"acrostic fill {SMALL} --theme theme.txt --json")) == (
        "claw",
        "atlas",
        "dieter",
    )
    set_personal("atlas", 0)
    assert texts(run(f"acrostic fill {SMALL} --json")) == OTHER
    assert run("acrostic2 cat.txt small.dict").out == "crew\natlas\ndetail\n"


def test_candidates(run):
    assert json.loads(run(f"acrostic candidates {SMALL} --slot a --json").out)["candidates"] == [
        {
            "text": "crew",
            "score": 80,
            "verdict": "works",
            "fill": list(BEST),
            "weakest": 80,
            **PLAIN,
        },
        {
            "text": "castle",
            "score": 60,
            "verdict": "works",
            "fill": list(OTHER),
            "weakest": 55,
            **PLAIN,
        },
        {"text": "cat", "score": 90, "verdict": "dead", "fill": None, "weakest": None, **PLAIN},
    ]
    assert "castle   60  works, weakest 55" in run(f"acrostic candidates {SMALL} --slot A").out


def test_check_finds_the_one_r_too_many(run):
    Path("q.txt").write_text("The universe is their oyster and they like it raw\n\nHowarth\n")
    Path("a.txt").write_text("HERESY\nORIENT\nWRINKLE\nAUDIT\nRESIST\nTHIRTY\nHEAVE\n")
    result = run("acrostic check q.txt a.txt")
    assert (result.code, result.out) == (1, "The answers have 1 R too many.\n")


def test_check_consults_a_list_only_if_given_one(run):
    Path("a.txt").write_text("claw\natlas\ndieter\n")
    assert run("acrostic check cat.txt a.txt").code == 0
    result = run("acrostic check cat.txt a.txt -w small.dict --json")
    assert (result.code, len(json.loads(result.out)["faults"])) == (1, 2)


def test_survey_ranks_and_survives_a_bad_record(run):
    records = [("Art, cat.", "Zac"), ("Art, cat.", "ca"), None, (QUOTE, CREDIT), ("Dial art", "ad")]
    lines = [json.dumps({"quote": r[0], "credit": r[1]}) if r else "{oops" for r in records]
    Path("q.jsonl").write_text("\n".join(lines))
    result = run("acrostic survey q.jsonl -w small.dict --json --subject none")
    found = [json.loads(line) for line in result.out.splitlines()]
    assert [(r["credit"], r["mean_score"], r["missing"]) for r in found] == [
        (CREDIT, 80, ""),
        ("ca", 80, ""),
        ("ad", 70, ""),
        ("Zac", None, "Z"),
    ]
    assert (result.code, "skipped line 3" in result.err) == (0, True)
    assert "impossible" in run("acrostic survey q.jsonl -w small.dict").out.splitlines()[-1]


def test_export(run):
    run(f"acrostic fill {SMALL} -o p.acrostic")
    Path("clues.txt").write_text("Rowers & co.\nMaps\n")
    result = run("acrostic export p.acrostic -o out.ipuz --width 5 --clues clues.txt")
    ipuz = json.loads(Path("out.ipuz").read_bytes())
    assert (ipuz["dimensions"]["width"], ipuz["clues"]["Clues"][1]["clue"]) == (5, "Maps")
    assert (result.code, "The clue for C is missing" in result.err) == (0, True)
    assert run("acrostic export p.acrostic -o - --format answers").out == "crew\natlas\ndetail\n"


def test_an_unfinished_fill_exports_only_as_a_list(run):
    run(f"acrostic fill {SMALL} --pin cat -o p.acrostic")
    result = run("acrostic export p.acrostic -o out.pdf")
    assert (result.code, Path("out.pdf").exists()) == (2, False)
    assert "12 letters are left for answers B, C" in result.err
    assert run("acrostic export p.acrostic -o - --format answers").out == "cat\nA?\nD?\n"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("acrostic2 missing.txt", "missing.txt: no such file"),
        ("acrostic2 cat.txt missing.dict", "missing.dict: no such file"),
        ("acrostic2 cat.txt empty", "no entries"),
        ("acrostic2 uncredited", "no credit"),
        ("acrostic2 misfit", "lacks: 1 Q and 2 Z's"),
        ("acrostic2 - -", "Only one file"),
        ("acrostic2", "Missing argument"),
        ("acrostic fill misfit", "lacks: 1 Q and 2 Z's"),
        ("acrostic cat.txt -w empty", "no entries"),
        ("acrostic cat.txt", "needs a terminal"),
        ("acrostic fill cat.txt --pin zebra", "no open slot begins with Z"),
        ("acrostic fill cat.txt --pin Q=cat", "labels run from A to C"),
        ("acrostic fill cat.txt --pin cozy", "short of 1 O, 1 Y and 1 Z"),
        ("acrostic fill cat.txt --pin cat --reject CAT", "both pinned and rejected"),
        ("acrostic fill cat.txt --min-length 9 --max-length 3", "above the maximum"),
        ("acrostic fill cat.txt --time nan", "must be a number"),
        ("acrostic fill cat.txt --theme empty", "no entries"),
        ("acrostic fill cat.txt --first -o nowhere/p.acrostic", "Cannot write"),
        ("acrostic candidates cat.txt --slot 9", "no slot"),
        ("acrostic check cat.txt empty", "no answers"),
        ("acrostic export cat.txt -o x.pdf", "Fill it first"),
        ("acrostic fil cat.txt", "Did you mean 'fill'?"),
        ("acrostic fill cat.txt -o .", "is not one"),
        ("acrostic survey empty", "no quotes"),
        ("acrostic anagram", "Give some words"),
        ("acrostic pangram 123", "no letters"),
        ("acrostic pangram Here --time nan", "must be a number"),
        ("acrostic fill \x1b[31mred\x07", "Cannot read red"),
    ],
)
def test_bad_input_gets_one_clear_line_and_exit_2(run, line, cause):
    Path("empty").write_text("")
    Path("uncredited").write_text(QUOTE)
    Path("misfit").write_text(f"{QUOTE}\n\nQzz")
    result = run(line)
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err


def test_ctrl_c_exits_quietly(run, monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr("acrostic_tui._work.filling.fill", interrupt)
    assert vars(run(f"acrostic fill {SMALL}")) == {"code": 130, "out": "", "err": ""}


def in_a_new_process(arguments, epilogue="", **options):
    code = f"import atexit, sys\n{epilogue}\nfrom acrostic_tui._cli.main import main\nmain()"
    env = os.environ | {"PYTHONPATH": str(Path(main.__file__).parents[2])}
    command = [sys.executable, "-c", code, *arguments.split()]
    return subprocess.run(
        command, env=env, stderr=subprocess.PIPE, text=True, check=False, **options
    )


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        ("--help", {"numpy", "numba", "textual"}),
        ("export p.acrostic -o p.pdf", {"numba", "textual"}),
        (f"fill {SMALL}", {"textual", "reportlab"}),
    ],
)
def test_commands_load_only_what_they_need(run, arguments, unwanted):
    run(f"acrostic fill {SMALL} -o p.acrostic")
    epilogue = "atexit.register(lambda: print(*sys.modules, file=sys.stderr))"
    result = in_a_new_process(arguments, epilogue, stdout=subprocess.DEVNULL)
    loaded = set(result.stderr.split())
    assert (result.returncode, "click" in loaded, loaded & unwanted) == (0, True, set())


def test_a_closed_pipe_ends_the_command_quietly(run):
    reader, writer = os.pipe()
    os.close(reader)
    result = in_a_new_process("anagram wrec -w small.dict", stdout=writer)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, "")


@pytest.mark.parametrize(("system", "code"), [("win32", 141), ("linux", 2)])
def test_a_closed_pipe_on_windows_ends_quietly(monkeypatch, capsys, system, code):
    @click.command()
    def write():
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(sys, "argv", ["acrostic"])
    monkeypatch.setattr(sys.stdout, "fileno", lambda: 1, raising=False)
    monkeypatch.setattr(os, "dup2", lambda *_: None)
    monkeypatch.setattr(sys, "platform", system)
    assert running._exit_code(write, "acrostic") == code
    assert bool(capsys.readouterr().err) == (code == 2)
