"""Just enough grammar to tell where a sentence can be cut."""

from collections.abc import Sequence
from enum import Enum, auto

from acrostic_tui._books.prose import Word
from acrostic_tui._dictionary.parts import parts_of


class Tag(Enum):
    DETERMINER = auto()
    SUBJECT = auto()  # a pronoun that can be one
    NOUN = auto()
    ADJECTIVE = auto()
    ADVERB = auto()
    FINITE = auto()  # a verb with a tense
    INFINITIVE = auto()
    PARTICIPLE = auto()
    PREPOSITION = auto()
    CONJUNCTION = auto()
    SUBORDINATOR = auto()
    RELATIVE = auto()


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


MODALS = word_set("can could may might must shall should will would do does did cannot")
AUXILIARIES = word_set("am is are was were has have had hath doth")
_BEFORE_PARTICIPLE = AUXILIARIES | word_set("be been being having get got")
_CLOSED = {
    word: tag
    for tag, words in {
        Tag.DETERMINER: "a an the my your his her its our their thy every each some any no this "
        "these those such another either neither both all many much few several",
        Tag.SUBJECT: "i you he she it we they one there thou nobody everybody everyone someone "
        "somebody anyone anybody nothing something everything anything none",
        Tag.NOUN: "me him us them thee itself himself herself myself yourself ourselves themselves",
        Tag.ADVERB: "not never always often also too very so quite rather even "
        "just only still then "
        "now here ever again almost perhaps however thus indeed up out down "
        "away off more most less "
        "sometimes already soon once therefore",
        Tag.PREPOSITION: "of in on at by for with without from to into onto "
        "upon about above across "
        "after against along amid among around before behind below beneath beside between beyond "
        "during like near over since through throughout toward towards under "
        "within as than despite",
        Tag.CONJUNCTION: "and but or nor yet",
        Tag.SUBORDINATOR: "if when whenever while whilst because although though unless until till "
        "whether whereas wherever lest how why what whatever whoever",
        Tag.RELATIVE: "which who whom whose where that whereby wherein",
        Tag.PARTICIPLE: "been being having",
        Tag.INFINITIVE: "be",
    }.items()
    for word in words.split()
}
_MAY_LEAD_A_CLAUSE = word_set("as after before since than once")
_CONTRACTED = ("n't", "'re", "'ve", "'ll", "'m", "'d")
_NOMINAL = (Tag.NOUN, Tag.SUBJECT, Tag.RELATIVE)
_BEFORE_NOUN = (Tag.DETERMINER, Tag.ADJECTIVE, Tag.PREPOSITION)


def plain_word(word: Word) -> str:
    return word.text.lower().replace("’", "'").replace("[", "").replace("]", "")


def tags_of(words: Sequence[Word]) -> list[Tag]:
    """For one sentence. Each word is judged by the last one that was no adverb, and by the next."""
    texts, tags = [*map(plain_word, words)], list[Tag]()
    last: Tag | None = None
    last_text, last_verb = "", Tag.FINITE
    for place, text in enumerate(texts):
        following = "" if words[place].trail.strip() else "".join(texts[place + 1 : place + 2])
        tag = _closed_tag(text, last, last_text, following)
        if tag is None and place and words[place].text[0].isupper():
            tag = Tag.NOUN
        tags.append(tag := tag or _open_tag(text, last, last_text, last_verb, following))
        if tag in (Tag.FINITE, Tag.INFINITIVE, Tag.PARTICIPLE):
            last_verb = tag
        if words[place].trail.strip(" \"”’'"):
            last, last_text = None, ","
        elif tag is not Tag.ADVERB:
            last, last_text = tag, text
    return tags


def _closed_tag(text: str, last: Tag | None, last_text: str, following: str) -> Tag | None:
    next_tag = _CLOSED.get(following)
    is_before_verb = following in MODALS or following in AUXILIARIES
    if text in MODALS or text in AUXILIARIES:
        if last is Tag.DETERMINER and text in MODALS:
            return Tag.NOUN
        if last_text == "to" or last_text in MODALS:
            return Tag.INFINITIVE
        return Tag.PARTICIPLE if last_text in AUXILIARIES and text == "had" else Tag.FINITE
    if text.endswith(_CONTRACTED) or (
        text.endswith("'s") and text[:-2] in (*_CLOSED, "let") and text != "one's"
    ):
        return Tag.FINITE
    if text.endswith("'s"):
        return Tag.DETERMINER
    if text in _MAY_LEAD_A_CLAUSE and (next_tag is Tag.SUBJECT or following in ("if", "though")):
        return Tag.SUBORDINATOR
    if text == "that" and last in (None, Tag.PREPOSITION, Tag.CONJUNCTION):
        if is_before_verb and last_text != ",":
            return Tag.SUBJECT
        if next_tag is None and not is_before_verb:
            return Tag.DETERMINER
    if _CLOSED.get(text) is Tag.DETERMINER and is_before_verb:
        return Tag.SUBJECT
    if text == "like" and (last is Tag.SUBJECT or last_text in MODALS or last_text == "to"):
        return None
    if text == "one" and following and next_tag is None and parts_of(following)[0] in "na":
        return Tag.DETERMINER
    return _CLOSED.get(text)


def _open_tag(text: str, last: Tag | None, last_text: str, last_verb: Tag, following: str) -> Tag:
    parts = parts_of(text.rpartition("-")[2])
    is_before_noun = (
        bool(following)
        and following not in _CLOSED
        and following not in MODALS | AUXILIARIES
        and parts_of(following)[0] in "nsa"
    )
    if parts[0] == "r" and not (is_before_noun and "a" in parts and last in _BEFORE_NOUN):
        return Tag.ADVERB
    expects_infinitive = last_text in MODALS or last_text.endswith(("n't", "'ll", "'d"))
    if "v" in parts and (expects_infinitive or (last_text == "to" and parts[0] == "v")):
        return Tag.INFINITIVE
    if last in _BEFORE_NOUN or "-" in text:
        if is_before_noun and {*parts[:2]} & {*"acdp"} and (parts[0] in "acdp" or "-" in text):
            return Tag.ADJECTIVE
        return Tag.PARTICIPLE if last is Tag.PREPOSITION and parts[0] == "g" else Tag.NOUN
    if last_text in _BEFORE_PARTICIPLE and {*parts} & {*"dpg"}:
        return Tag.PARTICIPLE
    if parts[0] in "gp":
        return Tag.PARTICIPLE
    if last in _NOMINAL:
        if "d" in parts[:2]:
            return Tag.PARTICIPLE if following == "by" else Tag.FINITE
        is_likely = (
            parts[0] in "vz" or last is not Tag.NOUN or _CLOSED.get(following) is Tag.DETERMINER
        )
        agrees = ("z" in parts) != (parts_of(last_text)[0] == "s") or last is not Tag.NOUN
        if {*parts} & {*"vz"} and agrees and (is_likely or "v" in parts):
            return Tag.FINITE
    elif parts[0] in "vzd" and last in (None, Tag.CONJUNCTION):
        if parts[0] == "d" and last is None:
            has_object = _CLOSED.get(following) in (Tag.DETERMINER, *_NOMINAL)
            return Tag.FINITE if has_object else Tag.PARTICIPLE
        return last_verb if last else Tag.FINITE
    if parts[0] in "ac":
        return Tag.ADJECTIVE
    return Tag.PARTICIPLE if parts[0] == "d" else Tag.NOUN
