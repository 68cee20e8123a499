"""Candidates from the plain-language lexicon."""

from collections.abc import Sequence
from dataclasses import dataclass

from simplifier.checks.words.senses import Senses
from simplifier.stages import ABSORBS, Candidate, Pools
from simplifier.text.tokens import Target


@dataclass(frozen=True)
class LexiconGenerator:
    """Proposes the substitutes of every sense. The ranker decides which sense applies."""

    senses: Senses

    def generate(self, targets: Sequence[Target]) -> Pools:
        return [self._pool(target) for target in targets]

    def _pool(self, target: Target) -> list[Candidate]:
        readings = self.senses.readings(target)
        pool: dict[str, dict[str, float]] = {}
        for number, reading in enumerate(readings, 1):
            best_cue = max(other.cue for other in readings if other.sense.pos == reading.sense.pos)
            lead = reading.cue - best_cue if reading.cue else 0.0
            for place, (text, absorbs) in enumerate(reading.wordings(), 1):
                first_seen = {
                    "listed": 0,
                    "sense": number,
                    "same_pos": reading.same_pos,
                    "governs": bool(reading.governs),
                    ABSORBS: absorbs,
                    "looseness": reading.sense.looseness,
                    "cue_lead": lead,
                    "place": 0,
                }
                features = pool.setdefault(text, first_seen)
                features["listed"] += 1
                if reading.same_pos == features["same_pos"]:
                    features["place"] = max(features["place"], 1 / place)
                    features["cue_lead"] = max(features["cue_lead"], lead)
        return [Candidate(text, features) for text, features in pool.items()]
