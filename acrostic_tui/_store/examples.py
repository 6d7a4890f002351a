"""Passages to try the app on, written for it."""

from acrostic_tui._puzzle.passage import Passage

EXAMPLES = (
    Passage(
        "The keeper climbed the stairs every evening and lit the lamp for vessels he would never "
        "meet. Most useful work is like that, he said: you polish the glass, you trim the wick, "
        "and somebody somewhere reaches harbor safely.",
        "The Lighthouse Letters",
    ),
    Passage(
        "A garden is a slow argument with the weather. You propose roses, the rain replies with "
        "slugs, and by August you have both agreed on far too many beans.",
        "A Year of Weeds",
    ),
    Passage(
        "Every map is a promise made by someone who has already gone home to a warm dinner "
        "and dry socks.",
        "Road Signs",
    ),
)
