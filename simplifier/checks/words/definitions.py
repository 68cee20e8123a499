"""A plain definition of the sense that a target has here, or none."""

from dataclasses import dataclass

from simplifier.checks.words.senses import Reading, Senses
from simplifier.checks.words.uses import dialect_of
from simplifier.checks.words.usual import usual_use
from simplifier.models.difficulty import parts
from simplifier.models.frequency import zipf
from simplifier.models.levels import Levels
from simplifier.models.wordnet_folder import WordNetFolder
from simplifier.text.dialect import convert
from simplifier.text.inflection import known_lemmas
from simplifier.text.tokens import Target

LATER_SENSE_PENALTY = 0.02
CLEAR_LEAD = 0.06
"""How much nearer one sense's cues must be to the sentence than any other's."""
PLAIN_GRADE = 2
"""Words under B2 may stand in any definition. Others must be easier or commoner than the term."""
LONGEST_GLOSS = 14


@dataclass(frozen=True)
class Definitions:
    """From the lexicon, or else from WordNet if the machine has it and the word has one sense."""

    senses: Senses
    levels: Levels
    wordnet: WordNetFolder | None

    def define(self, target: Target, first_suggestion: str = "") -> str | None:
        if readings := self.senses.readings(target):
            chosen = _meant(target, readings, first_suggestion)
            definition = chosen.sense.definition if chosen else None
        else:
            definition = self._gloss(target)
        if not definition or not self._is_plainer(definition, target):
            return None
        return convert(definition, dialect_of(target))

    def _gloss(self, target: Target) -> str | None:
        gloss = self.wordnet.definition(target.lemma, target.head.pos) if self.wordnet else None
        return gloss if gloss and len(gloss.split()) <= LONGEST_GLOSS and "(" not in gloss else None

    def _is_plainer(self, definition: str, target: Target) -> bool:
        """A fixed expression, whose own words may all be easy, is not held to this."""
        words = parts(definition.lower())
        return len(target.tokens) > 1 or all(self._is_easier(w, target.lemma) for w in words)

    def _is_easier(self, word: str, term: str) -> bool:
        forms = {word, *(lemma for found in known_lemmas(word).values() for lemma in found)}
        grade = min(map(self.levels.grade, forms))
        commoner = max(map(zipf, forms)) > zipf(term)
        return grade < max(PLAIN_GRADE, self.levels.grade(term)) or commoner


def _meant(target: Target, readings: list[Reading], suggestion: str) -> Reading | None:
    """The sense that the suggestion belongs to, or the only one, or the clear lead by its cues."""
    possible = _of_its_kind(target, readings)
    if not possible:
        return None
    if use := usual_use(target):
        usual = set(use.usage.substitutes)
        official = [r for r in possible if usual & set(r.sense.substitutes or usual)]
        possible = official or possible
    listing = [r for r in possible if any(text == suggestion for text, _ in r.wordings())]
    possible = listing or possible
    if len(possible) == 1 or listing:
        return max(possible, key=lambda reading: reading.cue)
    merits = [reading.cue - LATER_SENSE_PENALTY * at for at, reading in enumerate(possible)]
    second, best = sorted(merits)[-2:]
    return possible[merits.index(best)] if best - second >= CLEAR_LEAD else None


def _of_its_kind(target: Target, readings: list[Reading]) -> list[Reading]:
    """The senses of its part of speech. Those for this very form, or its preposition, win."""
    head = target.head
    if len(target.tokens) > 1:
        return readings
    kinds = [head.pos, "X"]
    if head.pos in ("ADJ", "VERB") and target.word.endswith(("ed", "ing")):
        kinds = ["ADJ", "VERB", "X"] if head.relation == "amod" else [*kinds, "VERB"]
    own = next(filter(None, ([r for r in readings if r.sense.pos == pos] for pos in kinds)), [])
    return [r for r in own if r.governs or r.sense.headword == target.word] or own
