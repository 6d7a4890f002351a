"""A book's passages, graded by a model of the user's own."""

import json
import re

import pytest

from acrostic_tui._books.pages import Run
from acrostic_tui._books.search import Pick
from acrostic_tui._clues.endpoint import Endpoint
from acrostic_tui._puzzle.passage import Passage
from acrostic_tui._work.second_opinion import regraded
from tests.server import saying
from tests.small_book import LEANING, write_book


def grading(grade_of, form="{}: {}"):
    def reply(prompt):
        passages = re.findall(r"(?m)^(\d+)\. (.*)", prompt)
        return "\n".join(form.format(number, grade_of(quote)) for number, quote in passages)

    return reply


def quotes(run, command, server):
    done = run(f"acrostic {command} --first --json --grader {server.url}", str(write_book("md")))
    assert done.code == 0, done.err
    return [json.loads(line)["quote"] for line in done.out.splitlines()]


@pytest.mark.parametrize("form", ["{}: {}", "**{}.** {}/5 (flat)", "- Passage {} - Grade: {}"])
def test_what_it_likes_comes_first_and_nothing_is_lost(run, server, form):
    server.reply = grading(lambda quote: 5 if quote == LEANING else 2, form)
    listed = quotes(run, "find", server)
    assert listed[0] == LEANING and len(listed) == 4
    assert not any("bastard" in body for _, _, body in server.heard)


def test_a_series_has_only_what_it_passes(run, server):
    server.reply = grading(lambda quote: 4 if quote == LEANING else 3)
    assert quotes(run, "make --count 3 -o out", server) == [LEANING]


def test_it_reads_on_only_while_it_finds_something(server):
    server.reply = grading(lambda quote: {"5": 4, "70": 5, "100": 4}.get(quote, 2))
    picks = (Pick(-n / 1000, Run(n, 0, 1), Passage(str(n), "A"), 0) for n in range(1000))
    given = regraded(picks, Endpoint(server.url), 0.9)
    assert [next(given).passage.quote for _ in range(2)] == ["70", "5"]
    assert len(server.heard) == 4
    rest = [(pick.passage.quote, pick.merit >= 0.9) for pick in given]
    assert rest[:2] == [("100", True), ("0", False)] and len(rest) == 238


def test_a_reply_with_no_grades_is_an_error(run, server):
    server.reply = saying("I liked them all.")
    done = run(f"acrostic find --grader {server.url}", str(write_book("md")))
    assert done.code == 2 and 'did not grade the passages. It said "I liked' in done.err
