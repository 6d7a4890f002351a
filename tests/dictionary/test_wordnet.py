import pytest
from hypothesis import given
from hypothesis import strategies as st

from acrostic_tui._dictionary import wordnet
from acrostic_tui._dictionary.wordnet import definitions

HEAD = "  1 A licence line, which begins with spaces.  \n"
ENTRIES = {
    "noun": {
        "aardvark": ["a burrowing eater of ants"],
        "goose": ["a long-necked water bird"],
        "ice": ["frozen water", "diamonds, to a thief"],
        "ice_age": ['a period when glaciers spread; "the last ice age was long"'],
        "jack-o'-lantern": ["a carved pumpkin"],
        "run": ["a score in baseball"],
        "zoo": ["a park of animals"],
    },
    "verb": {"hope": ["wish for"], "run": ["go fast on foot"], "take_off": ["leave the ground"]},
    "adj": {"cold": ["low in \x1bheat"]},
    "adv": {},
}
IRREGULAR = {"noun": "geese goose\n", "verb": "ran run\nrunning run\ntook take\n"}


def write_wordnet(folder):
    folder.mkdir(exist_ok=True)
    for part, entries in ENTRIES.items():
        index = data = HEAD
        for lemma, glosses in sorted(entries.items()):
            offsets = []
            for gloss in glosses:
                offsets.append(f"{len(data):08}")
                data += f"{offsets[-1]} 03 n 01 {lemma} 0 000 | {gloss}  \n"
            index += f"{lemma} n {len(glosses)} 0 {len(glosses)} 0 {' '.join(offsets)}  \n"
        (folder / f"index.{part}").write_bytes(index.encode())
        (folder / f"data.{part}").write_bytes(data.encode())
        (folder / f"{part}.exc").write_bytes(IRREGULAR.get(part, "").encode())
    return folder


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("WNSEARCHDIR", str(tmp_path / "dict"))
    return write_wordnet(tmp_path / "dict")


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("aardvark", ["n. a burrowing eater of ants"]),
        ("ZOO", ["n. a park of animals"]),
        ("ice", ["n. frozen water", "n. diamonds, to a thief"]),
        ("run", ["n. a score in baseball", "v. go fast on foot"]),
        ("Ice Age", ["n. a period when glaciers spread"]),
        ("ICEAGE", ["n. a period when glaciers spread"]),
        ("ICEAGES", ["n. (ice age) a period when glaciers spread"]),
        ("JACKOLANTERN", ["n. a carved pumpkin"]),
        ("jack-o’-lantern", ["n. a carved pumpkin"]),
        ("geese", ["n. (goose) a long-necked water bird"]),
        ("ran", ["v. (run) go fast on foot"]),
        ("hoping", ["v. (hope) wish for"]),
        ("took off", ["v. (take off) leave the ground"]),
        ("coldest", ["adj. (cold) low in heat"]),
        ("ic", []),
        ("zzz", []),
        ("", []),
        ("[/] 1", []),
    ],
)
def test_definitions(folder, text, lines):
    assert definitions(text) == lines


def test_the_usual_folders_are_searched_only_without_wnsearchdir(tmp_path, monkeypatch):
    usual = (str(tmp_path / "absent"), str(write_wordnet(tmp_path / "usual")))
    monkeypatch.setattr(wordnet, "_USUAL_FOLDERS", usual)
    monkeypatch.delenv("WNSEARCHDIR", raising=False)
    assert definitions("zoo") == ["n. a park of animals"]
    monkeypatch.setenv("WNSEARCHDIR", str(tmp_path))
    assert definitions("zoo") is None


def test_a_missing_or_shifted_data_file_gives_no_wrong_definition(folder):
    (folder / "data.verb").unlink()
    assert definitions("run") == ["n. a score in baseball"]
    (folder / "data.noun").write_bytes(b"shift" + (folder / "data.noun").read_bytes())
    assert definitions("run") == []


@given(
    name=st.sampled_from(["index.noun", "data.noun", "noun.exc"]),
    cut=st.integers(0, 400),
    junk=st.binary(),
)
def test_damage_to_the_nouns_leaves_the_verbs(folder, name, cut, junk):
    file = write_wordnet(folder) / name
    file.write_bytes(file.read_bytes()[:cut] + junk)
    assert "v. (run) go fast on foot" in definitions("runs")
