"""Model-written clues: the bank, its standards, and choosing a puzzle's drafts from it."""
