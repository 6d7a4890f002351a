"""A sentence taken apart, and the questions that a cut must ask of it.

A *clause* here runs between semicolons, colons or dashes, and a *phrase* between any marks. Places
count words from the start of the sentence.
"""

import re
from functools import cached_property
from itertools import pairwise

from acrostic_tui._books.grammar import AUXILIARIES, MODALS, Tag, plain_word, tags_of, word_set
from acrostic_tui._books.prose import Pair, Prose
from acrostic_tui._dictionary.parts import parts_of

LINKS = word_set(
    "and but so yet for then thus now besides however moreover still nevertheless indeed well "
    "hence therefore also accordingly consequently furthermore finally meanwhile nay oh why"
)
SAYING = word_set(
    "said says asked cried replied answered exclaimed murmured continued observed remarked added "
    "whispered muttered returned shouted yelled rejoined sighed laughed inquired repeated"
)
THINKING = word_set(
    "think thought believe know knew realized realize found suppose remember felt feel learned "
    "see said say noticed suspect confess observed maintain"
)

# A word that needs what follows the one on the left: "not this, but that".
_PARTNERS = {
    "but": "not no never nothing only",
    "or": "either whether",
    "nor": "neither",
    "and": "both between",
    "yet": "though although",
    "so": "as",
    "as": "so as such same",
    "when": "never only scarcely hardly",
    **dict.fromkeys(("until", "till", "without", "unless"), "not never no nothing"),
}
_PERSONS = word_set("i you we he she they")
_ENDINGS = (Tag.NOUN, Tag.ADJECTIVE, Tag.PARTICIPLE, Tag.INFINITIVE, Tag.ADVERB)
_STOP = re.compile(r"[;:—–]|--| - ")
_PAUSE = re.compile(rf",|{_STOP.pattern}")


