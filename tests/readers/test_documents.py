"""Documents give their author's words, all of them and nothing else."""

import random
import sqlite3
import tracemalloc
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from acrostic_tui._readers.book import Work
from acrostic_tui._readers.books import read_book
from acrostic_tui._readers.survey import read_survey
from acrostic_tui._store.puzzle_file import read_puzzle
from acrostic_tui._system.errors import InputError
from tests.small_book import AUTHOR, GARDEN, WISE

pytestmark = pytest.mark.usefixtures("files")

W = 'xmlns:w="w" xmlns:mc="mc"'
NOTE = "Ask the club whether anybody else found this part as slow as I did."


def prose(name, text=None):
    if text is not None:
        Path(name).write_text(text, "utf-8")
    return [paragraph.text for paragraph in read_book(name).paragraphs]


def write_docx(body, main="document", styles=""):
    with zipfile.ZipFile("d.docx", "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr(f"word/{main}.xml", f"<w:document {W}><w:body>{body}</w:body></w:document>")
        file.writestr("word/styles.xml", f"<w:styles {W}>{styles}</w:styles>")
    return "d.docx"


def run_of(text, setting=""):
    return f"<w:r><w:rPr>{setting}</w:rPr><w:t>{text}</w:t></w:r>"


RAISED = '<w:vertAlign w:val="superscript"/>'
EMOJI = (
    '<w:r><mc:AlternateContent><mc:Choice><w:sym w:char="263A"/></mc:Choice>'
    "<mc:Fallback><w:t>🙂</w:t></mc:Fallback></mc:AlternateContent></w:r>"
)


@pytest.mark.parametrize(
    ("middle", "text"),
    [
        (run_of("mc") + run_of("2", RAISED), "mc²"),
        (run_of("H") + run_of("2", '<w:vertAlign w:val="subscript"/>') + run_of("O"), "H₂O"),
        (run_of("the sea") + run_of("2", RAISED), "the sea"),
        ('<w:r><w:sym w:font="Symbol" w:char="F0B0"/></w:r>', "°"),
        ('<w:r><w:sym w:font="Wingdings" w:char="F0E0"/></w:r>', "→"),
        (EMOJI, "🙂"),
        (f"<w:del>{run_of('old')}</w:del><w:ins>{run_of('new')}</w:ins>", "new"),
        (run_of("shown") + run_of("hidden", "<w:vanish/>"), "shown"),
    ],
    ids=range(8),
)
def test_a_docx_reads_as_it_is_shown(middle, text):
    body = f"<w:p>{run_of('It is ')}{middle}{run_of(' now.')}</w:p><w:p>{run_of('Wit')}</w:p>"
    assert read_puzzle(write_docx(body))[0].quote == f"It is {text} now."


def test_paragraphs_whose_mark_was_deleted_are_one():
    first = f"<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{run_of('We sai')}</w:p>"
    assert prose(write_docx(f"{first}<w:p>{run_of('led.')}</w:p>")) == ["We sailed."]


def test_word_online_and_headings_in_another_language():
    styles = (
        '<w:style w:styleId="Kop1"><w:name w:val="heading 1"/></w:style>'
        '<w:style w:styleId="Mijn"><w:name w:val="Mijn"/><w:basedOn w:val="Kop1"/></w:style>'
    )
    body = "".join(
        f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{run_of(text)}</w:p>'
        for style, text in (("Kop1", "We sail."), ("Mijn", "At dawn."), ("Standaard", WISE))
    )
    assert prose(write_docx(body, "document2", styles)) == [WISE]


def test_empty_paragraphs_take_no_more_memory_than_their_markup():
    body = "<w:p/>" * 100_000 + f"<w:p>{run_of(WISE)}</w:p>"
    assert prose(write_docx(f"<w:p>{run_of(WISE)}</w:p>")) == [WISE]  # This does the imports.
    write_docx(body)
    tracemalloc.start()
    try:
        assert prose("d.docx") == [WISE]
        assert tracemalloc.get_traced_memory()[1] < 10 * len(body)
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("middle", "text"),
    [
        (r"{\deleted\revauth1 very {\i slow}\'e9\u8212? }late", "late"),
        (r"\deleted old \par \deleted0 late", "late"),
        (r"\v unseen \plain late", "late"),
        (r"mc{\super 2}", "mc²"),
    ],
)
def test_rich_text_reads_as_it_is_shown(middle, text):
    Path("q.rtf").write_text(rf"{{\rtf1\ansi It is {middle} now.\par\par Wit}}")
    assert read_puzzle("q.rtf")[0].quote == f"It is {text} now."


