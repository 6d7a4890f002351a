"""Telling a credit from prose, and getting one out of a citation."""

import re

from acrostic_tui._puzzle.credits import bare_title, natural_name
from acrostic_tui._puzzle.passage import CREDIT_DASH
from acrostic_tui._system.text import excerpt
from solver import letters_of

_SMALL = re.compile(r"a|an|and|at|by|d[aeiu]|del|der|for|from|in|l[ae]|of|on|or|the|to|v[ao]n|with")
_FORENAME = r"(?:[A-ZÀ-Þ](?:[\w'’-]*|\.(?:\w\.)*|r\.)|d[aeiu]|del|der|l[ae]|v[ao]n)"
NAME = rf"(?!(?:The|An?|In|On|Of|To|For|From) ){_FORENAME}(?: {_FORENAME}){{1,4}}"
_NUMBER = r"(?:\d+|[IVXLC]+\b|[ivx]+\b)"
_REFERENCE = re.compile(
    rf"[\s,.;:]+[(\[]?(?:(?i:pp?|pg|chs?|chap|vol|loc|sec|sc|ed)\.\s*|(?i:pages?|chapter|"
    rf"(?:kindle )?locations?)\s+){_NUMBER}"
    r"|\s*[(\[](?:[^()\[\]]{0,80}[\s,.])?(?:1[5-9]|20)\d\d(?:[–-]\d+)?[)\]]|"
    r"[\s,.]+(?i:kindle|kobo|nook) (?i:edition)"
    r"|[\s,.]+(?:Apple Books|iBooks|Scribd|Goodreads|BrainyQuote)\b|\s*(?:https?://|"
    r"ISBN\b)|[\s,.]+(?:trans|tr)\. "
)
# "Surname, Given. Title. Publisher" as bibliographies have it, perhaps with the year second.
_GIVEN = r"[^\W\d][\w'’-]+(?: [^\W\d][\w'’-]+){0,3}(?:\.|(?: [A-Z]\.)+)|[A-Z]\.(?: ?[A-Z]\.)*"
_TITLE = r"(?:\b(?:Mrs?|Ms|Dr|St|pp?)\.|[^.?!\"”]){1,200}[?!]?"
_BIBLIOGRAPHIC = (
    r"(?=.*(?i:\b(?:1[5-9]|20)\d\d\b|edition\.?$|\(pp?\. ?\d|\bprint\.$))"
    rf"(?P<author>[^,.;]{{2,40}}, (?:{_GIVEN}|[^,.;]{{2,40}};[^.]{{2,80}}\.)) "
    rf"(?P<year>\(?\d{{4}}\)?\. )?[\"“]?(?P<title>{_TITLE})(?(year)|(?=[.?!\"”]+ \S))"
)
_BYLINE = rf"(?P<author>{NAME}|[A-Z]\w+)(?= *(?:[.,(]|$))"
# Each with whether it is so surely a citation that even a plain file's credit is read as one.
_CITATIONS = [
    (re.compile(pattern), is_sure)
    for pattern, is_sure in (
        (r"Excerpt [Ff]rom:?\n(?P<title>.+)\n(?P<author>.+)", True),  # Apple Books
        (r"Excerpt [Ff]rom:? (?P<author>[^“\"]+)\. [“\"](?P<title>[^”\"]+?)\.?[”\"]", True),
        (_BIBLIOGRAPHIC, True),
        (r"(?P<title>.+)\n[Bb]y (?P<author>.+)$", True),
        (rf"(?P<author>{NAME})\n[-–— ]*(?:from |in )?(?P<title>[^,\n]+)$", True),
        (rf"(?P<title>.+)\n(?P<author>{NAME})$", False),
        (rf"(?i:(?:excerpt )?from:? )?[\"“]?(?P<title>.+?)[\"”]?,? by {_BYLINE}", False),
    )
]
_MOST_WORDS = 16


def looks_like_credit(line: str) -> bool:
    """Tell whether a line is short, and has capitals as names and titles do."""
    line = _cut_short(undashed(line[:600]))
    words = [word for word in re.findall(r"[^\W\d][\w'’]*", line) if not _SMALL.fullmatch(word)]
    capitals = sum(word[0].isupper() for word in words)
    return 0 < len(line.split()) <= _MOST_WORDS and 3 * capitals > 2 * len(words)


def looks_like_name(line: str) -> bool:
    return bool(re.fullmatch(rf"(?:[Bb]y:? )?{NAME},?", undashed(line)))


def undashed(line: str) -> str:
    return line[dash.end() :] if (dash := CREDIT_DASH.match(line)) else line.strip()


def credit_in(text: str, is_plain: bool, dropped: list[str]) -> str:
    """Return the author and title in `text`. Where the credit `is_plain`, standing where it always
    has, only what is surely a reference is changed.
    """
    if len(text := undashed(re.sub(r"\n+", "\n", text))) > 600:
        return text
    for pattern, is_sure in _CITATIONS:
        found = pattern.match(text) if is_sure or not is_plain else None
        if found and letters_of(title := bare_title(_cut_short(found["title"]))):
            dropped += ["the rest of the citation"] * (found.end() < len(text))
            return f"{natural_name(_cut_short(found['author']))}, {title}"
    if (short := _cut_short(text)) != text and letters_of(short):
        dropped.append(excerpt(text[len(short) :].lstrip(" ,.;:")))
        text = short
    return text if is_plain else re.sub(r"(?i)\A(?:by|from):? (?=\S)", "", text).rstrip(":")


def _cut_short(credit: str) -> str:
    return credit[: found.start()] if (found := _REFERENCE.search(credit)) else credit
