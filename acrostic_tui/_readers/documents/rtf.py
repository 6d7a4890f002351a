"""Rich text, as it reads with every tracked change accepted."""

import re
from collections.abc import Iterator

from striprtf.striprtf import rtf_to_text

from acrostic_tui._readers.marks import LOWERED, RAISED
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.text import printable

_TOKEN = re.compile(r"(?s)\\([a-z]{1,32})(-?\d{1,10})? ?|\\'[\da-fA-F]{2}|\\.|[{}]|[^\\{}]+")
_HIDING = ("deleted", "mvfrom", "v")  # The last is hidden text.
_SHIFTS = {"super": RAISED, "sub": LOWERED}


def text_of_rtf(data: bytes) -> str:
    try:
        # A backslash at the end of a line is how TextEdit ends a paragraph.
        source = data.decode("cp1252", "replace").replace("\\\r\n", "\\\n")
        text: str = rtf_to_text("".join(_as_shown(source)), errors="replace")
    except (ValueError, LookupError, TypeError, OverflowError) as error:
        raise InputError("its rich text is damaged.") from error
    return printable(text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))


def _as_shown(source: str) -> Iterator[str]:
    """striprtf ignores how text is set, so what is hidden or raised is dealt with beforehand."""
    groups = [frozenset[str]()]  # What is switched on in each open group.
    for token in _TOKEN.finditer(source):
        text, word, on = token[0], token[1], groups[-1]
        if text == "{":
            groups.append(on)
        elif text == "}":
            groups.pop()
            groups = groups or [on]
        elif word in (*_HIDING, *_SHIFTS):
            groups[-1] = on - {word} if token[2] == "0" else on | {word}
        elif word in ("plain", "nosupersub"):
            groups[-1] = on - {*_SHIFTS, *(_HIDING if word == "plain" else ())}
        elif not on.isdisjoint(_HIDING):
            text = ""
        elif on and not text.startswith("\\"):
            text = text.translate(_SHIFTS[min(on)])
        yield text
