"""The search behind the numbering. Its one move swaps the answers of two squares of one letter.

It deals the squares out evenly, removes clashes by min-conflicts search, and then anneals the
scatter with swaps that add no clash. Squares are counted from 0 here.
"""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random

Chance = Callable[[], float]
Pause = Callable[[], object]  # called every millisecond or so, to let another thread go first

_REACH = 24  # a square swaps with this many of its letter on either side
_UNTANGLE_STEPS = 3000
_NOISE = 0.02  # the share of untangling swaps made blindly, to leave a dead end
_POLISH_STEPS_PER_SQUARE = 200
_MAX_POLISH_STEPS = 30_000
_POLISH_SWEEPS = 16  # the least per square, which is what a giant gets
_STEPS_TO_A_PAUSE = 256
# Costs are in units of an answer's even gap, squared.
_REPEAT_COST = 0.8  # for each earlier time that two answers were side by side
_SELF_COST = 5.0  # for an answer beside itself, across a black square
_START_HEAT = 1.2


def scatter(
    words: Sequence[str], answers: Sequence[str], fewest: int, seed: int, pause: Pause = bool
) -> list[list[int]]:
    """Return the square of each letter of each answer. Untangling stops at `fewest` clashes."""
    chance = Random(seed).random  # the one method whose sequence Python promises to keep
    letters = "".join(words)
    word_of = [index for index, word in enumerate(words) for _ in word]
    alike: dict[str, list[int]] = defaultdict(list)
    for square, letter in enumerate(letters):
        alike[letter].append(square)
    partners = _partners(alike)
    owners = _deal(alike, answers, chance)
    owners = _untangle(_Shares(owners, word_of, len(answers)), partners, fewest, chance)
    _polish(_Shares(owners, word_of, len(answers)), partners, chance, pause)

    held: dict[tuple[int, str], list[int]] = defaultdict(list)
    for square in sorted(range(len(letters)), key=lambda _: chance()):
        held[owners[square], letters[square]].append(square)
    return [[held[slot, letter].pop() for letter in answer] for slot, answer in enumerate(answers)]


class _Shares:
    """Which answer owns each square, and how many letters each answer takes from each word."""

    def __init__(self, owners: list[int], word_of: list[int], slots: int) -> None:
        self.owners, self.word_of, self.slots = owners, word_of, slots
        self.taken = [[0] * slots for _ in range(max(word_of, default=0) + 1)]
        for word, owner in zip(word_of, owners, strict=True):
            self.taken[word][owner] += 1

    def clashing(self) -> list[int]:
        """Return the squares that are part of a clash."""
        pairs = enumerate(zip(self.word_of, self.owners, strict=True))
        return [square for square, (word, owner) in pairs if self.taken[word][owner] > 1]

    def count(self) -> int:
        return len(self.owners) - len(set(zip(self.word_of, self.owners, strict=True)))

    def change(self, one: int, other: int) -> int:
        """Return how many clashes a swap between two answers would add."""
        here, there = self.taken[self.word_of[one]], self.taken[self.word_of[other]]
        if here is there:
            return 0
        a, b = self.owners[one], self.owners[other]
        return (here[b] > 0) + (there[a] > 0) - (here[a] > 1) - (there[b] > 1)

    def swap(self, one: int, other: int) -> None:
        here, there = self.taken[self.word_of[one]], self.taken[self.word_of[other]]
        a, b = self.owners[one], self.owners[other]
        here[a] -= 1
        here[b] += 1
        there[b] -= 1
        there[a] += 1
        self.owners[one], self.owners[other] = b, a


def _partners(alike: dict[str, list[int]]) -> list[list[int]]:
    """Return, for each square, those that it may swap with."""
    near = {
        square: squares[max(0, rank - _REACH) : rank] + squares[rank + 1 : rank + 1 + _REACH]
        for squares in alike.values()
        for rank, square in enumerate(squares)
    }
    return [near[square] for square in range(len(near))]


def _deal(alike: dict[str, list[int]], answers: Sequence[str], chance: Chance) -> list[int]:
    """Each answer aims its letters at evenly spaced points, and gets the squares in that order."""
    aims = defaultdict(list)
    for slot, answer in enumerate(answers):
        offset = chance()
        for rank, letter in enumerate(sorted(answer, key=lambda _: chance())):
            aims[letter].append(((rank + offset) / len(answer), slot))
    owners = [0] * sum(map(len, answers))
    for letter, squares in alike.items():
        for square, (_, slot) in zip(squares, sorted(aims[letter]), strict=True):
            owners[square] = slot
    return owners


