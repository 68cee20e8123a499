"""Which of the lexicon's senses a target may have."""

from dataclasses import dataclass

import numpy as np

from simplifier.resources.lexicon import Lexicon, Sense
from simplifier.resources.vectors import Vectors
from simplifier.text.inflection import inflect, lemma_of, tags_of
from simplifier.text.tokens import Target

CUE_WINDOW = 12


@dataclass(frozen=True, slots=True)
class Reading:
    """A sense that a target's spelling allows.

    ``tag`` is the inflection that its substitutes need. ``governs`` is the word after the target,
    if the sense is an entry for the two together, such as "comply with".
    """

    sense: Sense
    tag: str
    same_pos: bool
    governs: str = ""

    def inflected(self, substitute: str) -> str:
        return inflect(substitute, self.tag)


def readings(target: Target, lexicon: Lexicon) -> list[Reading]:
    """List the senses of the tagged part of speech first. The rest are for when the tag is wrong."""
    word, head = target.word, target.head
    if len(target.tokens) > 1:
        senses = lexicon.senses(word) or lexicon.senses(target.lemma)
        return [Reading(sense, _phrase_tag(target, sense), True) for sense in senses]
    lemmas = dict.fromkeys([word, target.lemma, lemma_of(word, "VERB"), lemma_of(word, "NOUN")])
    found = [
        Reading(sense, tag, sense.pos in (head.pos, "X"), following)
        for following in (*target.right(1), "")
        for lemma in lemmas
        for sense in lexicon.senses(f"{lemma} {following}".strip())
        if not (following and sense.headword in lexicon.fixed)
        if (tag := _word_tag(target, lemma, sense))
    ]
    return sorted(found, key=lambda reading: not reading.same_pos)


def cue_scores(target: Target, found: list[Reading], vectors: Vectors) -> np.ndarray:
    """How close the sentence's words come to each reading's cues. 0 for a sense without cues."""
    scores = np.zeros(len(found))
    if not any(reading.sense.cues for reading in found):
        return scores
    tokens = target.sentence.tokens[max(0, target.first - CUE_WINDOW) : target.stop + CUE_WINDOW]
    context = vectors.of([t.lemma for t in tokens if t.is_content and t not in target.tokens])
    for at, reading in enumerate(found):
        if reading.sense.cues and len(context):
            nearest = (context @ vectors.of(reading.sense.cues).T).max(axis=1)
            scores[at] = np.sort(nearest)[-2:].mean()
    return scores


def _phrase_tag(target: Target, sense: Sense) -> str:
    if sense.pos == "VERB" and target.head.tag.startswith("VB"):
        return target.head.tag
    return "NNS" if sense.pos == "NOUN" and sense.headword != target.word else "XX"


def _word_tag(target: Target, lemma: str, sense: Sense) -> str | None:
    if sense.pos == target.head.pos and lemma == target.lemma:
        return target.head.tag
    if lemma == target.word:
        return "XX"
    return next(iter(tags_of(target.word, sense.pos) if sense.pos != "X" else ()), None)
