"""Candidates from the plain-language lexicon."""

from collections.abc import Sequence
from dataclasses import dataclass

from simplifier.generate.senses import Reading, cue_scores, readings
from simplifier.resources.lexicon import Lexicon
from simplifier.resources.vectors import Vectors
from simplifier.stages import ABSORBS, Candidate, Pools
from simplifier.text.tokens import Target


@dataclass(frozen=True)
class LexiconGenerator:
    """Proposes the substitutes of every sense. The ranker decides which sense applies."""

    lexicon: Lexicon
    vectors: Vectors

    def generate(self, targets: Sequence[Target]) -> Pools:
        return [self._pool(target) for target in targets]

    def _pool(self, target: Target) -> list[Candidate]:
        found = readings(target, self.lexicon)
        cues = cue_scores(target, found, self.vectors)
        pool: dict[str, dict[str, float]] = {}
        for number, (reading, cue) in enumerate(zip(found, cues, strict=True)):
            rivals = [c for r, c in zip(found, cues, strict=True) if r.sense.pos == reading.sense.pos]
            for place, substitute in enumerate(reading.sense.substitutes):
                text, absorbs = _wording(reading, substitute)
                lead = cue - max(rivals) if cue else 0.0
                features = pool.setdefault(
                    text,
                    {
                        "listed": 0,
                        "sense": number + 1,
                        "same_pos": reading.same_pos,
                        "governs": bool(reading.governs),
                        ABSORBS: absorbs,
                        "cue_lead": lead,
                        "place": 0,
                    },
                )
                features["listed"] += 1
                if reading.same_pos == features["same_pos"]:
                    features["place"] = max(features["place"], 1 / (place + 1))
                    features["cue_lead"] = max(features["cue_lead"], lead)
        return [Candidate(text, features) for text, features in pool.items()]


def _wording(reading: Reading, substitute: str) -> tuple[str, bool]:
    """Return a substitute as it will stand, and whether it replaces the next word too."""
    text = reading.inflected(substitute.lower())
    kept = text.removesuffix(f" {reading.governs}")
    return kept, bool(reading.governs) and kept == text
