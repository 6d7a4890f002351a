"""Compiled code is reused when it is sound, and never when it is stale or damaged."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

import solver
from tests.waiting import PATIENCE

PROBE = """
from solver._kernels.jit import telling_of_compile
from solver._kernels.outer import outer
with telling_of_compile(lambda: print("compiled")):
    print(outer())
"""
QUOTE = (
    "Animals can be driven crazy by putting too many in too small a pen. "
    "Homo sapiens is the only animal that voluntarily does this to himself."
)
HEAD = "from solver._kernels.jit import kernel\n"


@pytest.fixture
def kernels(tmp_path):
    """A copy of the solver, with a kernel that calls one in another file."""
    skip = shutil.ignore_patterns("__pycache__")
    folder = shutil.copytree(Path(solver.__file__).parent, tmp_path / "solver", ignore=skip)
    folder /= "_kernels"
    (folder / "inner.py").write_text(f"{HEAD}@kernel\ndef inner(): return 1\n")
    (folder / "outer.py").write_text(
        f"{HEAD}from solver._kernels.inner import inner\n@kernel\ndef outer(): return inner()\n"
    )
    assert probe(folder) == ["compiled", "1"]
    return folder


def probe(folder, script=PROBE):
    environment = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    command = [sys.executable, "-c", script]
    return subprocess.check_output(
        command, cwd=folder.parents[1], env=environment, text=True
    ).split()


def test_editing_a_helper_compiles_its_callers_again(kernels):
    assert probe(kernels) == ["1"]
    (kernels / "inner.py").write_text(f"{HEAD}@kernel\ndef inner(): return 22\n")
    assert probe(kernels) == ["compiled", "22"]


def test_a_damaged_cache_heals(kernels):
    emptied, garbled = sorted(kernels.rglob("*.nbc"))
    emptied.write_bytes(b"")
    content = bytearray(garbled.read_bytes())
    content[len(content) // 4] ^= 0xFF
    garbled.write_bytes(content)
    assert probe(kernels) == ["compiled", "1"]
    assert probe(kernels) == ["1"]


def with_helper(kernels, job):
    """A program that has another process do `job`, and then calls the kernel."""
    for compiled in kernels.rglob("*.nbc"):
        compiled.unlink()
    (kernels / "helper.py").write_text(
        f"import os\nfrom solver._kernels.outer import outer\ndef job(): {job}\n"
    )
    return (
        "from solver._kernels import compilers, helper\n"
        "compilers.begin(helper.job)\n"
        "print(compilers.are_at_work())\n"
    )


def test_another_process_compiles_and_does_so_once(kernels):
    begin = with_helper(kernels, "outer()")
    assert probe(kernels, f"{begin}{PROBE}compilers.wait()") == ["True", "1"]
    assert probe(kernels, begin + PROBE) == ["False", "1"]


def test_if_the_other_process_fails_the_kernel_is_compiled_here(kernels):
    assert probe(kernels, with_helper(kernels, "os._exit(1)") + PROBE) == ["True", "compiled", "1"]


def test_the_other_process_ends_when_its_parent_has_gone(kernels):
    begin = with_helper(kernels, "__import__('threading').Event().wait()")
    hang_up = f"[helper] = compilers._running; helper.stdin.close(); print(helper.wait({PATIENCE}))"
    assert probe(kernels, begin + hang_up) == ["True", "0"]


def test_a_process_that_is_let_finish_serves_the_next_program(kernels):
    begin = with_helper(
        kernels, "\n  while not os.path.exists('go'): __import__('time').sleep(0.02)\n  outer()"
    )
    assert probe(kernels, f"{begin}compilers.let_finish()") == ["True"]
    try:
        deadline = time.monotonic() + PATIENCE
        while not any(kernels.rglob("*.pulse")) and time.monotonic() < deadline:
            time.sleep(0.02)
        assert probe(kernels, f"{begin}open('go', 'w').close()\n{PROBE}") == ["False", "1"]
    finally:
        (kernels.parents[1] / "go").touch()


def test_a_plain_fill_does_not_wait_for_the_exhaustive_search(tmp_path):
    quote = tmp_path / "quote.txt"
    quote.write_text(f"{QUOTE}\n\nLazarus Long\n", encoding="utf-8")
    script = (
        "import sys; from solver._kernels import exhaustive; del exhaustive._search\n"
        "from acrostic_tui._cli.main import main; main()"
    )
    subprocess.run([sys.executable, "-c", script, "fill", quote], check=True, capture_output=True)


def test_a_process_that_hangs_is_given_up(kernels):
    begin = with_helper(kernels, "__import__('threading').Event().wait()")
    hurry = "compilers._running.update(dict.fromkeys(compilers._running, 0))\n"
    assert probe(kernels, f"{begin}{hurry}{PROBE}compilers.wait()") == ["True", "compiled", "1"]


def test_a_library_that_reads_standard_input_does_not_hold_up_the_other_process(kernels):
    begin = with_helper(kernels, "os.read(0, 1); outer()")
    assert probe(kernels, f"{begin}{PROBE}compilers.wait()") == ["True", "1"]
