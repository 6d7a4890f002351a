"""The obvious solver, and small problems to hold the real one to it."""

from collections import Counter
from string import ascii_letters

from hypothesis import strategies as st

from solver import Lexicon, Limits, Problem


def plain(text):
    return "".join(c for c in text if c in ascii_letters).upper()


def is_true_fill(quote, credit, answers):
    words = [plain(answer) for answer in answers]
    return (
        len(set(words)) == len(words)
        and "".join(word[:1] for word in words) == plain(credit)
        and sorted("".join(words)) == sorted(plain(quote))
    )


def allowed(problem):
    limits, rejected = problem.limits, {plain(text) for text in problem.rejected}
    return [
        plain(text)
        for text, score in problem.lexicon
        if score >= max(limits.min_score or 0, 1)
        and (limits.min_length or 0) <= len(plain(text)) <= (limits.max_length or 99)
        and plain(text) not in rejected
    ]


def every_fill(problem):
    """Every fill, in slot order, as capitals."""
    words, credit = allowed(problem), plain(problem.credit)

    def extend(chosen, pool):
        slot = len(chosen)
        if slot == len(credit):
            if not pool:
                yield tuple(chosen)
            return
        for word in [plain(problem.pins[slot])] if slot in problem.pins else words:
            if word[0] == credit[slot] and word not in chosen and not Counter(word) - pool:
                yield from extend([*chosen, word], pool - Counter(word))

    return set(extend([], Counter(plain(problem.quote))))


@st.composite
def small_problems(draw, most_slots=6):
    """Few letters make for anagrams and repeated initials. About half have a fill."""
    alphabet = draw(st.sampled_from(["ab", "abz", "aeqt", "aehstz"]))
    word = st.text(alphabet, min_size=1, max_size=draw(st.sampled_from([2, 4, 7])))
    words = draw(st.lists(word, min_size=1, max_size=18, unique=True))
    planted = draw(st.lists(st.sampled_from(words), min_size=1, max_size=most_slots, unique=True))
    scores = st.sampled_from([50, 80, 60, 50, 80, 60, 30, 0])
    quote = " ".join(planted) + draw(st.just("") | st.text(alphabet, max_size=2))
    slots = draw(st.lists(st.integers(0, len(planted) - 1), max_size=2, unique=True))
    limits = st.builds(
        Limits,
        min_score=st.none() | st.sampled_from([40, 60]),
        min_length=st.none() | st.just(2),
        max_length=st.none() | st.integers(2, 5),
    )
    return Problem(
        quote,
        "".join(word[0] for word in planted),
        Lexicon((word, draw(scores)) for word in words),
        pins={slot: planted[slot] for slot in slots},
        rejected=draw(st.lists(st.sampled_from(words), max_size=1)),
        limits=draw(st.one_of(st.just(Limits()), st.just(Limits()), limits)),
    )
