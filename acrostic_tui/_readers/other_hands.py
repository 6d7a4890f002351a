"""What an editor or a translator has added to a book, which must not be credited to its author.

An introduction, a preface or the like is another's if its heading or its signature says so, or if
it keeps naming the author. The author's own stays.
"""

import re
from itertools import chain, takewhile

from acrostic_tui._readers.apparatus import Section, sections_of
from acrostic_tui._readers.book import Work
from acrostic_tui._readers.documents.document import Block, Role
from acrostic_tui._system.text import one_line
from solver import letters_of

_OTHER = r"(?:editor|translator|publisher|transcriber|compiler)"
_MATTER = re.compile(
    rf"(?i)\W*(?:(?:the|an?) )?(?:(?:{_OTHER}|author)['’]?s['’]? |general |critical |editorial |"
    r"biographical |historical |textual |explanatory |introductory |prefatory )*"
    r"(?:introduction|preface|foreword|afterword|postscript|appendix|appreciation|commentary|"
    r"memoir|notes?|notice|sketch|(?=life of ))"
    r"(?:\W*| (?:to|by|and|on the (?:text|translation|author)|of the author)\b.*|life of .*| \w\W*)"
)
_SAYS_WHOSE = re.compile(rf"(?i)\b(?:{_OTHER}|biographical\b|(?:of|on) the author\b)")
_BYLINE = re.compile(r"\b(?i:by) (?!(?i:way of))([A-Z]\S* .*)")
_SAYS_OWN = re.compile(r"(?i)\b(?:author['’]?s|by the author)\b")
_SIGNATURE = re.compile(rf"\W*((?:[A-Z]\. ?)+(?:[A-Z][\w'’-]+)?|(?i:the {_OTHER}s?))\W*")
_CHAPTER = re.compile(r"(?i)\W*(?:chapter|book|part|act|canto|letter) (?:\d+|[IVXLC]+|one|the)\b")
_FIRST = re.compile(r"(?i)\W*(?:[1I](?:\W*$|[.:] )|(?:\w+ )?first (?:book|part|chapter)\b)")
_NOTE_SIGN = rf"(?:—|--|\s[–-])\s*_?(?i:eds?\.|tr\.|trans\.|{_OTHER}(?:['’]s note)?\.?)_?\.?"
_SIGNED_NOTE = re.compile(rf"\s*(?:\[[^\[\]]*{_NOTE_SIGN}\]|\([^()]*{_NOTE_SIGN}\))")
_ENDS_SIGNED = re.compile(rf"[.!?\"”]\s*{_NOTE_SIGN}$")
_SHORT = 100  # characters, in a heading or a signature
_OWN_HEADINGS = 4  # of a section; any before them are a title page, or a table of contents
_BRIEF = 3000  # likewise, in a part of an introduction that need not name the author
_NAMED_EVERY = 6000  # characters, at the most, by one who writes about the author
_BACK_SHARE = 0.12  # of a book. What begins so near the end runs to it, whatever its subheadings


def without_other_hands(blocks: list[Block], work: Work) -> list[Block]:
    sections, place = [*sections_of([*map(_as_meant, blocks)])], 0
    kept: list[Block] = []
    while place < len(sections):
        count = _count_by_another(sections, place, work)
        kept += [] if count else chain(*sections[place])
        place += count or 1
    return [block for block in kept if not _ENDS_SIGNED.search(block.text[-_SHORT:])]


def _as_meant(block: Block) -> Block:
    """In plain text "Preface." looks like a sentence. A signed note in brackets goes."""
    text = block.text
    if len(text) < _SHORT and _is_titled(text) and _MATTER.fullmatch(text):
        return block._replace(role=Role.HEADING)
    has_brackets = "]" in text or ")" in text
    return block._replace(text=_SIGNED_NOTE.sub("", text)) if has_brackets else block


def _is_titled(text: str) -> bool:
    return len(words := text.split()) < 4 and all(word[0].isupper() for word in words)


def _count_by_another(sections: list[Section], place: int, work: Work) -> int:
    """How many sections are, from this one on. Its subheadings look like any other headings."""
    headings, body = sections[place]
    lines = [one_line(heading.text) for heading in headings[-_OWN_HEADINGS:]]
    at = max((at for at, line in enumerate(lines) if _MATTER.fullmatch(line)), default=None)
    if at is None or any(map(_CHAPTER.match, lines[max(at - 1, 0) :])):
        return 0
    if any(_SAYS_OWN.search(line) or _is_title(line, work) for line in lines[at:]):
        return 0
    following = sections[place + 1].headings[:1] if place + 1 < len(sections) else []
    if not (
        _is_headed_as_anothers(lines[at:], work.author)
        or _is_signed_by_another([*body[-2:], *following], work.author)
        or _keeps_naming(work.author, body)
    ):
        return 0
    rest = [*takewhile(lambda section: not _opens_the_work(section, work), sections[place + 1 :])]
    if place + 1 + len(rest) == len(sections) and _size(rest) < _BACK_SHARE * _size(sections):
        return 1 + len(rest)
    count = 1
    for number, section in enumerate(rest, 2):
        if _keeps_naming(work.author, section.body):
            count = number
        elif _size([section]) > _BRIEF:
            break
    return count


def _opens_the_work(section: Section, work: Work) -> bool:
    return any(
        _CHAPTER.match(text) or _FIRST.match(text) or _is_title(text, work)
        for text in (heading.text for heading in section.headings)
    )


def _is_title(heading: str, work: Work) -> bool:
    return bool(work.title) and letters_of(heading) == letters_of(work.title)


def _size(sections: list[Section]) -> int:
    return sum(len(block.text) for section in sections for block in section.body)


def _is_headed_as_anothers(lines: list[str], author: str) -> bool:
    joined = re.sub(r"(?i)(?<=\bby)\n", " ", "\n".join(lines))  # "By" may have a line to itself
    names = _BYLINE.findall(joined)
    return bool(_SAYS_WHOSE.search(lines[0])) or any(_is_another(name, author) for name in names)


def _is_signed_by_another(blocks: list[Block], author: str) -> bool:
    signatures = (_SIGNATURE.fullmatch(block.text) for block in blocks if len(block.text) < _SHORT)
    names = (found[1] for found in signatures if found)
    return any(len(letters_of(name)) > 1 and _is_another(name, author) for name in names)


def _is_another(name: str, author: str) -> bool:
    """The author may sign with a surname, or with initials."""
    surname, words = letters_of("".join(author.split()[-1:])), re.findall(r"\w+", name)
    return bool(surname) and {*map(letters_of, words)}.isdisjoint((surname, surname[0]))


def _keeps_naming(author: str, body: list[Block]) -> bool:
    """A forename counts where no other surname follows it. A signature does not count."""
    *forenames, surname = [*map(re.escape, re.findall(r"\w{3,}", author))] or [""]
    pattern = "|".join([surname, *(f"{name}(?! [A-Z])" for name in forenames[:1])])
    prose = " ".join(one_line(block.text) for block in body if len(block.text) >= _SHORT)
    count = len(re.findall(rf"\b(?:{pattern})\b", prose)) if surname else 0
    return count * _NAMED_EVERY > len(prose)
