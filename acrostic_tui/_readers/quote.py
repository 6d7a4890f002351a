"""A quote and its credit, however they were typed, pasted or saved. See docs/input-files.md.

A quote, a blank line and a credit are read as just that. Any other reading is a guess, and says so.
"""

import re
from itertools import islice
from typing import NamedTuple

from acrostic_tui._puzzle.credits import natural_name
from acrostic_tui._puzzle.passage import CREDIT_DASH, Passage, check_text, make_passage, unwrap
from acrostic_tui._readers import pasted
from acrostic_tui._readers.citation import credit_in, looks_like_credit, looks_like_name
from acrostic_tui._readers.documents.clippings import is_clippings, read_clippings
from acrostic_tui._system import limits
from acrostic_tui._system.errors import BookError, InputError
from acrostic_tui._system.messages import name_some
from acrostic_tui._system.text import excerpt, one_line, printable
from solver import letters_of, missing_from_quote

_ENDS_SENTENCE = re.compile(r"[.!?…][\"'”’»)\]]*$|[\"”»]$")
_LONGEST_CREDIT = 60  # letters, past which a last paragraph of prose is not taken for one
_ROLES = {
    "quote": "quote quotation text passage excerpt",
    "author": "author by writer speaker",
    "title": "title book work source from",
    "credit": "credit attribution",
    "other": "year date page pages publisher published chapter location note notes isbn genre",
}
_ROLE_OF = {label: role for role, labels in _ROLES.items() for label in labels.split()}
_LABEL = re.compile(rf"(?i)(?:[-*] )?({'|'.join(_ROLE_OF)}) ?[:=\t]\s*(.*)")
_INLINE = (
    re.compile(
        r"(?s)(?P<quote>.*(?:[.!?…][\"'”’»]?|[\"”»]),?)\s*(?:[-~‐‑‒–—―−]{1,3})\s*(?P<credit>\S[^\n]{1,300})"
    ),
    re.compile(
        r"(?s)(?P<quote>.*[.!?…\"'”’»])\s*\((?P<credit>(?:[^()\n]|\([^()]{1,40}\)){2,200})\)\.?"
    ),
    re.compile(r"(?s)(?P<quote>[\"“«].*[\"”»]),?\s+(?P<credit>[^\n\"”]{2,200})"),
    re.compile(
        r"(?s)(?P<quote>.*\w)(?:\s+[-~–]{1,2}\s+|\s*(?:--|[—―])\s*)(?P<credit>[^\n]{2,200})"
    ),
    re.compile(
        r"(?s)(?P<credit>[^\n\"“:]{2,120}?)(?:,? (?:once )?(?:said|wrote|"
        r"writes))?[:,]\s*(?P<quote>[\"“].*[\"”])"
    ),
)


class Reading(NamedTuple):
    """`note` says how a guess went. The credit is "" if there is none."""

    quote: str
    credit: str
    note: str = ""


class _Parts(NamedTuple):
    quote: list[str]  # lines
    credit: list[str]
    is_plain: bool = False


def parse_passage(text: str, credit: str | None = None) -> tuple[Passage, str]:
    """The passage in a quote file, and how it was read. A `credit` takes the place of its own."""
    if not text.strip():
        raise InputError("There is no quote: the text is empty.")
    reading = read_quote(text, has_credit=credit is None)
    if not (credit or reading.credit):
        check_text("quote", reading.quote, limits.MAX_QUOTE_LETTERS)
        raise InputError("There is no credit. Put it after the quote, with a blank line between.")
    passage = make_passage(reading.quote, credit or reading.credit)
    if not credit and _is_prose(passage.credit) and missing_from_quote(*passage):
        raise InputError(
            f"The last paragraph, {excerpt(passage.credit)}, reads like more of the "
            f"quote, so there "
            "is no credit. Put the credit after it, with a blank line between."
        )
    return passage, reading.note


def clean_passage(quote: str, credit: str) -> tuple[Passage, str]:
    """Of a record that has the two apart."""
    dropped: list[str] = []
    if max(len(quote), len(credit)) <= 4 * limits.MAX_QUOTE_CHARACTERS:
        quote = pasted.with_words_joined(_without_debris(quote, dropped), dropped)
        credit = credit_in([one_line(pasted.without_markup(credit, dropped))], True, dropped)
    return make_passage(quote, credit), _note("", dropped)


