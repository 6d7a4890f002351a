"""Finding quotes in prose, and cutting them to fit. No files or threads. See docs/books.md."""
