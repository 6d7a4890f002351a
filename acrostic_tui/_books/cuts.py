"""The runs of words that a sentence can lose and still be good English."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from acrostic_tui._books.grammar import AUXILIARIES, Tag, word_set
from acrostic_tui._books.sentence import LINKS, SAYING, THINKING, Sentence
from acrostic_tui._dictionary.parts import parts_of

_AFTERTHOUGHTS = word_set(
    "which who whose whom where when while whilst because though although as like with without "
    "so especially even perhaps particularly until till whereas just including such unless"
)
_PLACES = word_set(
    "in on at during through under across along among around behind beneath beside near with"
)
_NEEDED = word_set(
    "only hardly scarcely barely nearly rarely merely equally same other own last first next "
    "little least whole former latter very more less best worst wrong false right good bad great "
    "old young new human certain possible real single dead hundred thousand"
)
_OWNERS = word_set("my your his her its our their one's")
_INTENSIFIERS = word_set("very quite really indeed just actually simply")
_COMMENT = re.compile(
    "for (example|instance)|of course|in (fact|short)|as it were|after all|at least|no doubt|"
    f"you (know|see)|i ({'|'.join(sorted(THINKING))})"
)
_POINTS_AHEAD = word_set(
    "this these following mean is are was were say said thus namely follows two three one"
)
_MODIFYING = (Tag.RELATIVE, Tag.PARTICIPLE, Tag.PREPOSITION, Tag.SUBORDINATOR)
_OF_A_NOUN = (Tag.DETERMINER, Tag.NOUN, Tag.ADJECTIVE)
_VERBS = {Tag.FINITE, Tag.INFINITIVE, Tag.PARTICIPLE}
_SHORT_QUOTATION = 8  # words


class Cut(NamedTuple):
    """Places are within the sentence. `cost` is the risk to its grammar and its sense."""

    start: int
    end: int
    cost: float
    is_item: bool = False  # of a list, whose neighbours may go too


def cuts_in(s: Sentence) -> list[Cut]:
    rules = (
        _asides,
        _speech_tags,
        _clauses,
        _links,
        _openings,
        _afterthoughts,
        _interruptions,
        _items,
        _trailing_phrases,
        _inner_phrases,
        _modifiers,
    )
    found = sorted((cut for rule in rules for cut in rule(s)), key=lambda cut: -cut.cost)
    cheapest = {cut[:2]: cut for cut in found if 0 < cut.end - cut.start < s.size - 1}
    # A parenthesis or a short quotation goes whole, or not at all.
    whole = [p for p in s.pairs if p.opening == "(" or p.last - p.first < _SHORT_QUOTATION]
    return sorted(
        cut
        for cut in cheapest.values()
        if not any(pair.first < edge <= pair.last for pair in whole for edge in cut[:2])
    )


def _asides(s: Sentence) -> Iterator[Cut]:
    """Tea (my own) is best—or so I find—at dawn."""
    yield from (Cut(pair.first, pair.last + 1, 0.3) for pair in s.pairs if pair.opening == "(")
    dashed = [
        place for place, c in enumerate(s.clauses[:-1]) if not re.search("[;:]", s.mark_after(c))
    ]
    if len(dashed) == 2 and dashed[0] + 1 == dashed[1]:
        aside, after = s.clauses[dashed[1] : dashed[1] + 2]
        said = range(aside.start)
        if not (s.can_begin(after) and s.is_whole(said)) or s.is_pending(said):
            yield Cut(aside.start, aside.stop, 0.5)


def _speech_tags(s: Sentence) -> Iterator[Cut]:
    told = [place for place, is_quoted in enumerate(s.quoted) if not is_quoted]
    is_one_run = told and told[0] > 0 and told[-1] - told[0] == len(told) - 1
    if is_one_run and not SAYING.isdisjoint(s.texts[told[0] : told[0] + 4]):
        yield Cut(told[0], told[-1] + 1, 0.1 if s.has_all_narration else 1.3)


def _clauses(s: Sentence) -> Iterator[Cut]:
    """What lies to either side of a semicolon, colon or dash."""
    for before, clause in pairwise(s.clauses):
        is_loose, said = ";" in s.mark_after(before), range(before.stop)
        is_announced = not is_loose and not _POINTS_AHEAD.isdisjoint(s.says(before)[-3:])
        if not s.is_whole(said) or is_announced or s.is_pending(before):
            continue
        resumes = not is_loose and any(s.has_orphan(c) for c in s.clauses if c.start > clause.start)
        if not (resumes or s.has_orphan(range(clause.start, s.size))):
            yield Cut(clause.start, s.size, 0.6 if is_loose else 1.1)
            if is_loose and ";" in s.mark_after(clause):
                yield Cut(clause.start, clause.stop, 0.7, is_item=True)
        start = clause.start + (s.texts[clause.start] in LINKS)
        if s.can_begin(range(start, clause.stop)):
            yield Cut(0, start, 0.8)


def _links(s: Sentence) -> Iterator[Cut]:
    """But…; Besides, …; I think that…"""
    count = next((place for place, text in enumerate(s.texts) if text not in LINKS), 0)
    if count and s.texts[count] not in SAYING and s.is_whole(s.clauses[0][count:]):
        is_plain = s.texts[count - 1] in ("and", "but", "yet") or s.tags[count] is Tag.SUBJECT
        if is_plain or s.pauses_after(count - 1):
            yield Cut(0, count, 0.05)
    opening = " ".join(s.texts[count : count + 3])
    is_thought = re.fullmatch(r"i \w+ that", opening) and s.texts[count + 1] in THINKING
    if is_thought and s.can_begin(s.clauses[0][count + 3 :]) and s.texts.count("that") == 1:
        yield Cut(0, count + 3, 0.4)


def _openings(s: Sentence) -> Iterator[Cut]:
    """In the morning, …; It rained, and …"""
    clause = s.clauses[0]
    for phrase in s.phrases(clause)[1:]:
        head, rest = range(phrase.start), range(phrase.start, clause.stop)
        if s.texts[phrase.start] in ("and", "but", "yet", "for"):
            if s.is_whole(head) and not s.is_pending(head) and s.can_begin(rest[1:]):
                yield Cut(0, rest.start + 1, 1.0)
        elif s.can_begin(rest) and not s.main_verbs(head) and "if" not in s.says(head):
            is_setting = s.tags[0] in (Tag.PREPOSITION, Tag.ADVERB, Tag.PARTICIPLE)
            if is_setting or s.texts[0] in ("although", "though", "while", "as"):
                yield Cut(0, rest.start, 0.5 if len(head) < 4 else 1.0)


def _afterthoughts(s: Sentence) -> Iterator[Cut]:
    """…, which was a pity; …, and so we left."""
    for clause in s.clauses:
        for before, phrase in pairwise(s.phrases(clause)):
            text, tag = s.texts[phrase.start], s.tags[phrase.start]
            rest = range(phrase.start, clause.stop)
            if not s.can_end(clause, rest.start) or s.has_orphan(rest):
                continue
            if tag is Tag.CONJUNCTION or text == "for":
                ends_list = len(before) <= 3 or not s.main_verbs(before)
                yield Cut(
                    rest.start,
                    rest.stop,
                    0.6 if s.is_whole(rest[1:]) else 3.2 if ends_list else 0.9,
                )
            elif text in _AFTERTHOUGHTS or (tag is Tag.PARTICIPLE and len(phrase) > 2):
                yield Cut(rest.start, rest.stop, 0.8)


def _interruptions(s: Sentence) -> Iterator[Cut]:
    """The cat, who was old, slept; and, of course, she snored."""
    for clause in s.clauses:
        phrases = s.phrases(clause)
        for before, phrase, after in zip(phrases, phrases[1:], phrases[2:], strict=False):
            if (cost := _cost_of_interruption(s, clause, before, phrase, after)) is not None:
                yield Cut(phrase.start, phrase.stop, cost)


def _cost_of_interruption(
    s: Sentence, clause: range, before: range, phrase: range, after: range
) -> float | None:
    said, tag = s.says(phrase), s.tags[phrase.start]
    is_adverb = len(said) == 1 and tag is Tag.ADVERB and s.tags[after.start] is not Tag.ADVERB
    if _COMMENT.fullmatch(" ".join(said)) or (is_adverb and said[0] not in ("not", "never")):
        return 0.3
    is_bound = said[0] in ("of", "to", "than", "that", "if", "unless")
    modifies = tag in _MODIFYING and not is_bound and not s.main_verbs(phrase)
    has_begun = s.main_verbs(range(clause.start, phrase.start))
    if s.tags[after.start] is Tag.FINITE and before.start == clause.start and not has_begun:
        is_defined = s.texts[before[-1]] in ("those", "he", "they", "all", "man", "one")
        is_subject = s.tags[before.start] is not Tag.CONJUNCTION
        return (
            0.6 if (modifies or (tag is Tag.DETERMINER and is_subject)) and not is_defined else None
        )
    if not modifies:
        return None
    if s.tags[before[-1]] in (Tag.CONJUNCTION, Tag.RELATIVE):
        is_closed = s.tags[after.start] is not Tag.PREPOSITION
        return 0.6 if is_closed else None
    if not has_begun:
        return 0.9 if s.can_begin(after) else None
    is_joined = s.texts[after.start] in ("and", "but") and s.is_whole(after[1:])
    return 0.7 if is_joined and s.can_end(clause, phrase.start) else None


def _items(s: Sentence) -> Iterator[Cut]:
    """Never the first of a list, which holds its opening words, nor the last."""
    for clause in s.clauses:
        phrases = s.phrases(clause)
        shapes = [_shape(s, phrase) for phrase in phrases]
        for place, phrase in enumerate(phrases[1:-1], 1):
            kind, is_clause = shapes[place]
            is_joined, ends_next = (
                s.tags[p.start] is Tag.CONJUNCTION for p in phrases[place : place + 2]
            )
            if shapes[place] != shapes[place + 1] or kind in (Tag.SUBORDINATOR, Tag.ADVERB):
                continue
            if (is_joined and not ends_next) or s.tags[phrase[-1]] is Tag.PREPOSITION:
                continue
            if is_clause and not s.main_verbs(range(clause.start, phrase.start)):
                continue
            if shapes[place] in (shapes[place - 1], *shapes[place + 2 : place + 3]):
                yield Cut(phrase.start, phrase.stop, 0.5, is_item=True)
            elif ends_next:
                yield Cut(phrase.start, phrase.stop, 0.9, is_item=True)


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


def _trailing_phrases(s: Sentence) -> Iterator[Cut]:
    """Afterthoughts with no comma before them."""
    for clause in s.clauses:
        for place in s.phrases(clause)[-1][3:-1]:
            text, rest = s.texts[place], range(place, clause.stop)
            if s.tags[place - 1] is not Tag.NOUN or not s.can_end(clause, place):
                continue
            if text in _PLACES and _VERBS.isdisjoint(s.tags[place : clause.stop]):
                # A phrase with "his" is often the half of an idiom: his heart in his mouth.
                if s.texts[place + 1] not in _OWNERS:
                    yield Cut(place, clause.stop, 2.4)
            elif text in ("when", "because", "while", "until") and not s.main_verbs(rest):
                yield Cut(place, clause.stop, 1.5)
            elif text == "and" and s.tags[place + 1] is Tag.SUBJECT and s.is_whole(rest[1:]):
                yield Cut(place, clause.stop, 1.1)
            elif (
                text == "and"
                and s.tags[place + 1] is Tag.FINITE
                and parts_of(s.texts[place + 1])[0] in "zd"
            ):
                yield Cut(place, clause.stop, 1.3)


def _inner_phrases(s: Sentence) -> Iterator[Cut]:
    """A last resort: the cat (in the barn) sleeps, and is (petted or) ignored."""
    for place in range(2, s.size - 3):
        text, tag = s.texts[place], s.tags[place]
        if s.pauses_after(place - 1):
            continue
        if text in _PLACES and s.tags[place - 1] is Tag.NOUN:
            end = place + 1
            while end < s.size - 1 and s.tags[end] in _OF_A_NOUN and not s.pauses_after(end - 1):
                end += 1
            if s.tags[end - 1] is Tag.NOUN and (
                s.tags[end] is Tag.FINITE or s.pauses_after(end - 1)
            ):
                yield Cut(place, end, 2.3)
        elif tag in (Tag.ADJECTIVE, Tag.PARTICIPLE) and s.tags[place - 1] is not Tag.ADVERB:
            joint = place + 1 + (s.tags[place + 1] is Tag.ADVERB)
            is_paired = (
                s.texts[joint] in ("and", "or")
                and parts_of(s.texts[joint + 1])[0] == parts_of(text)[0]
            )
            if (
                is_paired
                and place > 2
                and s.texts[place - 1] not in ("a", "an", "both", "either", "between")
            ):
                yield Cut(place, joint + 1, 1.8)


def _modifiers(s: Sentence) -> Iterator[Cut]:
    """An adverb or an adjective."""
    for place in range(1, s.size - 1):
        before, text, after = s.texts[place - 1 : place + 2]
        word, (tag_before, tag, tag_after) = s.words[place], s.tags[place - 1 : place + 2]
        is_bare = not (word.trail.strip() or word.lead or s.pauses_after(place - 1))
        breaks_article = before in ("a", "an") and (before == "an") != (after[0] in "aeiou")
        is_graded = tag_before in (Tag.ADVERB, Tag.CONJUNCTION) or before in ("as", "how", "no")
        if not is_bare or breaks_article or is_graded or before.endswith("n't"):
            continue
        if tag is Tag.ADVERB and tag_after in (Tag.ADJECTIVE, Tag.FINITE, Tag.INFINITIVE):
            if text in _INTENSIFIERS:
                yield Cut(place, place + 1, 0.7)
            elif text.endswith("ly") and text not in _NEEDED:
                yield Cut(place, place + 1, 1.1)
        elif tag is Tag.ADJECTIVE and tag_before in (Tag.DETERMINER, Tag.ADJECTIVE):
            is_plain = (
                text not in _NEEDED and parts_of(text)[0] == "a" and "c" not in parts_of(text)
            )
            is_named = after not in ("one", "ones", "thing", "things", "way", "size", "place")
            is_the_point = before in ("a", "an") and s.texts[place - 2] in AUXILIARIES
            if (
                is_plain
                and is_named
                and not is_the_point
                and parts_of(after)[0] in "nsa"
                and s.texts.count(after) == 1
            ):
                yield Cut(place, place + 1, 3.0 if before in ("a", "an") else 2.0)
