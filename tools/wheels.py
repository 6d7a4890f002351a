"""Asks pip's resolver whether every dependency has a wheel for each system and Python.

It fails if setup.py allows one that lacks wheels, or refuses one that has them.
"""

import json
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

from setup import why_no_wheels

_PYTHONS = range(11, 16)
_LINUX = ["manylinux_2_28", "manylinux_2_27", "manylinux_2_17", "manylinux2014"]
_SYSTEMS = {  # the markers' platform and machine, and the tags of its wheels
    "linux-x86_64": ("linux", "x86_64", [f"{tag}_x86_64" for tag in _LINUX]),
    "linux-aarch64": ("linux", "aarch64", [f"{tag}_aarch64" for tag in _LINUX]),
    "macosx-arm64": ("darwin", "arm64", ["macosx_14_0_arm64"]),
    "macosx-x86_64": ("darwin", "x86_64", ["macosx_13_0_x86_64"]),
    "win-amd64": ("win32", "AMD64", ["win_amd64"]),
    "win-arm64": ("win32", "ARM64", ["win_arm64"]),
}


def main() -> int:
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
    needs, failures = [*map(Requirement, project["project"]["dependencies"])], 0
    for name, (system, machine, tags) in _SYSTEMS.items():
        # pip would judge the markers by the machine that it runs on.
        there = {"sys_platform": system, "platform_machine": machine}
        names = [
            f"{n.name}{n.specifier}" for n in needs if not n.marker or n.marker.evaluate(there)
        ]
        for minor in _PYTHONS:
            chosen, refusal = _resolve(names, f"3.{minor}", tags), why_no_wheels(name, (3, minor))
            is_wrong = bool(chosen) == bool(refusal)
            verdict = f"{chosen or 'no wheels'}{', refused' * bool(refusal)}{': WRONG' * is_wrong}"
            print(f"{name} 3.{minor}: {verdict}", flush=True)
            failures += is_wrong
    return min(failures, 1)


def _resolve(names: list[str], python: str, tags: list[str]) -> str:
    with tempfile.TemporaryDirectory() as target:
        command = [sys.executable, "-m", "pip", "install", "-q", "--dry-run", "--report", "-"]
        command += ["--only-binary", ":all:", "--target", target, "--python-version", python]
        command += [f"--platform={tag}" for tag in tags]
        command += ["--ignore-requires-python"]  # which an older pip holds to its own Python
        # When a wheel is lacking, the whole resolver tries every old version of everything else.
        for options in (["--no-deps"], []):
            done = subprocess.run([*command, *options, *names], capture_output=True, text=True)
            if done.returncode:
                return ""
    found = (each["metadata"] for each in json.loads(done.stdout)["install"])
    return ", ".join(
        f"{m['name']} {m['version']}" for m in found if m["name"] in ("numba", "numpy")
    )


if __name__ == "__main__":
    sys.exit(main())