def read_quote(text: str, has_credit: bool = True) -> Reading:
    """Unless it surely `has_credit`, only what looks like one is taken for it."""
    text, dropped = printable(text).strip(), list[str]()
    if not text:
        return Reading("", "")
    if is_clippings(text):
        return _from_clipping(text)
    if len(text) > 4 * limits.MAX_QUOTE_CHARACTERS:
        raise _book_error(text)
    lines = [line.strip() for line in _without_debris(text, dropped).strip().split("\n")]
    if len(letters_of("".join(lines))) > limits.MAX_QUOTE_LETTERS + limits.MAX_CREDIT_LETTERS:
        raise _book_error(text)
    parts = _labelled(lines, dropped) or _inline(lines, 1) or _last(lines) or _Parts(lines, [])
    if not parts.credit or _is_prose(" ".join(parts.credit), " ".join(parts.quote)):
        guess = _next_line(lines) or _first(lines) or _inline(lines, len(_INLINE))
        fits = parts.credit and not missing_from_quote(
            " ".join(parts.quote), " ".join(parts.credit)
        )
        is_ordinary = fits and len(" ".join(parts.credit)) < len(" ".join(parts.quote)) / 3
        parts = (
            parts
            if is_ordinary and has_credit
            else guess or (parts if has_credit else _Parts(lines, []))
        )
    title, quoted = _title_and_rest(parts.quote)
    dropped += [f"the heading {excerpt(title)}"] * bool(title)
    quote = unwrap(pasted.with_words_joined("\n".join(quoted), dropped))
    credit = one_line(credit_in(parts.credit, parts.is_plain, dropped)) if parts.credit else ""
    if not parts.is_plain or dropped:
        quote = re.sub(r"\A[\"“«]([^\"“”«»]*)[\"”»],?\Z", r"\1", quote) if credit else quote
    notes = (_note(credit * (not parts.is_plain or bool(dropped)), dropped), _doubt(quoted, credit))
    return Reading(quote, credit, " ".join(filter(None, notes)))


def _without_debris(text: str, dropped: list[str]) -> str:
    for clean in (pasted.without_markup, pasted.without_footnotes, pasted.without_notices):
        text = clean(text, dropped)
    return text


def _note(credit: str, dropped: list[str]) -> str:
    took = f"Took {excerpt(credit, 70)} as the credit." * bool(credit)
    left = f"Dropped {name_some([*dict.fromkeys(dropped)])}." * bool(dropped)
    return f"{took} {left}".strip()


def _doubt(quote: list[str], credit: str) -> str:
    """What is read as it stands, though it may not have been meant so."""
    if sum(
        bool(CREDIT_DASH.match(line)) and looks_like_name(line.partition(",")[0])
        for line in quote[1:]
    ):
        return (
            "The quote has a credit within it. If these are several quotes, try `acrostic survey`."
        )
    if quote[1:2] == [""] and quote[0] and len(quote[0].split()) <= 8 and quote[0][-1:].isalnum():
        return f"{excerpt(quote[0])} counts as part of the quote. Delete it if it is a heading."
    if re.match(r"(?:[Bb]y|from) [A-Z]", credit) or (
        " by " in credit and looks_like_name(credit.rpartition(" by ")[2])
    ):
        return f"Every word of the credit gives answers: {excerpt(credit, 70)}."
    return ""


def _book_error(text: str) -> BookError:
    count = f"{len(letters_of(text)):,} letters, and a quote may have {limits.MAX_QUOTE_LETTERS:,}"
    return BookError(f"It has {count}. To find a quote in a book, use `acrostic find`.")


def _from_clipping(text: str) -> Reading:
    clippings = [*islice(read_clippings(text), 2)]
    if len(clippings) > 1:
        raise BookError("It has several highlights. Use `acrostic find` or `acrostic survey`.")
    if not clippings:
        raise InputError("There is no quote: these clippings have no highlight.")
    credit = ", ".join(filter(None, (clippings[0].author, clippings[0].title)))
    dropped = ["the clipping's heading"]
    return Reading(
        unwrap(_without_debris(clippings[0].text, dropped)), credit, _note(credit, dropped)
    )


def _is_prose(credit: str, quote: str | None = None) -> bool:
    """Whether what stands in the credit's place is more like a paragraph of the quote."""
    letters = len(letters_of(credit))
    is_long = letters > _LONGEST_CREDIT or (quote is not None and letters > len(letters_of(quote)))
    is_sentence = len(credit.split()) > 4 and bool(_ENDS_SENTENCE.search(credit))
    return (is_long or is_sentence) and not looks_like_credit(credit_in([credit], False, []))


def _labelled(lines: list[str], dropped: list[str]) -> _Parts | None:
    """ "Author: …" and "Title: …", in any order."""
    fields: dict[str, list[str]] = {role: [] for role in _ROLES}
    role, labels = "quote", set()
    for line in lines:
        if (found := _LABEL.fullmatch(line)) and not (
            _ROLE_OF[found[1].lower()] != "quote" and _is_prose(found[2])
        ):
            role, line = _ROLE_OF[found[1].lower()], found[2]
            labels.add(role)
        if line or role == "quote":
            fields[role].append(line)
            role = "quote"
    if not labels & {"author", "credit", "quote"} or not any(fields["quote"]):
        return None
    dropped += map(excerpt, fields["other"] + fields["title"][1:])
    if not labels & {"author", "credit"} and not fields["title"]:
        return (_last(fields["quote"]) or _Parts(fields["quote"], []))._replace(is_plain=False)
    named = [*map(natural_name, fields["author"][:1]), *fields["title"][:1]]
    return _Parts(
        _trimmed(fields["quote"]), fields["credit"][:1] or [", ".join(filter(None, named))]
    )


