"""Choosing a passage of a book, and cutting it to fit."""
