"""Find the hard words in English text, and simpler ones that fit the sentence."""

from simplifier.errors import SimplifierError
from simplifier.findings import Finding, Suggestion
from simplifier.text.edits import Edit

__all__ = ["Edit", "Finding", "SimplifierError", "Suggestion"]
