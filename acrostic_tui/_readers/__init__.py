"""What users bring: quotes, clue files, surveys, highlights and books."""
