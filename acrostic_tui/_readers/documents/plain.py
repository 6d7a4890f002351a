"""A book as plain text."""

import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from acrostic_tui._readers.documents.document import Block, Document, Role
from solver import letters_of

_WRAPPED = 130  # characters; lines longer than this are whole paragraphs
_CHAPTER = re.compile(
    r"(?i)(?:chapter|book|part|volume|section|canto|stave|act|letter)\s+(?:\d+|[ivxlc]+|the \w+|"
    r"one|two|three|four|five|six|seven|eight|nine|ten|\w+teen|\w+ty\b[\w-]*)\b(?:[.:—\s]|$)"
)
_NUMBERED_LINE = re.compile(r"(?:\d+|[IVXLC]+)[.:]?\s.{0,55}$")
_LEADER, _PAGE_NUMBER = re.compile(r"\.(?:\s?\.){3}"), re.compile(r"\s{2}\d+$")
_BYLINE = re.compile(r"[Bb]y(?: [A-Z][\w.'’-]*){1,5}")
_ENDS_PROSE = re.compile(r"[.!?…:;,—-][\"”’')\]_*]*$")


def read_plain(text: str) -> Document:
    blocks = []
    paragraphs = [*_paragraphs(text.split("\n"))]
    margin = median([_margin(lines) for _, lines in paragraphs] or [0])
    for number, lines in paragraphs:
        stripped = [line.strip() for line in lines]
        if len(lines) > 2 and 2 * sum(map(_is_of_the_contents, stripped)) > len(lines):
            continue
        role = Role.INSET if _margin(lines) > margin and len(lines) > 1 else Role.PROSE
        blocks.append(
            Block("\n".join(stripped), Role.HEADING if is_heading(stripped) else role, number)
        )
    return Document(blocks)


def _paragraphs(lines: list[str]) -> Iterator[tuple[int, list[str]]]:
    """Yield each paragraph, with the number of its first line."""
    written = [line for line in lines if line.strip()]
    long = sum(len(line) > _WRAPPED for line in written)
    gaps = sum(not line.strip() and bool(after.strip()) for line, after in pairwise(lines))
    is_unwrapped = 10 * long > len(written) and long > 2 * gaps
    by_indent = 40 * (len(lines) - len(written)) < len(lines)
    start, paragraph = 1, list[str]()
    for number, line in enumerate([*lines, ""], 1):
        is_indented = by_indent and paragraph and _margin([line]) > _margin(paragraph[-1:])
        is_byline = number < 10 and _BYLINE.fullmatch(line.strip())
        if paragraph and (not line.strip() or is_unwrapped or is_indented or is_byline):
            yield start, paragraph
            paragraph = []
        if line.strip():
            start = start if paragraph else number
            paragraph.append(line)


def _margin(lines: list[str]) -> int:
    return min(len(line) - len(line.lstrip()) for line in lines)


def is_heading(lines: list[str]) -> bool:
    text = " ".join(lines)
    if len(lines) > 3 or len(text) > 150 or not letters_of(text) or text[0] in "\"“‘'[":
        return False
    is_short = len(text.split()) <= 10 and len(lines) == 1
    return (
        bool(_CHAPTER.match(text)) or text.isupper() or (is_short and not _ENDS_PROSE.search(text))
    )


def _is_of_the_contents(line: str) -> bool:
    if line[-1:].isdigit() and _PAGE_NUMBER.search(line):
        return True
    return bool(_CHAPTER.match(line) or _NUMBERED_LINE.match(line) or _LEADER.search(line))
