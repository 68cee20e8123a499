"""Say where an edit may have changed the meaning. Finding nothing does not prove it safe."""

from simplifier.checks.meaning.comparison import Meaning, load_meaning
from simplifier.text.meaning.wording import Change

__all__ = ["Change", "Meaning", "load_meaning"]
