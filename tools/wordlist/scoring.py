"""Scores by rule, from 30 to 67: how familiar an entry is, and how well it stands alone.

An entry's merit begins as its use in speech (`Speech.zipf`) and is adjusted on that scale.
"""

import re
from collections.abc import Iterator
from math import floor

from solver import Entry, letters_of
from tools.wordlist.sources import Sources

FAMILIAR = 50
LOWEST = 30
HIGHEST = 67  # what is higher was given by reading: see labels/graded

_FAMILIAR_MERIT = 1.7
_POINTS_ABOVE, _POINTS_BELOW = 8, 16  # for each unit of merit
# The model knows no word rarer than about 1.4, so an unheard word is taken to be a little rarer.
_UNHEARD = 1.1
_WORKADAY = 4.3  # words used more than this, such as "item", have no colour
_LEVEL_MERIT = {10: 0.4, 20: 0.4, 35: 0.3, 40: 0.3, 50: 0.2, 55: -0.2, 60: -0.3, 70: -1.1}
_INFLECTION_CAP = 56
_DULL_CAP = 60
_NAME_CAP = 59
_PARTICLE_CAP = 62
_DANGLING_CAP = 42

_DULL = re.compile(
    r".{4,}(tion|sion|ment|ity|ness|ally|ously|ingly|edly|ively|ance|ence|iz.r?|able)"
)
_NUMBER = re.compile(
    r"((twen|thir|for|fif|six|seven|eigh|nine)t(y|ieth)|one|two|three|four|five|six|seven|eight"
    r"|nine|ten|first|second|third|(four|fif|six|seven|eigh|nin|ten)th|hundred(th)?|thousand(th)?"
    r"|[mb]illion(th)?|[ -])+"
)
_PARTICLES = {
    "about", "ahead", "along", "apart", "around", "aside", "away", "back", "by", "down", "forth",
    "in", "off", "on", "out", "over", "through", "together", "up",
}  # fmt: skip
_DANGLING = {
    "a", "against", "an", "and", "as", "at", "be", "for", "from", "into", "is", "of", "onto", "or",
    "than", "that", "the", "to", "upon", "with",
}  # fmt: skip
_PLACEHOLDERS = frozenset(["one's", "oneself", "someone", "someone's", "somebody", "something"])
_TAXA = frozenset(
    ["genus", "family", "order", "class", "phylum", "subfamily", "suborder", "subclass", "division"]
)


def score_by_rule(sources: Sources) -> Iterator[Entry]:
    """Every usable spelling. Of those with the same letters, the best spelling comes first."""
    for word in sorted(sources.words):
        if _is_plain(word) and not _hides_name(word, sources):
            # However long it is, a word of the everyday dictionary is a fair fallback.
            least = LOWEST if sources.words[word] <= 50 else 0
            yield Entry(word, max(least, _score_word(word, sources)))
    for name in sorted(sources.names):
        if _is_plain(name):
            yield Entry(name, _score_name(name, sources))
    spellings = {text for sense in sources.wordnet.senses.values() for text in sense.spellings}
    phrases = filter(_is_phrase, spellings | sources.thesaurus.keys())
    for phrase in sorted(phrases, key=lambda text: _spelling_rank(text, sources)):
        yield Entry(phrase, _score_phrase(phrase, sources))


def _score(merit: float, cap: int = HIGHEST) -> int:
    margin = round(merit - _FAMILIAR_MERIT, 3)
    return min(cap, FAMILIAR + floor(margin * (_POINTS_ABOVE if margin > 0 else _POINTS_BELOW)))


