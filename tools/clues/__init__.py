"""Adding to the bank of clues. See docs/clues.md."""
