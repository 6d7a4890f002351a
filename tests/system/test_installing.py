"""An install that would have to compile stops at once, and says what to use."""

import platform
import runpy
import sys
import sysconfig
from pathlib import Path
from types import SimpleNamespace

import pytest

SETUP = Path(__file__).parents[2] / "setup.py"


@pytest.fixture
def install(monkeypatch):
    def install(system, built_for, machine, minor):
        calls = []
        with monkeypatch.context() as patch:
            patch.setitem(sys.modules, "setuptools", SimpleNamespace(setup=lambda: calls.append(1)))
            patch.setattr(sysconfig, "get_platform", lambda: built_for)
            patch.setattr(platform, "machine", lambda: machine)
            patch.setattr(sys, "platform", system)
            patch.setattr(sys, "version_info", (3, minor, 0))
            runpy.run_path(str(SETUP), run_name="__main__")
        return bool(calls)

    return install


@pytest.mark.parametrize(
    ("where", "advice"),
    [
        (("darwin", "macosx-10.15-universal2", "x86_64", 14), "3.11 to 3.13"),
        (("win32", "win-arm64", "ARM64", 12), "x64"),
        (("win32", "win-amd64", "AMD64", 15), "3.11 to 3.14"),
    ],
)
def test_a_system_with_no_wheels_is_told_what_to_use(install, where, advice):
    with pytest.raises(SystemExit, match=advice):
        install(*where)


@pytest.mark.parametrize(
    "where",
    [
        ("darwin", "macosx-10.15-universal2", "arm64", 14),
        ("darwin", "macosx-10.15-universal2", "x86_64", 13),
        ("win32", "win-amd64", "ARM64", 14),
        ("linux", "linux-x86_64", "x86_64", 15),
    ],
)
def test_any_other_is_installed(install, where):
    assert install(*where)
