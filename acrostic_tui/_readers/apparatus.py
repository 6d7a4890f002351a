"""What is printed among an author's words, but is not them: summaries, speakers and numbers."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from acrostic_tui._readers.documents.document import Block, Role

_HABIT = 3  # What begins this many paragraphs is a habit of the edition, and no accident.
_DASH = re.compile(r"\s*(?:—|--)\s*|\s[–-]\s")
_OLD_STYLE_SUMMARY = re.compile(
    r"(?i)_?(?:in which|wherein|containing|(?:which )?(?:treats|relates)|"
    r"concerning|showing|how|of)\b"
)
_DIRECTION = r"\s*\[[^\[\]]{0,2000}(?:\]\.?|$)"
_SPEAKER = re.compile(
    r"_?(?P<name>(?:(?i:mrs?|dr|st)\. )?[A-Z\d][\w'’-]+(?: (?:and )?[A-Z][\w'’-]+){0,3})"
    r"(?:_?[.:]_?(?=\s)|_?(?=\s\[)|_? \([^()]{1,200}\)[.:]|(?<=[A-Z]{2})(?=\n))"
)
_ENTRANCE = re.compile(r"[_(\[]*(?:(?:Re-)?[Ee]nter|Exit|Exeunt|Flourish|Alarum|SCENE|CURTAIN)\b")
_SPOKEN = re.compile(r"(?i)\b(?:I|me|my|we|us|our|you|your|thou|thee|thy)\b|[?!]")
_NUMBERINGS = (
    # How a numbered paragraph begins, and all that is then taken out.
    (r"\d{1,3}:\d{1,3}\s", r"(?<!\S)\d{1,3}:\d{1,3}\s"),
    (r"(?:§ ?\d{1,4}\.?|\d{1,4}[.)]|\(\d{1,4}\)|[IVXLC]{1,9}\.)\s(?!\s*[A-Z]\.)", None),
    (r"\d{1,3}\s+[A-Z“\"](?![A-Z.])", r"(?m)^\d{1,3}\s+(?=[A-Z“\"])"),
)
_LINE_NUMBER = re.compile(r"(?m)(?<=\S)[ \t]{2,}_?\d{1,4}$|^\d{1,4}[ \t]{2,}")


class Section(NamedTuple):
    headings: list[Block]
    body: list[Block]


def without_apparatus(blocks: list[Block]) -> list[Block]:
    sections = [*sections_of(_without_numbers(blocks))]
    openings = (body[0].text for _, body in sections if body)
    has_summaries = sum(map(_is_old_style_summary, openings)) >= max(_HABIT, len(sections) / 5)
    speeches = Counter(_speaker_of(block) for block in blocks)
    cast = {name for name, count in speeches.items() if name and count >= _HABIT}
    kept = []
    for headings, body in sections:
        is_argument = headings and re.fullmatch(r"(?i)\W*(?:the )?argument\W*", headings[-1].text)
        if headings and body:
            first = body[0].text
            body = body[
                bool(
                    is_argument
                    or _is_summary(first)
                    or (has_summaries and _is_old_style_summary(first))
                ) :
            ]
        body = [block for block in body if not re.match(r"Enter [A-Z]|Exeunt", block.text)]
        spoken = sum(_speaker_of(block) in cast for block in body)
        is_scene = len(cast) > 1 and spoken > 1 and 3 * spoken >= len(body)
        kept += [*headings, *(_speeches(body, cast) if is_scene else body)]
    return kept


def sections_of(blocks: list[Block]) -> Iterator[Section]:
    """Yield each run of headings, with the paragraphs under it."""
    headings, body = list[Block](), list[Block]()
    for block in blocks:
        if block.role is Role.HEADING and body:
            yield Section(headings, body)
            headings, body = [], []
        (headings if block.role is Role.HEADING else body).append(block)
    yield Section(headings, body)


def _is_summary(text: str) -> bool:
    """A chapter's topics are short phrases between dashes, or are set in capitals as a title is."""
    topics = [topic for topic in _DASH.split(text.replace("_", "")) if topic]
    words = re.findall(r"[^\W\d]{4,}", text)
    begin_afresh = sum(not topic[0].islower() for topic in topics)
    is_list = (
        len(topics) > 2 and 3 * begin_afresh > 2 * len(topics) and len(text) < 75 * len(topics)
    )
    is_title = (
        len(words) > 2
        and not _SPOKEN.search(text)
        and 5 * sum(word[0].isupper() for word in words) >= 4 * len(words)
    )
    lines = text.split("\n")
    is_verse = len(lines) > 1 and all(len(line) < 60 and not line[:1].islower() for line in lines)
    return is_title or (is_list and not is_verse and not text.startswith(("“", '"', "‘", "'")))


def _is_old_style_summary(text: str) -> bool:
    """Tell whether it reads like "In which the ferry is missed, and what came of it"."""
    return len(text) < 400 and bool(_OLD_STYLE_SUMMARY.match(text)) and not re.search(r"[?!]", text)


def _speaker_of(block: Block) -> str:
    found = _SPEAKER.match(block.text)
    name = found["name"].lower() if found else ""
    return "" if re.fullmatch(r"mrs?|dr|st|[ivxlc]+|\d+", name) else name


def _speeches(scene: list[Block], cast: set[str]) -> Iterator[Block]:
    """A paragraph with no speaker is a stage direction, unless it reads as more of a speech."""
    has_begun = False
    for block in scene:
        text = block.text
        found = _SPEAKER.match(text)
        if found and (_speaker_of(block) in cast or found["name"].isupper()):
            text, has_begun = text[found.end() :], True
        elif _ENTRANCE.match(text):
            continue
        elif not _SPOKEN.search(re.sub(_DIRECTION, "", text)):
            words = re.findall(r"\w+", text.lower())
            is_of_the_cast = words[:1] in (["he"], ["she"], ["they"]) or not cast.isdisjoint(words)
            if is_of_the_cast or not has_begun:
                continue
        text = re.sub(rf"{_DIRECTION}|(?:^\s*\(|\s*\(_)[^()]{{1,500}}\)", "", text).lstrip(".: \n")
        yield block._replace(text=text)


def _without_numbers(blocks: list[Block]) -> list[Block]:
    """The numbers of verses, sections and lines go, if the edition has the habit of them."""
    texts = [block.text for block in blocks if block.role is not Role.HEADING]
    patterns = [
        re.compile(taken or f"^{start}")
        for start, taken in _NUMBERINGS
        if sum(bool(re.match(start, text)) for text in texts) >= _HABIT
    ]

    def bare(text: str) -> str:
        for pattern in patterns:
            text = pattern.sub("", text).lstrip()
        has_gap = "  " in text or "\t" in text  # which is far quicker to find
        return (_LINE_NUMBER.sub("", text) if has_gap else text).lstrip()

    return [b if b.role is Role.HEADING else b._replace(text=bare(b.text)) for b in blocks]
