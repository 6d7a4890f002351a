"""Word lists, and what is known about a word: its score, its roots, its meanings."""
