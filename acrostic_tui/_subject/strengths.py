"""How strongly a subject pulls: the most points that closeness to it can add."""

STRENGTHS = {"light": 22.0, "normal": 70.0, "strong": 110.0}
USUAL_STRENGTH = "normal"
