"""The puzzle and what can be said of it. Pure: it opens no file and starts no thread."""
