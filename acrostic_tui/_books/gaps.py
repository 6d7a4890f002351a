"""Whether the sentences on either side of a gap still say what they said."""

import re
from collections.abc import Sequence
from functools import cache

from acrostic_tui._books.grammar import Tag, word_set
from acrostic_tui._books.prose import Pair, Prose
from acrostic_tui._books.reach import ATTRIBUTIONS, CONDITIONS, CONTRASTS, has
from acrostic_tui._books.sentence import LINKS, Sentence
from acrostic_tui._dictionary.parts import parts_of
from acrostic_tui._dictionary.roots import roots_of

_PERSONS = (word_set("he him his himself"), word_set("she her hers herself"))
_THINGS = word_set("it its it's itself")
_SEVERAL = word_set("they them their theirs they're themselves")
_POINTERS = word_set(
    "this these those such thus therefore hence consequently accordingly also likewise either "
    "neither both other others another former latter same similar again else then thence "
    "thereupon afterward afterwards however instead nevertheless besides moreover next second "
    "third meanwhile meantime instance example right wrong true return reply "
    "yours mine ours theirs hers ones too"
)
_ANSWERS = word_set("yes no not nor or because which that here even only both others")
_TAILS = word_set("with without like")
_POINTING = re.compile(
    r"\b(the (first|last|rest|reason|result|\w+ one)|^an? (more|less)|"
    r"(do|does|did|done|doing|be|is) so)\b"
)
_PAST = word_set("was were had did could would")
_INFERENCES = word_set("then so thus therefore hence accordingly consequently")
_EMPTY_IT = re.compile(r"it (is|was) (not |very |never )?\w+ (to|that|how)\b")
_SUPPOSING = re.compile(
    r"\b(suppos\w+|imagin\w+|fanc(y|ied)|dream\w*|vision|pretend\w*|legend|fable|tradition|"
    r"according to|let us|as follows|the following|(is|was|are|were) (said|told)|"
    r"(they|people|some|men) (say|said|think|believe))\b"
)
_CONCEDING = re.compile(
    r"\b(it is true|no doubt|to be sure|at first|of course|i (admit|grant|own)|one hand|"
    r"as follows|the following|(two|three|four) (\w+ )?(things|kinds|ways|reasons|sorts|classes))\b"
)
_RETRACTING = re.compile(
    r"\b(mistaken?|wrong|error|untrue|false|a lie|nonsense|in vain|alas|\w*n[o']t (so|true)|"
    r"dream\w*|a?woke|(il|de)lusion|jok\w+|legend|contrary|other hand|in (fact|reality|truth)|"
    r"at least|that is|i mean|except\w*|so (\w+ ){1,2}(said|says?|thought|thinks?|seem\w*))\b"
)


