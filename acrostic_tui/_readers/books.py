"""A book, from any kind of document: its author's own prose, and nothing else."""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from acrostic_tui._puzzle.credits import bare_title, natural_name
from acrostic_tui._puzzle.passage import unwrap
from acrostic_tui._readers.apparatus import without_apparatus
from acrostic_tui._readers.book import Book, Paragraph, Work
from acrostic_tui._readers.documents.document import Block, Document, Role
from acrostic_tui._readers.documents.plain import read_plain
from acrostic_tui._readers.documents.reading import read_document
from acrostic_tui._readers.marks import without_raised_numbers
from acrostic_tui._readers.other_hands import without_other_hands
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_BOOK_FILE_BYTES
from acrostic_tui._system.notes import Notes
from acrostic_tui._system.text import file_name, one_line, read_any

_START = re.compile(r"(?i)\*{3} ?START OF|\*END\* ?THE SMALL PRINT")
_END = re.compile(r"(?i)(?:\*{3} ?)?END OF (?:THE |THIS )?PROJECT GUTENBERG")
_GUTENBERG_TITLE = re.compile(r"(?i)(?:The )?Project Gutenberg(?:'s| e-?(?:Book|text)(?: of|,))? ")
_LABEL = re.compile(r"(?im)^(Title|Author): *(\S.*)")
_BYLINE = re.compile(r"(?i:by)\s+([A-Z][^\n,]{2,50}?)\.?")
_NOT_THE_AUTHORS = re.compile(
    r"(?i)\[(?:footnote|illustration|sidenote|note|transcriber|\w{1,3}\])|\{\w{1,3}\}|"
    r"[*†‡]+ ?\w[^*]*$|"
    r"(?:e-?text |this e-?(?:book|text) was )?(?:produced|prepared|transcribed) (?:by|from)|"
    r"(?:original )?(?:transcriber|editor|translator)['’]?s notes?|(?:copyright|©).{0,20}\d{4}"
)
_BACK_MATTER = re.compile(
    r"(?i)\W*(?:(?:table of )?contents|(?:list of )?illustrations|(?:foot|end)?notes|index|"
    r"dramatis person(?:ae|æ)|bibliography|glossary|acknowledge?ments|about the author|"
    r"colophon|uncopyright|imprint)\W*"
)
_MARKS = re.compile(
    r"(?is)\[(?:footnote|illustration|picture|sidenote|pg)\b[^\]]{0,3000}\]|[\[{](?:\d{1,4}|[a-z*])[\]}](?![a-z])|"
    r"(?<=[\w.,;:!?”\"])[†‡]|[_*]"
)
_MARK_START = re.compile(r"[\[{†‡⁰¹²³⁴-⁹_*]")  # much quicker to look for
_PUBLISHED = re.compile(
    r"(?im)^\W*(?:first published|original publication|copyright|©)[^\d\n]{0,80}"
    r"(1[4-9]\d\d|20\d\d)\b(?!.*gutenberg)"
)
_LONG_ENOUGH = 400  # characters in a paragraph, which show that a table of contents has ended
_WORTH_NOTING = 50_000  # bytes; less is read at once, and may be a private note or a quote
_OPENING = 40  # blocks in which the title and author are looked for


def read_book(path: str | Path) -> Book:
    data = read_any(path, max_bytes=MAX_BOOK_FILE_BYTES)
    if len(data) < _WORTH_NOTING:
        return _book_of(data, path)
    notes = Notes(data, Path(path).name)
    book = notes.noting("book", lambda _: _book_of(data, path))(None)
    notes.save()
    return book


def _book_of(data: bytes, path: str | Path) -> Book:
    document = read_document(data, path)
    document = read_plain(document) if isinstance(document, str) else document
    work = _work_of(document)
    blocks = without_other_hands(_between_the_boilerplate(document.blocks), work)
    paragraphs = [p._replace(text=_tidy(p.text)) for p in document.highlights] or [
        *_paragraphs(without_apparatus(blocks), work)
    ]
    if not paragraphs:
        raise InputError(f"{file_name(path)} has no prose.")
    return Book(_with_double_quotes(paragraphs), _year_of(document))


