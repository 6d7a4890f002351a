"""Anagrams and self-counting pangrams."""
