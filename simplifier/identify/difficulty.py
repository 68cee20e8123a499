"""The default identifier: how hard a target is in its sentence, on an editor's scale.

Boosted trees give the *chance* that any of twenty readers would mark the target. That is likely for
far more words than an editor wants flagged, so it only decides which side of ``NOTICED`` a target
is on. How far above is set by *hardness*: how late the word is learned, and how much plainer its
substitutes are.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from simplifier.identify.features import SHARE, ZIPF, Features, wording
from simplifier.resources.difficulty import OVERALL, TRAITS, WordDifficulty, load_word_difficulty
from simplifier.resources.estimator import Estimator
from simplifier.resources.lexicon import Lexicon, load_lexicon
from simplifier.resources.manifest import ModelFiles
from simplifier.text.tokens import Target

IDENTIFIER_FILE = "identifier.onnx"

NOTICED = 0.2
"""The difficulty from which at least one reader in twenty would mark a target."""
LIKELY = 0.46
"""The chance that stands for that, chosen on CWI 2018's Dev files."""

CHANCE_SCALE = ((0, LIKELY, 1), (0, NOTICED, 0.22))
HARDNESS_SCALE = ((0, 0.3, 0.72, 1.3), (0, NOTICED, 0.5, 1))
FULL_GAIN = 0.3
"""A substitute this much easier is as plain as any: "buy" for "purchase"."""
GAIN_WEIGHT, SHARE_WEIGHT, RARITY_WEIGHT = 1.2, 0.1, 0.03
USUAL_ZIPF = 4.5
OBSCURE = (0.5, 0.7)


class DifficultyModel:
    def __init__(self, words: WordDifficulty, lexicon: Lexicon, marks: Estimator) -> None:
        self._words, self._lexicon, self._marks = words, lexicon, marks
        self._features = Features(words)
        self._gain = lru_cache(100_000)(self._plainer_by)

    def difficulties(self, targets: Sequence[Target]) -> list[float]:
        if not targets:
            return []
        rows = self._features.matrix(targets)
        chance = self._marks.predict(rows)
        heads = [target.head for target in targets]
        pairs = zip(targets, heads, strict=True)
        gain = np.array([self._gain(wording(t), head.lemma, head.pos) for t, head in pairs])
        overall = rows[:, : len(TRAITS)] @ OVERALL
        hardness = (
            overall
            + GAIN_WEIGHT * gain
            + SHARE_WEIGHT * rows[:, SHARE]
            + RARITY_WEIGHT * (USUAL_ZIPF - rows[:, ZIPF])
        )
        # Hardness counts in full if readers would notice the word, if it has a plain twin, or if
        # it is obscure: most obscure words in CWI 2018 are names, which its readers passed over.
        signs = (chance / LIKELY, gain / FULL_GAIN, np.interp(overall, OBSCURE, (0, 1)))
        counted = np.max(signs, axis=0).clip(max=1) ** 3
        counted[[head.opaque for head in heads]] = 0
        return np.maximum(
            np.interp(chance, *CHANCE_SCALE), counted * np.interp(hardness, *HARDNESS_SCALE)
        ).tolist()

    def _plainer_by(self, word: str, lemma: str, pos: str) -> float:
        """How much easier than a word the lexicon's first substitutes are, up to ``FULL_GAIN``.

        Each sense counts half as much as the commoner one before it.
        """
        if " " in word:
            return 0.0
        for headword in map(self._words.american, (word, lemma)):
            if senses := [s for s in self._lexicon.senses(headword) if s.pos in (pos, "X")]:
                own = self._words.of([headword])[0]
                easiest = [self._words.of(s.substitutes[:2]).min(initial=own) for s in senses]
                gains = (own - np.array(easiest)).clip(max=FULL_GAIN)
                return float(np.average(gains, weights=0.5 ** np.arange(len(gains))))
        return 0.0


def load_identifier(files: ModelFiles) -> DifficultyModel:
    marks = Estimator(files.path(IDENTIFIER_FILE))
    return DifficultyModel(load_word_difficulty(files), load_lexicon(), marks)
