"""Builds the built-in word list and the table of roots: `python -m tools.wordlist`."""
