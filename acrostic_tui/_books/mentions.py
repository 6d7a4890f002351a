"""Whom a sentence speaks of. `_dictionary/data/peoples.txt` has the words of each kind."""

import re
from functools import cached_property
from itertools import pairwise

import numpy as np

from acrostic_tui._books.grammar import Tag, plain_word, tags_of, word_set
from acrostic_tui._books.prose import Prose
from acrostic_tui._dictionary.parts import parts_of
from acrostic_tui._dictionary.roots import roots_of
from acrostic_tui._dictionary.slurs import Term, terms_in
from acrostic_tui._subject.vectors import load_table

_PRESENT = word_set("is are has does do can cannot will must ought always never")
_PARTICULAR = word_set("the that this my his her your our their poor old young little dear")
_OWNERS = word_set("my your his her its our their s")
_GENERAL = word_set("no every any all like most")
_SKINS = word_set("black yellow dusky sable swarthy thick slant slanting oblique")
_FEATURES = word_set("face visage countenance lip hand form body bodies")
_CLIPPED = re.compile(r"\b(?:[a-z]{2,}in|an|o|th|wi|fo|mo|yo|po|jes|jis|mos)['’](?!\w)")
_SHORT_WORD = re.compile(r"(?<![\w'’-])[a-z]{2,7}(?![\w'’-])")


class Mentions:
    """Of one sentence. `kinds` has those of its words, and what they come to together."""

    def __init__(self, text: str, peoples: frozenset[str]) -> None:
        """The `peoples` are those that only this book names."""
        self.text, self.terms = text, terms_in(text)
        is_named = any(term.text.removesuffix("s") in peoples for term in self.terms)
        traits = {
            "people": is_named or self._names_a_race(),
            "nationals": self._names_nationals(),
            "women": self._speaks_of_women(),
            "several": any("person" in term.kinds and is_plural(term) for term in self.terms),
        }
        kinds = frozenset(kind for term in self.terms for kind in term.kinds)
        self.kinds = kinds | {trait for trait, has in traits.items() if has}

    @cached_property
    def is_general(self) -> bool:
        """Whether it says how things are, and not what once happened."""
        words = Prose(self.text).words
        return any(
            text in _PRESENT
            or (tag is Tag.FINITE and parts_of(text)[0] in "vzs" and text not in ("was", "were"))
            for text, tag in zip(map(plain_word, words), tags_of(words), strict=True)
        )

    def count_mangled(self) -> int:
        """Its words that are spelt as they are said."""
        words = np.array([word.upper() for word in _SHORT_WORD.findall(self.text)], np.bytes_)
        return len(_CLIPPED.findall(self.text)) + int((load_table().rows_of(words) < 0).sum())

    def _names_a_race(self) -> bool:
        """A colored person, the red men, a yellow face, or just "a black"."""
        words = [term.text.lower() for term in self.terms]
        for place, (one, two) in enumerate(pairwise(self.terms), 1):
            is_colored = "color" in one.kinds and "person" in two.kinds
            is_feature = words[place - 1] in _SKINS and words[place].removesuffix("s") in _FEATURES
            is_bare = words[place] == "black" and words[place - 1] in ("a", "the")
            following = "".join(words[place + 1 : place + 2])
            if is_colored or is_feature or (is_bare and not _is_a_thing(following)):
                return True
        return False

    def _names_nationals(self) -> bool:
        """The French, or a French cook, but not a French window."""
        for place, term in enumerate(self.terms):
            if "nation" not in term.kinds or term.text == "polish":
                continue
            if term.text.lower() == "native":
                # Only one's own native river is not that of "the natives".
                if not place or self.terms[place - 1].text.lower() not in _OWNERS:
                    return True
                continue
            following = self.terms[place + 1 : place + 3]
            thing = following[0].text.lower() if following else ""
            is_of_people = thing.endswith(("man", "men", "wife", "wives", "ers")) or any(
                other.kinds & {"person", "group"} for other in following
            )
            if is_of_people or not _is_a_thing(thing):
                return True
        return False

    def _speaks_of_women(self) -> bool:
        """A woman is…; like a girl. But not the woman who came to the door."""
        for place, term in enumerate(self.terms):
            if "woman" not in term.kinds or term.text == "Lady":
                continue
            before = [other.text.lower() for other in self.terms[max(place - 3, 0) : place]]
            if not _GENERAL.isdisjoint(before) or before[-2:] in (["as", "a"], ["for", "a"]):
                return True
            is_one = not _PARTICULAR.isdisjoint(before[-2:]) and "a" not in before
            if (not is_one or term.text.lower() == "woman" or is_plural(term)) and self.is_general:
                return True
        return False


def _is_a_thing(word: str) -> bool:
    """Whether it is a noun, or an adjective on the way to one."""
    return word.isalpha() and parts_of(word)[0] in "nsa" and bool(roots_of(word))


def is_plural(term: Term) -> bool:
    word = term.text.lower()
    return parts_of(word)[0] == "s" or word in ("men", "people", "children", "folk")
