"""Clues from a model of the user's own."""

import json
from pathlib import Path

import pytest

from acrostic_tui._clues import endpoint
from acrostic_tui._clues.endpoint import KEY, Endpoint, ask_for_clues
from acrostic_tui._dictionary.audience import Level
from acrostic_tui._system.errors import InputError
from tests.pilot import using
from tests.server import saying
from tests.waiting import PATIENCE


def ask(server):
    return ask_for_clues(Endpoint(server.url, "tiny"), "crew", Level.EASY)


def test_a_reply_is_tidied_and_held_to_the_banks_checks(server, monkeypatch):
    monkeypatch.setenv(KEY, "secret")
    server.reply = saying(
        "<think>Hm</think>Here are five:\n1. rowing team.\n2. A film crew\n"
        "- **Easy:** Ship's hands (4)\n\x1b[31m#### 1234\nEight in the"
    )
    assert ask(server) == ["Rowing team", "Ship's hands"]
    [(path, key, body)] = server.heard
    assert (path, key, json.loads(body)["model"]) == (
        "/v1/chat/completions",
        "Bearer secret",
        "tiny",
    )


@pytest.mark.parametrize(
    ("status", "reply", "cause"),
    [
        (200, saying("crew " * 9000), "no usable clue"),
        (200, saying(None), "did not answer as"),
        (200, b"<html>" * 90_000, "did not answer as"),
        (401, b"", KEY),
        (302, b"", "error 302"),
    ],
    ids=range(5),
)
def test_a_bad_reply_is_explained_and_no_redirect_is_followed(server, status, reply, cause):
    server.status, server.reply = status, reply
    with pytest.raises(InputError, match=cause):
        ask(server)
    assert len(server.heard) == 1


def test_a_slow_or_absent_server_is_explained(server, monkeypatch):
    monkeypatch.setattr(endpoint, "_PATIENCE", 0.05)
    server.may_answer.clear()
    with pytest.raises(InputError, match="no whole reply"):
        ask(server)
    server.may_answer.set(), server.shutdown(), server.server_close()
    monkeypatch.setattr(endpoint, "_PATIENCE", PATIENCE)
    with pytest.raises(InputError, match="Is the server running"):
        ask(server)


def test_make_asks_only_for_what_the_bank_lacks(run, newspaper, server):
    server.reply = saying("Jazzy quiz")  # which gives away no answer, whatever the fill
    done = run(f"acrostic make keeper.txt --pin Tewks --json --endpoint {server.url}")
    first = json.loads(done.out)["answers"][0]
    assert (first["clue"], first["draft"]) == ("Jazzy quiz", True)
    [(_, _, body)] = server.heard
    assert "Tewks" in body and "keeper" not in body.lower()


async def test_the_app_sends_nothing_until_asked_never_waits_and_saves_no_key(
    files, server, home, monkeypatch
):
    monkeypatch.setenv(KEY, "secret")
    server.may_answer.clear()
    async with using(*files) as user:
        await user.settle()
        await user.press("c", "ctrl+n", *server.url)
        assert server.heard == []
        await user.press("enter", *"Mine")
        assert user.puzzle.clue(0) == "Mine"
        server.may_answer.set()
        await user.sees("Model Band of rowers")
        await user.press("ctrl+t")
        assert user.puzzle.drafts == {"CREW": "Band of rowers"}
    saved = (*home.rglob("*.json"), Path("cat.acrostic"))
    assert not any("secret" in path.read_text("utf-8") for path in saved)