@pytest.mark.parametrize(
    ("body", "paragraphs"),
    [
        ('<p><img alt="W" src="w.png">e sailed.</p>', ["We sailed."]),
        ('<div><img alt="“W"></div><p>e sailed.”</p>', ["“We sailed.”"]),
        ('<img alt="I"><p>sailed.</p><img alt="I"><p>t sank.</p>', ["I sailed.", "It sank."]),
        ('<img alt="W"><p>We sailed.</p>', ["We sailed."]),
        ('<p><img alt="A quay">We sailed.</p>', ["We sailed."]),
        ("<p>M<sup>r</sup> Salt had 9 m<sup>2</sup>.</p>", ["Mr Salt had 9 m²."]),
        (
            "<p>We<sup>1</sup> sailed<sup>a</sup> at 10<a href='#n'><sup>2</sup></a>.",
            ["We sailed at 10."],
        ),
        ('<p>We <a class="reference external">sailed</a>.</p>', ["We sailed."]),
        ('<p>We sailed.<a class="footnote-reference">3</a></p>', ["We sailed."]),
        (f'<p>We <img src="data:{"A" * 11_000_000}">sailed.</p>', ["We sailed."]),
        ('<div class="page has-toc"><p>We sailed.</p><p class="toc">One.</div>', ["We sailed."]),
        ("<form><p>We <del>rowed</del><ins>sailed</ins>.</p></form>", ["We sailed."]),
        ("<font>" * 3000 + "We sailed.", ["We sailed."]),
        (
            "<div><div>We rowed,</div><div>we sailed.</div></div><div><div>It</div><div>sank.",
            ["We rowed, we sailed.", "It sank."],
        ),
        ("<div>We rowed.</div><div>We sailed.</div>", ["We rowed.", "We sailed."]),
        ('<p>We rowed <span class="linenum">5</span><br>and sailed.', ["We rowed and sailed."]),
        (
            '<tr><td epub:type="z3998:persona">Mate.<td><i epub:type="z3998:stage-direction">'
            "Aside.</i> We sailed.",
            ["We sailed."],
        ),
    ],
    ids=range(17),
)
def test_a_page_reads_as_it_is_shown(body, paragraphs):
    assert prose("b.html", body) == paragraphs


def write_epub(metadata="", name="one.xhtml", page=f"<p>{WISE}</p>", linear="yes"):
    item = f'<item id="a" href="{name}" media-type="application/xhtml+xml"/>'
    stand_in = "x" * len(name.encode())
    with zipfile.ZipFile("b.epub", "w") as file:
        file.writestr("META-INF/container.xml", '<c><rootfile full-path="b.opf"/></c>')
        file.writestr(
            "b.opf",
            f'<package xmlns:opf="o"><metadata>{metadata}</metadata><manifest>{item}</manifest>'
            f'<spine><itemref idref="a" linear="{linear}"/></spine></package>',
        )
        file.writestr(stand_in, page)
    # So the name is in UTF-8 with no flag to say so.
    Path("b.epub").write_bytes(
        Path("b.epub").read_bytes().replace(stand_in.encode(), name.encode())
    )
    return "b.epub"


def test_a_chapter_whose_name_is_not_flagged_as_utf_8():
    assert prose(write_epub(name="été.xhtml")) == [WISE]


def test_a_page_outside_the_reading_order_is_left_out():
    with pytest.raises(InputError, match="no prose"):
        prose(write_epub(linear="no"))


def test_a_missing_chapter_is_named():
    data = Path(write_epub()).read_bytes()
    Path("b.epub").write_bytes(data[::-1].replace(b"lmthx.eno", b"lmthx.owt", 2)[::-1])
    with pytest.raises(InputError, match=r"lacks its part one\.xhtml"):
        prose("b.epub")


def test_a_kobo_book_with_drm_is_refused_by_name():
    with pytest.raises(InputError, match="DRM"):
        prose(write_epub(page=random.Random(1).randbytes(4000)))


@pytest.mark.parametrize(
    "metadata",
    [
        '<title>Notes</title><creator opf:role="trl">The Mate</creator><creator>Old Salt</creator>',
        '<title id="s">Sea Library</title><title id="t">Notes</title><creator id="e">The Mate'
        '</creator><creator id="a">Old Salt</creator><meta refines="#e" property="role">edt</meta>'
        '<meta refines="#a" property="role">aut</meta>'
        '<meta refines="#s" property="title-type">collection</meta>',
    ],
    ids=["EPUB 2", "EPUB 3"],
)
def test_a_translator_an_editor_or_a_series_is_not_the_credit(metadata):
    assert read_book(write_epub(metadata)).works == (Work(AUTHOR, "Notes"),)


TITLE = "Notes: A Life Afloat"
HIGHLIGHTS = {
    "clippings": "".join(
        f"{TITLE} ({AUTHOR})\r\n- {kind} a pagina 3 | posizione {place} | Aggiunto il 3-4-2031\r\n"
        f"\r\n{text}\r\n==========\r\n"
        for kind, place, text in (("Evidenziazione", "8-9", WISE), ("Appunto", "9", NOTE))
    ),
    "notebook": (
        f"<html><body><div class='notebookFor'>Notizbuch</div><div class='bookTitle'>{TITLE}</div>"
        "<div class='authors'>Salt, Old</div><h3 class='noteHeading'>Markierung (<span class="
        f"'highlight_blue'>blau</span>) - Position 8</div><div class='noteText'>{WISE}</h3>"
        f"<h3 class='noteHeading'>Notiz - Position 9</div><div class='noteText'>{NOTE}</h3>"
    ),
    "readwise": (
        f'Highlight,Book Title,Book Author,Note\n"Landfall.",{TITLE},{AUTHOR},.h1\n'
        f'"{WISE}",{TITLE},{AUTHOR},{NOTE}\n'
    ),
    "annot": (
        f'<annotationSet xmlns:dc="d" xmlns="a"><publication><dc:title>{TITLE}</dc:title>'
        f"<dc:creator>{AUTHOR}</dc:creator></publication><annotation><target><fragment><text>{WISE}"
        f"</text></fragment></target><content><text>{NOTE}</text></content></annotation>"
        "</annotationSet>"
    ),
}


