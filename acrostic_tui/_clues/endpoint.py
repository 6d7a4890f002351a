"""Asking a model of the user's own for clues, through an OpenAI-compatible endpoint."""

import json
import os
import re
import time
from http.client import HTTPException
from typing import NamedTuple
from urllib.error import HTTPError
from urllib.request import HTTPRedirectHandler, Request, build_opener

from acrostic_tui._clues.standards import shortcoming
from acrostic_tui._dictionary.audience import Level
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.text import excerpt, one_line
from solver import letters_of

KEY = "ACROSTIC_API_KEY"  # the environment variable

_PATIENCE = 60.0  # seconds
_MOST_BYTES = 200_000
_MOST_CLUES = 5
_MANNERS = {
    Level.EASY: "easy ones, each the shortest sure way to the answer",
    Level.MIXED: "two easy ones, and three harder ones with a fact, a second sense or a joke",
    Level.HARD: "harder ones, each with a fact, a second sense or a joke",
}
_REQUEST = (
    'Write five crossword clues for the answer "{answer}": {manner}. Each has the same part of '
    "speech as the answer, has at most ten words, and does not contain the answer. Reply with the "
    "clues alone, one to a line."
)
_THINKING = re.compile(r"(?s)<think>.*?(?:</think>|\Z)")
_BULLET = re.compile(r"(?i)^(?:[-•*] |\d+[.):] ?)?(?:\**(?:clue ?\d*|easy|hard(?:er)?)\**:\** )?")


class Endpoint(NamedTuple):
    url: str  # such as http://localhost:11434/v1
    model: str = ""


class _NoRedirects(HTTPRedirectHandler):
    """The key must go only where the user said."""

    def redirect_request(self, *_: object) -> None:
        return None


def check_url(url: str) -> None:
    if not re.fullmatch(r"https?://[^\s/@?#]+(?:/[^\s?#]*)?", url):
        raise InputError(
            "Give the endpoint's address as in http://localhost:11434/v1, with no key in it. "
            f"A key goes in the environment, as {KEY}."
        )


def ask_for_clues(endpoint: Endpoint, answer: str, level: Level) -> list[str]:
    """The clues in the model's reply that pass the bank's checks. Raises InputError if none do."""
    reply = reply_to(endpoint, _REQUEST.format(answer=answer, manner=_MANNERS[level]))
    clues = dict.fromkeys(map(_tidied, reply.splitlines()))
    fit = [
        clue
        for clue in clues
        if len(letters_of(clue)) > 0.6 * len(clue) and not shortcoming(clue, answer)
    ]
    if not fit:
        raise InputError(f"The model gave no usable clue. It said {excerpt(reply, 60)}.")
    return fit[:_MOST_CLUES]


def _tidied(line: str) -> str:
    clue = re.sub(r"(?<=[a-z]{3})\.$|\s*\(\d[\d, -]*\)\.?$", "", _BULLET.sub("", one_line(line)))
    return clue[:1].upper() + clue[1:]


def reply_to(endpoint: Endpoint, prompt: str) -> str:
    """Without any thinking aloud."""
    check_url(endpoint.url)
    url = endpoint.url.rstrip("/").removesuffix("/chat/completions")
    url += "/v1" * (url.count("/") == 2) + "/chat/completions"
    asked = {"model": endpoint.model, "messages": [{"role": "user", "content": prompt}]}
    request = Request(url, json.dumps(asked | {"max_tokens": 600}).encode())
    request.add_header("Content-Type", "application/json")
    if key := os.environ.get(KEY, "").strip():
        request.add_header("Authorization", f"Bearer {key}")
    body, deadline = b"", time.monotonic() + _PATIENCE
    try:
        with build_opener(_NoRedirects).open(request, timeout=_PATIENCE) as response:
            while len(body) < _MOST_BYTES and (chunk := response.read1(_MOST_BYTES)):
                body += chunk
                if time.monotonic() > deadline:
                    raise TimeoutError
    except HTTPError as error:
        advice = f"Check {KEY}." if error.code in (401, 403) else "Check it and the model's name."
        raise InputError(f"{url} answered with the error {error.code}. {advice}") from error
    except TimeoutError as error:
        raise InputError(f"{url} gave no whole reply in {_PATIENCE:g} seconds.") from error
    except ValueError as error:  # Its message would show the key.
        raise InputError(
            f"The address {url}, or {KEY}, has a character that is not allowed."
        ) from error
    except (OSError, HTTPException) as error:
        cause = excerpt(str(getattr(error, "reason", error)), 60)
        raise InputError(f"Cannot reach {url}: {cause}. Is the server running?") from error
    try:
        return _THINKING.sub("", json.loads(body)["choices"][0]["message"]["content"])
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise InputError(f"{url} did not answer as an OpenAI-compatible server does.") from error
