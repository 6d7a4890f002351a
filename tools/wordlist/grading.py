"""From a grade, or the want of one, to a score. docs/built-in-list.md says what each means."""

from acrostic_tui._dictionary.taste import GRIM
from solver import Entry, letters_of
from tools.wordlist.labelled import Label
from tools.wordlist.scoring import FAMILIAR
from tools.wordlist.sources import Sources

_PLAIN, _SOLID = 55, 65
_NEAR_MISS = 48
_SCARCE_LENGTH = 13  # from here there are too few entries for a long-answer quote to be choosy
_NUANCE = 4  # points either way, so that grades ten apart never cross
_USUAL_USE, _POINTS_PER_USE = 1.8, 3  # on the scale of `Speech.zipf`
_UNHEARD = 2.0  # less a tenth for each letter, is taken for the use of what was never heard
_UNCHECKED = 3  # points off a grade that an entry's own writer gave it, since those run high


def score_of_graded(label: Label, sources: Sources, own_grade: bool) -> int:
    """Within a grade, what is better known scores more."""
    if label.grade < _PLAIN:
        return label.grade
    use = _use(label.text, sources)
    if not _earns_its_length(label, use > 0, own_grade):
        return _NEAR_MISS
    use = use or _UNHEARD - len(letters_of(label.text)) / 10
    nuance = max(-_NUANCE, min(round((use - _USUAL_USE) * _POINTS_PER_USE), _NUANCE))
    return max(FAMILIAR + 1, label.grade + nuance - _UNCHECKED * own_grade)


def score_of_ungraded(entry: Entry, sources: Sources, graded: dict[str, Label]) -> int:
    """What was read and passed over is plain at best, and lifeless if it is an inflection."""
    wordnet, text = sources.wordnet, entry.text
    bases = wordnet.bases(text) if not wordnet.senses_of(text) else []
    verdicts = [graded[key].grade if key in graded else FAMILIAR for key in map(letters_of, bases)]
    if verdicts and max(verdicts) <= GRIM:
        return max(verdicts)
    if entry.score < FAMILIAR:
        return min(entry.score, _NEAR_MISS - 1)
    if bases or text.endswith(("ed", "ing", "ly")):
        return FAMILIAR
    return FAMILIAR + (entry.score - FAMILIAR) // 2


def _use(text: str, sources: Sources) -> float:
    """How much it is said. A phrase whose words meet only by chance is not."""
    is_phrase = " " in text or "-" in text
    return 0 if is_phrase and sources.speech.bond(text) < 1 else sources.speech.zipf(text)


def _earns_its_length(label: Label, heard: bool, own_grade: bool) -> bool:
    """A long answer takes more of a solver's time, so a plain or little-known one is a fallback."""
    length, is_phrase = len(letters_of(label.text)), " " in label.text or "-" in label.text
    if length >= _SCARCE_LENGTH:
        return True
    if label.grade <= _PLAIN:
        return length < (11 if heard and is_phrase else 9)
    if label.grade <= _SOLID and own_grade:
        return length < 9 and (heard or is_phrase)
    return label.grade > _SOLID or heard or length < 11
