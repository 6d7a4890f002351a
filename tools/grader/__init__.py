"""Trains the networks that grade a book's passages. See docs/books.md."""
