"""From a quote, a puzzle, a book or a survey to finished puzzles."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from pypdf import PdfReader

from acrostic_tui._clues.bank import clues_for
from acrostic_tui._dictionary.labels import label_of
from acrostic_tui._puzzle import edits
from acrostic_tui._store.examples import EXAMPLES
from acrostic_tui._store.puzzle_file import read_puzzle
from acrostic_tui._work import finding
from tests import small_book

SAMPLE = Path(__file__).parents[2] / "docs" / "lighthouse.txt"
MESSAGE = (
    "Fifty years of burnt toast, long walks and shared umbrellas have taught the rest of us what "
    "a good home looks like. Thank you both for showing the way."
)


def made(run, line, *more):
    done = run(f"acrostic make --json {line}", *more)
    assert done.code == 0, done.err
    return [json.loads(line) for line in done.out.splitlines()]


def texts(report):
    return [answer["text"] for answer in report["answers"]]


def easy_share(report):
    answers = report["answers"]
    return sum(a["clue"] == clues_for(a["text"]).easy for a in answers) / len(answers)


@pytest.fixture
def book(run, monkeypatch):
    monkeypatch.setattr(finding, "_GOOD", -99)
    Path(small_book.write_book("txt")).rename("book.txt")


def test_one_command_gives_a_page_that_passes_review_and_spoils_nothing(run):
    done = run("acrostic make", str(SAMPLE))
    [page], [saved] = Path().glob("*.html"), Path().glob("*.acrostic")
    assert done.out.split()[2::4] == [page.name, saved.name] and done.err == ""
    puzzle = read_puzzle(saved)[0]
    assert len(puzzle.drafted_slots) == 20 and puzzle.title in page.read_text("utf-8")
    assert "lighthouse" not in (done.out + puzzle.title).lower()
    review = run(f"acrostic review {saved}")
    assert review.code == 0 and "20 clues are model-written drafts" in review.err
    assert run("acrostic make", str(SAMPLE)).out == done.out


def test_levels_and_seeds(run, newspaper):
    [easy], [mixed], [hard] = (
        made(run, f"keeper.txt --level {x}") for x in ("easy", "mixed", "hard")
    )
    assert easy_share(easy) == 1 and 0.25 <= easy_share(mixed) <= 0.65 and easy_share(hard) < 0.3
    assert all(sum(text[0].isupper() for text in texts(each)) <= 6 for each in (easy, mixed, hard))
    assert all(answer["draft"] for answer in mixed["answers"])
    [other] = made(run, "keeper.txt --seed 1")
    assert len({*texts(other)} & {*texts(mixed)}) < 14
    assert len({each["file"] for each in (easy, mixed, hard, other)}) == 4


def test_a_saved_puzzle_keeps_its_answers_and_clues_and_a_blank_is_named(run, newspaper):
    run("acrostic fill keeper.txt --pin Tewks -o p.acrostic")
    puzzle, file, _ = read_puzzle("p.acrostic")
    file.save(replace(edits.with_clue(puzzle, puzzle.answers[1], "Mine"), title="Own"))
    before = Path("p.acrostic").read_bytes()
    done = run("acrostic make p.acrostic -o p.pdf --json")
    report = json.loads(done.out)
    assert (tuple(texts(report)), report["title"]) == (puzzle.answers, "Own")
    assert [(a["clue"], a["draft"]) for a in report["answers"][:2]] == [
        (None, False),
        ("Mine", False),
    ]
    assert "no clue for A" in done.err and "Tewks" not in done.err
    assert (report["file"], Path("p.acrostic").read_bytes()) == ("p-2.acrostic", before)
    made(run, "p.acrostic -o p.acrostic")
    after, file, _ = read_puzzle("p.acrostic")
    assert after.drafted_slots and not file.timeline.past[-1].puzzle.drafts


def test_nothing_of_the_users_is_replaced(run, newspaper):
    Path("mine.html").write_text("Mine")
    assert run("acrostic make keeper.txt -o mine.html").code == 2
    made(run, "keeper.txt --first -o p.acrostic")
    made(run, "keeper.txt --first -o p.acrostic --seed 1")
    assert [path.name for path in Path().glob("p*")] == ["p.acrostic"]
    puzzle, file, _ = read_puzzle("p.acrostic")
    file.save(replace(puzzle, title="Revised"))
    assert run("acrostic make keeper.txt -o p.acrostic").code == 2
    assert made(run, "keeper.txt --first -o p.jpz")[0]["file"] == "p-2.acrostic"
    assert (read_puzzle("p.acrostic")[0].title, Path("mine.html").read_text()) == (
        "Revised",
        "Mine",
    )


def test_a_series_from_a_book_repeats_nothing_and_does_not_pad(run, book):
    [first] = made(run, "book.txt --first -o first.html")
    run("acrostic library add first.acrostic")
    done = run("acrostic make book.txt --count 40 --first --json -o set")
    reports = [first, *map(json.loads, done.out.splitlines())]
    assert 2 < len(reports) < 40 and f"only {len(reports) - 1} of the 40" in done.err
    for part in (
        [t for r in reports for t in texts(r)],
        *zip(*((r["quote"], r["title"]) for r in reports), strict=True),
    ):
        assert len({*part}) == len(part)
    index = Path("set/index.html").read_text("utf-8")
    for report in reports[1:]:
        assert f'"{Path(report["export"]).name}">{report["title"]}<' in index
        assert run("acrostic review", report["file"]).code == 0


def test_a_series_stops_at_the_first_poor_passage_but_one_puzzle_does_not(run, book, monkeypatch):
    monkeypatch.setattr(finding, "_GOOD", 99)
    assert run("acrostic make book.txt --count 2").code == 3
    assert len(made(run, "book.txt --first")) == 1


def test_a_booklet_from_a_survey_and_from_the_library_has_its_sources(run):
    records = [*EXAMPLES[:2], EXAMPLES[0], ("No zed here.", "Zed")]
    Path("q.jsonl").write_text("\n".join(json.dumps({"quote": q, "credit": c}) for q, c in records))
    line = "q.jsonl --count 3 --first -o book.pdf --year 1901 --source"
    reports = made(run, line, "The Collected Letters")
    assert [report["line"] for report in reports] == [1, 2]
    assert "The Collected Letters (1901)" in PdfReader("book.pdf").pages[-1].extract_text()
    for report, day in zip(reports, ("2030-01-05", "2030-02-05"), strict=True):
        run(f"acrostic library add {report['file']} --date {day}")
    for choice, wanted in (
        ("--library", [0, 1]),
        ("--from 2030-02-05", [1]),
        ("--search wick", [0]),
    ):
        assert run(f"acrostic booklet {choice} -o again.pdf").code == 0
        text = PdfReader("again.pdf").pages[-1].extract_text()
        assert [n for n, report in enumerate(reports) if report["title"] in text] == wanted
        assert "(1901)" in text
    pattern = str(Path(reports[0]["file"]).with_name("*.acrostic"))
    assert run("acrostic booklet -o again.pdf", pattern).code == 0
    assert run("acrostic booklet --to 2029-01-01 -o again.pdf").code == 2


def test_a_bad_paper_is_refused_before_any_puzzle_is_made(run, newspaper):
    done = run("acrostic make keeper.txt --count 1 --first -o book.pdf --paper foolscap")
    assert done.code == 2 and "no paper size" in done.err
    assert not Path("book").exists()


def test_for_children(run, newspaper):
    [report] = made(run, "keeper.txt --audience children")
    assert all(label_of(text).is_known_to_children for text in texts(report))
    assert easy_share(report) == 1
    assert read_puzzle(report["file"])[0].settings.audience == "children"


def test_for_a_celebration(run):
    Path("m.txt").write_text(f"{MESSAGE}\n\nJune and Arthur")
    refused = run("acrostic make m.txt --audience celebration")
    assert (
        refused.code == 2 and 'J from "joy"' in refused.err and 'Arthur" would fit' in refused.err
    )
    line = "m.txt --audience celebration --subject misers,quarrels --credit"
    [report] = made(run, line, "With love, Arthur")
    assert not any(label_of(text).is_sour for text in texts(report))
    [general] = made(run, line.replace("celebration", "general"), "With love, Arthur")
    assert any(label_of(text).is_sour for text in texts(general))


def test_an_earlier_puzzle_or_series_of_other_quotes_is_kept_apart(run):
    for number, example in enumerate(EXAMPLES[:2]):
        Path(f"{number}.txt").write_text("\n\n".join(example))
    assert made(run, "0.txt --first -o gift.html")[0]["file"] == "gift.acrostic"
    assert made(run, "1.txt --first -o gift.html")[0]["file"] == "gift-2.acrostic"
    assert "is an export" in run("acrostic make gift.html").err
    made(run, "0.txt 1.txt --count 2 --first -o set.pdf")
    [later] = made(run, "1.txt --count 1 --first -o set.pdf")
    assert Path(later["file"]).parent.name == "set-2" and len([*Path("set").iterdir()]) == 2


def test_a_greeting_is_not_taken_for_a_name(run):
    Path("m.txt").write_text(f"{MESSAGE}\n\nLove from Jack")
    said = run("acrostic make m.txt --audience celebration").err
    assert '"With all our love" ' in said and "Love from" not in said
