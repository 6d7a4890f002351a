"""Saving after every edit, off the thread that answers keys."""

import threading
from collections.abc import Callable

from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._store.puzzle_file import PuzzleFile
from acrostic_tui._text.errors import InputError

_REST_SECONDS = 0.1  # between saves, so that a held key does not hammer the disk


class Autosaver:
    """Writes the newest puzzle that it has been given. `on_change` is called from its thread."""

    def __init__(
        self, file: PuzzleFile, saved: Puzzle | None, on_change: Callable[[], object]
    ) -> None:
        self.file = file
        self.error: str | None = None
        self._saved = self._newest = saved
        self._on_change = on_change
        self._writing = threading.RLock()
        self._wanted, self._closed = threading.Event(), threading.Event()
        threading.Thread(target=self._run, name="autosave", daemon=True).start()

    @property
    def is_saved(self) -> bool:
        return self._saved == self._newest

    def save(self, puzzle: Puzzle) -> None:
        self._newest = puzzle
        self._wanted.set()

    def flush(self) -> None:
        """Save now. If that fails, `error` says why until a save succeeds."""
        with self._writing:
            puzzle = self._newest
            if puzzle is not None and (puzzle != self._saved or self.error):
                try:
                    self.file.save(puzzle)
                    self._saved, self.error = puzzle, None
                except InputError as error:
                    self.error = str(error)

    def move_to(self, file: PuzzleFile, puzzle: Puzzle) -> None:
        """Save to `file`, now and from now on. Raises InputError, and stays, if that fails."""
        with self._writing:
            file.save(puzzle)
            self.adopt(file, puzzle)

    def adopt(self, file: PuzzleFile, puzzle: Puzzle) -> None:
        """Carry on with `file`, which holds `puzzle`."""
        with self._writing:
            self.file, self.error = file, None
            self._saved = self._newest = puzzle

    def close(self) -> None:
        self._closed.set()
        self._wanted.set()
        self.flush()

    def _run(self) -> None:
        while self._wanted.wait() and not self._closed.is_set():
            self._wanted.clear()
            self.flush()
            self._on_change()
            self._closed.wait(_REST_SECONDS)
            if self._closed.is_set():
                return
