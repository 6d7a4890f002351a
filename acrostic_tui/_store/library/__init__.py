"""The constructor's published puzzles, and other people's clues. See docs/library.md."""