class Gaps:
    """Of one passage. A gap is a run of words that a trim leaves out."""

    def __init__(self, prose: Prose) -> None:
        self._prose = prose
        self.sentences = [Sentence(prose, places) for places in prose.sentences]
        self._texts = [text for sentence in self.sentences for text in sentence.texts]
        self._tags = [tag for sentence in self.sentences for tag in sentence.tags]
        self.allows = cache(self._allows)

    def keeps_speakers(self, kept: Sequence[int]) -> bool:
        """Whether each speech that is kept has the narration that says whose it is."""
        places, quoted = {*kept}, self._prose.quoted
        told = [place for place in range(len(self._texts)) if place not in quoted]
        tags = [place for place in told if self._texts[place] in ATTRIBUTIONS] or told
        for pair in self._prose.pairs:
            is_speech = pair.opening != "(" and (
                pair.last - pair.first > 3 or self._prose.words[pair.first].text[0].isupper()
            )
            if tags and is_speech and places & {*range(pair.first, pair.last + 1)}:
                nearest = min(tags, key=lambda p: min(abs(p - pair.first), abs(p - pair.last)))
                if nearest not in places:
                    return False
        return True

    def _allows(self, gap: range) -> bool:
        if not gap or (gap.start == 0 and len(gap) < 3 and self._texts[0] in LINKS):
            return True
        follows, leads = gap.start > 0, gap.stop < len(self._texts)
        if follows and self._completes(gap):
            return False
        if leads and (self._frames(gap) or self._is_leaned_on(gap)):
            return False
        return not (follows and leads and self._joins_two_voices(gap))

    def _completes(self, gap: range) -> bool:
        """Whether what came before would mislead without it: it answers, objects or corrects."""
        last = self._sentence_at(gap.start - 1)
        if gap.stop < last.stop:
            return False
        if re.search("[?:]", self._prose.words[gap.start - 1].trail):
            return True
        if _CONCEDING.search(self._said(self._last_two(gap.start))):
            return True
        dropped = [s for s in self._prose.sentences if s.start in gap][:2]
        return any(
            _RETRACTING.search(self._said(s))
            or has(self._says(s[:2]), CONTRASTS)
            or self._texts[s.start] in ("no", "not")
            or not {"however", "nevertheless"}.isdisjoint(self._says(s))
            for s in dropped
        )

    def _frames(self, gap: range) -> bool:
        """Whether what comes after may be supposed, or another's view, or the answer to it."""
        resumed = self._sentence_at(gap.stop)
        if gap.start > resumed.start:
            return False
        said = self._says(gap)
        is_reported = any(
            word in ATTRIBUTIONS and not self._is_speech_tag(place)
            for place, word in zip(gap, said, strict=True)
            if self._tags[place] is not Tag.NOUN
            and (place in self._last_two(gap.stop) or "that" in self._texts[place : place + 4])
        )
        is_unreal = has(said, CONDITIONS) and has(
            self._says(resumed), word_set("would will should could might")
        )
        return (
            is_reported
            or is_unreal
            or bool(_SUPPOSING.search(" ".join(said)))
            or bool(re.search("[?:]", self._prose.words[gap.stop - 1].trail))
        )

    def _is_leaned_on(self, gap: range) -> bool:
        """Whether a word after it would stand for nothing, or worse, for something else."""
        resumed = self._sentence_at(gap.stop)
        after, is_within = range(gap.stop, resumed.stop), gap.start > resumed.start
        if not (is_within or self._can_open(after)):
            return True
        # A link that has gone with the gap showed that this follows from it.
        link = self._texts[gap.stop - 1] if gap.stop > resumed.start and not is_within else ""
        if link in _INFERENCES or (link in CONTRASTS and gap.start > 0):
            return True
        if gap.start == 0 and gap.stop - resumed.start < 3:
            # Nothing comes before it to be taken amiss, so only its opening must be clear.
            # In the present tense, "he" is a kind of man, and the gap said which.
            is_told = any(
                parts_of(word)[0] == "d" or word in _PAST for word in self._says(after[:8])
            )
            unclear = _THINGS.union(_SEVERAL, *(() if is_told else _PERSONS))
            return self._points(after[:6]) or any(
                self._texts[place] in unclear and not self._is_empty_it(place)
                for place in after[:6]
            )
        # A short sentence may pass a pronoun on to the next.
        near = range(gap.stop, max(after.stop, min(gap.stop + 14, len(self._texts))))
        is_aside = Pair(gap.start, gap[-1], "(", ")") in self._prose.pairs
        return self._points(after[:14]) or (
            not is_aside
            and (
                self._has_stray_pronoun(gap, near)
                or (not is_within and self._has_stray_noun(gap, near))
            )
        )

    def _can_open(self, places: range) -> bool:
        first, tag = self._texts[places.start], self._tags[places.start]
        number = self._prose.words[places.start].sentence
        sentence, start = self.sentences[number], self._prose.sentences[number].start
        if first == "there":
            return self._tags[places[:2][-1]] is Tag.FINITE
        lacks_subject = tag is Tag.FINITE and parts_of(first)[0] in "dz"
        # "With banners so brightly coloured!" is the tail of the sentence before.
        is_a_tail = first in _TAILS and not any("," in self._prose.words[p].trail for p in places)
        return (
            first not in LINKS | _ANSWERS
            and not (lacks_subject or is_a_tail)
            and bool(sentence.main_verbs(range(places.start - start, sentence.size)))
        )

    def _points(self, places: range) -> bool:
        return bool(_POINTING.search(self._said(places))) or any(
            self._texts[place] in _POINTERS
            or (self._texts[place] == "that" and not self._joins_clauses(place))
            for place in places
        )

    def _joins_clauses(self, that: int) -> bool:
        return self._tags[that] is Tag.RELATIVE and self._tags[that - 1] is not Tag.PREPOSITION

    def _has_stray_pronoun(self, gap: range, after: range) -> bool:
        """Whether one may stand for a noun in the gap, and none comes between them."""
        for place in after:
            word, between = self._texts[place], range(after.start, place)
            if word in _THINGS | _SEVERAL and not self._is_empty_it(place):
                # An "it" may stand for a whole clause, and a "they" for two nouns.
                part = "n" if word in _THINGS else "s"
                if len(gap) > 3 and not any(self._is_noun(p, part) for p in between[:-3]):
                    return True
            elif word in ("you", "your") and gap.start and any(map(self._is_name, gap)):
                return True
            elif forms := next((each for each in _PERSONS if word in each), None):
                # It is the same person if the gap only goes on about them, and names nobody.
                is_same = not forms.isdisjoint(self._says(gap[:3])) or not any(
                    self._tags[p] is Tag.NOUN for p in gap
                )
                if any(map(self._is_name, gap)) or not is_same:
                    return True
        return False

    def _is_empty_it(self, place: int) -> bool:
        """It is odd how soon we forget."""
        return bool(_EMPTY_IT.match(self._said(range(place, place + 6))))

    def _has_stray_noun(self, gap: range, after: range) -> bool:
        """A craze in the gap may be "the fever" after it, which then would be an illness."""
        known = {word.rstrip("s") for word in self._texts[: gap.start]}
        for place in after[:10] if gap.start and len(gap) > 3 else ():
            named = self._texts[place + 1 : place + 4]
            is_clear = "of" in named or any(word.rstrip("s") in known for word in named[:1])
            if self._texts[place] == "the" and not is_clear:
                return True
        return False

    def _joins_two_voices(self, gap: range) -> bool:
        quoted = self._prose.quoted
        return len({place in quoted for place in range(gap.start - 1, gap.stop + 1)}) > 1

    def _is_speech_tag(self, place: int) -> bool:
        """Quotation marks show where such a one's reach ends."""
        quoted = self._prose.quoted
        return place not in quoted and not quoted.isdisjoint(self._sentence_at(place))

    def _is_noun(self, place: int, part: str) -> bool:
        word = self._texts[place]
        return self._tags[place] is Tag.NOUN and parts_of(word)[0] == part and bool(roots_of(word))

    def _is_name(self, place: int) -> bool:
        return self._tags[place] is Tag.NOUN and self._prose.words[place].text[0].isupper()

    def _last_two(self, stop: int) -> range:
        """The words of the last two sentences that begin before this place."""
        number = self._prose.words[stop - 1].sentence
        return range(self._prose.sentences[max(number - 1, 0)].start, stop)

    def _sentence_at(self, place: int) -> range:
        return self._prose.sentences[self._prose.words[place].sentence]

    def _says(self, places: range) -> list[str]:
        return self._texts[places.start : places.stop]

    def _said(self, places: range) -> str:
        return " ".join(self._says(places))
