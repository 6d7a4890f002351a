"""Answers about the quote, as installed: from the table of vectors, with no model."""

import json
import socket
from itertools import count, islice
from pathlib import Path
from statistics import mean

import numpy as np
import pytest

import solver
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.appraisal import appraise
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.problem import problem_for
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._store.examples import EXAMPLES
from acrostic_tui._store.puzzle_file import read_puzzle
from acrostic_tui._subject import pieces
from acrostic_tui._subject.closeness import find_subject
from acrostic_tui._subject.vectors import load_table
from acrostic_tui._work import filling
from acrostic_tui._work.vocabulary import with_subject
from solver import Budget, Entry, Lexicon
from tests.pilot import using
from tests.small import OTHER
from tools.wordlist.aptness import labelled
from tools.wordlist.labelled import struck_letters

GARDEN = Puzzle(*EXAMPLES[1])


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    def refuse(*_):
        raise AssertionError("The network was used unasked.")

    monkeypatch.setattr(socket, "getaddrinfo", refuse)


def about(lexicon, subject="", strength=None, puzzle=GARDEN):
    return with_subject(Vocabulary(lexicon), edits.with_subject(puzzle, subject, strength))


def closeness(words, text):
    return words.subject.closeness[words.lexicon.row_of(text)]


def count_apt(words, answers):
    """Return how many of the answers can be expected to be apt."""
    return sum(map(words.aptness, answers))


@pytest.fixture(scope="module")
def garden(builtin):
    words = about(builtin)
    return words, filling.fill(GARDEN, words, Budget()).answers


def test_the_table_has_every_built_in_entry_with_its_score(builtin):
    table = load_table()
    rows = table.rows_of(builtin.letters)
    assert rows.min() >= 0
    differing = builtin.letters[table.scores[rows] != builtin.scores]
    assert {*differing.astype(str)} <= struck_letters()


def test_the_subject_is_read_from_the_quote_and_title_but_not_the_author(builtin):
    words = about(builtin)
    assert min(map(words.aptness, ["flowerbed", "rosebush"])) > 0.4
    assert max(map(words.aptness, ["espresso", "Rust Belt", "touchdown"])) < 0.02
    assert "roses" in words.subject.keywords
    titled = about(builtin, puzzle=Puzzle("It was all that we had.", "Mozart, Volcanoes"))
    assert titled.is_on_subject("lava")
    assert not titled.is_on_subject("Haydn")


def test_a_quote_is_about_its_things_more_than_its_manner(builtin):
    quote = "Curiously, inexplicably, and rather sheepishly, he had always preferred the violin."
    words = about(builtin, puzzle=Puzzle(quote, "Anon"))
    assert words.is_on_subject("fiddle") and words.aptness("cello") > 0.3
    assert closeness(words, "cello") > closeness(words, "eerily") + 0.1


@pytest.mark.parametrize(
    ("quote", "apt", "strangers"),
    [
        (
            "At dawn the mist lifted from the river, and an osprey rose over the water.",
            "sunrise",
            ["Osteen", "Nugent"],
        ),
        (
            "Baseball is a slow game, and the pitcher may take all summer about it.",
            "shortstop",
            ["soccer", "Ernie Els"],
        ),
    ],
)
def test_being_near_in_spelling_or_in_kind_is_not_being_apt(builtin, quote, apt, strangers):
    words = about(builtin, puzzle=Puzzle(quote, "Anon"))
    assert all(map(builtin.find, strangers))
    assert not any(map(words.is_on_subject, strangers))
    assert max(map(words.aptness, strangers)) < words.aptness(apt) / 2


def test_the_shipped_rule_marks_the_labelled_entries_rightly(builtin):
    marked = []
    for passage, title, apt, others in islice(labelled("apt.txt"), 0, None, 15):
        subject = find_subject(builtin, f"{passage} {title}", passage, "normal", None)
        marked += [text in apt for text in apt + others if subject.has(text)]
    assert len(marked) > 200
    assert mean(marked) > 0.75


def test_a_subject_in_words_takes_the_quotes_place(builtin):
    words = about(builtin, "ships, the sea")
    assert all(map(words.is_on_subject, ["schooner", "nautical"]))
    assert not words.is_on_subject("flowerbed")
    assert about(builtin, "None").subject is None
    assert "is known" in about(builtin, "zzxqj").warnings[0]


def test_of_entries_equally_close_the_lively_one_is_wanted_more():
    words = about(Lexicon([("schooner", 80), ("schooners", 50), ("espresso", 80)]), "ships")
    assert words.worth("schooner") > words.worth("schooners") + 15
    assert words.worth("schooner") > words.worth("espresso") + 15


