"""Whether a cut would change what its sentence claims.

A negation, a comparison, a condition, a number, a hedge or an attribution governs the words around
it. No tagger can say just how far, so each is taken to reach as far as it could.
"""

import re

import numpy as np

from acrostic_tui._books.grammar import Tag, word_set
from acrostic_tui._books.sentence import SAYING, Sentence
from acrostic_tui._dictionary.parts import parts_of
from acrostic_tui._subject.vectors import load_table
from solver import letters_of

NEGATIONS = word_set(
    "not no never nor neither none nothing nobody nowhere naught nought cannot without hardly "
    "scarcely scarce barely seldom rarely few little only alone merely impossible unable deny "
    "denied denies doubt doubted refuse refused refuses forbid forbade forbidden fail fails failed "
    "prevent prevents prevented vain false absurd instead"
)
COMPARISONS = word_set(
    "than as like unlike more less most least better worse best worst same such so too enough "
    "rather equal equally compared prefer preferred prefers between both either difference"
)
CONDITIONS = word_set(
    "if unless provided providing suppose supposing imagine assume assuming granted whether lest "
    "when whenever wherever whoever whatever until till except excepting save otherwise"
)
CONTRASTS = word_set(
    "but yet though although however nevertheless nonetheless notwithstanding whereas still albeit "
    "only except excepting save unless provided or else otherwise rather instead nay"
)
HEDGES = word_set(
    "perhaps maybe possibly possible probably probable likely apparently seemingly presumably "
    "supposedly doubtless seem seems seemed seeming appear appears appeared may might almost "
    "nearly partly sometimes often usually generally mostly commonly occasionally chiefly least "
    "formerly somewhat ostensibly nominally theory theoretically fictitious so-called"
)
ATTRIBUTIONS = SAYING | word_set(
    "say saying tell tells told think thinks thought believe believes believed belief suppose "
    "supposes supposed fancy fancies fancied imagines imagined dream dreams dreamed dreamt claim "
    "claims claimed declare declares declared assert asserts asserted maintain maintains "
    "maintained argue argues argued insist insists insisted pretend pretends pretended allege "
    "alleged report reports reported rumor rumour legend tradition story tale according opinion "
    "notion writes wrote quoth quote quoting guess guessed reckon reckoned suspect suspected hope "
    "hoped hopes fear feared wish wished expect expected promised swore assured hear heard "
    "informed explained suggested proposed doctrine proverb"
)
NUMBERS = word_set(
    "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred "
    "thousand million dozen half twice first second third"
)
_AWAITING = word_set("so such than more less rather between both either")  # a second half
_UNREAL = word_set("would should could let")
# A noun after one of these is not yet pinned down, so what follows it says which is meant.
_UNDEFINED = word_set("a an any all every each some those that one ones man men people things he")
_PHRASE_WORDS = 6


def keeps_the_claim(s: Sentence, cut: range) -> bool:
    if _splits_a_phrase(s, cut.start) or _splits_a_phrase(s, cut.stop):
        return False
    if cut.start == 0:
        return not _frames_the_rest(s, cut)
    return not (_qualifies(s, cut) or _is_governed(s, cut) or _says_which(s, cut))


def has(words: list[str], *kinds: frozenset[str]) -> bool:
    """Whether any of these words is of one of these kinds."""
    return any(_is_of(word, kind) for word in words for kind in kinds)


def _is_of(word: str, kind: frozenset[str]) -> bool:
    if kind is NEGATIONS and word.endswith("n't"):
        return True
    if kind is NUMBERS and (re.search(r"\d", word) or word.partition("-")[0] in kind):
        return True
    return word in kind or (kind is COMPARISONS and parts_of(word)[0] == "c")


def _frames_the_rest(s: Sentence, head: range) -> bool:
    """They say that it rains, and | the sea is rough. In May it rains; | the sea is rough."""
    said = s.says(head)
    if Tag.FINITE not in s.tags[: head.stop] and len(head) < 4:
        return has(said, NEGATIONS, HEDGES, CONDITIONS)  # it is only a link
    return (
        has(said, CONDITIONS, HEDGES, ATTRIBUTIONS, _UNREAL)
        or has(said, NEGATIONS)
        or s.tags[0] not in (Tag.SUBJECT, Tag.DETERMINER, Tag.NOUN)
        or not {Tag.SUBORDINATOR}.isdisjoint(s.tags[: head.stop])
        or "that" in said
        or any(re.search("[:?]", word.trail) for word in s.words[: head.stop])
    )


