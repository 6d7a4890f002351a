"""The puzzle as an immutable value, its edits, and what can be said of it.

It never opens a puzzle's file or starts a thread, but it looks words up in the dictionary's data
and in the built-in list.
"""
