"""Letter arithmetic and search for double acrostics."""

from solver._letters import count_letters, letters_of, slot_label
from solver._lexicon import Entry, Lexicon

__all__ = ["Entry", "Lexicon", "count_letters", "letters_of", "slot_label"]
