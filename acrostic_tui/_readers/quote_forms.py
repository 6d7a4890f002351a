"""Where the credit stands in a quote's text. The first of `_FORMS` that fits is taken."""

import re
from typing import NamedTuple

from acrostic_tui._puzzle.credits import natural_name
from acrostic_tui._readers.citation import NAME, credit_in, looks_like_credit
from acrostic_tui._system.text import excerpt
from solver import letters_of, missing_from_quote

_LONGEST_CREDIT = 60  # letters, past which a last paragraph of prose is not taken for one
_LABELS = {
    "quote": "quote|quotation|text|passage|excerpt",
    "author": "author|by|writer|speaker",
    "title": "title|book|work|source|from",
    "credit": "credit|attribution",
    "other": "year|date|pages?|publisher|published|chapter|location|notes?|isbn|genre",
}
_LABEL = re.compile(
    rf"(?i)(?:[-*] )?(?:{'|'.join(f'(?P<{k}>{v})' for k, v in _LABELS.items())}) ?[:=\t]\s*"
)
_STOP = r"(?:[.!?…][\"'”’»)\]]*|[\"”»])"
_DASH = r"[-~‐‑‒–—―−]{1,3}"
_LINE = r"[^\n]{1,300}"
_CLOSED = rf"(?P<quote>.*{_STOP},?)"
_BEGUN = r"(?P<quote>[^a-z\n].*)"


class Parts(NamedTuple):
    quote: str
    credit: str = ""
    is_plain: bool = False


class _Form(NamedTuple):
    name: str
    pattern: str
    is_plain: bool = False  # It needs no note, and its credit need not look like one.


_FORMS = (
    _Form("after a dash on the same line", rf"{_CLOSED} *{_DASH} *(?P<credit>\S{_LINE})"),
    _Form("an author, then a title", rf"{_CLOSED}\n+(?P<credit>(?:{_DASH} ?)?{NAME}\n\n{_LINE})"),
    _Form("a title, then its byline", rf"{_CLOSED}\n+(?P<credit>{_LINE}\n\n[Bb]y {NAME})"),
    _Form("a last line with a dash", rf"{_CLOSED}\n(?P<credit>{_DASH}{_LINE})", True),
    _Form(
        "over lines, after a dash", rf"{_CLOSED}\n(?P<credit>{_DASH}{_LINE}(?:\n{_LINE}){{1,2}})"
    ),
    _Form("the last paragraph", r"(?P<quote>.*)\n\n(?P<credit>.*)", True),
    _Form("under verse with no stop", rf"(?P<quote>.*)\n(?P<credit>{_DASH}{_LINE})", True),
    _Form("on the next lines", rf"{_CLOSED}\n(?P<credit>{_LINE}(?:\n{_LINE}){{0,2}})"),
    _Form("first, on two lines", rf"(?!#)(?P<credit>{_LINE}\n+{_LINE})\n\n{_BEGUN}"),
    _Form("first", rf"(?!#)(?P<credit>{_LINE})\n+{_BEGUN}"),
    _Form("in brackets", rf"{_CLOSED} *\((?P<credit>(?:[^()\n]|\([^()]{{1,40}}\)){{2,200}})\)\.?"),
    _Form("after quotation marks", r"(?P<quote>[\"“«].*[\"”»]),? +(?P<credit>[^\n\"”]{2,200})"),
    _Form("after no stop", rf"(?P<quote>.*\w)(?: +{_DASH} +| *(?:--|[—―]) *)(?P<credit>{_LINE})"),
    _Form("before quotation marks", r"(?P<credit>[^\n\"“:]{2,120}): *(?P<quote>[\"“].*[\"”])"),
)


def parts_of(text: str, has_credit: bool, dropped: list[str]) -> Parts:
    """If the text surely `has_credit`, its last paragraph is that when nothing else is."""
    if labelled := _labelled(text, dropped):
        return labelled
    last_resort = Parts(text)
    for form in _FORMS:
        if found := re.fullmatch(form.pattern, text, re.DOTALL):
            parts = Parts(found["quote"], found["credit"], form.is_plain)
            if _is_ordinary(parts, has_credit) if form.is_plain else _is_likely(parts):
                return parts
            if form.is_plain and has_credit and not last_resort.credit:
                last_resort = parts
    return last_resort


def heading_and_rest(quote: str) -> tuple[str, str]:
    """A heading has a line to itself and no stop, and is marked, labelled or in capitals."""
    if marked := re.fullmatch(r"(?is)(?:#{1,6} +|title: *)([^\n]*)\n+(.+)", quote):
        return marked[1], marked[2]
    first, _, rest = quote.partition("\n\n")
    is_apart = (
        re.fullmatch(r".*[\w)]", first) and len(rest) > 3 * len(first) and not rest[0].islower()
    )
    is_named = re.match(r"(?i)(?:puzzle|acrostic|draft)\b", first)
    is_heading = is_named or (looks_like_credit(first) and not rest.isupper())
    return (first, rest) if is_apart and is_heading else ("", quote)


def is_prose(credit: str, longest: int = _LONGEST_CREDIT) -> bool:
    """Tell whether what stands in the credit's place is more like a paragraph of the quote."""
    is_sentence = len(credit.split()) > 4 and re.search(f"{_STOP}$", credit)
    is_long = len(letters_of(credit)) > min(longest, _LONGEST_CREDIT)
    return bool(is_long or is_sentence) and not looks_like_credit(credit_in(credit, False, []))


def _is_ordinary(parts: Parts, has_credit: bool) -> bool:
    quote, credit, _ = parts
    fits = has_credit and 3 * len(credit) < len(quote) and not missing_from_quote(quote, credit)
    return fits or not is_prose(credit, len(letters_of(quote)))


def _is_likely(parts: Parts) -> bool:
    """The credit looks like one, and is no exclamation. The quote's last paragraph does not."""
    return (
        looks_like_credit(credit_in(parts.credit, False, []))
        and not re.match(r"[^\s,]+(?: [^\s,]+)?[.!?](?:\n|$)", parts.credit)
        and not looks_like_credit(parts.quote.rpartition("\n\n")[2])
    )


def _labelled(text: str, dropped: list[str]) -> Parts | None:
    """Read labelled fields such as "Author: …" and "Title: …", in any order."""
    fields: dict[str, list[str]] = {role: [] for role in _LABELS}
    role, labels = "quote", set()
    for line in text.split("\n"):
        label = _LABEL.match(line)
        if label and (label["quote"] or not is_prose(line[label.end() :])):
            role, line = str(label.lastgroup), line[label.end() :]
            labels.add(role)
        if line or role == "quote":
            fields[role].append(line)
            role = "quote"
    quote = "\n".join(fields["quote"]).strip()
    if not (quote and labels & {"author", "credit", "quote"}):
        return None
    dropped += map(excerpt, fields["other"] + fields["title"][1:])
    named = ", ".join(
        filter(None, [*map(natural_name, fields["author"][:1]), *fields["title"][:1]])
    )
    if credit := next(iter(fields["credit"]), named):
        return Parts(quote, credit)
    quote, _, credit = quote.rpartition("\n\n")
    return Parts(quote, credit) if quote else Parts(credit)
