"""A typist's quotation marks and dashes, as a printer sets them."""

import re

_OPENS = r"(?:(?<![^\s(\[{—–/“‘])|(?<=(?<![^\s(\[{—–/“‘])\*))"  # perhaps inside italics
_RULES = (
    (r"(?<!-)---?(?!-)", "—"),
    (r"(?<= )-(?= )", "–"),
    (r"(?<=\d)'(\s?\d{1,2})\"", r"′\1″"),
    (r"(?i)(?<!\w)'(?=\d\ds?\b(?!')|(?:em|tis|twas|til|cause|bout|n)\b)", "’"),
    (rf"{_OPENS}\"(?=\S)", "“"),
    (rf"{_OPENS}'(?=\S)", "‘"),
    (r"(?<=‘)\"", "“"),
    (r"\"", "”"),
    (r"'", "’"),
)


def typeset(text: str) -> str:
    for pattern, replacement in _RULES:
        text = re.sub(pattern, replacement, text)
    return text
