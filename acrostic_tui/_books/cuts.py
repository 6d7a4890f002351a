"""The runs of words that a sentence can lose and still be good English, and say the same."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from acrostic_tui._books.grammar import Tag, word_set
from acrostic_tui._books.reach import keeps_the_claim
from acrostic_tui._books.sentence import LINKS, SAYING, Sentence
from acrostic_tui._dictionary.parts import parts_of

_AFTERTHOUGHTS = word_set("which who whose whom where while whilst like especially including")
_PLACES = word_set(
    "in on at during through under across along among around behind beneath beside near with"
)
_TERMS = word_set(
    "judging speaking considering allowing barring counting reckoning granting admitting taking "
    "depending according omitting excluding leaving saving regarding concerning being meaning"
)
_COMMENT = re.compile("of course|in short|indeed|moreover|besides|you (know|see)|sir|madam")
_POINTS_AHEAD = word_set(
    "this these following mean is are was were say said thus namely follows two three one"
)
_FEWEST_ITEMS = 4  # three are often a set phrase, or a figure of speech
_SHORT_QUOTATION, _DETAIL = 8, 8  # words
_OF_A_NOUN = (Tag.DETERMINER, Tag.NOUN)


class Cut(NamedTuple):
    """Places are within the sentence. `cost` is the risk to its grammar and its sense."""

    start: int
    end: int
    cost: float
    is_item: bool = False  # of a list, whose neighbours may go too


def cuts_in(s: Sentence) -> list[Cut]:
    rules = (
        _asides,
        _clauses,
        _links,
        _openings,
        _afterthoughts,
        _interruptions,
        _items,
        _run_ons,
    )
    safe = [cut for rule in rules for cut in rule(s) if keeps_the_claim(s, range(*cut[:2]))]
    found = sorted([*safe, *_to_the_end(s, safe)], key=lambda cut: -cut.cost)
    cheapest = {cut[:2]: cut for cut in found if 0 < cut.end - cut.start < s.size - 1}
    # A parenthesis or a short quotation goes whole, or not at all.
    whole = [p for p in s.pairs if p.opening == "(" or p.last - p.first < _SHORT_QUOTATION]
    return sorted(
        cut
        for cut in cheapest.values()
        if not any(pair.first < edge <= pair.last for pair in whole for edge in cut[:2])
    )


def _to_the_end(s: Sentence, cuts: list[Cut]) -> Iterator[Cut]:
    """The end of a clause, together with all the clauses after it."""
    for clause in s.clauses[1:]:
        if any(cut[:2] == (clause.start, s.size) for cut in cuts):
            ending = (cut for cut in cuts if cut.start and cut.end == clause.start)
            yield from (Cut(cut.start, s.size, cut.cost + 0.3) for cut in ending)


def _asides(s: Sentence) -> Iterator[Cut]:
    """Tea (I grow it) is best—the cat agrees—at dawn."""
    for pair in s.pairs:
        if pair.opening == "(" and _is_a_remark(s, range(pair.first, pair.last + 1)):
            yield Cut(pair.first, pair.last + 1, 0.3)
    dashed = [
        place for place, c in enumerate(s.clauses[:-1]) if not re.search("[;:]", s.mark_after(c))
    ]
    if len(dashed) == 2 and dashed[0] + 1 == dashed[1]:
        aside, after = s.clauses[dashed[1] : dashed[1] + 2]
        said = range(aside.start)
        is_closed = not (s.can_begin(after) and s.is_whole(said)) or s.is_pending(said)
        if is_closed and _is_a_remark(s, aside):
            yield Cut(aside.start, aside.stop, 0.5)


def _is_a_remark(s: Sentence, aside: range) -> bool:
    """One with no verb most often limits or corrects: (in summer), (a false name)."""
    opens_freely = s.tags[aside.start] not in (Tag.PREPOSITION, Tag.SUBORDINATOR, Tag.ADVERB)
    return opens_freely and Tag.FINITE in s.tags[aside.start : aside.stop]


def _clauses(s: Sentence) -> Iterator[Cut]:
    """What lies to either side of a semicolon, colon or dash."""
    for before, clause in pairwise(s.clauses):
        is_loose, said = ";" in s.mark_after(before), range(before.stop)
        is_announced = not is_loose and not _POINTS_AHEAD.isdisjoint(s.says(before)[-3:])
        is_waiting = any(s.is_waiting(c) for c in s.clauses if c.stop <= clause.start)
        is_ended = is_loose and Tag.SUBORDINATOR not in s.tags[before.start : before.stop]
        is_waiting |= s.is_pending(before) and not is_ended
        if not s.is_whole(said) or is_waiting or is_announced:
            continue
        resumes = not is_loose and any(s.has_orphan(c) for c in s.clauses if c.start > clause.start)
        first = clause[s.texts[clause.start] in ("and", "for") :]
        # A few words after a dash are often the point, or a joke that turns it round.
        is_detail = s.tags[clause.start] in _OF_A_NOUN and (is_loose or len(clause) >= _DETAIL)
        is_more = is_loose and s.texts[clause.start] in ("and", "also", "besides", "moreover")
        is_free = s.can_begin(first) or is_detail or is_more
        if is_free and not (resumes or s.has_orphan(range(clause.start, s.size))):
            yield Cut(clause.start, s.size, 0.6 if is_loose else 1.1)
            if is_loose and ";" in s.mark_after(clause) and s.can_begin(first):
                yield Cut(clause.start, clause.stop, 0.7, is_item=True)
        start = clause.start + (s.texts[clause.start] in LINKS)
        rest = range(start, clause.stop)
        is_bare = bool(rest) and s.tags[start] is Tag.NOUN and s.words[start].text.islower()
        if is_loose and not is_bare and s.can_begin(rest):
            yield Cut(0, start, 0.8)


def _links(s: Sentence) -> Iterator[Cut]:
    """But…; Besides, …"""
    count = next((place for place, text in enumerate(s.texts) if text not in LINKS), 0)
    if count and s.texts[count] not in SAYING and s.is_whole(s.clauses[0][count:]):
        is_plain = s.texts[count - 1] in ("and", "but", "yet") or s.tags[count] is Tag.SUBJECT
        if is_plain or s.pauses_after(count - 1):
            yield Cut(0, count, 0.05)


def _openings(s: Sentence) -> Iterator[Cut]:
    """It rained, and …"""
    clause = s.clauses[0]
    first, *others = s.phrases(clause)
    for phrase in others:
        head, rest = range(phrase.start), range(phrase.start + 1, clause.stop)
        is_joined = s.texts[phrase.start] in ("and", "but", "yet", "for")
        if is_joined and s.is_whole(first) and not s.is_pending(head) and s.can_begin(rest):
            yield Cut(0, rest.start, 1.0)


def _afterthoughts(s: Sentence) -> Iterator[Cut]:
    """…, which was a pity; …, and so we left."""
    for clause in _closed_clauses(s):
        for before, phrase in pairwise(s.phrases(clause)):
            text = s.texts[phrase.start]
            rest = range(phrase.start, clause.stop)
            if not s.can_end(clause, rest.start) or s.has_orphan(rest):
                continue
            if text in ("and", "for") and s.can_begin(rest[1:]):
                # After a few words with no verb, a noun is more likely the last of a list.
                has_verb = Tag.FINITE in s.tags[before.start : before.stop]
                if has_verb or len(before) > 5 or s.tags[rest[1]] is Tag.SUBJECT:
                    yield Cut(rest.start, rest.stop, 0.6)
            elif _adds_a_deed(s, phrase) and len(before) > 3:
                yield Cut(rest.start, rest.stop, 0.9)
            elif _is_an_afterthought(s, phrase) and _runs_to_the_end(s, rest):
                yield Cut(rest.start, rest.stop, 0.8)


def _closed_clauses(s: Sentence) -> Iterator[range]:
    """Those whose last words the next clause does not go on from, as it does after a dash."""
    for clause, following in pairwise(s.clauses):
        is_new = s.texts[following.start] in ("and", "but") or s.can_begin(following)
        if ";" in s.mark_after(clause) and is_new:
            yield clause
    yield s.clauses[-1]


def _adds_a_deed(s: Sentence, phrase: range) -> bool:
    """…, and rowed ashore."""
    if len(phrase) < 3 or s.texts[phrase.start] != "and":
        return False
    verb = phrase[1] + (s.texts[phrase[1]] == "then")
    return s.tags[verb] is Tag.FINITE or parts_of(s.texts[verb])[0] == "d"


def _is_an_afterthought(s: Sentence, phrase: range) -> bool:
    first, second = [*s.says(phrase), ""][:2]
    is_detail = first == "with" and len(phrase) > 4 and second not in ("one", "this", "the")
    is_result = (first, second) == ("so", "that")
    is_added = first in _AFTERTHOUGHTS or _is_doing(s, phrase) or is_detail or is_result
    return len(phrase) > 2 and is_added


def _runs_to_the_end(s: Sentence, rest: range) -> bool:
    """Not so in "we kept the deck, where we slept, as clean as a plate"."""
    return all(
        s.texts[phrase.start] in _AFTERTHOUGHTS | {"and"} or _is_doing(s, phrase)
        for phrase in s.phrases(rest)[1:]
    )


def _is_doing(s: Sentence, phrase: range) -> bool:
    """…, humming a tune. Some such words only set terms: …, judging by the sky."""
    word = s.texts[phrase.start]
    return word.endswith("ing") and s.tags[phrase.start] is Tag.PARTICIPLE and word not in _TERMS


def _interruptions(s: Sentence) -> Iterator[Cut]:
    """The cat, who was old, slept; and, of course, she snored."""
    for clause in s.clauses:
        phrases = s.phrases(clause)
        for before, phrase, after in zip(phrases, phrases[1:], phrases[2:], strict=False):
            said = s.says(phrase)
            is_aside = said[0] in ("who", "whom", "whose", "which") and not s.main_verbs(phrase)
            is_aside |= _is_doing(s, phrase) and s.words[before[-1]].text.istitle()
            is_subject = before.start == clause.start and not s.main_verbs(before)
            is_joined = s.texts[after.start] in ("and", "but") and s.can_begin(after[1:])
            if _COMMENT.fullmatch(" ".join(said)):
                yield Cut(phrase.start, phrase.stop, 0.3)
            elif is_aside and is_subject and s.tags[after.start] is Tag.FINITE:
                yield Cut(phrase.start, phrase.stop, 0.6)
            elif is_aside and is_joined and s.can_end(clause, phrase.start):
                yield Cut(phrase.start, phrase.stop, 0.7)


def _items(s: Sentence) -> Iterator[Cut]:
    """Never the first of a list, which holds its opening words, nor the last."""
    for clause in s.clauses:
        phrases = s.phrases(clause)[1:]
        for (kind, is_clause), alike in groupby(phrases, key=lambda phrase: _shape(s, phrase)):
            *items, last = alike
            is_list = len(items) + 2 >= _FEWEST_ITEMS and s.texts[last.start] == "and"
            if (
                is_list
                and not is_clause
                and (kind is Tag.NOUN or s.tags[items[0].start] is Tag.PREPOSITION)
            ):
                # What opens the run may be the first item, after "In the morning,".
                for item in items[not s.main_verbs(range(clause.start, items[0].start)) :]:
                    if s.tags[item[-1]] is Tag.NOUN:
                        yield Cut(item.start, item.stop, 0.5, is_item=True)


def _shape(s: Sentence, phrase: range) -> tuple[object, bool]:
    """What the items of one list have in common."""
    phrase = phrase[len(phrase) > 1 and s.tags[phrase.start] is Tag.CONJUNCTION :]
    text, tag = s.texts[phrase.start], s.tags[phrase.start]
    kind: object = tag
    if tag is Tag.DETERMINER or (tag is Tag.ADJECTIVE and s.tags[phrase[-1]] is Tag.NOUN):
        kind = Tag.NOUN
    elif tag is Tag.SUBJECT or (tag is Tag.PREPOSITION and text not in _PLACES):
        kind = text
    return kind, bool(s.main_verbs(phrase))


def _run_ons(s: Sentence) -> Iterator[Cut]:
    """A second statement with no comma before it: we left the quay and I slept."""
    for clause in _closed_clauses(s):
        for place in s.phrases(clause)[-1][3:-2]:
            is_joined = s.texts[place] == "and" and s.texts[place + 1] in ("i", "we", "he", "she")
            if is_joined and s.can_end(clause, place) and s.is_whole(range(place + 1, clause.stop)):
                yield Cut(place, clause.stop, 1.1)
