import json

import pytest

from acrostic_tui._readers.survey import read_survey
from acrostic_tui._system.errors import InputError

PASSAGES = [("Rain fell, and fell; we read.", "Wet Days"), ('She said "go" at last.', "Gales")]
OBJECTS = [{"quote": quote, "credit": credit} for quote, credit in PASSAGES]
RAIN, GO = '"Rain fell, and fell; we read."', '"She said ""go"" at last."'


@pytest.fixture
def survey(tmp_path):
    def survey(text, name="quotes"):
        (tmp_path / name).write_bytes(text.encode())
        return read_survey(tmp_path / name)

    return survey


@pytest.mark.parametrize(
    "text",
    [
        "\n\n".join(map(json.dumps, OBJECTS)),
        json.dumps(OBJECTS),
        json.dumps(OBJECTS, indent=2),
        json.dumps({"quotes": OBJECTS}, indent=2),
        "```json\n" + json.dumps([{"Text": q, "Author": c} for q, c in PASSAGES]) + "\n```",
        f"quote,credit\n{RAIN},Wet Days\n,\n{GO},Gales\n",
        f"My quotes\n\n Credit ;Year;QUOTE\nWet Days;1;{RAIN}\nGales;2;{GO}\n",
        f"{RAIN},Wet Days\n{GO},Gales\n",
        f"Wet Days;{RAIN}\n\nGales;{GO}\n",
        f"q1,{RAIN},Wet Days\nq2,{GO},Gales\n",
        f'quote,credit\n"Rain fell,\n\nand fell; we read.",Wet Days\n{GO},Gales\n',
        "\n".join("\t".join(passage) for passage in PASSAGES),
        "%\n" + "\n%\n".join("\n\n".join(passage) for passage in PASSAGES) + "\n%\n",
        "\n % \n".join("\n\t-- ".join(passage) for passage in PASSAGES),
    ],
)
def test_every_format_gives_the_same_passages(survey, text):
    assert [record[2:5] for record in survey(text)] == [(*passage, None) for passage in PASSAGES]


def test_one_quote_file_is_a_survey_of_one(survey):
    assert survey("Rain fell, we read.\n\nWet, Days\n") == [
        (1, None, "Rain fell, we read.", "Wet, Days", None, "")
    ]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ('{"quote": "cut off', "not valid JSON"),
        ("nonsense", "not valid JSON"),
        ("[1, 2]", "not an object"),
        ('{"quote": "Fine"}', "no credit"),
        ('{"quote": 7, "credit": "A"}', "no quote"),
        ('{"quote": "...", "credit": "A"}', "no letters"),
        ('{"quote": ' + "[" * 5000, "not valid JSON"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_json_line_spoils_only_itself(survey, bad, cause):
    good = '{"id": 7, "quote": "Fine", "credit": "F"}'
    records = survey("\n".join([bad, good, bad, good]))
    assert [(record.line, record.id) for record in records if not record.error] == [
        (2, "7"),
        (4, "7"),
    ]
    assert [cause in record.error for record in records if record.error] == [True, True]


@pytest.mark.parametrize("indent", [None, 2])
def test_a_bad_object_in_an_array_spoils_only_itself(survey, indent):
    text = json.dumps([OBJECTS[0], {"quote": "BAD"}, OBJECTS[1]], indent=indent)
    records = survey(text.replace('"BAD"', "BAD"))
    assert [record.credit for record in records] == ["Wet Days", "", "Gales"]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [('"Not closed,A', "not closed"), ("Rain, snow,A", "3 cells"), ("Alone", "no credit")],
)
def test_a_bad_row_spoils_only_itself(survey, bad, cause):
    first, second = survey(f"quote,credit\n{bad}\n{RAIN},Wet Days\n")
    assert cause in first.error
    assert (first.line, second) == (2, (3, None, *PASSAGES[0], None, ""))


def test_a_block_without_a_credit_spoils_only_itself(survey):
    first, second = survey("No credit.\n%\n\nFine.\n\nF\n")
    assert "no credit" in first.error
    assert second == (4, None, "Fine.", "F", None, "")


def test_a_missing_column_is_named(survey):
    assert survey("id,credit\n1,Gales\n", "quotes.csv")[0].error == "There is no quote."


@pytest.mark.parametrize("text", ["", "[]", "quote,credit\n", "%\n%\n"])
def test_an_empty_survey_is_refused(survey, text):
    with pytest.raises(InputError, match="has no quotes"):
        survey(text)


def test_an_entity_at_the_end_of_an_author(survey):
    [record] = survey(f"quote,author,title\n{RAIN},<b>Old Salt</b>&nbsp;,Wet Days\n")
    assert record.credit == "Old Salt, Wet Days"
