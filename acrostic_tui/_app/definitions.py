"""A word's definitions, for the panels that show them."""

from functools import lru_cache

from textual.content import Content

from acrostic_tui._text.decoding import one_line
from acrostic_tui._words.wordnet import HOW_TO_INSTALL, definitions


@lru_cache(maxsize=64)
def definitions_of(text: str, separator: str = " · ") -> Content:
    senses = definitions(text)
    lines = [HOW_TO_INSTALL] if senses is None else senses[:8]
    return Content.styled(separator.join(map(one_line, lines)), "$text-muted")
