"""Errors, and reading and writing files as people really save them."""
