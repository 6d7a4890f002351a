"""The five rules of a fill, checked the plain way."""

from collections.abc import Sequence

from solver._model.letters import count_letters, letters_of, name_letters, slot_label
from solver._model.lexicon import Lexicon


def check_fill(
    quote: str, credit: str, answers: Sequence[str], lexicon: Lexicon | None = None
) -> list[str]:
    """Return a sentence for each rule that `answers` breaks; none for a true fill.

    With a lexicon, every answer must also be an entry that scores above 0.
    """
    initials = letters_of(credit)
    faults = []
    if len(answers) != len(initials):
        faults.append(
            f"The credit has {len(initials)} letters, so it needs {len(initials)} answers, "
            f"not {len(answers)}."
        )
    first_slots: dict[str, int] = {}
    for slot, text in enumerate(answers):
        letters, answer = letters_of(text), f"Answer {slot_label(slot)}, {text},"
        if slot < len(initials) and not letters.startswith(initials[slot]):
            faults.append(f"{answer} should begin with {initials[slot]}.")
        if first_slots.setdefault(letters, slot) != slot:
            faults.append(f"{answer} is the same as answer {slot_label(first_slots[letters])}.")
        if lexicon is not None:
            entry = lexicon.find(text)
            if entry is None:
                faults.append(f"{answer} is not in the word list.")
            elif entry.score == 0:
                faults.append(f"{answer} scores 0 in the word list.")
    used, given = count_letters("".join(answers)), count_letters(quote)
    if used - given:
        faults.append(f"The answers have {name_letters(used - given)} too many.")
    if given - used:
        faults.append(f"The answers leave {name_letters(given - used)} of the quote unused.")
    return faults
