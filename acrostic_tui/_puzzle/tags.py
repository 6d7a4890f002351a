"""The tags that tell a solver how an answer is spelled."""

import re

from solver import letters_of

_NOTE = r"(?:(?:\d+|two|three|four|five|six)\s*(?:wr?ds?|words?)|hyph(?:enated)?)\b\.?"
# The length of each word: (6, 5), (4-5), (1'1 3).
_ENUMERATION = re.compile(r"[(\[]\s*(\d\d?(?:(?:\s*[-–,'’.]\s*|\s+)\d\d?)*)\.?\s*[)\]]\.?$")
# Either in brackets, perhaps among other notes, or after a colon as some papers have it.
_ENDS_WITH_TAG = re.compile(
    rf"(?:[(\[](?:[^()\[\]]*[,;]\s*)?{_NOTE}(?:[,; ][^()\[\]]*)?[)\]]\.?|[:,]\s*{_NOTE})$",
    re.IGNORECASE,
)
_NUMBERS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_LONGEST_TAG = 100  # characters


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
    """Return the clue with its answer's tag, unless the constructor has ended it with one."""
    tag = tag_for(spelling)
    return f"{clue} {tag}" if tag and not has_tag(clue) else clue


def has_tag(clue: str) -> bool:
    return bool(split_tag(clue)[1])


def split_tag(clue: str) -> tuple[str, str]:
    """Return the clue, and the tag or enumeration that it ends with, if any."""
    start = max(len(clue) - _LONGEST_TAG, 0)
    found = _ENDS_WITH_TAG.search(clue, start) or _ENUMERATION.search(clue, start)
    return (clue[: found.start()].rstrip(), found[0]) if found else (clue, "")


def spelled_by(answer: str, enumeration: str) -> str | None:
    """Return the answer's letters as an enumeration parts them, if it counts them all."""
    letters, found = letters_of(answer).lower(), _ENUMERATION.match(enumeration)
    parts = re.findall(r"(\d+)(\D*)", found[1]) if found else []
    if not parts or sum(int(count) for count, _ in parts) != len(letters):
        return None
    spelling = ""
    for count, gap in parts:
        spelling += letters[: int(count)] + (gap.replace(",", "").strip() or " ")
        letters = letters[int(count) :]
    return spelling.strip().replace("–", "-")


def wrong_tag(clue: str, spelling: str, is_spacing_known: bool = True) -> str | None:
    """Return the tag or enumeration that ends a clue, if it disagrees with the answer."""
    tag, words = split_tag(clue)[1], [word for word in spelling.split() if letters_of(word)]
    if _ENUMERATION.match(tag):
        counted = spelled_by(spelling, tag)
        is_whole = counted is not None and counted.isalpha()  # "(8)" may count a phrase's letters
        agrees = counted is not None and (
            is_whole or not is_spacing_known or _lengths(counted) == _lengths(spelling)
        )
        return None if agrees else tag
    count = re.search(rf"(?i)(\d+|{'|'.join(_NUMBERS)})\s*w", tag)
    said = count and (_NUMBERS.get(count[1].lower()) or int(count[1]))
    is_wrong = (said and said != len(words)) or (
        "hyph" in tag.lower() and not any(map(_is_hyphenated, words))
    )
    return tag.strip(":, ") if is_wrong and is_spacing_known else None


def _lengths(spelling: str) -> list[int]:
    return [len(letters) for part in re.split("[-‐‑– ]", spelling) if (letters := letters_of(part))]


def unbroken_words(text: str) -> list[str]:
    """Return the words of `text`, with a tag as one word so that a line never ends inside it."""
    return re.findall(r"\(\d+ wds\.(?:, hyph\.)?\)\S*|\S+", text)


def _is_hyphenated(word: str) -> bool:
    return sum(bool(letters_of(part)) for part in re.split("[-‐‑–]", word)) > 1
