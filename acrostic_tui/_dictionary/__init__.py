"""What is known of a word: its roots, parts of speech, meaning, spacing and taste."""
