"""The `pangram` command."""

import io
import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from acrostic_tui._cli.pangram import pangram
from acrostic_tui._system.errors import InputError
from solver import find_pangram
from tests.solver.test_pangrams import FOOL, FOREVER, NO_LUCK


@pytest.fixture(scope="module")
def sentence():
    return find_pangram(FOOL, seconds=FOREVER).sentence


def run(*arguments, **options):
    return CliRunner().invoke(pangram, arguments, catch_exceptions=False, **options)


def test_the_command(sentence):
    result = run(*FOOL.split(), "--time", str(FOREVER))
    assert (result.exit_code, result.stdout, result.stderr) == (0, sentence + "\n", "")
    result = run(FOOL, "--vary", "--json", "--time", str(FOREVER))
    assert json.loads(result.stdout) == {"status": "found", "sentence": sentence, "changes": []}
    assert result.stderr == "Wording: unchanged.\n"


def test_giving_up():
    result = run(NO_LUCK, "--time", "0")
    assert (result.exit_code, result.stdout) == (3, "")
    assert "--vary" in result.stderr


def test_checking(sentence):
    piped = io.BufferedReader(io.BytesIO(sentence.encode()))
    assert run("--check", "-", input=piped).exit_code == 0
    result = run("--check", "A " + sentence)
    assert (result.exit_code, result.stdout) == (1, "A: the sentence says 6 but has 7.\n")
    assert json.loads(run("--check", "A " + sentence, "--json").stdout) == {
        "true": False,
        "wrong": [{"letter": "A", "stated": 6, "actual": 7}],
    }


def test_checking_does_not_load_numba():
    code = (
        "import sys; from acrostic_tui._cli.pangram import pangram\n"
        "try: pangram(['--check', 'one a'])\n"
        "finally: print('numba' in sys.modules)"
    )
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.stdout.endswith("has 1.\nFalse\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "empty"),
        (["123"], "no letters"),
        (["Море"], "cannot be folded"),
        (["a" * 5001], "limit"),
        (["--check", ""], "empty"),
        (["--check", "No counts here."], "no letter counts"),
        (["Here", "--check", "one 'a'"], "either"),
    ],
)
def test_bad_input(arguments, cause):
    with pytest.raises(InputError, match=cause):
        run(*arguments)