def _untangle(shares: _Shares, partners: list[list[int]], fewest: int, chance: Chance) -> list[int]:
    """The owners with the fewest clashes met on a walk that keeps moving clashing squares."""
    owners, word_of = shares.owners, shares.word_of
    count = least = shares.count()
    best = owners.copy()
    waiting: list[int] = []
    for _ in range(_UNTANGLE_STEPS):
        if least <= fewest:
            break
        waiting = waiting or shares.clashing()
        square = waiting.pop(int(chance() * len(waiting)))
        owner, word = owners[square], word_of[square]
        others = [s for s in partners[square] if owners[s] != owner and word_of[s] != word]
        if not others or shares.taken[word][owner] < 2:
            continue
        if chance() < _NOISE:
            other = others[int(chance() * len(others))]
        else:
            change, other = min((shares.change(square, s) + chance(), s) for s in others)
            if change >= 1 and chance() > 0.1:
                continue
        count += shares.change(square, other)
        shares.swap(square, other)
        if count < least:
            least, best = count, owners.copy()
    return best


class _Gaps:
    """The squares of one answer in order. Its cost is the sum of its squared gaps."""

    def __init__(self, squares: list[int], total: int) -> None:
        even = total / max(1, len(squares))
        self._stops = [-0.5 - even / 2, *squares, total - 0.5 + even / 2]
        self._scale = 2 / even**2

    def change(self, old: int, new: int) -> float:
        """Return what it would cost to give up one square for another."""
        stops = self._stops
        at, to = bisect_left(stops, old), bisect_left(stops, new)
        before, after = stops[at - 1], stops[at + 1]
        left, right = (before, after) if at <= to <= at + 1 else (stops[to - 1], stops[to])
        return self._scale * ((old - before) * (after - old) - (new - left) * (right - new))

    def move(self, old: int, new: int) -> None:
        self._stops.remove(old)
        insort(self._stops, new)


class _Meetings:
    """How often each two answers are on consecutive squares."""

    def __init__(self, owners: list[int], slots: int) -> None:
        self._owners = owners.copy()
        self._met = [[0] * slots for _ in range(slots)]
        for a, b in pairwise(owners):
            self._met[a][b] += 1
            self._met[b][a] += 1

    def give(self, square: int, new: int) -> float:
        """Hand a square to another answer, and return what that cost."""
        owners, met = self._owners, self._met
        old, cost = owners[square], 0.0
        for neighbour in (square - 1, square + 1):
            if 0 <= neighbour < len(owners):
                beside = owners[neighbour]
                met[old][beside] -= 1
                met[beside][old] -= 1
                cost -= _SELF_COST if beside == old else _REPEAT_COST * met[old][beside]
                cost += _SELF_COST if beside == new else _REPEAT_COST * met[new][beside]
                met[new][beside] += 1
                met[beside][new] += 1
        owners[square] = new
        return cost


def _polish(shares: _Shares, partners: list[list[int]], chance: Chance, pause: Pause) -> None:
    """Even out each answer's gaps and part frequent neighbours, never adding a clash."""
    owners, total = shares.owners, len(shares.owners)
    movable = [square for square in range(total) if partners[square]]
    if not movable:
        return
    held: list[list[int]] = [[] for _ in range(shares.slots)]
    for square, owner in enumerate(owners):
        held[owner].append(square)
    gaps = [_Gaps(squares, total) for squares in held]
    meetings = _Meetings(owners, shares.slots)
    steps = max(min(_POLISH_STEPS_PER_SQUARE * total, _MAX_POLISH_STEPS), _POLISH_SWEEPS * total)
    for step in range(steps):
        if not step % _STEPS_TO_A_PAUSE:
            pause()
        one = movable[step % len(movable)]
        other = partners[one][int(chance() * len(partners[one]))]
        a, b = owners[one], owners[other]
        if a == b or (added := shares.change(one, other)) > 0:
            continue
        allowed = _START_HEAT * (1 - step / steps) * chance() if added == 0 else float("inf")
        cost = gaps[a].change(one, other) + gaps[b].change(other, one)
        if cost > allowed + 2 * _REPEAT_COST:
            continue  # parting neighbours would hardly make up for it
        if cost + meetings.give(one, b) + meetings.give(other, a) <= allowed:
            shares.swap(one, other)
            gaps[a].move(one, other)
            gaps[b].move(other, one)
        else:
            meetings.give(other, b)
            meetings.give(one, a)
