"""A plain definition of a target: from the lexicon, or else from WordNet if the machine has it."""

from dataclasses import dataclass

from simplifier.generate.senses import cue_scores, readings
from simplifier.resources.lexicon import Lexicon
from simplifier.resources.vectors import Vectors
from simplifier.resources.wordnet_folder import WordNetFolder
from simplifier.text.tokens import Target

LATER_SENSE_PENALTY = 0.08


@dataclass(frozen=True)
class Definitions:
    lexicon: Lexicon
    vectors: Vectors
    wordnet: WordNetFolder | None

    def define(self, target: Target, first_suggestion: str = "") -> str | None:
        """Choose the sense that the first suggestion belongs to, or that the context points at."""
        found = readings(target, self.lexicon)
        if not found:
            return self.wordnet.definition(target.lemma, target.head.pos) if self.wordnet else None
        cues = cue_scores(target, found, self.vectors)

        def merit(at: int) -> tuple[bool, bool, float]:
            reading = found[at]
            chosen = first_suggestion in map(reading.inflected, reading.sense.substitutes)
            return chosen, reading.same_pos, cues[at] - LATER_SENSE_PENALTY * at

        return found[max(range(len(found)), key=merit)].sense.definition
