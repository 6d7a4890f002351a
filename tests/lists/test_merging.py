"""Another constructor's list, on another scale and with no spaces."""

import json
from pathlib import Path

import pytest

from acrostic_tui._dictionary.spacing import Spacer
from acrostic_tui._lists.layers import load_layer, load_layers
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.lost_spaces import with_lost_spaces
from acrostic_tui._store.puzzle_file import read_puzzle
from acrostic_tui._system.config import load_config
from solver import letters_of
from tests.pilot import using

NEW = {
    "onthatnote": ("on that note", 55, 75),
    "tinrobots": ("tin robots", 55, 75),
    "zorbing": ("zorbing", 50, 70),
    "openingofa": ("openingofa", 30, 49),
    "rbs": ("rbs", 30, 49),
    "gazpachos": ("gazpachos", 50, 50),
    "warcrimes": ("war crimes", 20, 20),
}


@pytest.fixture(scope="module")
def theirs(tmp_path_factory):
    """Tops out at 50, and thinks that much of our grim entries too."""
    ours = [*load_layer("builtin").lexicon][::20]
    lines = [f"{letters_of(text).lower()};{30 if 20 < score < 50 else 50}" for text, score in ours]
    lines += [f"{text};50" for text in (*NEW, "hootenanny", "leukemia", "iceage", "bullshitartist")]
    (path := tmp_path_factory.mktemp("lists") / "theirs.dict").write_text(
        "\n".join([*lines, "qzxjunk;20"])
    )
    return path


def test_merging_adds_good_entries_and_keeps_all_of_ours(theirs):
    ours, merged = load_layer("builtin").lexicon, load_layers([f"merge:{theirs}"])
    assert set(ours) <= set(merged.lexicon) and not merged.warnings
    added = {letters_of(text).lower(): (text, score) for text, score in merged.merged}
    assert added.keys() == NEW.keys()
    for letters, (text, least, most) in NEW.items():
        assert added[letters][0] == text and least <= added[letters][1] <= most, letters


@pytest.mark.parametrize(
    ("order", "effect"), [(1, "of the best entries drop"), (-1, "hardly be used")]
)
def test_layering_keeps_its_meaning_and_warns(theirs, order, effect):
    layered = load_layers(["builtin", str(theirs)][::order])
    assert (layered.lexicon.find("hootenanny").score == 50) == (order == 1)
    [warning] = layered.warnings
    assert effect in warning and "--merge" in warning


def test_a_list_on_our_scale_or_a_short_one_gets_no_warning(tmp_path):
    ours = load_layer("builtin").lexicon
    for name, step in (("alike", 20), ("short", 1000)):
        lines = (f"{text};{score if step == 20 else 100}\n" for text, score in [*ours][::step])
        (path := tmp_path / name).write_text("".join(lines))
        assert load_layers(["builtin", str(path)]).warnings == ()


def test_the_entries_of_a_short_list_get_used_and_the_puzzle_remembers_it(run):
    Path("q.txt").write_text("The zorbing hippo rolled by.\n\nZ. T. H. R. B.")
    Path("mine.txt").write_text("zorbing\n")
    fill = "acrostic fill q.txt --pin the --pin hippo --pin rolled --pin by --json"
    assert run(fill).code == 1
    first, *_ = json.loads(run(f"{fill} --merge mine.txt -o q.acrostic").out)["answers"]
    assert (first["text"], first["score"]) == ("zorbing", 70)
    assert read_puzzle("q.acrostic")[0].settings.word_lists == (
        f"merge:{Path('mine.txt').absolute()}",
    )
    assert "left as it is" in run("acrostic export q.acrostic -o mine.txt").err


def test_spaces_are_restored_only_where_that_is_sure():
    spacer = Spacer(load_layer("builtin").lexicon)
    sure = [
        "on that note",
        "I won't bite",
        "napkin rings",
        "how dare she",
        "U-boats",
        "elevator car",
    ]
    for phrase in sure:
        assert spacer.space(letters_of(phrase).lower()) == (phrase, True)
    for word in (
        "undersleep",
        "artsiness",
        "microbraids",
        "thepunisher",
        "manischewitz",
        "sharpies",
    ):
        assert not (spacing := spacer.space(word)) or not spacing.is_sure, word


async def test_the_app_offers_merging_first(files):
    Path("mine.txt").write_text("zorbing\n")
    async with using(*files) as user:
        await user.settle()
        await user.press("L", *"mine.txt", "tab", "tab", " ", "ctrl+s")
        await user.until(lambda: user.app.session.lexicon.find("zorbing"))
    assert load_config().word_lists == (str(files[1]), f"merge:{Path('mine.txt').absolute()}")


async def test_a_phrase_without_its_spaces_is_asked_about_until_that_is_settled(files):
    Path("q.txt").write_text("Time warp, cat.\n\nT. C.")
    Path("w.txt").write_text("timewarp\ncat\n")
    async with using("q.txt", "w.txt") as user:
        await user.settle()
        await user.sees('is it "time warp"? y to say', "timewarp ?")
        await user.press("y", "enter")
        await user.until(lambda: not user.shows("y to say"))
        assert user.puzzle.answers == ("time warp", "cat")
        await user.press("y", "ctrl+u", *"timewarp", "enter")
        assert user.puzzle.answers[0] == "timewarp" and not user.shows("y to say")


def test_a_word_that_merely_splits_into_others_is_not_called_a_phrase():
    assert with_lost_spaces(Puzzle("toreros", "T"), "toreros") is None


async def test_an_entry_from_a_merged_list_is_marked_until_it_has_been_seen(run):
    Path("q.txt").write_text("Robot tin, act.\n\nT. C.")
    Path("mine.txt").write_text("tin robot\n")
    done = run("acrostic fill q.txt --merge mine.txt --pin cat -o q.acrostic --json")
    marks = {answer["text"]: answer["unscreened"] for answer in json.loads(done.out)["answers"]}
    assert marks == {"tin robot": True, "cat": False}
    assert "TIN ROBOT is from a merged list" in run("acrostic review q.acrostic").out
    async with using("q.acrostic") as user:
        await user.sees("tin robot †", "unscreened")
        await user.press("p")
        await user.settle()
        assert "†" not in user.screen
    assert "merged list" not in run("acrostic review q.acrostic").out
