"""Which of the lexicon's senses a target may have."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from simplifier.lexicon.plain_language import Lexicon, Sense
from simplifier.models.vectors import Vectors
from simplifier.text.dialect import american
from simplifier.text.inflection import TAGS, inflect, lemma_of, tags_of
from simplifier.text.tokens import Target

CUE_WINDOW = 12
REMEMBERED = 2000
UNINFLECTED = "XX"


@dataclass(frozen=True, slots=True)
class Reading:
    """A sense that a target's spelling allows.

    ``tag`` is the inflection that its substitutes need. ``governs`` is the word after the target,
    if the sense is an entry for the two together, such as "comply with". ``cue`` says how close
    the sentence's words come to the sense's cues, and is 0 for a sense without any.
    """

    sense: Sense
    tag: str
    same_pos: bool
    governs: str = ""
    cue: float = 0.0

    def wordings(self) -> Iterator[tuple[str, bool]]:
        """Yield each substitute as it will stand, and whether it replaces the next word too."""
        for substitute in self.sense.substitutes:
            yield wording_for(substitute, self.tag, self.governs)


def wording_for(substitute: str, tag: str, governs: str) -> tuple[str, bool]:
    text = inflect(substitute, tag)
    kept = text.removesuffix(f" {governs}")
    return kept, bool(governs) and kept == text


class Senses:
    """Several stages ask for a target's ``readings``, so those of a batch are kept."""

    def __init__(self, lexicon: Lexicon, vectors: Vectors) -> None:
        self.lexicon, self.vectors = lexicon, vectors
        self.readings = lru_cache(REMEMBERED)(self._readings)

    def _readings(self, target: Target) -> list[Reading]:
        """List the tagged part of speech's senses first. The rest are in case the tag is wrong."""
        found = list(self._of_word(target) if len(target.tokens) == 1 else self._of_phrase(target))
        found.sort(key=lambda reading: not reading.same_pos)
        if found and not found[0].same_pos:  # The lexicon is right more often than the tagger.
            found = [replace(reading, same_pos=True) for reading in found]
        if not any(reading.sense.cues for reading in found):
            return found
        tokens = target.sentence.tokens
        before, after = tokens[: target.first][-CUE_WINDOW:], tokens[target.stop :][:CUE_WINDOW]
        context = self.vectors.of([token.lemma for token in before + after if token.is_content])
        return [replace(reading, cue=self._cue(reading.sense, context)) for reading in found]

    def _of_phrase(self, target: Target) -> Iterator[Reading]:
        for sense in next(filter(None, map(self.lexicon.senses, headwords(target))), []):
            inflected = sense.headword not in (target.word, _respelled(target.word))
            if sense.pos == "VERB" and target.head.tag.startswith("VB"):
                yield Reading(sense, target.head.tag, True)
            else:
                yield Reading(
                    sense, "NNS" if sense.pos == "NOUN" and inflected else UNINFLECTED, True
                )

    def _of_word(self, target: Target) -> Iterator[Reading]:
        word = target.word
        lemmas = dict.fromkeys([word, target.lemma, lemma_of(word, "VERB"), lemma_of(word, "NOUN")])
        for following in (*target.right(1), ""):
            for lemma in lemmas:
                for sense in self._senses(lemma, following):
                    if tag := _tag(target, lemma, sense):
                        yield Reading(sense, tag, sense.pos in (target.head.pos, "X"), following)

    def _senses(self, lemma: str, following: str) -> list[Sense]:
        for spelling in (lemma, american(lemma)):
            headword = f"{spelling} {following}".strip()
            if (senses := self.lexicon.senses(headword)) and headword not in self.lexicon.fixed:
                return senses
        return []

    def _cue(self, sense: Sense, context: np.ndarray) -> float:
        if not sense.cues or not len(context):
            return 0.0
        nearest = (context @ self.vectors.of(sense.cues).T).max(axis=1)
        return float(np.sort(nearest)[-2:].mean())


def headwords(target: Target) -> tuple[str, ...]:
    """The forms under which the lexicon may list a word or phrase."""
    word, lemma = target.word, target.lemma
    return word, lemma, _respelled(word), _respelled(lemma)


def _respelled(phrase: str) -> str:
    return " ".join(map(american, phrase.split()))


def _tag(target: Target, lemma: str, sense: Sense) -> str | None:
    """The inflection that the target has if it has this sense, or ``None`` if it cannot."""
    if sense.pos == target.head.pos and lemma == target.lemma:
        return target.head.tag
    if lemma == target.word:
        return UNINFLECTED
    return next(iter(tags_of(target.word, sense.pos)), None) if sense.pos in TAGS else None
