"""Anagrams, compared with brute force."""

from hypothesis import given
from hypothesis import strategies as st

from solver import (
    Lexicon,
    anagram_pairs,
    anagrams,
    count_letters,
    letters_of,
    near_anagrams,
)
from solver._wordplay import anagram as _anagram

words = st.text("abcz ", max_size=4)
lexicons = st.lists(st.tuples(words, st.integers(0, 3)), max_size=30).map(Lexicon)


def change(old, new):
    """The letters removed and added to turn one text into an anagram of another."""
    before, after = count_letters(old), count_letters(new)
    return "".join((before - after).elements()), "".join((after - before).elements())


def best_first(lexicon):
    return sorted((entry for entry in lexicon if entry.score), key=lambda entry: -entry.score)


@given(lexicons, words, st.sampled_from([None, "a", "Z"]))
def test_one_phrase_against_brute_force(lexicon, letters, initial):
    changes = [(entry, *change(letters, entry.text)) for entry in best_first(lexicon)]
    assert anagrams(lexicon, letters) == [entry for entry, out, new in changes if out == new == ""]
    assert near_anagrams(lexicon, letters, initial) == [
        (entry, out, new)
        for entry, out, new in changes
        if len(out) == len(new) == 1 and letters_of(entry.text).startswith((initial or "").upper())
    ]


@given(lexicons, lexicons, st.sampled_from(["", "A", "ABCZ"]), st.integers(0, 2))
def test_list_against_list_against_brute_force(monkeypatch, sources, targets, change_to, floor):
    monkeypatch.setattr(_anagram, "_BATCH", 4)
    found = [
        (sources[source], targets[target], change_named(changed))
        for batch in anagram_pairs(sources, targets, change_to=change_to, min_score=floor)
        for source, target, changed in zip(*batch, strict=True)
    ]
    allowed = [(out, new) for out in "ABCZ" for new in change_to] or [("", "")]
    assert found == [
        (source, target, change(source.text, target.text))
        for source in sources
        for target in best_first(targets)
        if source.score and target.score >= floor
        if change(source.text, target.text) in allowed
        if letters_of(source.text) != letters_of(target.text)
    ]


def test_more_letters_than_any_entry_has():
    assert anagrams(Lexicon([("a", 50)]), "a" * 257) == []


def change_named(number):
    return tuple(chr(ord("A") + letter) if number else "" for letter in divmod(number, 26))
