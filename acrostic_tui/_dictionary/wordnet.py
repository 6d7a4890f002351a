"""Definitions from WordNet, where it is installed."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from acrostic_tui._dictionary.sorted_lines import Lines, line_at, line_beginning, mapped
from solver import letters_of

_USUAL_FOLDERS = (
    "/usr/share/wordnet",
    "/opt/homebrew/opt/wordnet/dict",
    "/usr/local/opt/wordnet/dict",
    "/opt/homebrew/share/wordnet",
    "/usr/local/share/wordnet",
    "/usr/local/WordNet-3.0/dict",
)
_LABELS = {"noun": "n.", "verb": "v.", "adj": "adj.", "adv": "adv."}
# An inflected ending, and what the base form has in its place.
_ENDINGS = {
    "noun": "s: ses:s xes:x zes:z ches:ch shes:sh oes:o men:man ies:y",
    "verb": "s: ies:y es: ed:e ed: ing:e ing:",
    "adj": "er:e er: est:e est:",
    "adv": "",
}
_SEPARATORS = ("_", "-", "'", "'_", "'-", "_'", ".", "._")


def definitions(text: str) -> list[str] | None:
    """Lines such as "n. a period when glaciers…", or None if WordNet is not installed.

    Spaces, hyphens and case need not match WordNet's. The senses of a base form follow those of
    the entry itself and name it: "v. (run) move fast…". A damaged file gives fewer lines.
    """
    folder = _find_folder()
    if folder is None:
        return None
    letters = letters_of(text).lower()
    own: list[str] = []
    inherited: list[str] = []
    for part, label in _LABELS.items() if letters else ():
        with (
            mapped(folder / f"index.{part}") as index,
            mapped(folder / f"data.{part}") as data,
            mapped(folder / f"{part}.exc") as irregular,
        ):
            for lemma in _closest(list(_spellings(index, letters)), text):
                own += (f"{label} {gloss}" for gloss in _glosses(index, data, lemma))
            for base in _base_forms(text, part, irregular):
                for lemma in _closest(list(_spellings(index, letters_of(base).lower())), base):
                    lead = f"{label} ({lemma.replace('_', ' ')})"
                    inherited += (f"{lead} {gloss}" for gloss in _glosses(index, data, lemma))
    return list(dict.fromkeys(own + inherited))


def _find_folder() -> Path | None:
    chosen = os.environ.get("WNSEARCHDIR")
    for folder in map(Path, [chosen] if chosen else _USUAL_FOLDERS):
        # Unlike Path.is_file, this never raises for a folder that we may not read.
        if any(os.access(folder / f"index.{part}", os.R_OK) for part in _LABELS):
            return folder
    return None


def _spellings(index: Lines, letters: str, begun: str = "") -> Iterator[str]:
    """The lemmas that are `begun` and then `letters`, with any spaces or marks among them."""
    for end in range(1, len(letters) + 1):
        lemma = begun + letters[:end]
        if not line_beginning(index, lemma):
            return
        if end < len(letters):
            for separator in _SEPARATORS:
                yield from _spellings(index, letters[end:], lemma + separator)
        elif line_beginning(index, lemma + " "):
            yield lemma


def _closest(lemmas: list[str], text: str) -> list[str]:
    """Those divided into words as `text` is, if any: "are" is not "A.R.E."."""
    return [lemma for lemma in lemmas if _words(lemma) == _words(text)] or lemmas


def _words(text: str) -> list[str]:
    return [word for piece in re.split(r"[\s_.-]", text) if (word := letters_of(piece).lower())]


def _base_forms(text: str, part: str, irregular: Lines) -> Iterator[str]:
    """What `text` may be an inflection of, changing its first word or its last."""
    words = _words(text)
    for place in sorted({0, len(words) - 1}):
        word = words[place]
        bases = line_beginning(irregular, word + " ").split()[1:]
        if not bases and not word.endswith("ss"):
            rules = (rule.split(":") for rule in _ENDINGS[part].split())
            bases = [word.removesuffix(old) + new for old, new in rules if word.endswith(old)]
        for base in bases:
            if base != word and len(base) > 1:
                yield " ".join([*words[:place], base, *words[place + 1 :]])


def _glosses(index: Lines, data: Lines, lemma: str) -> Iterator[str]:
    for offset in re.findall(r" ([0-9]{8})\b", line_beginning(index, lemma + " ")):
        line = line_at(data, int(offset)).decode(errors="replace")
        # Examples follow the definition, and would give the answer away in a clue.
        gloss = line.partition(" | ")[2].partition('; "')[0]
        gloss = "".join(filter(str.isprintable, gloss)).strip(" ;")
        if line.startswith(offset) and gloss:
            yield gloss
