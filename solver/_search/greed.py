"""Greed: how strongly a walk is drawn to appealing words, in nats for each point of appeal.

A greedier walk finds better fills, but fewer, and past some point none. So a walk that only has
to find a fill is given little, and one that improves a fill is given as much as it can bear.
"""

FINDING = 0.04  # hardly slows a walk, and yet keeps the dullest words out
FADING = 0.75  # of that, after each round that finds nothing
# For completing a candidate. The greediest that usually finds something within milliseconds, and
# two to fall back on.
EAGER, KEEN, MILD = 0.4, 0.22, 0.08

EASY_ROUND = 4  # slices with a find in them, after which a round has shown that more can be borne

_FIRST = 1.5  # for a standard deviation of appeal
_LEAST_SPREAD = 5.0  # points; a flat list would otherwise begin frozen
_MORE, _LESS = 1.2, 0.87
_MOST = 20.0  # keeps energies within the walk's fixed point


def to_begin(spread: float) -> float:
    """Return the greed at which to start improving, among words whose appeal has this spread."""
    return _FIRST / max(spread, _LEAST_SPREAD)


def step_after(finds: int, greed: float) -> float:
    """Return what to multiply `greed` by, after a round in which this many slices found a fill."""
    return min(_MORE if finds >= EASY_ROUND else 1.0 if finds else _LESS, _MOST / greed)
