"""Saving after every edit, off the thread that answers keys."""

import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from acrostic_tui._puzzle.history import Timeline
from acrostic_tui._store.lock import PuzzleLock
from acrostic_tui._store.opening import puzzles_folder
from acrostic_tui._store.puzzle_file import PuzzleFile, unused_path
from acrostic_tui._store.recent import remember
from acrostic_tui._system.errors import InputError

_REST_SECONDS = 0.1  # between saves, so that a held key does not hammer the disk


class Autosaver:
    """Writes the newest work that it has been given, and holds the file's lock until it is closed.

    `on_change` is called from its thread. Raises InputError if another copy has the file.
    """

    def __init__(
        self, file: PuzzleFile, saved: Timeline | None, on_change: Callable[[], object]
    ) -> None:
        self._lock = PuzzleLock(file.path)
        self.file = file
        self.error: str | None = None
        self._saved = self._newest = saved
        self._on_change = on_change
        self._writing = threading.RLock()
        self._wanted, self._closed = threading.Event(), threading.Event()
        threading.Thread(target=self._run, name="autosave", daemon=True).start()

    @property
    def is_saved(self) -> bool:
        return self._saved is self._newest

    @property
    def has_work(self) -> bool:
        return self._newest is not None

    @property
    def is_closed(self) -> bool:
        return self._closed.is_set()

    def save(self, timeline: Timeline) -> None:
        if timeline != self._newest:
            self._newest = timeline
            self._wanted.set()

    def flush(self) -> None:
        """See that the work is on disk now. If that fails, `error` says why until it succeeds."""
        with self._writing:
            if (timeline := self._newest) is None:
                return
            try:
                if not self.file.is_as_seen() or timeline is not self._saved:
                    self.file.save(timeline)
                self._saved, self.error = timeline, None
            except InputError as error:
                self.error = str(error)

    def move_to(self, path: Path, timeline: Timeline) -> None:
        """Save to a new file, now and from now on. Raises InputError, and stays, if that fails."""
        with self._writing:
            lock, file = PuzzleLock(path), self.file.moved_to(path)
            try:
                file.save(timeline)
            except InputError:
                lock.close()
                raise
            self._lock.close()
            self._lock = lock
            self.adopt(file, timeline)

    def adopt(self, file: PuzzleFile, timeline: Timeline) -> None:
        """Carry on with `file`, which holds `timeline`."""
        with self._writing:
            self.file, self.error = file, None
            self._saved = self._newest = timeline

    def rescue(self) -> None:
        """If the work cannot be saved in its place, save it beside that or in the data folder."""
        self.flush()
        stem = f"{self.file.path.stem[:100]}-recovered"
        for folder in (self.file.path.parent, None):
            if self.error and self._newest:
                with suppress(InputError):
                    self.move_to(unused_path(folder or puzzles_folder(), stem), self._newest)
                    remember(self.file.path)

    def close(self) -> None:
        if not self._closed.is_set():
            self._closed.set()
            self._wanted.set()
            self.flush()
            self._lock.close()

    def _run(self) -> None:
        while self._wanted.wait() and not self._closed.is_set():
            self._wanted.clear()
            with self._writing:
                if not self._closed.is_set():
                    self.flush()
            self._on_change()
            if self._closed.wait(_REST_SECONDS):
                return