def _last(lines: list[str]) -> _Parts | None:
    """After the last blank line, or on a last line that begins with a dash."""
    start = max((place + 1 for place, line in enumerate(lines) if not line), default=0)
    block = lines[start:]
    dashed = [
        p
        for p, line in enumerate(lines)
        if p > max(start, len(lines) - 4) and CREDIT_DASH.match(line)
    ]
    is_all_credit = (
        start
        and len(block) <= 2
        and not _ENDS_SENTENCE.search(block[0])
        and (
            bool(CREDIT_DASH.match(block[0])) or (len(block[0].split()) <= 5 and block[0].istitle())
        )
    )
    if dashed and not is_all_credit and all(map(looks_like_credit, lines[dashed[-1] + 1 :])):
        return _Parts(
            _trimmed(lines[: dashed[-1]]), lines[dashed[-1] :], dashed[-1] == len(lines) - 1
        )
    if not start:
        return None
    quote = _trimmed(lines[:start])
    # The author may have a paragraph of their own, before the title's.
    is_apart = len(quote) > 2 and (not quote[-2] or bool(CREDIT_DASH.match(quote[-1])))
    if (
        is_apart
        and _ENDS_SENTENCE.search(_trimmed(quote[:-1])[-1])
        and looks_like_credit(" ".join(block))
    ):
        is_title = re.match(r"(?i)by ", block[0]) and looks_like_credit(quote[-1])
        if (
            looks_like_name(quote[-1])
            or is_title
            or (
                CREDIT_DASH.match(quote[-1])
                and looks_like_credit(quote[-1])
                and not _ENDS_SENTENCE.search(quote[-1])
            )
        ):
            return _Parts(_trimmed(quote[:-1]), [quote[-1], *block])
    return _Parts(quote, block, is_plain=True)


def _next_line(lines: list[str]) -> _Parts | None:
    for count in (1, 2, 3):
        quote, credit = lines[:-count], lines[-count:]
        is_closed = (
            quote
            and _ENDS_SENTENCE.search(quote[-1])
            and len(" ".join(quote)) > len(" ".join(credit)) / 2
        )
        if (
            is_closed
            and all(credit)
            and not _is_a_sentence(credit)
            and looks_like_credit(credit_in(credit, False, []))
        ):
            return _Parts(quote, credit)
    return None


def _first(lines: list[str]) -> _Parts | None:
    written = [place for place, line in enumerate(lines) if line]
    for count in (2, 1):
        credit = [lines[place] for place in written[:count]]
        quote = _trimmed(lines[written[count] :]) if len(written) > count else []
        is_open = (
            quote and not quote[0][0].islower() and not any(line.startswith("#") for line in credit)
        )
        if (
            is_open
            and all(map(looks_like_credit, credit))
            and not looks_like_credit(" ".join(quote))
            and not _is_a_sentence(credit)
        ):
            is_reversed = (
                count == 2
                and looks_like_name(credit[1])
                and not looks_like_name(credit[0])
                and not credit[1].lower().startswith("by ")
            )
            return _Parts(quote, credit[::-1] if is_reversed else credit)
    return None


def _is_a_sentence(credit: list[str]) -> bool:
    return (
        len(credit[0].split()) < 3 and credit[0].endswith((".", "!", "?")) and "," not in credit[0]
    )


def _inline(lines: list[str], kinds: int) -> _Parts | None:
    """On the quote's own last line, in the first few `kinds` of way, which are the surest."""
    text = "\n".join(lines)
    for pattern in _INLINE[:kinds]:
        found = pattern.fullmatch(text)
        if not found or not looks_like_credit(credit_in([found["credit"]], False, [])):
            continue
        quote = found["quote"].split("\n")
        shares_line = "\n" not in text[found.end("quote") : found.start("credit")]
        if shares_line and not (len(quote) > 1 and not quote[-2] and looks_like_credit(quote[-1])):
            return _Parts(quote, [found["credit"]])
    return None


def _title_and_rest(lines: list[str]) -> tuple[str, list[str]]:
    """A heading has a line to itself and no stop, and is marked, labelled or in capitals."""
    first, rest = "".join(lines[:1]), _trimmed(lines[1:])
    marked = re.fullmatch(r"(?i)#{1,6} +(.*)|title: *(.*)", first)
    if rest and re.fullmatch(r"=+", rest[0]):
        return first, _trimmed(rest[1:])
    if marked and rest:
        return marked[1] or marked[2] or "", rest
    is_apart = (
        lines[1:2] == [""]
        and rest
        and not rest[0][0].islower()
        and len(" ".join(rest)) > 3 * len(first)
    )
    is_bare = first[-1:].isalnum() or first.endswith(")")
    is_heading = (looks_like_credit(first) and not " ".join(rest).isupper()) or re.match(
        r"(?i)(?:puzzle|acrostic|draft)\b", first
    )
    return (first, rest) if is_apart and is_bare and is_heading else ("", lines)


def _trimmed(lines: list[str]) -> list[str]:
    return "\n".join(lines).strip().split("\n") if any(lines) else []
