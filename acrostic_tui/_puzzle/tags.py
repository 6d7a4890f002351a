"""The tags that tell a solver how an answer is spelled."""

import re

from solver import letters_of

_NOTE = r"(?:(?:\d+|two|three|four|five|six)\s*(?:wds?|words?)|hyph(?:enated)?)\b\.?"
# Either in brackets, perhaps among other notes, or after a colon as some papers have it.
_ENDS_WITH_TAG = re.compile(
    rf"(?:[(\[](?:[^()\[\]]*[,;]\s*)?{_NOTE}(?:[,; ][^()\[\]]*)?[)\]]\.?|[:,]\s*{_NOTE})$",
    re.IGNORECASE,
)


def tag_for(spelling: str) -> str:
    """The tag of an answer: "(2 wds.)", "(hyph.)", "(2 wds., hyph.)", or "" for one plain word."""
    words = [word for word in spelling.split() if letters_of(word)]
    notes = []
    if len(words) > 1:
        notes.append(f"{len(words)} wds.")
    if any(map(_is_hyphenated, words)):
        notes.append("hyph.")
    return f"({', '.join(notes)})" if notes else ""


def tagged(clue: str, spelling: str) -> str:
    """The clue with its answer's tag, unless the constructor has ended it with one."""
    tag = tag_for(spelling)
    return f"{clue} {tag}" if tag and not has_tag(clue) else clue


def has_tag(clue: str) -> bool:
    return bool(_ENDS_WITH_TAG.search(clue))


def unbroken_words(text: str) -> list[str]:
    """The words of `text`, with a tag as one word so that a line never ends inside it."""
    return re.findall(r"\(\d+ wds\.(?:, hyph\.)?\)\S*|\S+", text)


def _is_hyphenated(word: str) -> bool:
    return sum(bool(letters_of(part)) for part in re.split("[-‐‑–]", word)) > 1
