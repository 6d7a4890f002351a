"""Putting the solver to work on a puzzle, for the app and the commands alike."""