class Sentence:
    def __init__(self, prose: Prose, places: range) -> None:
        self.words, self.size = prose.words[places.start : places.stop], len(places)
        self.texts, self.tags = [*map(plain_word, self.words)], tags_of(self.words)
        self.quoted = [place in prose.quoted for place in places]
        self.pairs: list[Pair] = [
            pair._replace(first=pair.first - places.start, last=pair.last - places.start)
            for pair in prose.pairs
            if pair.first in places and pair.last in places
        ]

    @cached_property
    def clauses(self) -> list[range]:
        return self._split(range(self.size), _STOP)

    def phrases(self, clause: range) -> list[range]:
        return self._split(clause, _PAUSE)

    def pauses_after(self, place: int) -> bool:
        return bool(_PAUSE.search(self.words[place].trail))

    def mark_after(self, places: range) -> str:
        return self.words[places[-1]].trail

    def says(self, places: range) -> list[str]:
        return self.texts[places.start : places.stop]

    def main_verbs(self, places: range) -> list[int]:
        """The finite verbs among `places` that no subordinate clause accounts for."""
        verbs, waiting = [], 0
        for place in places:
            is_joined = place > places.start and not self.words[place - 1].trail.strip()
            tag, before = self.tags[place], self.tags[place - 1] if is_joined else None
            # "The gift I had" has a relative pronoun that is not written.
            is_contact = before is Tag.NOUN and self.texts[place] in _PERSONS
            if tag in (Tag.SUBORDINATOR, Tag.RELATIVE) or is_contact:
                waiting += not (before is Tag.SUBORDINATOR and self.texts[place - 1] == "as")
            elif tag is Tag.FINITE and before not in (Tag.CONJUNCTION, Tag.FINITE):
                verbs += [place] * (not waiting)
                waiting = max(waiting - 1, 0)
        return verbs

    def is_whole(self, places: range) -> bool:
        """Whether these words could surely be a sentence."""
        places = places[bool(places) and self.tags[places.start] is Tag.CONJUNCTION :]
        verb = next(filter(self._is_surely_a_verb, self.main_verbs(places)), None)
        if verb is None or len(places) < 3:
            return False
        if self.tags[places.start] is Tag.RELATIVE or self.texts[places.start] in (
            "that",
            "than",
            "of",
            "so",
            "how",
        ):
            return False
        has_subject = {*self.tags[places.start : verb]} & {Tag.SUBJECT, Tag.NOUN}
        return bool(has_subject) or verb == 0 or "'" in self.texts[verb]

    def is_waiting(self, places: range) -> bool:
        """Whether an "if" or a "when" opens these words, and has not come to its main clause."""
        opening = self.tags[places.start : places.start + 2]
        if Tag.SUBORDINATOR not in opening and self.texts[places.start] != "as":
            return False
        later = (p for p in self.phrases(places)[1:] if self.tags[p.start] is not Tag.CONJUNCTION)
        return not any(map(self.can_begin, later))

    def can_begin(self, places: range) -> bool:
        """Whether these words could open a quote, with nothing said of what they leave behind."""
        first = self.phrases(places)[0] if places else places
        return (
            self.is_whole(first)
            and self.tags[first.start] in (Tag.SUBJECT, Tag.DETERMINER, Tag.NOUN, Tag.SUBORDINATOR)
        ) or (bool(places) and self.texts[places.start] in ("if", "when") and self.is_whole(places))

    def can_end(self, clause: range, place: int) -> bool:
        """Whether the clause can stop short before this word."""
        said, last = range(clause.start, place), self.texts[place - 1]
        if self.tags[place - 1] not in _ENDINGS and last != "it":
            return False
        if last in SAYING | THINKING | LINKS or last in ("be", "been"):
            return False
        says = self.says(said)
        if "between" in says and "and" not in says[says.index("between") :]:
            return False
        if self.tags[place - 1] is Tag.ADJECTIVE and AUXILIARIES.isdisjoint(says[-3:]):
            return False  # its noun is still to come
        is_partnered = word_set(_PARTNERS.get(self.texts[place], "")) & {*says}
        is_unfinished = is_partnered or self.is_waiting(said) or self.is_pending(said)
        return self.is_whole(said) and not is_unfinished

    def is_pending(self, said: range) -> bool:
        """Whether these words end in something begun and not finished: "and when it rains"."""
        joints = [place for place in said[1:-1] if self._opens_more(place)]
        latest = range(max(joints, default=said.stop) + 1, said.stop)
        if not latest or self.main_verbs(latest):
            return False
        opens_aside = self.tags[latest.start] in (Tag.SUBORDINATOR, Tag.PREPOSITION)
        return opens_aside or self.texts[latest.start - 1] == "that"

    def has_orphan(self, places: range) -> bool:
        """Whether a phrase here begins with the verb of a subject that came before them."""
        for phrase in self.phrases(places):
            if self.tags[phrase.start] is Tag.FINITE and "'" not in self.texts[phrase.start]:
                return True
            if self.main_verbs(phrase):
                break
        return False

    def _opens_more(self, place: int) -> bool:
        if self.tags[place] is Tag.CONJUNCTION:
            return self.pauses_after(place - 1)
        following = (Tag.SUBORDINATOR, Tag.DETERMINER, Tag.PREPOSITION)
        is_that = (self.texts[place], self.tags[place]) == ("that", Tag.RELATIVE)
        return is_that and (self.pauses_after(place) or self.tags[place + 1] in following)

    def _is_surely_a_verb(self, place: int) -> bool:
        """ "The ship sails" may be things, and "the ship anchored there" one ship."""
        text, before = self.texts[place], self.tags[place - 1] if place else None
        if text in AUXILIARIES or text in MODALS or "'" in text or before is Tag.SUBJECT:
            return True
        is_last = place + 1 == self.size or self.pauses_after(place)
        takes_object = not is_last and self.tags[place + 1] in (
            Tag.DETERMINER,
            Tag.RELATIVE,
            Tag.SUBJECT,
        )
        is_past = text.endswith("ed") and not takes_object
        return takes_object or (parts_of(text)[0] in "vzd" and not is_past)

    def _split(self, places: range, marks: re.Pattern[str]) -> list[range]:
        ends = [place + 1 for place in places[:-1] if marks.search(self.words[place].trail)]
        return [range(*edges) for edges in pairwise([places.start, *ends, places.stop])]
