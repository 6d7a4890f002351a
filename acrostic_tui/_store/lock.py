"""Keeping two copies of the program from working on one puzzle."""

from contextlib import suppress
from pathlib import Path

from acrostic_tui._system.errors import InputError
from acrostic_tui._system.text import file_name


class PuzzleLock:
    """The system's own lock, on a hidden file beside the puzzle. It ends when its process does."""

    def __init__(self, path: Path) -> None:
        """Take the lock, or raise InputError if another has it. Some disks allow no lock."""
        from filelock import FileLock, Timeout  # slow to import

        self._lock = None
        try:
            real = path.resolve()
            if real.parent.is_dir():
                lock = FileLock(real.with_name(f".{real.name[:200]}.lock"), thread_local=False)
                lock.acquire(blocking=False)
                self._lock = lock
        except Timeout as error:
            raise InputError(
                f"{file_name(path)} is open in another copy of the app. Close it there first."
            ) from error
        except (OSError, ValueError, RuntimeError, NotImplementedError):
            pass  # each save still checks that the file is as it was

    def close(self) -> None:
        if lock := self._lock:
            self._lock = None
            with suppress(OSError):  # while it is held, so that nobody locks a file about to go
                Path(lock.lock_file).unlink()
            lock.release()
