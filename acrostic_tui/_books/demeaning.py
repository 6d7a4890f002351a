"""Which passages of a book may demean a people.

No rule can tell a fair remark on a people from an unfair one, and the top of a ranking may be
printed unread. So a passage is left out if it speaks of a people at all, whether it names them or
goes on about them as "they".
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from acrostic_tui._books.grammar import word_set
from acrostic_tui._books.mentions import Mentions, is_plural
from acrostic_tui._books.prose import sentences_of
from acrostic_tui._dictionary.slurs import terms_in
from acrostic_tui._readers.book import Paragraph

# Characters from a passage, within which a people may be its subject.
_NEAR = 400  # on either side, if they are named once
_PAGE = 2500  # before it, if it has a "they" for them
_CHAPTER = 8000  # likewise, if they are named again and again
_OFTEN = 3  # sentences
_MANGLED = 3  # misspelt words that make a passage dialect

_PEOPLES = word_set("slur people")
_SUBJECTS = _PEOPLES | word_set("nationals women disability dialect")
_UNFIT = _SUBJECTS | word_set("obscenity sweeping")
_THEY = word_set("they them their theirs themselves")
_SHE = word_set("she her hers herself")
_HE_OR_SHE = _SHE | word_set("he him his himself")
_SETTINGS = word_set("in on at by for with from to of after before during through among like")
# A "he" after one of these, or after "if one", is anyone who does such a thing.
_ANYONE = word_set(
    "author writer poet novelist reader critic philosopher student scholar naturalist scientist "
    "statesman"
)
_BEFORE_ONE = word_set("if when unless until whenever")
# Peoples that no list has, and invented ones, are known by the words that a book puts with them.
# Each pattern opens with plain text, so that a whole book is quick to scan.
_NAMED = (
    r" ([A-Z][a-z]{2,}) (?:tribe|warrior|native|race|savage|chief(?:tain)?|Indian)s?\b",
    *(
        rf"{noun}(?<=\b{noun})s? (?:of|called) (?:the )?([A-Z][a-z]{{2,}})\b"
        for noun in ("tribe", "race", "nation")
    ),
    r"he(?<=\b[Tt]he)(?:se)? ([A-Z][a-z]{2,}(?:ian|ite))s\b",
)


class Screen:
    """For one book. A paragraph is read only when a passage near it is asked about."""

    def __init__(self, paragraphs: Sequence[Paragraph], uses: Counter[str]) -> None:
        self._paragraphs = paragraphs
        text = "\n".join(paragraph.text for paragraph in paragraphs)
        names = (name for pattern in _NAMED for name in re.findall(pattern, text))
        singulars = {name.removesuffix("s") for name in names if not uses[name.lower()]}
        self._peoples = frozenset(
            name for name in singulars if uses[name + "s"] and not terms_in(name)[0].kinds
        )
        self._sentences = cache(self._read)

    def leaves_out(self, paragraph: int, start: int, end: int) -> bool:
        """Whether these sentences of that paragraph may demean a people, or are obscene."""
        own = self._sentences(paragraph)[start:end]
        kinds = frozenset[str]().union(*(sentence.kinds for sentence in own))
        return (
            not kinds.isdisjoint(_UNFIT)
            or sum(sentence.count_mangled() for sentence in own) >= _MANGLED
            or ("scorn" in kinds and not kinds.isdisjoint(("group", "several", "land", "nation")))
            or any(map(_is_of_a_country, own))
            or self._goes_on_about_a_people(paragraph, start, end, kinds)
        )

    def _goes_on_about_a_people(
        self, paragraph: int, start: int, end: int, kinds: frozenset[str]
    ) -> bool:
        def before(reach: int, wanted: frozenset[str]) -> int:
            return _count(self._before(paragraph, start), reach, wanted)

        own, after = self._sentences(paragraph)[start:end], self._sentences(paragraph)[end:]
        strays = {*_stray_pronouns(own)}
        is_general = any(sentence.is_general for sentence in own)
        is_harsh = "scorn" in kinds and bool(strays or "person" in kinds)
        is_of_a_type = is_general and not strays.isdisjoint(("he", "she"))
        is_sweeping = "they" in strays or "group" in kinds or is_of_a_type
        if "she" in strays and before(_PAGE, word_set("women")) >= (1 if is_general else _OFTEN):
            return True
        is_of_people = bool(strays) or is_sweeping or is_harsh or "several" in kinds
        if is_of_people and (before(_NEAR, _PEOPLES) or _count(after, _NEAR, _PEOPLES)):
            return True
        if (is_sweeping or is_harsh) and before(_NEAR, _SUBJECTS):
            return True
        if (strays or "person" in kinds) and before(_PAGE, _PEOPLES) >= _OFTEN:
            return True
        return is_sweeping and (
            before(_PAGE, _PEOPLES) > 0
            or before(_PAGE, _SUBJECTS) >= _OFTEN
            or before(_CHAPTER, _PEOPLES) > _OFTEN
        )

    def _before(self, paragraph: int, start: int) -> Iterator[Mentions]:
        """The nearest first. What comes before a highlight has nothing to do with it."""
        yield from reversed(self._sentences(paragraph)[:start])
        while paragraph and not self._paragraphs[paragraph].is_highlight:
            paragraph -= 1
            yield from reversed(self._sentences(paragraph))

    def _read(self, paragraph: int) -> list[Mentions]:
        return [Mentions(s, self._peoples) for s in sentences_of(self._paragraphs[paragraph].text)]


def _is_of_a_country(sentence: Mentions) -> bool:
    """In Spain the people sleep all day."""
    is_placed = {"land", "person"} <= sentence.kinds
    return is_placed and ("several" in sentence.kinds or sentence.is_general)


def _count(sentences: Iterable[Mentions], reach: int, kinds: frozenset[str]) -> int:
    """How many have any of these kinds, of those that begin within reach."""
    count = 0
    for sentence in sentences:
        count += not sentence.kinds.isdisjoint(kinds)
        if (reach := reach - len(sentence.text)) <= 0:
            break
    return count


def _stray_pronouns(sentences: list[Mentions]) -> Iterator[str]:
    """The kind of each that comes before any noun that it plainly stands for."""
    has_one = has_plural = has_subject = False
    for sentence in sentences:
        # In long wars they are cruel: the wars are not who is meant.
        is_setting = bool(sentence.terms) and sentence.terms[0].text.lower() in _SETTINGS
        for place, term in enumerate(sentence.terms):
            word = term.text.lower()
            if word in _THEY and not has_subject:
                yield "they" if is_setting or not has_plural else "perhaps they"
            elif word in _HE_OR_SHE and not has_one:
                yield "she" if word in _SHE else "he"
            has_one |= "person" in term.kinds or (place > 0 and term.text.istitle() and word != "i")
            is_supposed = place > 0 and sentence.terms[place - 1].text.lower() in _BEFORE_ONE
            has_one |= word in _ANYONE or (word == "one" and is_supposed)
            has_plural |= is_plural(term)
            has_subject |= is_plural(term) and place < 6 and not is_setting
