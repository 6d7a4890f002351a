import gzip
import io
import subprocess
import sys
import unicodedata
import zipfile
from itertools import chain

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from acrostic_tui._lists.load import load_word_list
from acrostic_tui._readers.answers import read_answers
from acrostic_tui._readers.clues import read_clues
from acrostic_tui._readers.survey import read_survey
from acrostic_tui._store.puzzle_file import read_puzzle
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.text import decode, printable, read_text

TEXT = "“Café” isn’t\topen —\n\nZoë\n"
WIDE = ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]


@pytest.fixture
def read(tmp_path):
    def read(data, max_bytes=1_000_000):
        (tmp_path / "file.txt").write_bytes(data)
        return read_text(tmp_path / "file.txt", max_bytes=max_bytes)

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", *WIDE])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_every_usual_way_of_saving_gives_the_same_text(read, encoding, line_end, pack):
    assert read(pack(TEXT.replace("\n", line_end).encode(encoding))) == TEXT


@pytest.mark.parametrize(
    ("data", "text"),
    [
        ("LULEÅ’S Ã© â€™".encode(), "LULEÅ’S Ã© â€™"),
        ("café".encode("cp1252"), "café"),
        ("ash;50\nвяз;50\n".encode(), "ash;50\nвяз;50\n"),
        (b"one\n\xef\xbb\xbftwo\n\x1a", "one\ntwo\n"),
        ("cafe\u0301".encode(), "café"),
        (b"cut short\n" + bytes(500), "cut short\n"),
        (b"a stray\0 zero\n", "a stray zero\n"),
        (b"", ""),
    ],
)
def test_odd_text_is_not_changed(read, data, text):
    assert read(data) == text


@given(st.text(st.characters(min_codepoint=1, codec="utf-8")))
def test_valid_utf_8_is_always_read_as_that(text):
    assert decode(text.encode()) == printable(text)


def test_blocks_never_part_a_character_or_a_line_end():
    assert decode("é’\r\n".encode() * 100_000) == "é’\n" * 100_000


def test_escape_sequences_go_whole():
    assert printable("\x1b[1;31mred\x1b[0m \x1b]0;title\a\u202eso\xadft\x00") == "red soft"


@given(st.text(st.characters() | st.sampled_from("\x1b\x9b\r\ud800\u202e\u2066[m")))
def test_printable_text_is_harmless(text):
    result = printable(text)
    assert all(c in "\n\t" or unicodedata.category(c) not in ("Cc", "Cs") for c in result)
    assert not {"\u202e", "\u2066"} & set(result)
    assert printable(result) == result


def office_file(member):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr(member, "text")
    return content.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (office_file("word/document.xml"), "Word document"),
        (office_file("xl/workbook.xml"), "Excel workbook"),
        (b"%PDF-1.7\n", "PDF"),
        (b"{\\rtf1\\ansi quote}", "RTF"),
        (b"\n<!DOCTYPE html>\n<html>", "web page"),
        (bytes(range(256)) * 4, "not text"),
        (gzip.compress(b"words\n" * 9)[:-12], "cut short"),
        (b"a" * 2001, "larger than the limit"),
        (gzip.compress(b"a" * 2001), "larger than the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_file_and_the_cause(read, data, cause):
    with pytest.raises(InputError, match=f"file.txt.*{cause}"):
        read(data, max_bytes=2000)


def test_a_file_at_the_limit_is_read(read):
    assert len(read(b"a" * 2000, max_bytes=2000)) == 2000


@pytest.mark.parametrize(("name", "cause"), [("gone", "gone: "), (".", "folder"), ("a\0b", "ab: ")])
def test_paths_that_are_not_files(tmp_path, name, cause):
    with pytest.raises(InputError, match=cause):
        read_text(tmp_path / name, max_bytes=100)


@pytest.mark.parametrize("name", ["-"] if sys.platform == "win32" else ["-", "/dev/stdin"])
def test_a_pipe(name):
    code = "from acrostic_tui._system.text import *; print(ascii(read_text(%r, max_bytes=99)))"
    run = subprocess.run(
        [sys.executable, "-c", code % name], input=TEXT.encode("utf-16"), capture_output=True
    )
    assert run.stdout.decode().strip() == ascii(TEXT)


PIECES = [
    *(bytes([byte]) for byte in b'\n\n\r\t ;;,,|""{}[]:%#-.\'\\\x00\x1b\xe9\xff'),
    *b"word score quote credit id A. B. ice age 50 1e99 0.5 null sep= \\ud800 \\u001b".split(),
    b'{"quote": "', b'", "credit": "', b'"}', b"\n%\n", b"\n\n", b"\x1f\x8b", "—ß²Ж".encode(),
]  # fmt: skip


@settings(max_examples=300)
@given(st.binary(max_size=200) | st.lists(st.sampled_from(PIECES), max_size=40).map(b"".join))
def test_any_bytes_give_printable_text_or_our_own_error(tmp_path, data):
    readers = [
        lambda path: [(puzzle := read_puzzle(path)[0]).quote, puzzle.credit],
        read_answers,
        lambda path: chain(*read_clues(path, ["ice age", "word"])),
        lambda path: [str(field) for record in read_survey(path) for field in record],
        lambda path: [entry.text for entry in load_word_list(path).lexicon],
        lambda path: load_word_list(path).warnings,
    ]
    for path in (tmp_path / "any.txt", tmp_path / "any.csv"):
        path.write_bytes(data)
        for reader in readers:
            try:
                texts = reader(path)
            except InputError as error:
                texts = [str(error)]
                assert path.name in texts[0]
            assert all(printable(text) == text and "\n" not in text for text in texts)