def test_an_entry_that_only_looks_like_a_word_of_the_quote_is_wanted_less():
    def with_quote(quote):
        return about(
            Lexicon([("mariner", 80), ("schooner", 80)]), "sailors", puzzle=Puzzle(quote, "I")
        )

    usual, alike = with_quote("It is a pickle day."), with_quote("It is a marinade day.")
    assert usual.aptness("mariner") > 0.25
    assert alike.aptness("mariner") == 0
    assert alike.worth("mariner") - 80 < 0.35 * (usual.worth("mariner") - 80)
    assert alike.worth("schooner") == usual.worth("schooner")


def test_a_users_own_entries_get_a_closeness_with_or_without_their_spaces():
    own = ["sailboatrace", "harbor tugboats", "pizzaovenmitt", "xqzzv"]
    words = about(Lexicon(map(Entry, own)), "ships, the sea")
    assert min(map(words.aptness, own[:2])) > 0.4
    assert max(map(words.aptness, own[2:])) < 0.01


def test_many_unknown_entries_are_split_once_and_a_damaged_cache_heals(builtin, home, monkeypatch):
    table, nouns = load_table(), [e.text for e in builtin if e.score > 80 and e.text.isalpha()]
    letters = Lexicon((f"shipwreck{noun}", 50) for noun in nouns[:600]).letters
    first = pieces.split(letters, table)
    assert (table.letters[first] == b"SHIPWRECK").any(axis=1).mean() > 0.95
    with monkeypatch.context() as patch:
        patch.setattr(pieces, "_split", None)
        assert (pieces.split(letters, table) == first).all()
    [cached] = (home / "cache" / "pieces").iterdir()
    cached.write_bytes(cached.read_bytes()[:-20])
    assert (pieces.split(letters, table) == first).all()


def test_a_fill_is_about_its_quote_and_more_so_if_strong(builtin, garden):
    words, answers = garden
    light, strong, none = (
        count_apt(words, filling.fill(GARDEN, other, Budget()).answers)
        for other in (
            about(builtin, "", "light"),
            about(builtin, "", "strong"),
            about(builtin, "none"),
        )
    )
    assert none < len(answers) / 10
    assert none < light < strong
    assert count_apt(words, answers) >= len(answers) / 7
    assert appraise(edits.with_fill(GARDEN, answers, builtin), words).notes == ()


def test_mends_and_previews_keep_the_subject(garden):
    words, answers = garden
    filled, before = (
        edits.with_fill(GARDEN, answers, words.lexicon),
        count_apt(words, answers),
    )
    mends = [filling.fill(edits.reject(filled, a), words, Budget()).answers for a in answers[:8]]
    left = mean(before - words.aptness(rejected) for rejected in answers[:8])
    assert mean(count_apt(words, mend) for mend in mends) >= left - 1
    assert mean(len(set(mend) & set(answers)) for mend in mends) >= len(answers) / 3
    problem = problem_for(filled, words)
    judge = solver.Judge(problem, solver.Outcome(status=solver.Status.FILLED, answers=answers))
    rows, previews, typed = solver.candidate_rows(problem, 0), [], []
    for row in rows[[words.lexicon[row].text not in answers for row in rows]][:3]:
        steps = count()
        while judge.step(0, np.array([row]), rows[:0]) and next(steps) < 4:
            pass
        previews.append(judge.verdicts().candidate(0, row).fill)
        pinned = edits.pin(filled, 0, words.lexicon[row].text)
        typed.append(filling.fill(pinned, words, Budget()).answers)
    previewed, mended = (mean(count_apt(words, f) for f in each) for each in (previews, typed))
    assert previewed >= max(mended - 1, 0.7 * before)


def test_different_quotes_fancy_different_words(builtin):
    one, two = (about(builtin, "cats", puzzle=Puzzle(*example)) for example in EXAMPLES[:2])
    off = (one.subject.merits == 0) & (builtin.scores == 85)
    fancied = (
        np.argsort(-w.subject.bonuses[off & (one.subject.closeness < 0)])[:10] for w in (one, two)
    )
    assert len(np.intersect1d(*fancied)) < 3


