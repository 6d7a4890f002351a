"""An author and a title, and the shorter ways to write them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from solver import letters_of

_BEFORE_TITLE = re.compile(r"\s*[,:;(]\s*|\s+[-–]+\s+|\s*—\s*|\s+(?=[\"“])")
_ARTICLE = re.compile(r"(?:the|an?)\s+(?=\S)", re.IGNORECASE)
_NAME_SUFFIX = re.compile(r",?\s+(?:Jr|Sr|II|III|IV)\b\.?")
_PARTICLES = {"da", "de", "del", "der", "di", "du", "la", "le", "van", "von"}
_SUBTITLE = re.compile(r"\s*[:;(—]|,\s+(?:or|and|being|with)\b|\s+[-–]\s", re.IGNORECASE)
_JOINING_WORDS = {
    "about", "across", "among", "and", "around", "at", "before", "by", "for", "from", "in", "of",
    "on", "through", "to", "under", "with", "without",
}  # fmt: skip
_SMALL_WORDS = _JOINING_WORDS | {"a", "an", "the", "or"}
_EDITION = re.compile(
    r"(?i)\s*[(\[][^()\[\]]*\b(?:classics?|editions?|series|book \d+|library|illustrated|annotated|"
    r"unabridged|thrift|penguin|vintage|\d{4})\b[^()\[\]]*[)\]]|:\s*an? (?:novel|"
    r"memoir)$|, complete$"
)


class Form(NamedTuple):
    """`loss` is how much less it tells a solver than the credit in full."""

    credit: str
    loss: float


def author_and_title(credit: str) -> tuple[str, str]:
    author, *rest = _BEFORE_TITLE.split(_NAME_SUFFIX.sub("", credit), maxsplit=1)
    return author, rest[0].strip('"“”() ') if rest else ""


def title_in(credit: str) -> str:
    """The work's title, if the credit has one. The author's name says nothing of the subject."""
    author, title = author_and_title(credit)
    return title or (author if _ARTICLE.match(author) else "")


def natural_name(name: str) -> str:
    """The first author, forename first and with no dates, from a catalogue's way of writing it."""
    name = re.sub(r"\s*\([^()]*\)|,?\s*\d{4}\s*[-–]\s*\d{0,4}", "", name[:200].partition(";")[0])
    surname, comma, given = _NAME_SUFFIX.sub("", name).strip().partition(",")
    given = re.sub(r"(?<=\w\w)\.$", "", given.partition(",")[0].strip())
    is_inverted = (
        comma
        and (
            len(surname.split()) == 1
            or len(given.split()) == 1
            or surname.split()[0].lower() in _PARTICLES
        )
        if surname
        else False
    )
    name = f"{given} {surname}".strip() if is_inverted else surname
    return (
        "" if name.lower() in ("unknown", "anonymous", "various", "python-docx") else _cased(name)
    )


def bare_title(title: str) -> str:
    """Without what a publisher has added."""
    return _cased(_EDITION.sub("", title[:300]).strip(" ,.=_*"))


def forms_of_credit(author: str, title: str) -> list[Form]:
    """Full name, initial or surname; with the title, a shortened one, or none. Fullest first."""
    names, titles = (
        [*_names(author)] or [Form("", 0)],
        [*_titles(title), Form("", 3.0 * bool(title))],
    )
    forms = (
        Form(", ".join(filter(None, (name.credit, work.credit))), name.loss + work.loss)
        for name in names
        for work in titles
    )
    ranked = sorted(
        (form for form in forms if letters_of(form.credit)), key=lambda form: -form.loss
    )
    return sorted({letters_of(form.credit): form for form in ranked}.values(), key=lambda f: f.loss)


def _names(author: str) -> Iterator[Form]:
    if article := _ARTICLE.match(author):  # a title alone, not a name
        yield from (Form(author, 0), Form(author[article.end() :], 0.5))
    elif words := author.split():
        start = len(words) - 1
        while start > 1 and words[start - 1].lower() in _PARTICLES:
            start -= 1
        surname, given = " ".join(words[start:]), words[:start]
        initials = [f"{name[0]}." for name in given]
        # Nobody writes "J. Tolkien" or "Henry Thoreau" if it can be helped.
        lesser = 1.0 * (len(given) > 1)
        forenames: tuple[tuple[list[str], float], ...] = (
            (given, 0),
            ([], 0.6),
            (initials, 0.9),
            (given[:1], lesser),
            (initials[:1], 0.9 + lesser),
        )
        yield from (Form(" ".join([*forename, surname]), loss) for forename, loss in forenames)


def _titles(title: str) -> Iterator[Form]:
    main = _SUBTITLE.split(title, maxsplit=1)[0] or title
    for form, loss in ((main, 0), (title, 0.1), *_parts_of_title(main)) if title else ():
        yield Form(form, loss)
        if article := _ARTICLE.match(form):
            yield Form(form[article.end() :], loss + 0.5)


def _parts_of_title(title: str) -> Iterator[Form]:
    """As a reader would shorten it: "Three Men", "Dorian Gray", and at a pinch "The Picture"."""
    words = title.split()
    is_small = [word.lower() in _SMALL_WORDS for word in words]
    for joint in range(1, len(words) - 1):
        if words[joint].lower() in _JOINING_WORDS and not is_small[joint - 1]:
            is_telling = is_small[:joint].count(False) > 1
            yield Form(" ".join(words[:joint]).rstrip(","), 2.0 if is_telling else 4.5)
            if is_small[joint:].count(False) > 1 and not any(is_small[joint + 2 :]):
                yield Form(" ".join(words[joint + 1 + is_small[joint + 1] :]), 1.5)


def _cased(text: str) -> str:
    """A name or title that is all in capitals, as a title page has it."""
    if not text.isupper() or len(text) < 5:
        return text
    first, *rest = (
        re.sub(r"(?<!['’])\b\w", lambda m: m[0].upper(), w) for w in text.lower().split()
    )
    return " ".join([first, *(w.lower() if w.lower() in _SMALL_WORDS else w for w in rest)])
