"""Whatever a reader is given, it gives printable text or raises InputError."""

import io
import json
import zipfile
from itertools import chain

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from acrostic_tui._lists.load import load_word_list
from acrostic_tui._readers.books import read_book
from acrostic_tui._readers.clue_table import ClueTable
from acrostic_tui._readers.clues import read_clues
from acrostic_tui._readers.survey import read_survey
from acrostic_tui._store.puzzle_file import read_puzzle
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.text import printable

READERS = (
    lambda path: [(puzzle := read_puzzle(path)[0]).quote, puzzle.credit],
    lambda path: [text for each in read_book(path).paragraphs for text in (each.text, *each.work)],
    lambda path: [str(field) for record in read_survey(path) for field in record],
    lambda path: chain(*read_clues(path, ["ice age", "owl"])),
    lambda path: [row[1] for row in ClueTable(path)],
    lambda path: [entry.text for entry in load_word_list(path).lexicon],
)
WORDS = st.sampled_from(
    ["We sailed.", "Old Salt", "owl", "A. ", "2", "", " ", "é", "[Ed.]", "&#1;"]
)


def joined(pieces, start=""):
    return st.lists(st.sampled_from(pieces.split("¦")) | WORDS, max_size=30).map(
        lambda parts: start + "".join(parts)
    )


def markup(tags, attributes):
    """Well-formed elements, nested in any order."""
    tag, attribute = st.sampled_from(tags.split()), st.sampled_from(["", *attributes.split()])

    def elements(inner):
        element = st.builds("<{0} {1}>{2}</{0}>".format, tag, attribute, inner)
        return st.lists(element | inner, max_size=4).map("".join)

    return st.recursive(WORDS, elements, max_leaves=20)


def zipped(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, f"<root>{text}</root>")
    return file.getvalue()


WORD = markup(
    "p r t tbl tr tc del ins rPr pPr trPr sym vertAlign pStyle commentReference comment style",
    'val="superscript" font="Symbol" char="D800" char="zz" id="1"',
)
PAGE = markup(
    "p div sup sub a img title h1 pre br td meta",
    'alt="T" class="noteText" class="highlight_red" class="notebookFor" name="author" hidden=""',
)
PACKAGE = markup(
    "metadata manifest spine item itemref title creator meta rootfile",
    'full-path="b" id="a" idref="a" property="role"',
)
KEYS = st.sampled_from(["word", "score", "quote", "credit", "author", "id", "clues", "kind", "x"])
JSON = st.recursive(
    WORDS | st.integers() | st.floats() | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=10,
).map(json.dumps)
FILES = {
    "txt": joined("\n¦\n\n¦— ¦Author: ¦Quote: ¦MATE. ¦CHAPTER I¦“¦”¦ by ¦(¦)¦,¦%¦@¦<b>¦**¦¹¦-\n"),
    "csv": joined('\n¦,¦;¦\t¦"¦""¦answer¦clue¦quote¦credit¦word¦score¦Squares¦ice age¦sep=¦#'),
    "readwise": joined('\n¦,¦"', "Highlight,Book Title,Book Author"),
    "clippings": joined("\n¦\n==========\n¦- a | 1-2 | b¦(¦)", "Notes\n- Here | 1-2 | 3\n"),
    "rtf": joined(r"{¦}¦\deleted ¦\super ¦\par ¦\u-1 ¦\u55357 ¦\'¦\bin9 ¦\ansicpg7 ", r"{\rtf1 "),
    "json": JSON,
    "ipuz": JSON,
    "html": PAGE,
    "annot": PAGE.map("<annotationSet>{}</annotationSet>".format),
    "docx": st.fixed_dictionaries(
        {f"word/{part}.xml": WORD for part in ("document", "styles", "comments")}
    ).map(zipped),
    "epub": st.fixed_dictionaries({"META-INF/container.xml": PACKAGE, "b": PACKAGE}).map(zipped),
    "pdf": st.binary(max_size=60).map(b"%PDF-1.4\n".__add__),
    "sqlite": st.binary(max_size=90).map(b"SQLite format 3\0%bCREATE TABLE Bookmark".__mod__),
}


@pytest.mark.parametrize("kind", FILES)
@settings(max_examples=40)
@given(data=st.data())
def test_any_file_gives_printable_text_or_our_own_error(tmp_path, kind, data):
    content, path = data.draw(FILES[kind]), tmp_path / f"any.{kind}"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    for reader in READERS:
        try:
            texts = [*reader(path)]
        except InputError as error:
            texts = [str(error)]
            assert path.name in texts[0]
        assert all(printable(text) == text and "\n" not in text for text in texts)
