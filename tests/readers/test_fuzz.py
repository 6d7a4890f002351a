"""Every reader, given its own kind of file with pieces cut out, moved or added.

FUZZ_ROUNDS=20000 makes it run for longer.
"""

import io
import json
import os
import random
import zipfile
from itertools import chain
from pathlib import Path

import pytest

from acrostic_tui._lists.annotations import has_stray_marks
from acrostic_tui._lists.load import load_word_list
from acrostic_tui._readers.answers import read_answers
from acrostic_tui._readers.books import read_book
from acrostic_tui._readers.clue_table import ClueTable
from acrostic_tui._readers.clues import read_clues
from acrostic_tui._readers.survey import read_survey
from acrostic_tui._store import exporting
from acrostic_tui._store.puzzle_file import PuzzleFile, read_puzzle
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.text import printable
from solver import check_fill
from tests.interchange.test_importing import ACR, APZ, MADE
from tests.readers.test_pdf_books import write_pdf
from tests.small_book import GARDEN, WISE, write_book

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "60"))
PIECES = [
    *(bytes([byte]) for byte in b"\n\n\r\t ;,|\"'{}[]()<>/*_=:%#@&-.\\\x00\x1b\xe9\xff09"),
    *b"word score clue A. 1e99 -1 null true [] {} sep= \\ud800 &#0; &#99999999; </p> <br>".split(),
    *(b"\n\n", b"9" * 5000, b"\x1f\x8b", "—ß²Ж٣“".encode()),
]  # fmt: skip
CLIPPING = f"Notes (Salt, Old)\n- Your Highlight on page 3 | Location 8-9\n\n{WISE}\n==========\n"
TEXTS = {
    "quote.txt": f"Tides\n\n“{WISE}”[1] — Old Salt, *Notes* (p. 4)\n\nTags: sea",
    "labels.txt": f"Author: Old Salt\nQuote: <p>{WISE} &amp;</p>\nTitle: Notes",
    "quote.rtf": rf"{{\rtf1\ansi {WISE}\par\par Old \'e9 Salt}}",
    "clippings.txt": CLIPPING * 2,
    "survey.csv": f'id,author,title,quote\n1,Salt,Notes,"{WISE}"\n2,Salt,Days,"{GARDEN}"\n',
    "survey.json": json.dumps([{"quote": quote, "credit": "Salt"} for quote in (WISE, GARDEN)]),
    "survey.txt": f"Salt@Notes@{WISE}\nSalt@Days@{GARDEN}\n",
    "list.json": json.dumps({"words": [{"word": w, "score": 60} for w in WISE.split()[:5]]}),
    "list.dic": "3\nkelp/S\nharbor/MS po:noun\ntide\n",
    "list.tsv": "1\tkelp\tAn otter's snack\t60\n2\tice age\tA cold spell\t70\n3\ttide\tA pull\t5\n",
    "list.md": "1. **kelp**: a sea weed\n2. [tide](t) (n.)\n- ice age;60\n",
    "clues.txt": "A. Keep,\n  or rook\nB. Fighting (2, 3)\nC. Counter\n",
    "clues.csv": 'answer,clue,year\nCASTLE,"Keep, say",2001\nATWAR,Fighting,2002\nDELI,Shop,\n',
    "answers.txt": "# fill\nA. castle\nB. at war\nC. deli\n",
    "made.apz": APZ,
    "made.acr": ACR,
}


def puzzle_texts(path):
    puzzle, _, _ = read_puzzle(path)
    assert not puzzle.is_filled or not check_fill(puzzle.quote, puzzle.credit, puzzle.answers)
    return puzzle.quote, puzzle.credit, puzzle.title, *puzzle.answers, *puzzle.clues.values()


def list_texts(path):
    listed = load_word_list(path)
    assert not any(has_stray_marks(entry.text) for entry in listed.lexicon)
    return *(entry.text for entry in listed.lexicon), *listed.warnings


READERS = {
    "quote": (puzzle_texts, "quote.txt labels.txt quote.rtf clippings.txt"),
    "puzzle": (puzzle_texts, "made.apz made.acr out.jpz out.apz out.ipuz out.acrostic"),
    "survey": (
        lambda path: [str(field) for record in read_survey(path) for field in record],
        "survey.csv survey.json survey.txt clippings.txt",
    ),
    "list": (list_texts, "list.json list.dic list.tsv list.md"),
    "clues": (
        lambda path: chain(*read_clues(path, MADE.answers)),
        "clues.txt clues.csv out.docx out.manuscript",
    ),
    "collection": (lambda path: [row[0] for row in ClueTable(path)], "clues.csv"),
    "answers": (lambda path: read_answers(path, 3), "answers.txt"),
    "book": (
        lambda path: [paragraph.text for paragraph in read_book(path).paragraphs],
        "book.txt book.md book.html book.epub book.docx b.pdf clippings.txt quote.rtf",
    ),
}


def sample(name):
    path, (stem, kind) = Path(name), name.split(".")
    if name == "b.pdf":
        write_pdf(invariant=True)
    elif stem == "book":
        write_book(kind)
    elif kind == "acrostic":
        PuzzleFile(path).save(MADE)
    else:
        path.write_bytes(
            TEXTS[name].encode() if stem != "out" else exporting.export(MADE, kind).content
        )
    return path.read_bytes()


def mutated(data, chance):
    if zipfile.is_zipfile(io.BytesIO(data)) and chance.random() < 0.8:
        with (
            zipfile.ZipFile(io.BytesIO(data)) as old,
            zipfile.ZipFile(file := io.BytesIO(), "w") as new,
        ):
            names = [name for name in old.namelist() if old.getinfo(name).file_size < 50_000]
            chosen = chance.choice([n for n in names if "document.xml" in n][:1] * 10 + names)
            for name in names:
                new.writestr(
                    name, mutated(old.read(name), chance) if name == chosen else old.read(name)
                )
        return file.getvalue()
    for _ in range(chance.choice([1, 1, 2, 5])):
        start, other = (chance.randint(0, len(data)) for _ in range(2))
        middle = chance.choice([b"", chance.choice(PIECES), data[other : other + 30]])
        data = (
            data[:start]
            + middle * chance.choice([1, 1, 1, 200])
            + data[start + chance.choice([0, 1, 4, 60]) :]
        )
    return data


@pytest.mark.parametrize(
    ("reader", "name"),
    [(reader, name) for reader, (_, names) in READERS.items() for name in names.split()],
)
def test_a_damaged_file_gives_printable_text_or_our_own_error(reader, name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    read, whole, chance = READERS[reader][0], sample(name), random.Random(name)
    assert any(read(Path(name)))
    for _ in range(ROUNDS):
        Path(name).write_bytes(mutated(whole, chance))
        try:
            texts = [*read(Path(name))]
        except InputError as error:
            texts = [str(error)]
            assert name in texts[0]
        assert all(printable(text) == text and "\n" not in text for text in texts)