def test_the_commands(run, newspaper):
    Path("theme.txt").write_text("tsetse\n")
    listed = json.loads(
        run("acrostic candidates keeper.txt --slot A --theme theme.txt --time 0 --json").out
    )["candidates"]
    assert (listed[0]["text"], listed[0]["theme"]) == ("tsetse", True)
    assert not any(c["theme"] for c in listed[1:])
    assert not any(c["subject"] for c in listed[-50:])

    saved = run("acrostic fill keeper.txt --subject none --first -o p.acrostic").out
    assert run("acrostic fill p.acrostic").out == saved
    assert (
        run("acrostic2 keeper.txt builtin --first --subject cats").out
        == run("acrostic2 keeper.txt --first --subject none").out
    )
    cats = run("acrostic fill p.acrostic --subject cats --strength strong -o p.acrostic")
    assert cats.out.count("  subject") >= 2
    feline = json.loads(run("acrostic candidates p.acrostic --slot A --time 0 --json").out)
    marks = [c["subject"] for c in feline["candidates"]]
    assert marks[0] and not any(marks[50:])
    assert run("acrostic fill p.acrostic").out == cats.out
    assert run("acrostic2 p.acrostic builtin").out.splitlines() == list(
        read_puzzle("p.acrostic")[0].answers
    )


def test_a_survey_ranks_by_value(run):
    Path("quotes").write_text("\n%\n".join("\n\n".join(example) for example in EXAMPLES))
    values = [
        json.loads(line)["value"] for line in run("acrostic survey quotes --json").out.splitlines()
    ]
    assert values == sorted(set(values), reverse=True)
    assert len(values) == 3


@pytest.mark.parametrize(
    ("rule", "caught", "spared"),
    [
        ("off", ["cast off", "offshore", "offshoot", "kickoff", "offspring"], ["coffee", "office"]),
        ("run", ["home run", "also-ran", "running"], ["prune", "rant"]),
        ("on the", ["on the table"], ["on tap", "pantheon"]),
        ("off*", ["office", "offshore"], ["cast off"]),
        ("*?ing", ["running", "bring"], ["ingot"]),
    ],
)
def test_rejecting_by_word_or_pattern(builtin, rule, caught, spared):
    problem = problem_for(edits.exclude(GARDEN, rule), Vocabulary(builtin))
    assert [text for text in (*caught, *spared) if problem.allows(text)] == spared
    assert all(map(builtin.find, caught))


def test_no_more_on_the_command_line_and_in_a_way_out(run):
    for option in ("--no-more war", "--reject *war"):
        refused = run(f"acrostic fill cat.txt -w small.dict --reject crew {option} --pin castle")
        assert refused.code == 1
        assert "restore AT WAR" in refused.err
    assert "has no letters" in run("acrostic fill cat.txt --no-more *").err


async def test_ideas_theme_entries_and_pinning_what_is_apt(newspaper):
    async with using(newspaper, improve=0.3) as user:
        await user.settle()
        await user.sees("a subject:")
        await user.press("a", *"cats", "tab", "right", "enter")
        await user.settle()
        await user.sees("a subject: cats (strong)", "◆", "on subject")
        assert (user.saved.settings.subject, user.saved.settings.strength) == ("cats", "strong")

        await user.press("d", "down")
        await user.sees("Ideas:", "works: weakest")
        idea = user.app.screen.selection
        assert user.app.session.words.aptness(idea.text) > 0.4
        await user.press("enter")
        assert user.puzzle.pins == {idea.slot: idea.text}
        await user.sees("Ideas:")
        themed = user.app.screen.selection.text
        await user.press("*")
        await user.settle()
        assert user.puzzle.settings.theme == (themed,)
        assert themed in user.puzzle.answers

        await user.press("escape", "P")
        apt = [a for a in user.puzzle.answers if user.app.session.words.is_on_subject(a)]
        assert apt
        assert {*user.puzzle.pins.values()} == {idea.text, themed, *apt}
        await user.sees("Candidates")


async def test_no_more_in_the_app_and_limits_that_bar_the_theme(files):
    async with using(*files) as user:
        await user.settle()
        await user.press("N", "ctrl+u", *"cr*", "enter")
        await user.settle()
        assert user.saved.answers == OTHER
        await user.press("X")
        await user.sees("no more cr*")
        await user.press("enter", "end", "*", "l", *"56", "enter")
        await user.sees("rule out these theme entries: deli")
        assert user.puzzle.exclusions == ()


async def test_the_model_is_offered_once(files):
    for offers in (1, 0):
        async with using(*files, subject="auto") as user:
            await user.until(lambda: user.app.session.is_idle)
            await user.press()
            assert user.shows("Get the sentence model") == offers


def test_handy_entries_are_handicapped_and_quotes_fancy_different_ones(builtin):
    def bonuses(quote):
        return find_subject(builtin, "", quote, "normal", None).bonuses

    each = np.array([bonuses(f"quote {letter}") for letter in "abcdefghijklmnopqrst"])
    assert len(np.unique(np.argsort(-(builtin.scores + each))[:, :50])) > 0.9 * 20 * 50
    worth = builtin.scores + each.mean(axis=0)
    assert worth[builtin.row_of("Everest")] < worth[builtin.row_of("jazz hands")] - 8
