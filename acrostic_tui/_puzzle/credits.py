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
# Dates are such as "1832-1898", "-65", "427? BCE-347? BCE" and "active 6th century".
_ASIDES = re.compile(
    r"\s*\((?:[^()]|\([^()]*\))*\)|\s*\[[^\[\]]*\]|,? [JS]r\b\.?|^[JS]r\. "
    r"|(?:\b(?:active|approximately|fl\.|ca\.|[bd]\.) )*-?\b\d{1,4}"
    r"(?:\?|(?:st|nd|rd|th) cent(?:ury|\.))?(?: ?(?:BCE?|B\.C\.|A\.D\.))?(?!\w)-?"
)
_PARTICLE = rf"(?:{'|'.join(sorted(_PARTICLES))})"
_PEER = r"(?:Earl|Countess|Duke|Duchess|Marqu(?:ess|is)|Marchioness|Viscount(?:ess)?|Baron(?:ess)?)"
_OFFICE = r"(?:Emperor|Empress|King|Queen|Prince(?:ss)?|Pope|(?:Arch)?[Bb]ishop|Abbot|consort)"
# None of these is ever a forename, as Earl and King may be.
_RANK = (
    r"(?:[Gg]raf|[Ff]reiherr|kniaz|(?:vi)?comte(?:sse)?|conte|duc(?:hesse)?|marquise?|abbé|"
    r"chevalier|[Bb]aron(?:ess|ne)?|Viscount(?:ess)?|Sir|Dame|Rev\.|Col\.|Cardinal)"
)
# Project Gutenberg's headers put in front of a name whatever follows it in the catalogue.
_HEADERS = (
    (r"\b(\w[\w'’-]+(?: [\w'’-]+)?) \1$", r"\1"),  # A peer's title may repeat his surname.
    (rf"^{_PEER} of (?:\S+ ){{2,}}", ""),  # Only the last word is surely what he is known by.
    (rf"^{_OFFICE} of (?:the |Great |New )?\S+ (?=\S+ \S)", ""),
    (rf"^{_RANK}(?: {_PARTICLE})? (?=\S+ \S)", ""),
    (r"^(?:Saint )?(the (?:Elder|Younger|Great|Venerable)|(?:of|à|da) \S+) (.+)", r"\2 \1"),
    (r"^(?:[a-z]{4,} )+(?=[A-Z]\S+ [A-Z])", ""),  # It is a trade, such as "schoolmaster".
)
_HONORIFIC = re.compile(
    r"(?:Saint|St\.|Mrs?\.|Miss|Dr\.|Lord|Lady|Sir|Madame(?: de)?|Father|Captain) (?=\S)"
)
_BODY = re.compile(
    r"\b(?:Association|Bureau|Club|Commission|Committee|Company|Congress|Council|Department|"
    r"Institute|Library|Museum|Office|Society|States|University)\b(?!,)|\bCo\.$"
)
_KNOWN_WHOLE = re.compile(rf" (?:the|of|à) | [IVX]+$|{_BODY.pattern}")


class Form(NamedTuple):
    """A form of a credit. `loss` is how much less it tells than the credit in full."""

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
    """The first author, forename first and with no dates or rank, from a catalogue's form."""
    name = " ".join(_ASIDES.sub("", name[:200].partition(";")[0]).split()).strip(" ,")
    if not _BODY.search(name):
        name = _uninverted([part for part in map(str.strip, name.split(",")) if part] or [""])
        name = re.sub(r"^(\S+ .+?) (?:and|&) \S+ .*", r"\1", name)
        for pattern, kept in _HEADERS:
            name = re.sub(pattern, kept, name)
    is_nobody = name.lower() in ("unknown", "anonymous", "various", "python-docx")
    return "" if is_nobody else _cased(name)


