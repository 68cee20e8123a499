"""Any identifier, moved towards an organisation's own labels."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from simplifier.adapt.corrections import Case, Correction
from simplifier.models.difficulty import PREDICTED, TRAITS, WordDifficulty
from simplifier.models.vectors import Vectors
from simplifier.stages import Identifier
from simplifier.text.dialect import american
from simplifier.text.tokens import Sentence, Target

HARD = 0.5
CENTRES_AND_SPREADS = dict.fromkeys(PREDICTED, (0.35, 0.2)) | {
    "marked": (0.4, 0.4),
    "zipf": (4.3, 1.0),
    "letters": (7, 2.5),
    "syllables": (2.3, 1.0),
}


@dataclass(frozen=True)
class WordDescriber:
    words: WordDifficulty
    meanings: Vectors

    def case(self, target: Target) -> Case:
        return american(target.word), american(target.lemma)

    def features(self, keys: Sequence[str]) -> dict[str, np.ndarray]:
        traits = dict(zip(TRAITS, np.array([self.words.hardest(k) for k in keys]).T, strict=True))
        return {"constant": np.ones(len(keys))} | {
            name: ((traits[name] - centre) / spread).clip(-3, 3)
            for name, (centre, spread) in CENTRES_AND_SPREADS.items()
        }

    def vectors(self, keys: Sequence[str]) -> np.ndarray:
        return self.meanings.of(keys)


@dataclass(frozen=True)
class CorrectedIdentifier:
    frozen: Identifier
    frozen_targets: Callable[[Sentence], Iterable[Target]]
    describer: WordDescriber
    correction: Correction

    def difficulties(self, targets: Sequence[Target]) -> list[float]:
        cases = [self.describer.case(target) for target in targets]
        return self.correction.apply(cases, self.frozen.difficulties(targets)).tolist()

    def targets(self, sentence: Sentence) -> list[Target]:
        """The usual targets, and any other word that was labelled hard, such as "whereas"."""
        usual = list(self.frozen_targets(sentence))
        covered = {at for target in usual for at in range(target.first, target.stop)}
        others = (
            Target(sentence, at, at + 1)
            for at, token in enumerate(sentence.tokens)
            if at not in covered and not token.opaque
            if self.correction.own((token.lower,))[0] > HARD
        )
        return sorted([*usual, *others], key=lambda target: target.first)
