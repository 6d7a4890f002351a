"""Asks pip's resolver whether every dependency has a wheel for each system and Python."""

import json
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

_PYTHONS = ("3.11", "3.12", "3.13")
_LINUX = ["manylinux_2_28", "manylinux_2_27", "manylinux_2_17", "manylinux2014"]
_SYSTEMS = {  # the markers' platform and machine, and the tags of its wheels
    ("linux", "x86_64"): [f"{tag}_x86_64" for tag in _LINUX],
    ("darwin", "arm64"): ["macosx_14_0_arm64"],
    ("darwin", "x86_64"): ["macosx_13_0_x86_64"],
    ("win32", "AMD64"): ["win_amd64"],
}


def main() -> int:
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
    needs, failures = [*map(Requirement, project["project"]["dependencies"])], 0
    for (system, machine), tags in _SYSTEMS.items():
        # pip would judge the markers by the machine that it runs on.
        there = {"sys_platform": system, "platform_machine": machine}
        names = [
            f"{n.name}{n.specifier}" for n in needs if not n.marker or n.marker.evaluate(there)
        ]
        for python in _PYTHONS:
            chosen = _resolve(names, python, tags)
            print(f"{system} {machine} {python}: {chosen or 'FAILED'}", flush=True)
            failures += not chosen
    return min(failures, 1)


def _resolve(names: list[str], python: str, tags: list[str]) -> str:
    with tempfile.TemporaryDirectory() as target:
        command = [sys.executable, "-m", "pip", "install", "-q", "--dry-run", "--report", "-"]
        command += ["--only-binary", ":all:", "--target", target, "--python-version", python]
        command += [f"--platform={tag}" for tag in tags]
        done = subprocess.run([*command, *names], capture_output=True, text=True)
    if done.returncode:
        print(done.stderr[-1000:], file=sys.stderr)
        return ""
    found = (each["metadata"] for each in json.loads(done.stdout)["install"])
    return ", ".join(
        f"{m['name']} {m['version']}" for m in found if m["name"] in ("numba", "numpy")
    )


if __name__ == "__main__":
    sys.exit(main())
