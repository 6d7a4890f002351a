import pytest

from acrostic_tui._readers.clue_table import ClueTable

ROWS = [("KELP", "Otter's snack, at times"), ("ICEAGE", "A cold spell"), ("OWL", "Night flier")]


def read(tmp_path, text):
    (tmp_path / "clues").write_text(text, "utf-8")
    table = ClueTable(tmp_path / "clues")
    assert table.is_sure
    return [*table]


def test_fixed_width_lines(tmp_path):
    rows = [*ROWS, ("A" * 26, "A long scream")]
    text = "".join(f"{answer:26}2 2031 abc {clue}\n" for answer, clue in rows)
    assert read(tmp_path, text) == [(*row, "abc", 2031) for row in rows]


@pytest.mark.parametrize("form", ['{},"{}"', "{}\t{}", "{1}|{0}", "{};{}"])
def test_a_table_with_no_header_under_any_name(tmp_path, form):
    assert [row[:2] for row in read(tmp_path, "\n".join(form.format(*r) for r in ROWS))] == ROWS


@pytest.mark.parametrize(
    ("cell", "clue"),
    [
        ('"A cold\nspell"', "A cold spell"),
        ("&quot;Brr&quot; &amp; more", '"Brr" & more'),
        ("Time in <i>Frost</i>", "Time in *Frost*"),
        ("What <b> and R&D lack", "What <b> and R&D lack"),
        ('"Never closed', '"Never closed'),
    ],
)
def test_a_clue_is_as_it_would_be_printed(tmp_path, cell, clue):
    rows = read(tmp_path, f'answer,clue\nICEAGE,{cell}\nOWL,"Hoot, say"\n')
    assert [row[1] for row in rows] == [clue, "Hoot, say"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_a_table_of_many_blocks(tmp_path, encoding):
    text = "answer\tclue\r\n" + "OWL\tNight flier\r\n" * 20_000 + "CAFE\tCafé—“é”\r\n" * 40_000
    (tmp_path / "clues").write_bytes(text.encode(encoding))
    clues = [row[1] for row in ClueTable(tmp_path / "clues")]
    assert clues == ["Night flier"] * 20_000 + ["Café—“é”"] * 40_000
