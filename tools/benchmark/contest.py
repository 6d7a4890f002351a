"""The versions and settings that are measured side by side, a case at a time."""

import compileall
import io
import json
import os
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from acrostic_tui._puzzle.document import Puzzle
from tools.benchmark.cases import Row, Words
from tools.benchmark.child import Run, run
from tools.benchmark.terminal import Terminal

_HERE = Path(__file__).parents[2]


@dataclass(frozen=True, eq=False)
class Contestant:
    name: str
    folder: Path
    home: str
    process: subprocess.Popen
    subject: bool | None  # None for a version that has no such thing

    @property
    def options(self) -> list[str]:
        return ["--subject", "none"] if self.subject is False else []

    def open_app(self, file: Path, **environment: str) -> Terminal:
        environment = {"ACROSTIC_HOME": self.home} | environment
        return Terminal(file, *self.options, folder=self.folder, **environment)

    def run(self, *arguments: object, **environment: str) -> Run:
        return run(*arguments, folder=self.folder, **{"ACROSTIC_HOME": self.home} | environment)

    def measure(self, name: str, words: Words, puzzle: Puzzle, *arguments: object) -> Any:
        """The result of that function in contestant.py."""
        listed = [words.path, words.floor, *[True] * bool(self.subject)]
        case = name, listed, (puzzle.quote, puzzle.credit), arguments
        print(json.dumps(case), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())


class Tally:
    """Figures by measure and contestant."""

    def __init__(self, entered: list[Contestant]) -> None:
        self._entered, self._figures = entered, {}

    def add(self, each: Contestant, **figures: float | list[float]) -> None:
        for name, value in figures.items():
            self._figures.setdefault((name, each), []).extend(np.atleast_1d(value).tolist())

    def row(self, title: str, name: str, describe: Callable[[list[float]], str]) -> Row:
        found = (self._figures.get((name, each)) for each in self._entered)
        return title, *(describe(figures) if figures else "" for figures in found)


@contextmanager
def empty_cache() -> Iterator[str]:
    """A folder for a first start. What that leaves compiling is waited for afterwards."""
    with tempfile.TemporaryDirectory() as folder:
        yield folder
        while any(
            time.time() - pulse.stat().st_mtime < 1 for pulse in Path(folder).glob("*.pulse")
        ):
            time.sleep(0.2)


@contextmanager
def contestants(commit: str | None) -> Iterator[list[Contestant]]:
    """That commit as it was, if any; and this version without a subject, and with one."""
    with ExitStack() as stack:

        def enter(name: str, folder: Path, subject: bool | None) -> Contestant:
            home = stack.enter_context(tempfile.TemporaryDirectory())
            for package in ("acrostic_tui", "solver"):  # as an install does
                compileall.compile_dir(folder / package, quiet=1)
            process = subprocess.Popen(
                [sys.executable, Path(__file__).with_name("contestant.py")],
                cwd=folder,
                env=os.environ
                | {"PYTHONPATH": str(folder), "ACROSTIC_HOME": home, "PYTHONSAFEPATH": "1"},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
            )
            return Contestant(name, folder, home, stack.enter_context(process), subject)

        entered = []
        if commit:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            archive = subprocess.check_output(["git", "archive", "--format=zip", commit], cwd=_HERE)
            zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
            entered.append(enter(commit, folder, None))
        entered += [enter("`--subject none`", _HERE, False), enter("With a subject", _HERE, True)]
        for each in entered:  # none may still be compiling while another is timed
            each.measure("search", Words("builtin", None), Puzzle("a cat", "c"), 1, 0)
        yield entered
