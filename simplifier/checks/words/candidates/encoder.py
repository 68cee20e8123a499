"""Pool other generators' candidates with the precedents' and the encoder's, and score them all."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from simplifier.checks.words.candidates.precedents import NeighbourVotes
from simplifier.models.encoder.runtime import Encoder, Prediction
from simplifier.models.vectors import Vectors
from simplifier.stages import Candidate, ContextFit, Generator, Pools
from simplifier.text.inflection import forms, inflect, known_lemmas
from simplifier.text.tokens import CONTENT_POS, Target

TOP_WORDS = 40
OWN_CANDIDATES = 10
MIN_SIMILARITY = 0.15
UNKNOWN = -25.0
UNLISTED = Candidate("")


@dataclass(frozen=True)
class EncoderGenerator:
    encoder: Encoder
    meanings: Vectors
    lexicon: Generator
    links: Generator
    neighbours: NeighbourVotes

    def generate(self, targets: Sequence[Target]) -> Pools:
        listed, linked = self.lexicon.generate(targets), self.links.generate(targets)
        pools: list[list[Candidate]] = [[] for _ in targets]
        for at, prediction in self.encoder.predict(targets):
            pools[at] = list(self._pool(targets[at], listed[at], linked[at], prediction))
        return pools

    def _pool(
        self,
        target: Target,
        listed: Sequence[Candidate],
        linked: Sequence[Candidate],
        prediction: Prediction,
    ) -> Iterator[Candidate]:
        entries = {candidate.text: candidate for candidate in listed}
        rules = {candidate.text: candidate.rule for candidate in linked}
        count = self.neighbours.vote(target, prediction.state)
        proposed = (*entries, *rules, *count.chosen, *self._own_words(target, prediction))
        texts = [text for text in dict.fromkeys(proposed) if text not in forms(target.word)]
        for text, fit in zip(texts, self._fits(target, texts, prediction), strict=True):
            entry = entries.get(text, UNLISTED)
            yield Candidate(
                text,
                absorbs=entry.absorbs or text in count.absorbing,
                usual=entry.usual,
                listing=entry.listing,
                rule=rules.get(text, UNLISTED.rule),
                fit=fit,
                votes=count.chosen.get(text, count.others),
            )

    def _own_words(self, target: Target, prediction: Prediction) -> list[str]:
        """The likeliest words that can be the target's part of speech and are not unrelated."""
        head = target.head
        if len(target.tokens) > 1 or head.pos not in CONTENT_POS:
            return []
        # At the first piece of a longer word, the encoder sees only that piece.
        weight = 0.3 if self.encoder.column(target.word)[1] == 1 else 0.8
        scores = weight * prediction.blank + (1 - weight) * prediction.seen
        top = np.argpartition(-scores, TOP_WORDS)[:TOP_WORDS]
        words = (self.encoder.words[column] for column in top[np.argsort(-scores[top])])
        found = (known_lemmas(word).get(head.pos) for word in words)
        lemmas = [*dict.fromkeys(each[0] for each in found if each and head.lemma not in each)]
        vectors = self.meanings.of([head.lemma, *lemmas])
        close = (vectors[1:] @ vectors[0] >= MIN_SIMILARITY) | ~vectors[0].any()
        kept = [lemma for lemma, is_close in zip(lemmas, close, strict=True) if is_close]
        return [inflect(lemma, head.tag) for lemma in kept[:OWN_CANDIDATES]]

    def _fits(self, target: Target, texts: list[str], prediction: Prediction) -> list[ContextFit]:
        located = [self.encoder.column(text) for text in (target.word, *texts)]
        columns = [column or 0 for column, _ in located]
        known = np.array([column is not None for column, _ in located])
        seen = np.where(known, prediction.seen[columns], UNKNOWN).tolist()
        blank = np.where(known, prediction.blank[columns], UNKNOWN).tolist()
        own, *others = zip(seen, blank, (pieces for _, pieces in located), strict=True)
        return [ContextFit(*scores, *own[1:]) for scores in others]
