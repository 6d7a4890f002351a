"""Letters, word lists and problems: what the search is about."""
