"""A word's definitions, for the panels that show them."""

from functools import lru_cache

from textual.content import Content

from acrostic_tui._dictionary.meanings import meaning_of
from acrostic_tui._dictionary.wordnet import definitions
from acrostic_tui._system.text import one_line


@lru_cache(maxsize=64)
def definitions_of(text: str, separator: str = " · ") -> Content:
    """Our own definition, and then WordNet's other senses if that is installed."""
    ours = meaning_of(text)
    start = ours.rpartition(") ")[2][:25]
    others = [sense for sense in definitions(text) or () if not (ours and start in sense)]
    lines = [*filter(None, [ours]), *others][:8]
    return Content.styled(separator.join(map(one_line, lines)), "$text-muted")
