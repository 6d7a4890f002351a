"""The Textual screens and widgets. Nothing outside this package imports Textual."""
