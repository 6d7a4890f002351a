import signal
import sys
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

import solver
from acrostic_tui._cli import classic, main
from acrostic_tui._lists.load import load_word_list
from acrostic_tui._store.examples import EXAMPLES
from tests.held import HeldSearch
from tests.server import serving
from tests.small import write_files
from tests.waiting import PATIENCE

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")

# A shell starts a background job deaf to Ctrl-C, and the programs under test would be too.
if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the real config, personal list and recent puzzles."""
    monkeypatch.setenv("ACROSTIC_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("SSH_CONNECTION", "none")  # and from the real clipboard
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """What the product gives up on by the clock must not be given up because a machine is slow."""
    for limit in ("_store.library.database._PATIENCE", "_clues.endpoint._PATIENCE"):
        monkeypatch.setattr(f"acrostic_tui.{limit}", PATIENCE)


@pytest.fixture(scope="session")
def builtin(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ACROSTIC_HOME", str(tmp_path_factory.mktemp("home")))
        return load_word_list("builtin").lexicon


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command line in a folder that has cat.txt and small.dict."""
    write_files(tmp_path)
    monkeypatch.chdir(tmp_path)
    solver.warm_up()  # or the first test to search would also be told of the compile

    def run(line, *more):
        name, *arguments = line.split()
        monkeypatch.setattr(sys, "argv", [name, *arguments, *more])
        with pytest.raises(SystemExit) as stop:
            (classic if name == "acrostic2" else main).main()
        out, err = capsys.readouterr()
        return SimpleNamespace(code=stop.value.code, out=out, err=err)

    return run


@pytest.fixture
def files(tmp_path, monkeypatch):
    """The small puzzle's quote file and word list, in the current folder."""
    monkeypatch.chdir(tmp_path)
    return write_files(tmp_path)


@pytest.fixture
def newspaper(tmp_path, monkeypatch):
    """A quote file of 176 letters and 20 answers, in the current folder."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "keeper.txt").write_text("\n\n".join(EXAMPLES[0]))
    return tmp_path / "keeper.txt"


@pytest.fixture
def held(monkeypatch):
    """Holds every search back until the test lets it go."""
    search = HeldSearch(solver.solve)
    monkeypatch.setattr(solver, "solve", search, raising=False)
    yield search
    search.finish()


def pytest_make_parametrize_id(val, argname):
    """Packed bytes hold the time of day, and every worker must give a test the same name."""
    return argname if isinstance(val, bytes) else None


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving() as server:
        yield server