def _qualifies(s: Sentence, cut: range) -> bool:
    """Whether the words that would go take back, limit or disown any that stay."""
    said, phrases = s.says(cut), s.phrases(cut)
    if any(has(s.says(phrase[:2]), CONTRASTS) for phrase in phrases):
        return True
    is_fragment = any(c.start == cut.start for c in s.clauses) or s.texts[cut.start] == "with"
    if (cut.stop < s.size or is_fragment) and not _is_a_statement(s, cut):
        return has(said, NEGATIONS, COMPARISONS, CONDITIONS, CONTRASTS, HEDGES, ATTRIBUTIONS)
    # A condition or a short comment at the very end may be meant for the whole sentence.
    comments = [phrase for phrase in phrases if len(phrase) < 7]
    return (
        any(has(s.says(phrase), HEDGES, ATTRIBUTIONS) for phrase in comments)
        or any(has(s.says(phrase[:2]), CONDITIONS - {"when"}) for phrase in phrases)
        or has(said[:3], NEGATIONS, CONDITIONS, HEDGES)
        or bool(
            re.search(r"\b(that is|i mean|at any rate|so to speak|as it were)\b", " ".join(said))
        )
    )


def _is_governed(s: Sentence, cut: range) -> bool:
    """Whether the cut lies within the reach of a word that stays."""
    clause = next(clause for clause in s.clauses if cut.start - 1 in clause)
    before = s.says(range(clause.start, cut.start))
    if "?" in s.words[-1].trail or re.search(r"\bone (hand|side)\b", " ".join(before)):
        return True
    # A "when" that opens the clause has been answered before any cut can begin.
    has_condition = has(before[before[0] == "when" :], CONDITIONS)
    if _is_a_statement(s, cut):
        if ";" in s.words[cut.start - 1].trail:
            # It is not a pond; | it is a sea.
            return has(before, NEGATIONS) and s.tags[cut.start] is Tag.SUBJECT
        if cut.start == clause.stop and has(before, NEGATIONS, COMPARISONS, NUMBERS):
            return True  # after a colon or a dash, it says in what sense
        # It may continue a clause: if it rains, and | the sea is rough.
        return has_condition or ("that" in before and has(before, NEGATIONS, COMPARISONS))
    phrases = s.phrases(range(clause.start, cut.start))
    joints = (phrase.start for phrase in phrases if _is_a_statement(s, phrase))
    statement = s.says(range(max(joints, default=clause.start), cut.start))
    after = s.says(range(cut.stop, next(c.stop for c in s.clauses if cut.stop <= c.stop)))
    return (
        has_condition
        or has(before if "that" in before else statement, NEGATIONS, _AWAITING)
        or has(s.says(phrases[-1]), COMPARISONS)
        or has(after, NEGATIONS, CONDITIONS, COMPARISONS)
        or has(before[-3:], NUMBERS)
        or (cut.stop < s.size and has(before + after, NUMBERS))
    )


def _says_which(s: Sentence, cut: range) -> bool:
    """Old books put commas round a clause that defines: men, who lie, are shunned."""
    if s.tags[cut.start] not in (Tag.RELATIVE, Tag.PARTICIPLE) and s.texts[cut.start] != "with":
        return False
    phrase = s.phrases(range(cut.start))[-1]
    noun = s.says(phrase)[-4:]
    is_plural = parts_of(noun[-1])[0] == "s"
    if s.tags[cut.start] is Tag.RELATIVE or cut.stop < s.size:
        return s.texts[cut.start] == "that" or is_plural or not _UNDEFINED.isdisjoint(noun)
    return not {"those", "any", "all", "every"}.isdisjoint(noun)


def _is_a_statement(s: Sentence, cut: range) -> bool:
    """Whether it opens with a subject and a verb of its own, after a mark or a joining word."""
    is_aside = cut.stop < s.size and "—" in s.mark_after(cut)
    if is_aside or "(" in s.words[cut.start].lead:
        return False
    first = s.phrases(cut)[0]
    is_joined = s.texts[cut.start] in ("and", "for")
    first = first[is_joined:]
    is_set_off = any(clause.start == cut.start for clause in s.clauses)
    return (is_joined or is_set_off) and s.can_begin(first)


def _splits_a_phrase(s: Sentence, edge: int) -> bool:
    """Whether an entry of the word list lies across this edge: hook, line, | and sinker."""
    runs = [
        letters_of("".join(s.texts[start:stop]))
        for start in range(max(edge - _PHRASE_WORDS, 0), edge)
        for stop in range(max(edge + 1, start + 3), min(start + _PHRASE_WORDS, s.size) + 1)
    ]
    if not runs:
        return False
    table = load_table()
    rows = table.rows_of(np.array(runs, np.bytes_))
    return bool(table.is_phrase[rows[rows >= 0]].any())
