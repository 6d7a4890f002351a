"""The depth-first search for a sentence that counts its own letters."""

import numpy as np
from numpy.typing import NDArray

# Last words, in the order that settles letters soonest. A count of exactly 1 takes no "s", so it
# is a word apart from the "one" of "twenty-one". The 0 of "twenty" has no letters and comes last.
SINGULAR = -1
LAST_WORDS = (6, 16, 8, 18, 4, 14, 2, 12, 11, 5, 15, 7, 17, SINGULAR, 3, 13, 9, 19, 1, 10, 0)
DEPTH = len(LAST_WORDS) - 1

# A row of the search's stack: the letter counts so far; for each last word and each stem, the uses
# that no settled letter has claimed; and the columns named here.
_WORDS_AT, STEMS_AT = 26, 48
FREE = 74  # how many of the 26 last words are still to be chosen
TEEN_ROOM = 75  # how many more can be teens, which cannot follow "twenty"
_EXTRA = 76  # the next number of unclaimed uses to try for this row's word
WIDTH = 80

_NODES = 100_000  # in one slice: a few milliseconds


def descend(
    stack: NDArray[np.int32],
    depth: int,
    letters: NDArray[np.int32],
    is_teen: NDArray[np.int32],
    settled: NDArray[np.int32],
    stem_columns: NDArray[np.int32],
    last_words: NDArray[np.int32],
) -> int:
    """Go on with a depth-first search. The depth returned is -1 at the end, and past the last
    word at a solution."""
    for _ in range(_NODES):
        if depth < 0 or depth > DEPTH:
            break
        word, below = depth - 1, depth + 1
        extra = stack[depth, _EXTRA]
        teens = extra * is_teen[word] if depth else 0
        if extra > (stack[depth, FREE] if depth else 0) or teens > stack[depth, TEEN_ROOM]:
            depth -= 1
            continue
        stack[depth, _EXTRA] += 1
        for column in range(WIDTH):
            stack[below, column] = stack[depth, column]
        stack[below, _EXTRA] = 0
        if depth:
            uses = extra - stack[depth, _WORDS_AT + word]
            for letter in range(26):
                stack[below, letter] += uses * letters[depth, letter]
            stack[below, _WORDS_AT + word] = extra
            stack[below, FREE] -= extra
            stack[below, TEEN_ROOM] -= teens
        place, fits = 0, True
        while fits and settled[depth, place] >= 0:
            count = stack[below, settled[depth, place]]
            place += 1
            if count < 1 or count >= len(last_words):
                fits = False
                break
            last, stem = last_words[count], stem_columns[count]
            stack[below, stem] -= 1
            stack[below, _WORDS_AT + last] -= 1
            if last > word:  # not chosen yet, so this use comes out of the free ones
                stack[below, FREE] -= 1
            else:
                fits = stack[below, _WORDS_AT + last] >= 0
            if count % 100 < 20 and (last > word or not is_teen[last]):  # not already reserved
                stack[below, TEEN_ROOM] -= 1
            fits &= min(stack[below, stem], stack[below, FREE], stack[below, TEEN_ROOM]) >= 0
        if fits:
            depth = below
    return depth
