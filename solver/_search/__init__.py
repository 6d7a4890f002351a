"""Finding, mending and improving a fill, or proving that there is none."""
