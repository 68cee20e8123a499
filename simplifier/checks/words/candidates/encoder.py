"""Pool other generators' candidates with the precedents' and the encoder's, and score them all."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from simplifier.checks.words.candidates.precedents import Jury
from simplifier.models.encoder.runtime import Encoder, Prediction
from simplifier.models.vectors import Vectors
from simplifier.stages import Candidate, Generator, Pools
from simplifier.text.inflection import forms, inflect, known_lemmas
from simplifier.text.tokens import CONTENT_POS, Target

TOP_WORDS = 40
OWN_CANDIDATES = 10
MIN_SIMILARITY = 0.15
UNKNOWN = -25.0


@dataclass(frozen=True)
class EncoderGenerator:
    encoder: Encoder
    meanings: Vectors
    others: Sequence[Generator]
    jury: Jury

    def generate(self, targets: Sequence[Target]) -> Pools:
        proposed = [other.generate(targets) for other in self.others]
        pools: list[list[Candidate]] = [[] for _ in targets]
        for at, prediction in self.encoder.predict(targets):
            target = targets[at]
            pool: dict[str, dict[str, float]] = {}
            for candidate in (candidate for source in proposed for candidate in source[at]):
                pool.setdefault(candidate.text, {}).update(candidate.features)
            ballot = self.jury.vote(target, prediction.state)
            for text in (*ballot.chosen, *self._own_words(target, prediction)):
                pool.setdefault(text, {})
            for text, features in pool.items():
                features |= ballot.chosen.get(text, ballot.others)
            for form in forms(target.word):
                pool.pop(form, None)
            pools[at] = list(self._scored(target, pool, prediction))
        return pools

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

    def _scored(
        self, target: Target, pool: dict[str, dict[str, float]], prediction: Prediction
    ) -> Iterator[Candidate]:
        located = [self.encoder.column(text) for text in (target.word, *pool)]
        columns = [column or 0 for column, _ in located]
        known = np.array([column is not None for column, _ in located])
        seen = np.where(known, prediction.seen[columns], UNKNOWN).tolist()
        blank = np.where(known, prediction.blank[columns], UNKNOWN).tolist()
        shared = {"target_blank": blank[0], "target_pieces": located[0][1]}
        for at, (text, features) in enumerate(pool.items(), 1):
            scores = {"seen": seen[at], "blank": blank[at], "pieces": located[at][1]}
            yield Candidate(text, features | shared | scores)
