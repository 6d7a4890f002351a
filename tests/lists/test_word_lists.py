import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st

from acrostic_tui._lists import layout, load
from acrostic_tui._lists.load import load_word_list
from acrostic_tui._lists.parse import parse_theme
from acrostic_tui._system.errors import InputError
from solver import Lexicon, letters_of


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "list.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        word_list = load_word_list(path)
        return dict(word_list.lexicon), " ".join(word_list.warnings)

    return read


@pytest.mark.parametrize(
    "content",
    [
        "Ice Age;60\ncafé;45\nx;0\n",
        "Ice Age\t60\r\ncafé\t45\r\nx\t0",
        "Ice Age,60\ncafé,45\nx,0\n",
        " Ice  Age ; 60 \n\n# note\ncafé, 45 # French\n// note\nx\t-5\n",
        "word;score\nIce Age;60\ncafé;45\nx;0\n;;\n",
        "Ice Age;60;cold, 70\ncafé;45;\nx;0;a;b\n",
        "Ice Age,60,cold; 70\ncafé,45,\nx,0,7\n",
        '"Word","Score","Notes"\n"Ice Age","60.0","a\nb, 9\nc"\n"café",44.6,"a, b"\n"x",0,\n',
        "sep=;\nEntry;Score\nIce Age;60,0\ncafé;45,2\nx;0,0\n",
        "Id,Score,Word\n1,60,Ice Age\n2,45,café\n3,0,x\n",
        "ICEAGE;20\nIce Age;60\nice age;60\ncafé;45\nx;0\n",
        gzip.compress("Ice Age;60\ncafé;45\nx;0\n".encode("utf-16"), mtime=0),
    ],
    ids=range(12),
)
def test_scored_lists(read, content):
    assert read(content) == ({"Ice Age": 60, "café": 45, "x": 0}, "")


@pytest.mark.parametrize(
    "content",
    [
        "word\nsquare dance\ncha-cha\nscore\n",
        "word, square dance,\ncha-cha, score\n",
        "word,score,square dance,cha-cha",
        "word,square dance\ncha-cha\nscore\n",
        '"word", "square dance"\n"cha-cha", "score"\n',
        '"word"\n"square dance"\n"cha-cha"\n"score"\n',
        "word,\nsquare dance,\ncha-cha,\nscore\n",
        "- word\n- square dance\n- cha-cha\n- score\n",
        "Entry,Notes\nword,a\nsquare dance,b\ncha-cha,\nscore,c\n",
    ],
)
def test_unscored_lists(read, content):
    entries = dict.fromkeys(["word", "square dance", "cha-cha", "score"], 50)
    assert read(content) == (entries, "")


def test_a_comma_inside_an_entry(read):
    assert read("ready, set, go;70\nowl;50\n") == ({"ready, set, go": 70, "owl": 50}, "")
    assert read('"ready, set, go",70\nowl,50\n') == ({"ready, set, go": 70, "owl": 50}, "")
    entries, warning = read("ready, set, go\nowl\nelm\n")
    assert set(entries) == {"ready, set, go", "owl", "elm"}
    assert "1 line with commas as one entry" in warning


def test_possessives_are_a_last_resort_only_without_scores(read):
    assert read("Aaron's\ncat's\ncats\ndon't\n")[0] == {"Aaron's": 1, "cats": 50, "don't": 50}
    assert read("Aaron's;70\n")[0] == {"Aaron's": 70}


def test_a_small_score_is_not_a_ban(read):
    assert read("owl;0.2\n")[0] == {"owl": 1}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"3DMODEL;50", "has digits"),
        (b"elm;high", "not a plain number"),
        (b"elm;nan", "not a plain number"),
        (b"elm;1,200", "not a plain number"),
        ("el\ufffdm;50".encode(), "unreadable"),
        ("вяз;50".encode(), "outside A-Z"),
        (b"?!;50", "no letters"),
        (b"e" * 65 + b";50", "more than 64 letters"),
    ],
)
def test_a_bad_line_is_skipped_and_shown(read, line, cause):
    entries, warning = read(b"ash;50\n" + line + b"\noak;60\n")
    assert entries == {"ash": 50, "oak": 60}
    assert "list.txt: skipped 1 line: line 2" in warning
    assert cause in warning


def test_a_quotation_mark_left_open_swallows_nothing(read):
    assert read('ash;50;"note\noak;60\nelm;70\n')[0] == {"ash": 50, "oak": 60, "elm": 70}


def test_only_the_first_few_bad_lines_are_shown(read):
    warning = read("ash\n" + "b52\n" * 40)[1]
    assert "skipped 40 lines" in warning
    assert warning.count("b52") == 3


def test_a_bad_entry_among_several_on_a_line(read):
    entries, warning = read("ash, b52, oak\n")
    assert set(entries) == {"ash", "oak"}
    assert 'skipped 1 item: line 1 "b52"' in warning


def test_a_missing_score_is_reported(read):
    entries, warning = read("ash;60\noak\nelm;70\n")
    assert entries["oak"] == 50
    assert 'gave 50 to 1 line with no score: line 2 "oak"' in warning


@pytest.mark.parametrize("content", ["", "# nothing\n", "word;score\n", "123\n"])
def test_an_empty_list_is_refused(read, content):
    with pytest.raises(InputError, match=r"list\.txt.*no entries"):
        read(content)


@pytest.mark.parametrize("content", ["a\nb\nc\nd\n", "a\rb\rc\rd\r", "a,b,c,d"])
def test_too_long_a_list_is_refused(read, monkeypatch, content):
    monkeypatch.setattr(load, "MAX_LIST_LINES", 3)
    monkeypatch.setattr(layout, "MAX_LIST_LINES", 3)
    with pytest.raises(InputError, match=r"list\.txt.*limit of 3"):
        read(content)


def test_pasted_entries_keep_their_order():
    entries, warnings = parse_theme("Zebra, lion's\r\nR2D2, zebra, aardvark;70, elk;0")
    assert entries == ("Zebra", "lion's", "aardvark")
    assert warnings == ('Skipped 1 item: line 2 "R2D2" (has digits)',)
    assert parse_theme(" \n") == ((), ())


@given(st.lists(st.tuples(st.text("abAB é", max_size=3), st.integers(0, 3))))
def test_a_lexicon_keeps_the_first_best_spelling(monkeypatch, entries):
    monkeypatch.setattr("solver._model.lexicon._BATCH", 3)
    best = {}
    for text, score in sorted(entries, key=lambda entry: -entry[1]):
        best.setdefault(letters_of(text), (text, score))
    assert list(Lexicon(entries)) == [best[letters] for letters in sorted(best) if letters]
