"""How strongly a subject pulls: the most points that closeness to it can add."""

STRENGTHS = {"light": 18.0, "normal": 34.0, "strong": 55.0}
USUAL_STRENGTH = "normal"
