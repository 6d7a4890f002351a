import pytest
from hypothesis import HealthCheck, settings

from acrostic_tui._wordlists.load import load_word_list

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the real config, personal list and recent puzzles."""
    monkeypatch.setenv("ACROSTIC_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def builtin(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ACROSTIC_HOME", str(tmp_path_factory.mktemp("home")))
        return load_word_list("builtin").lexicon
