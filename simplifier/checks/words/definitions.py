"""A plain definition of a target: from the lexicon, or else from WordNet if the machine has it."""

from dataclasses import dataclass

from simplifier.checks.words.senses import Senses
from simplifier.models.wordnet_folder import WordNetFolder
from simplifier.text.tokens import Target

LATER_SENSE_PENALTY = 0.08


@dataclass(frozen=True)
class Definitions:
    senses: Senses
    wordnet: WordNetFolder | None

    def define(self, target: Target, first_suggestion: str = "") -> str | None:
        """Choose the sense that the first suggestion belongs to, or that the context points at."""
        readings = self.senses.readings(target)
        if not readings:
            return self.wordnet.definition(target.lemma, target.head.pos) if self.wordnet else None

        def merit(at: int) -> tuple[bool, bool, float]:
            reading = readings[at]
            chosen = any(text == first_suggestion for text, _ in reading.wordings())
            return chosen, reading.same_pos, reading.cue - LATER_SENSE_PENALTY * at

        return readings[max(range(len(readings)), key=merit)].sense.definition