def _year_of(document: Document) -> str:
    """Return the earliest year that is stated, since a reprint's is not the work's."""
    blocks = (block.text for block in document.blocks[:_OPENING] if len(block.text) < _LONG_ENOUGH)
    return min((year for text in blocks for year in _PUBLISHED.findall(text)), default="")


def _work_of(document: Document) -> Work:
    opening = document.blocks[:_OPENING]
    labels = {
        label.lower(): value
        for block in reversed(opening)
        for label, value in _LABEL.findall(block.text)
    }
    title, author = labels.get("title") or document.title, labels.get("author") or document.author
    if gutenberg := _GUTENBERG_TITLE.match(title):
        title, _, named = title[gutenberg.end() :].partition(", by ")
        author = author or named
    for before, block in pairwise(opening[:9]):
        if by := _BYLINE.fullmatch(block.text):
            title, author = title or one_line(before.text), author or by[1]
            break
    if (
        opening
        and opening[0].role is Role.HEADING
        and not re.match(r"(?i)chapter|\W*\d", opening[0].text)
    ):
        first, _, named = re.sub(r"(?i),?\s+by\s+", "\0", opening[0].text, count=1).partition("\0")
        title, author = title or one_line(first), author or one_line(named)
    return Work(natural_name(author), bare_title(title))


def _between_the_boilerplate(blocks: list[Block]) -> list[Block]:
    starts = (place + 1 for place, block in enumerate(blocks[:200]) if _START.search(block.text))
    blocks = blocks[next(starts, 0) :]
    return blocks[: next((place for place, b in enumerate(blocks) if _END.match(b.text)), None)]


def _paragraphs(blocks: list[Block], work: Work) -> Iterator[Paragraph]:
    heading, is_apparatus, follows_heading = "", False, False
    for block in blocks:
        if block.role is Role.HEADING:
            text = _tidy(block.text).strip("=# ")
            is_apparatus = bool(_BACK_MATTER.fullmatch(text))
            # "Chapter 3" and the chapter's name may be two headings.
            is_named = follows_heading and re.fullmatch(
                r"(?i)(?:\w+ )?(?:\d+|[IVXLC]+)\.?", heading
            )
            heading = f"{heading.rstrip('.')}: {text}" if is_named else text
            if work.author and heading.lower().endswith(f"by {work.author.lower()}"):
                heading = ""  # the title page is no chapter
        else:
            is_apparatus &= "contents" not in heading.lower() or len(block.text) < _LONG_ENOUGH
            if not (is_apparatus or _NOT_THE_AUTHORS.match(block.text)) and (
                text := _tidy(block.text)
            ):
                yield Paragraph(
                    text, work, heading[:80].rstrip("."), block.line, block.role is Role.INSET
                )
        follows_heading = block.role is Role.HEADING


def _tidy(text: str) -> str:
    bare = without_raised_numbers(_MARKS.sub("", text)) if _MARK_START.search(text) else text
    return re.sub(r"--(?<!---)-?(?!-)", "—", unwrap(bare))


def _with_double_quotes(paragraphs: list[Paragraph]) -> tuple[Paragraph, ...]:
    """Speech in single quotation marks gets double ones, which cannot be taken for apostrophes."""
    openings = [paragraph.text[0] for paragraph in paragraphs if paragraph.text]
    if sum(mark in "‘'" for mark in openings) <= sum(mark in '“"' for mark in openings):
        return tuple(paragraphs)
    speech = re.compile(r"(?<![^\s—(])[‘'](\w.{0,2000}?[.,;:!?—])[’'](?!\w)")
    return tuple(p._replace(text=speech.sub(r"“\1”", p.text)) for p in paragraphs)
