"""A module for each kind of file that holds quotes, answers, clues or a puzzle."""
