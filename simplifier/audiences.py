"""Who the text is for, as the difficulty from which a word is flagged."""

from simplifier.errors import InputError

THRESHOLDS = {"general": 0.5, "b2": 0.47, "b1": 0.42, "child": 0.33, "a2": 0.25}
AUDIENCES = tuple(THRESHOLDS)
LEVELS = ("A1–A2", "B1", "B2", "C1–C2")
"""The CEFR levels. From the second on, they are hard for the audiences "a2", "b1" and "b2"."""
RECIPES = {
    "default": "simplifier.checks.words.recipe",
    "kriz": "simplifier.papers.kriz.recipe",
    "nnls": "simplifier.papers.nnls.recipe",
}
"""The module that wires each pipeline. Named by string, so that listing them loads nothing."""
PIPELINES = tuple(RECIPES)
SENSITIVITY_REACH = 0.5


def threshold(audience: str, sensitivity: float = 0.0) -> float:
    """Return the audience's threshold. Sensitivity runs from -1 (fewer flags) to 1 (more)."""
    if audience not in THRESHOLDS:
        raise InputError(f"There is no audience {audience!r}. Choose from {', '.join(AUDIENCES)}.")
    return THRESHOLDS[audience] * (1 - SENSITIVITY_REACH * sensitivity)
