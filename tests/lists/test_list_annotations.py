"""Word lists that were made for something else."""

import json

import pytest

from acrostic_tui._lists.load import load_word_list
from acrostic_tui._lists.personal import load_personal, personal_path
from acrostic_tui._system.errors import InputError

WORDS = ["harbor", "ice age", "Neptune", "kelp"]
PLAIN = dict.fromkeys(WORDS, 50)
SCORED = dict(zip(WORDS, (60, 75, 60, 40), strict=True))
CLUES = ["Port in a storm", "Long, cold spell", "He has a trident", "Snack for an otter"]


def read(tmp_path, text):
    (path := tmp_path / "list.txt").write_text(text, "utf-8")
    listed = load_word_list(path)
    return dict(listed.lexicon), " ".join(listed.warnings)


def lines(form):
    return "".join(
        form.format(
            w=word,
            W=word.upper(),
            s=SCORED[word],
            n=n + 1,
            c=clue,
            d=clue.lower(),
            k=len(word.replace(" ", "")),
        )
        + "\n"
        for n, (word, clue) in enumerate(zip(WORDS, CLUES, strict=True))
    )


@pytest.mark.parametrize(
    "form",
    [
        *("{n}. {w}", "{n}) {w}", "({n}) {w}", "{n} {w}", "{n}\t{w}", "{n},{w}", "1111{n}\t{w}"),
        *("• {w}", "– {w}", "- [ ] {w}", "  * **{w}**", "<li>{w}</li>", "- [{w}](pages/{n})"),
        *("{w}\t{c}", "{c}\t{w}", "{w};{c}", "{w}|{c}", '{w},"{c}"', "{w},{c}", "| {w} | {c} |"),
        *("{w}: {c}", "{w} - {c}", "{w} — {d}", "{w}={d}", "{w}    {c}", "{n}. **{w}**: {d}"),
        *("{w} (noun)", "{w} [n -S]", "{w} n. {d}", "{w} (n.) - {d}", "{w} ({k})", "{w}\tn\t{d}"),
        *("{w}/SM", "{w}*", "{w}%", "'{w}',", "nyt\t200{n}\t{w}\t{c}", "{w} // {d}"),
        *("<b>{w}</b>&nbsp;\t{c}", "{w},a clue {n}", "{w}&nbsp;"),
    ],
)  # fmt: skip
def test_only_the_words_are_entries(tmp_path, form):
    assert read(tmp_path, lines(form))[0] == PLAIN


@pytest.mark.parametrize(
    "form",
    [
        *("{w} {s}", "{s} {w}", "{s};{w}", "{s}\t{w}", "{s},{w}", "{w}: {s}", "{w}={s}"),
        *("{n}. {w} {s}", "{n}. {w};{s}", "{n};{w};{s}", "{w}\t{c}\t{s}", "{w}/MS;{s}"),
        *("{w} ({s})", "{w} {s} {d}", ",{w},{s}", "{w}\xa0{s}", "{s}\u202f{w}"),
    ],
)  # fmt: skip
def test_a_score_is_found_wherever_it_is(tmp_path, form):
    entries, warnings = read(tmp_path, lines(form))
    assert entries == SCORED and ("found the entry" in warnings or "took marks" in warnings)


@pytest.mark.parametrize(
    "form", ["{W} {d} [n -S]", "{W} A {d}", "{W}  HH AA1 R B ER0", "{W} <x=v> [v]"]
)
def test_capitals_end_where_the_definition_begins(tmp_path, form):
    assert read(tmp_path, lines(form))[0] == dict.fromkeys(map(str.upper, WORDS), 50)


def test_a_spelling_dictionary_loses_its_count_and_any_flags(tmp_path):
    text = "4\nharbor/abc\nice age/12,40\tpo:noun\nNeptune/M\nkelp\n"
    entries, warnings = read(tmp_path, text)
    assert entries == PLAIN and "skipped" not in warnings


def test_a_header_is_no_entry(tmp_path):
    assert read(tmp_path, "Word Score\n" + lines("{w} {s}"))[0] == SCORED
    assert read(tmp_path, "pubid\tyear\tanswer\tclue\n" + lines("xy\t2001\t{w}\t{c}"))[0] == PLAIN


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    ("value", "entries"),
    [
        (WORDS, PLAIN),
        (dict.fromkeys(WORDS, 1), PLAIN),
        (dict(zip(WORDS, CLUES, strict=True)), PLAIN),
        ([*zip(WORDS, CLUES, strict=True)], PLAIN),
        ({"name": "Sea words", "description": "Some", "words": WORDS}, PLAIN),
        ({"places": WORDS[:1], "others": WORDS[1:]}, PLAIN),
        (SCORED, SCORED),
        ([*SCORED.items()], SCORED),
        ({"list": SCORED}, SCORED),
        ({word: {"score": score, "note": "x"} for word, score in SCORED.items()}, SCORED),
        ([{"Word": w, "tags": ["sea"], "score": s} for w, s in SCORED.items()], SCORED),
    ],
)
def test_json(tmp_path, value, entries, indent):
    assert read(tmp_path, json.dumps(value, indent=indent)) == (entries, "")


@pytest.mark.parametrize("form", ["// saved today\n{}", "# mine\n{}"])
def test_json_under_a_comment(tmp_path, form):
    assert read(tmp_path, form.format(json.dumps(WORDS)))[0] == PLAIN


def test_json_by_the_line(tmp_path):
    assert read(tmp_path, lines('{{"word": "{w}", "score": {s}}}'))[0] == SCORED
    with pytest.raises(InputError, match="not valid JSON"):
        read(tmp_path, '[{"word": "kelp"')


def test_marks_that_belong_to_a_spelling_stay(tmp_path):
    odd = [
        "AC/DC",
        "M*A*S*H",
        "Rogue One: A Story",
        "and/or",
        "Oklahoma!",
        "rock 'n' roll",
        "'tis",
        "R&B",
        "Face/Off",
        "St. Louis",
        "I. M. Pei",
        '"Weird Al" Yankovic',
    ]
    assert read(tmp_path, "\n".join([*odd, *WORDS])) == (dict.fromkeys([*odd, *WORDS], 50), "")


def test_stray_annotations_in_a_plain_list_are_taken_off_or_skipped(tmp_path):
    text = "harbor/EY\nice age: a long winter\nNeptune\nkelp\nCatch 22\nsea]weed\n"
    entries, warnings = read(tmp_path, text)
    assert entries == PLAIN
    assert all(cause in warnings for cause in ("has digits", "stray marks", "off 2 lines"))


def test_the_personal_list_is_read_as_it_was_typed():
    personal_path().parent.mkdir(parents=True)
    personal_path().write_text("Mercury (planet);80\nA/B;0\n")
    assert dict(load_personal().lexicon) == {"Mercury (planet)": 80, "A/B": 0}
