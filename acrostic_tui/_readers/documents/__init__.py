"""Prose in the files that people keep it in, for quotes and books alike."""
