"""Candidates from the plain-language lexicon."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from simplifier.checks.words.senses import Senses
from simplifier.checks.words.usual import usual_use
from simplifier.stages import Candidate, Listing, Pools, Usual
from simplifier.text.tokens import Target


@dataclass(frozen=True)
class LexiconGenerator:
    """Proposes the substitutes of every sense. The ranker decides which sense applies."""

    senses: Senses

    def generate(self, targets: Sequence[Target]) -> Pools:
        return [self._pool(target) for target in targets]

    def _pool(self, target: Target) -> list[Candidate]:
        readings = self.senses.readings(target)
        pool: dict[str, Candidate] = {}
        for number, reading in enumerate(readings, 1):
            best_cue = max(other.cue for other in readings if other.sense.pos == reading.sense.pos)
            lead = reading.cue - best_cue if reading.cue else 0.0
            for place, (text, absorbs) in enumerate(reading.wordings(), 1):
                governs, looseness = bool(reading.governs), reading.sense.looseness
                listing = Listing(1, number, reading.same_pos, governs, lead, 1 / place, looseness)
                if first := pool.get(text):
                    pool[text] = replace(first, listing=_joined(first.listing, listing))
                else:
                    pool[text] = Candidate(text, absorbs=absorbs, listing=listing)
        if use := usual_use(target):
            for place, (text, absorbs, sure) in enumerate(use.wordings(), 1):
                listing = Listing(1, 1, True, bool(use.governs), 0.0, 1 / place, int(not sure))
                known = pool.get(text) or Candidate(text, listing=listing)
                absorbs = absorbs if use.governs else known.absorbs
                pool[text] = replace(known, absorbs=absorbs, usual=Usual(1 / place, sure))
        return list(pool.values())


def _joined(first: Listing, later: Listing) -> Listing:
    if later.same_pos == first.same_pos:
        place, lead = max(first.place, later.place), max(first.cue_lead, later.cue_lead)
        first = first._replace(place=place, cue_lead=lead)
    return first._replace(listed=first.listed + 1)
