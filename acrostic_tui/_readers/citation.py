"""Telling a credit from prose, and getting one out of a citation."""

import re

from acrostic_tui._puzzle.credits import bare_title, natural_name
from acrostic_tui._puzzle.passage import CREDIT_DASH
from acrostic_tui._system.text import excerpt
from solver import letters_of

_SMALL = re.compile(r"a|an|and|at|by|d[aeiu]|del|der|for|from|in|l[ae]|of|on|or|the|to|v[ao]n|with")
_PARTICLE = re.compile(r"d[aeiu]|del|der|l[ae]|v[ao]n")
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
_BIBLIOGRAPHIC = re.compile(
    rf"(?P<author>[^,.;]{{2,40}}, (?:{_GIVEN}|[^,.;]{{2,40}};[^.]{{2,80}}\.)) "
    rf"(?P<year>\(?\d{{4}}\)?\. )?[\"“]?(?P<title>{_TITLE})(?(year)|(?=[.?!\"”]+ \S))"
)
_SIGN_OF_A_BIBLIOGRAPHY = re.compile(
    r"(?i)\b(?:1[5-9]|20)\d\d\b|edition\.?$|\(pp?\. ?\d|\bprint\.$"
)
_APPLE = re.compile(r"(?P<author>[^“\"]{2,80})\. [“\"](?P<title>[^”\"]{1,200}?)\.?[”\"]")
_BY = re.compile(
    r"(?i:(?:excerpt )?from:? )?[\"“]?(?P<title>.{1,200}?)[\"”]?,? by "
    r"(?P<author>[A-Z][^.(]{0,80}(?:(?<=\b[A-Z])\. ?[A-Z][^.(]{0,80}){0,3})"
)
_MOST_WORDS = 16


def looks_like_credit(line: str) -> bool:
    """Short, and in capitals as names and titles are."""
    line = _cut_short(undashed(line[:600]))
    words = [word for word in re.findall(r"[^\W\d][\w'’]*", line) if not _SMALL.fullmatch(word)]
    capitals = sum(word[0].isupper() for word in words)
    return 0 < len(line.split()) <= _MOST_WORDS and 3 * capitals > 2 * len(words)


def looks_like_name(line: str) -> bool:
    words = re.sub(r"(?i)\Aby:? ", "", undashed(line)).rstrip(",").split()
    if not 2 <= len(words) <= 5 or _SMALL.fullmatch(words[0].lower()):
        return False
    is_plain = all(re.fullmatch(r"[^\W\d](?:[\w'’-]*|\.(?:\w\.)*|r\.)", word) for word in words)
    return is_plain and all(word[0].isupper() or _PARTICLE.fullmatch(word) for word in words)


def undashed(line: str) -> str:
    return line[dash.end() :] if (dash := CREDIT_DASH.match(line)) else line.strip()


def credit_in(lines: list[str], is_plain: bool, dropped: list[str]) -> str:
    """The author and title in these lines. Where the credit `is_plain`, standing where it always
    has, only what is surely a reference is changed.
    """
    text = " ".join(line.strip() for line in lines)
    if len(text) > 600:
        return text
    if re.fullmatch(r"(?i)excerpt from:?", lines[0].strip()) and len(lines) == 3:
        return f"{natural_name(lines[2])}, {bare_title(lines[1])}"
    excerpted = re.match(r"(?i)excerpt from:? ", text)
    text = undashed(_joined(lines) if not excerpted else text[excerpted.end() :])
    patterns = [_APPLE] * bool(excerpted) + [_BIBLIOGRAPHIC] * bool(
        _SIGN_OF_A_BIBLIOGRAPHY.search(text)
    )
    patterns += [_BY] * (bool(excerpted) or not is_plain)
    for found in filter(None, (pattern.match(text) for pattern in patterns)):
        author, title = (
            natural_name(_cut_short(found["author"])),
            bare_title(_cut_short(found["title"])),
        )
        is_sure = found.re is not _BY or excerpted or looks_like_name(author) or " " not in author
        if letters_of(title) and is_sure:
            dropped += ["the rest of the citation"] * (found.end() < len(text))
            return f"{author}, {title}"
    if (short := _cut_short(text)) != text and letters_of(short):
        dropped.append(excerpt(text[len(short) :].lstrip(" ,.;:")))
        text = short
    return text if is_plain else re.sub(r"(?i)\A(?:by|from):? (?=\S)", "", text).rstrip(":")


def _joined(lines: list[str]) -> str:
    """An author and a title on lines of their own get a comma. A line that wrapped does not."""
    first, *rest = (line.strip() for line in lines)
    if len(rest) == 1 and re.match(r"(?i)by ", rest[0]):
        return f"{rest[0][3:]}, {undashed(first)}"
    is_author = (
        rest
        and looks_like_name(first)
        and not first.endswith(",")
        and "," not in _cut_short(rest[0])
    )
    if is_author:
        return f"{first}, " + re.sub(r"\A(?:from|in) ", "", " ".join(map(undashed, rest)))
    return " ".join([first, *rest])


def _cut_short(credit: str) -> str:
    return credit[: found.start()] if (found := _REFERENCE.search(credit)) else credit
