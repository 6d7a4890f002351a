"""The main screen, where the fill is built."""
