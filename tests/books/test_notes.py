"""A book that was opened before is not worked through again, unless something has changed."""

import json
from pathlib import Path

import pytest

from acrostic_tui._books.merit import Judge
from acrostic_tui._readers import books
from acrostic_tui._system import notes
from acrostic_tui._work import finding
from tests.small_book import GARDEN, write_book


@pytest.fixture
def find(run, monkeypatch):
    """Gives the passages of the small book, and the kinds of work that it took."""
    book, work = write_book("txt"), set()

    def watch(owner, name, kind):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given: work.add(kind) or real(*given))

    monkeypatch.setattr(books, "_WORTH_NOTING", 0)
    watch(books, "read_document", "reading")
    watch(Judge, "__init__", "ranking")
    watch(finding, "quick_attempt", "filling")

    def find(options=""):
        work.clear()
        done = run(f"acrostic find {book} --json --first {options}")
        assert done.code == 0, done.err
        return [*map(json.loads, done.out.splitlines())], {*work}

    find.book = Path(book)
    return find


def answers_of(passages):
    return {answer["text"] for passage in passages for answer in passage["answers"]}


def test_a_book_opened_again_gives_the_same_passages_for_no_work(find):
    passages, work = find()
    assert work == {"reading", "ranking", "filling"}
    assert find() == (passages, set())


@pytest.mark.parametrize("options", ["--seed 2", "--subject bread", "--min-score 55"])
def test_other_settings_give_new_fills_in_the_old_ranking(find, options):
    find()
    assert find(options)[1] == {"filling"}


@pytest.mark.parametrize("options", ["--min-letters 140", "--credit Oldest-Salt,The-Harbor-Notes"])
def test_another_size_or_credit_is_ranked_again(find, options):
    find()
    assert find(options)[1] == {"ranking", "filling"}


def test_an_edited_book_is_read_again(find):
    assert GARDEN in str(find()[0])
    find.book.write_text(find.book.read_text("utf-8").replace("sulk", "sigh"), "utf-8")
    assert GARDEN.replace("sulk", "sigh") in str(find()[0])


def test_a_word_taken_out_of_a_list_leaves_the_fills(find):
    Path("mine.dict").write_text("zzz;50\n")
    word = min(answers_of(find("-w builtin -w mine.dict")[0]))
    Path("mine.dict").write_text(f"{word};0\n", "utf-8")
    assert word not in answers_of(find("-w builtin -w mine.dict")[0])


def test_a_puzzle_added_to_the_library_changes_the_fills(find, run):
    find("-o first.acrostic")
    assert run("acrostic library add first.acrostic").code == 0
    assert find()[1] == {"filling"}


def test_fills_by_the_clock_are_not_kept(find):
    find("--time 100")
    assert find("--time 100")[1] == {"filling"}


def test_damaged_notes_and_those_of_another_release_are_passed_over(find, home, monkeypatch):
    everything = find()[1]
    for file in (home / "cache" / "books").iterdir():
        content = bytearray(file.read_bytes())
        content[len(content) // 3] ^= 1
        file.write_bytes(content)
    assert "reading" in find()[1]
    monkeypatch.setattr(notes, "_program_version", lambda: "the next")
    assert find()[1] == everything
