"""Both programs begin here. Nothing slow is imported until signals are in hand."""

import os
import signal
from types import FrameType


def acrostic() -> None:
    _prepare()
    from acrostic_tui._cli.main import main

    main()


def acrostic2() -> None:
    _prepare()
    from acrostic_tui._cli.classic import main

    main()


def _prepare() -> None:
    # Our matrices are small, and threads that spin for them slow the search on the other core.
    for library in ("OPENBLAS", "MKL"):
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")
    for number in (signal.SIGINT, signal.SIGTERM):
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, _leave)


def _leave(number: int, frame: FrameType | None) -> None:
    """Unwind, so that drafts are cleared away. But an exception inside an import is swallowed,
    or comes out as another, so there the program ends at once.
    """
    is_running = False
    while frame:
        if frame.f_code.co_filename.startswith("<frozen importlib"):
            os._exit(128 + number)
        is_running |= frame.f_code.co_name == "_exit_code"
        frame = frame.f_back
    if not is_running:
        os._exit(128 + number)
    raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)
