"""The puzzle document, with its history and storage, and the path from it to a fill."""
