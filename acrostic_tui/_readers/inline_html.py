"""Clues and titles that other programs keep as scraps of HTML."""

import html
import re

from acrostic_tui._puzzle.emphasis import Run, as_typed

ITALIC_TAGS = ("i", "em", "cite")

_TAG = re.compile(
    r"(?i)<(/?(?:i|em|cite|b|strong|u|s|sub|sup|span|a|font|small|br|p|div))(?:\s[^<>]*|/)?>"
)
_SURE_SIGN = re.compile(r"(?i)&#?\w{2,8};|</[a-z]{1,6}>|<br\s*/?>")


def has_html(text: str) -> bool:
    """Tell whether it has an entity or a closing tag. "AT&T" and "What <b> means" have neither."""
    return ("&" in text or "<" in text) and bool(_SURE_SIGN.search(text))


def typed_from_html(text: str) -> str:
    """Text that may have HTML's tags and entities, with its italics as they would be typed."""
    runs, italic = [], False
    for place, part in enumerate(_TAG.split(text)):
        if place % 2 == 0:
            runs.append(Run(html.unescape(part), italic))
        elif part.lower().lstrip("/") in ITALIC_TAGS:
            italic = not part.startswith("/")
        elif part.lower().lstrip("/") in ("br", "p", "div"):
            runs.append(Run("\n", italic))
    return as_typed(runs)