def _uninverted(parts: list[str]) -> str:
    """Return the name in "Surname, Given, rank". "One Author, Another Author" is not inverted."""
    first, given, rank = [*parts, "", ""][:3]
    if not given or re.fullmatch(rf"{_RANK}|(?:{_OFFICE}|{_PEER}) of .*", given):
        return first
    if re.match(r"(?:the|of|à|da|de) [A-Z]", given):  # as in "Pliny, the Elder"
        return f"{first} {given}"
    given = re.sub(rf"(?<=\w{{4}})\.$| {_RANK}(?= |$)", "", given)
    if f" {given}".endswith(f" {first}"):
        return given
    if " " in given and re.fullmatch(rf"{_PEER}(?: of)?", rank):
        return first  # It is the title that he is known by, and `given` has another surname.
    has_particle = {first.split()[0].lower(), given.split()[-1]} & _PARTICLES
    if not (rank or has_particle or "." in given or " " not in first or " " not in given):
        return first
    particle = re.findall(rf"^{_RANK} ({_PARTICLE})$", rank)
    return " ".join([*[rank] * (rank == "Mrs."), given, *particle, first]).replace("' ", "'")


def bare_title(title: str) -> str:
    """Return the title without what a publisher has added."""
    return _cased(_EDITION.sub("", title[:300]).strip(" ,.=_*"))


def main_title(title: str) -> str:
    """Return the title without its subtitle."""
    return _SUBTITLE.split(title, maxsplit=1)[0] or title


def forms_of_credit(author: str, title: str) -> list[Form]:
    """Return every way to write the name and the title, the fullest first."""
    names = [*_names(author)] or [Form("", 0)]
    titles = [*_titles(title), Form("", 3.0 * bool(title))]
    forms = (
        Form(", ".join(filter(None, (name.credit, work.credit))), name.loss + work.loss)
        for name in names
        for work in titles
        # A subtitle goes before any of the name does.
        if not name.loss or work.credit.endswith(main_title(work.credit))
    )
    ranked = sorted(
        (form for form in forms if letters_of(form.credit)), key=lambda form: -form.loss
    )
    return sorted({letters_of(form.credit): form for form in ranked}.values(), key=lambda f: f.loss)


def _names(author: str) -> Iterator[Form]:
    if article := _ARTICLE.match(author):  # a title alone, not a name
        yield from (Form(author, 0), Form(author[article.end() :], 0.5))
    elif _KNOWN_WHOLE.search(author):
        yield Form(author, 0)
    elif titled := _HONORIFIC.match(author):
        yield Form(author, 0)
        yield from (Form(name, loss + 0.3) for name, loss in _names(author[titled.end() :]))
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
    main = main_title(title)
    for form, loss in ((main, 0), (title, 0.1), *_parts_of_title(main)) if title else ():
        yield Form(form, loss)
        if article := _ARTICLE.match(form):
            yield Form(form[article.end() :], loss + 0.5)


def _parts_of_title(title: str) -> Iterator[Form]:
    """Yield a title's short forms: "Three Men", "Dorian Gray", at a pinch "The Picture"."""
    words = title.split()
    is_small = [word.lower() in _SMALL_WORDS for word in words]
    for joint in range(1, len(words) - 1):
        if words[joint].lower() in _JOINING_WORDS and not is_small[joint - 1]:
            is_telling = is_small[:joint].count(False) > 1
            yield Form(" ".join(words[:joint]).rstrip(","), 2.0 if is_telling else 4.5)
            if is_small[joint:].count(False) > 1 and not any(is_small[joint + 2 :]):
                yield Form(" ".join(words[joint + 1 + is_small[joint + 1] :]), 1.5)


def _cased(text: str) -> str:
    """Give ordinary capitals to a name or title that is all in capitals."""
    if not text.isupper() or len(text) < 5:
        return text
    first, *rest = (
        re.sub(r"(?<!['’])\b\w", lambda m: m[0].upper(), w) for w in text.lower().split()
    )
    return " ".join([first, *(w.lower() if w.lower() in _SMALL_WORDS else w for w in rest)])
