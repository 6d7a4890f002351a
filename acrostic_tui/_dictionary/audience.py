"""Whom a puzzle is for, and how hard its clues should be."""

from enum import StrEnum


class Audience(StrEnum):
    GENERAL = "general"
    CHILDREN = "children"
    CELEBRATION = "celebration"


class Level(StrEnum):
    EASY = "easy"
    MIXED = "mixed"
    HARD = "hard"
