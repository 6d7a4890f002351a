"""A title that hints at a puzzle's subject, and gives nothing away."""

import random
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import count

from acrostic_tui._clues.spoilers import Spoilers, Spoils
from acrostic_tui._dictionary.audience import Audience
from acrostic_tui._dictionary.labels import label_of
from acrostic_tui._dictionary.roots import roots_by_word
from acrostic_tui._puzzle.document import Puzzle

_BY_FIELD = {
    "nature": "Field Notes, Out of Doors, Natural Selection, Open Air, Lie of the Land, Wild Guess",
    "food": "Food for Thought, Table Talk, Second Helpings, A Matter of Taste, Alphabet Soup",
    "place": "Points of Interest, Far and Wide, Local Color, All Over the Map, Sense of Place",
    "history": "Past Tense, For the Record, Way Back When, Old News, Period Piece",
    "myth": "Higher Things, Leap of Faith, Great Beyond, Tall Tales, Spirit Level",
    "books": "Between the Lines, Marginal Notes, Shelf Life, Open Book, Paper Trail",
    "words": "In So Many Words, Manner of Speaking, Well Put, Turn of Phrase, Letter Perfect",
    "art": "Fine Lines, The Big Picture, Frame of Mind, Broad Strokes, By Design",
    "music": "Worth Noting, Sound Advice, By Ear, Key Changes, Good Measure",
    "screen": "Behind the Scenes, Curtain Up, Speaking Parts, Show and Tell, Stage Whispers",
    "sport": "Fair Play, Game Plan, Ground Rules, Extra Innings, Good Form",
    "science": "Matter of Fact, Trial and Error, In Theory, Cause and Effect, Close Observation",
    "work": "Business as Usual, Terms and Conditions, All in a Day, Common Interest, Bottom Line",
    "home": "Home Truths, Odds and Ends, Close at Hand, Creature Comforts, Inside Story",
    "travel": "Under Way, The Scenic Route, Point of Departure, Going Places, Are We There Yet?",
    "people": "Human Nature, Character Study, Mixed Feelings, State of Mind, Present Company",
    "general": "Second Thoughts, Bit by Bit, Hidden Meaning, Something to Ponder, Piece by Piece, "
    "On Reflection, All Things Considered, Passing Remarks, Worth Repeating, In Due Course",
}
_FOR_A_CELEBRATION = "Just for You, Spelling It Out, A Few Words, Happy Occasion, Special Delivery"


def title_for(puzzle: Puzzle, apt: Sequence[str], taken: Collection[str] = ()) -> str:
    """Choose by the field of most of the `apt` answers, but no title that is `taken`."""
    fields = Counter(label.field for label in map(label_of, apt) if label)
    # A title from a field that barely leads would point the wrong way.
    leading = [field for field, answers in fields.most_common(1) if answers >= max(len(apt) / 2, 2)]
    groups = [_BY_FIELD[field] for field in (*leading, "general")]
    if puzzle.settings.audience is Audience.CELEBRATION:
        groups.insert(0, _FOR_A_CELEBRATION)
    chance = random.Random(f"{puzzle.settings.seed} {puzzle.quote}")
    spoilers, said = Spoilers(puzzle), roots_by_word(puzzle.quote).keys()
    titles = [
        title
        for group in groups
        for title in sorted(group.split(", "), key=lambda _: chance.random())
        if spoilers.of(title) is Spoils.NOTHING and said.isdisjoint(roots_by_word(title))
    ]
    numbered = (f"{[*titles, 'Acrostic'][0]} {number}" for number in count(2))
    return next(title for each in (titles, numbered) for title in each if title not in taken)