def _score_word(word: str, sources: Sources) -> int:
    level = sources.words[word]
    merit = (sources.speech.zipf(word) or _UNHEARD) + _LEVEL_MERIT[level]
    # A long word is mostly affixes, and needs more use than a short one to be worth a clue.
    merit -= 0.33 * (min(max(len(word), 5), 12) - 7)
    bases = sources.wordnet.bases(word)
    is_lemma = bool(sources.wordnet.senses_of(word))
    if bases and not (is_lemma and _outgrew(word, bases, sources)):
        return _score(merit - 0.2, _INFLECTION_CAP)
    if not is_lemma:
        return _score(merit - 0.5, _INFLECTION_CAP)
    if word.endswith("ly") and all(s.part == "adv" for s in sources.wordnet.senses_of(word)):
        return _score(merit - 0.1, _INFLECTION_CAP)
    merit += 0.15 * (word in sources.thesaurus)
    is_dull = len(word) < 4 or sources.speech.zipf(word) > _WORKADAY or _DULL.fullmatch(word)
    return _score(merit, _DULL_CAP if is_dull else HIGHEST)


def _outgrew(word: str, bases: list[str], sources: Sources) -> bool:
    """Whether a form is commoner than its base, and so a word of its own, as "morning" is."""
    return all(sources.speech.zipf(word) > sources.speech.zipf(base) + 0.5 for base in bases)


def _hides_name(word: str, sources: Sources) -> bool:
    """Whether the use of `word` in speech is really that of its capitalised twin, as in "japan"."""
    name, level = word.capitalize(), sources.words[word]
    if sources.names.get(name, 99) > min(level, 50) or level < 40:
        return False
    senses = sources.wordnet.lemmas.get(word, [])
    if level >= 55 or not (senses or sources.wordnet.bases(word)):
        return True
    return bool(senses) and name in senses[0].spellings and word not in senses[0].spellings


def _score_name(name: str, sources: Sources) -> int:
    merit = (sources.speech.zipf(name) or _UNHEARD) + _LEVEL_MERIT[sources.names[name]] - 0.7
    merit -= 0.15 * (min(len(name), 12) - 7)
    if sources.wordnet.senses_of(name):
        return _score(merit, _NAME_CAP)
    return _score(merit - 0.6, FAMILIAR + 2)


def _score_phrase(phrase: str, sources: Sources) -> int:
    words = re.split("[ -]", phrase)
    bond = sources.speech.bond(phrase)
    in_wordnet = bool(sources.wordnet.senses_of(phrase))
    if bond < 0:
        # Its words meet by chance or not at all, so only two dictionaries together vouch for it.
        return LOWEST + 5 if in_wordnet and phrase in sources.thesaurus else 0
    merit = 0.6 * min(sources.speech.zipf(phrase), 2.8) + 0.25 * min(bond, 3) - 0.35
    merit -= 0.15 * (min(len(letters_of(phrase)), 12) - 9)
    if in_wordnet:
        merit += 0.35 * (phrase in sources.thesaurus or not phrase.islower())
    else:
        merit -= 0.15 if phrase in sources.headwords else 1.2
    merit += 0.1 * (phrase in sources.headwords)
    if words[-1] in _DANGLING or words[0] in ("be", "a", "the"):
        return _score(merit, _DANGLING_CAP)
    return _score(merit, _PARTICLE_CAP if words[-1] in _PARTICLES else HIGHEST)


def _spelling_rank(phrase: str, sources: Sources) -> tuple[bool, bool, int, str]:
    """WordNet before Moby, and the noun "atom bomb" before the verb "atom-bomb"."""
    senses = sources.wordnet.senses_of(phrase)
    leads = bool(senses) and phrase in sources.wordnet.lemmas[phrase.lower()][0].spellings
    return not senses, not leads, phrase.count("-"), phrase.swapcase()


def _is_plain(word: str) -> bool:
    """Whether this is a word to be said, unlike "NATO", "PhD", "kHz" or "tbsp"."""
    spelled = re.fullmatch(r"(Ma?c|O'|De|La|Le|Di)?[A-Za-z][a-z']*", word)
    return bool(spelled and re.search("[aeiouy]", word.lower()))


def _is_phrase(text: str) -> bool:
    words = re.split("[ -]", text)
    return (
        len(words) > 1
        and all(map(_is_plain, words))
        and not _NUMBER.fullmatch(text)
        and _PLACEHOLDERS.isdisjoint(words)
        and not (words[0] in _TAXA and words[1].istitle())
        and not (words[0].istitle() and words[-1] in _TAXA)
        and not text.startswith(("capital of ", "President ", "University of ", "Republic of "))
    )