def write_highlights(kind):
    if kind in HIGHLIGHTS:
        Path(kind).write_bytes(HIGHLIGHTS[kind].encode())
        return
    with closing(sqlite3.connect(kind)) as database, database:
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("CREATE TABLE content (ContentID, Title, Attribution)")
        database.execute("CREATE TABLE Bookmark (VolumeID, Text, Annotation)")
        database.execute("INSERT INTO content VALUES (1, ?, ?)", (TITLE, AUTHOR))
        database.execute("INSERT INTO Bookmark VALUES (1, ?, ?), (1, NULL, NULL)", (WISE, NOTE))


@pytest.mark.parametrize("kind", [*HIGHLIGHTS, "sqlite"])
def test_highlights_come_without_the_readers_notes_or_the_subtitle(kind):
    write_highlights(kind)
    [paragraph] = read_book(kind).paragraphs
    assert (paragraph.text, paragraph.work, paragraph.is_highlight) == (WISE, (AUTHOR, TITLE), True)
    assert [record[2:5] for record in read_survey(kind)] == [(WISE, f"{AUTHOR}, Notes", None)]
    assert read_puzzle(kind)[0].credit == f"{AUTHOR}, Notes"


@pytest.mark.parametrize(
    "summary",
    [
        "We leave the quay.--A fog.--The cook objects to\nthe weather.--Supper at last.",
        "THE QUAY--A FOG--THE COOK OBJECTS\n" * 5,
        "The Quay, the Storm and the Cook.",
        "THE ARGUMENT\n\nThe crew leaves the quay, and is lost in a fog.",
    ],
    ids=range(4),
)
def test_a_chapters_summary_is_not_prose(summary):
    assert prose("b.txt", f"CHAPTER I.\n\n{summary}\n\n{WISE}") == [WISE]


def test_an_old_style_summary_is_known_by_being_a_habit():
    chapter = f"CHAPTER I.\n\nIn which the ferry is missed again.\n\n{WISE}\n\n"
    assert prose("b.txt", chapter * 3) == [WISE] * 3
    assert len(prose("b.txt", chapter)) == 2


def test_a_stanza_with_dashes_is_no_summary():
    stanza = "The Tide—came in—\nAnd went—Again—\nAs if it had forgot."
    assert len(prose("b.txt", f"IV.\n\n{stanza}\n\n{WISE}")) == 2


@pytest.mark.parametrize("form", ["{}.  {}", "{}: {}", "{}.\n{}", "{} [rising] {}", "_{}._ {}"])
@pytest.mark.parametrize("names", [("MATE", "MRS. COOK"), ("First Mate", "Cook")])
def test_a_play_gives_its_speeches(form, names):
    speeches = [WISE, GARDEN] * 3
    lines = [form.format(*pair) for pair in zip(names * 3, speeches, strict=True)]
    lines[2] = lines[2].replace("broken. ", "broken. [He sits\ndown.] ")
    lines[3:3] = ["Enter a gull.", "[It leaves.]", "She throws a pan after it."]
    assert prose("b.txt", "\n\n".join(["ACT I", "A galley, at dawn.", *lines])) == speeches


@pytest.mark.parametrize("number", ["3:{} ", "{}. ", "§ {}. ", "({}) ", "{} "])
def test_the_numbers_of_verses_and_sections_go(number):
    assert prose("b.txt", "\n\n".join(number.format(n) + WISE for n in (1, 2, 3))) == [WISE] * 3


def test_a_number_that_is_the_authors_stays():
    texts = ["12 Ships went down at 3:15 that day.", WISE]
    assert prose("b.txt", "\n\n".join(texts)) == texts


def test_the_numbers_of_lines_go():
    assert prose("b.txt", "We rowed all day,      5\nand slept at 10.") == [
        "We rowed all day, and slept at 10."
    ]


@pytest.mark.parametrize(
    ("front", "year"),
    [
        ("1917\n\nCOPYRIGHT, 1911, BY THE AUTHOR", "1911"),
        ("First published 1886.\n\nCopyright 1920", "1886"),
        ("Release date: May 1, 2004\n\nCopyright 2004 Project Gutenberg", ""),
    ],
)
def test_the_year_is_that_of_the_first_publication(tmp_path, front, year):
    (tmp_path / "b.txt").write_text(f"Title: Tides\n\n{front}\n\nThe tide came in at noon.")
    assert read_book(tmp_path / "b.txt").year == year
