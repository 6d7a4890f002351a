"""How every command ends: an exit code and at most one line, never a traceback."""

import atexit
import errno
import gc
import io
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from enum import IntEnum
from typing import Any, Literal, NoReturn

import click

from acrostic_tui._system.errors import InputError
from acrostic_tui._system.text import one_line


class Exit(IntEnum):
    DONE = 0
    IMPOSSIBLE = 1
    BAD_INPUT = 2
    GAVE_UP = 3
    FAULT = 70
    INTERRUPTED = 130
    PIPE_CLOSED = 141


def run(command: click.Command, name: str) -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # Numba and Textual make so many lasting objects that collecting garbage at the usual rate
    # takes a third of a start, and again at exit.
    gc.set_threshold(50_000, 20, 100)
    atexit.register(gc.freeze)
    sys.exit(_exit_code(command, name))


def warn(*lines: str) -> None:
    for line in lines:
        click.echo(one_line(line), err=True)


def begin_compiling() -> None:
    """On a first start, let the solver compile while files are read or a quote is chosen."""
    import solver

    solver.warm_up(ready_for="nothing")


def warm_up(ready_for: Literal["filling", "everything"] = "everything") -> None:
    """Get the solver ready, saying so if that means compiling it."""
    notice = "First start: compiling the solver, which takes some seconds."
    with abrupt_interrupts():
        import solver

        solver.warm_up(lambda: warn(notice), ready_for=ready_for)


@contextmanager
def abrupt_interrupts() -> Iterator[None]:
    """Let a signal end the program at once, since the compiler swallows the usual exception."""
    usual = {
        number: signal.signal(number, lambda number, _: os._exit(128 + number))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)


def _exit_code(command: click.Command, name: str) -> int:
    try:
        try:
            with command.make_context(name, sys.argv[1:]) as context:
                command.invoke(context)
        finally:
            sys.stdout.flush()
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.UsageError as error:
        path = error.ctx.command_path.removesuffix(" open") if error.ctx else name
        warn(f"Error: {error.format_message()} See '{path} --help'.")
        return Exit.BAD_INPUT
    except InputError as error:
        warn(f"Error: {error}")
        return Exit.BAD_INPUT
    except (KeyboardInterrupt, click.Abort):
        return Exit.INTERRUPTED
    except OSError as error:
        # Python would complain again, at exit, of the output that it could not write.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if _is_a_closed_pipe(error):
            return Exit.PIPE_CLOSED
        warn(f"Error: {error.strerror or error}.")
        return Exit.BAD_INPUT
    except Exception as error:
        if os.environ.get("ACROSTIC_DEBUG"):
            raise
        warn(f"Internal error ({type(error).__name__}: {error}). ACROSTIC_DEBUG=1 shows where.")
        return Exit.FAULT
    return Exit.DONE


def _is_a_closed_pipe(error: OSError) -> bool:
    """Windows gives EINVAL for a closed pipe, and for a bad name, which it then names."""
    is_windows_way = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or is_windows_way


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """Give a function that is told the share done, and shows it if there is a terminal."""
    with ExitStack() as stack:
        bars: list[Any] = []

        def show(share: float) -> None:
            if not bars:
                hidden = not sys.stderr.isatty()
                bar = click.progressbar(length=1000, label=label, file=sys.stderr, hidden=hidden)
                bars.append(stack.enter_context(bar))
            bars[0].update(round(1000 * share) - bars[0].pos)

        yield show
        if bars:
            show(1)
