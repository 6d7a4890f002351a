"""Stops an install that would have to compile a dependency. All else is in pyproject.toml."""

import platform
import sys
import sysconfig


def why_no_wheels(system: str, python: tuple[int, int]) -> str | None:
    """`python -m tools.wheels` holds this to what has been published."""
    if system in ("win-arm64", "win32"):
        return "Use Python's 64-bit (x64) installer for Windows, which also runs on ARM."
    newest = {"macosx-x86_64": (3, 13), "macosx-arm64": (3, 14), "win-amd64": (3, 14)}
    if python > (last := newest.get(system, (3, 15))):
        return "Use Python 3.11 to {}.{}.".format(*last)
    return None


if __name__ == "__main__":
    from setuptools import setup

    # A Mac's Python may be built for both kinds of processor.
    here = f"macosx-{platform.machine()}" if sys.platform == "darwin" else sysconfig.get_platform()
    if advice := why_no_wheels(here, sys.version_info[:2]):
        sys.exit(
            "acrostic-tui needs Numba and sentencex, which are not both published for "
            f"Python {platform.python_version()} on {here}. {advice}"
        )
    setup()
