"""The default identifier: how hard a target is in its sentence, on an editor's scale.

Boosted trees give the *chance* that any of twenty readers would mark the target. That is likely for
far more words than an editor wants flagged, so it only sets the foot of the scale, around
``NOTICED``. Above that it is *hardness*: how late the word is learned, and how much plainer its
substitutes are, if they tend to fit.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from simplifier.checks.words.identify.features import SHARE, ZIPF, Features, wording
from simplifier.lexicon.plain_language import Lexicon, Sense, load_lexicon
from simplifier.models.difficulty import OVERALL, TRAITS, WordDifficulty, load_word_difficulty
from simplifier.models.estimator import Estimator
from simplifier.models.manifest import ModelFiles
from simplifier.models.precedents import Precedents, load_precedents
from simplifier.models.wordnet import Relation, WordNet, load_wordnet
from simplifier.text.dialect import american
from simplifier.text.tokens import Target

IDENTIFIER_FILE = "identifier.onnx"

NOTICED = 0.2
"""The difficulty from which at least one reader in twenty would mark a target."""
LIKELY = 0.46
"""The chance that stands for that, chosen on CWI 2018's Dev files."""
FLAGGED = 0.72
"""The hardness from which a word is flagged for a general reader."""

CHANCE_SCALE = ((0, LIKELY, 1), (0, NOTICED, 0.22))
HARDNESS_SCALE = ((0, 0.3, FLAGGED, 1.3), (0, NOTICED, 0.5, 1))
OWN_RIGHT = (0.5, FLAGGED)
"""Over this range, hardness comes to count even if the chance is low.

Most obscure words in CWI 2018 are names, which its readers passed over.
"""

FULL_GAIN = 0.28
"""A substitute this much easier is as plain as any: "buy" for "purchase"."""
LOOSE_GAIN = 0.75
"""The part of its gain that a sense keeps if WordNet takes neither substitute for a synonym."""
REPLACEABLE = (0.2, 0.8)
"""Over this range of the share of a word's judged uses that have a substitute, its gain counts."""
GAIN_WEIGHT, SHARE_WEIGHT, RARITY_WEIGHT = 1.3, 0.1, 0.03
USUAL_ZIPF = 4.5


class DifficultyModel:
    def __init__(
        self,
        words: WordDifficulty,
        marks: Estimator,
        lexicon: Lexicon,
        wordnet: WordNet,
        precedents: Precedents,
    ) -> None:
        self._words, self._marks, self._lexicon, self._wordnet = words, marks, lexicon, wordnet
        self._precedents, self._features = precedents, Features(words)
        self._gain = lru_cache(100_000)(self._word_gain)

    def difficulties(self, targets: Sequence[Target]) -> list[float]:
        if not targets:
            return []
        rows = self._features.matrix(targets)
        chance = self._marks.predict(rows)
        heads = [target.head for target in targets]
        pairs = zip(targets, heads, strict=True)
        gain = np.array([self._gain(wording(t), head.lemma, head.pos) for t, head in pairs])
        hardness = (
            rows[:, : len(TRAITS)] @ OVERALL
            + GAIN_WEIGHT * gain
            + SHARE_WEIGHT * rows[:, SHARE]
            + RARITY_WEIGHT * (USUAL_ZIPF - rows[:, ZIPF])
        )
        counted = np.maximum(chance / LIKELY, np.interp(hardness, OWN_RIGHT, (0, 1))).clip(max=1)
        counted[[head.opaque for head in heads]] = 0
        return np.maximum(
            np.interp(chance, *CHANCE_SCALE), counted**3 * np.interp(hardness, *HARDNESS_SCALE)
        ).tolist()

    def _word_gain(self, word: str, lemma: str, pos: str) -> float:
        """The mean gain of a word's senses. Each counts half as much as the one before it."""
        if " " in word:
            return 0.0
        for headword in map(american, (word, lemma)):
            senses = [sense for sense in self._lexicon.senses(headword) if sense.pos in (pos, "X")]
            if senses:
                gains = [self._sense_gain(sense) for sense in senses]
                mean = np.average(gains, weights=0.5 ** np.arange(len(gains)))
                return float(mean * self._attainable(word, lemma, pos))
        return 0.0

    def _attainable(self, word: str, lemma: str, pos: str) -> float:
        """A gain is no reason to flag a word such as "symptom", whose substitutes seldom fit."""
        uses = self._precedents.uses(word, lemma, pos).values()
        share = (sum(use.is_replaceable for use in uses) + REPLACEABLE[1]) / (len(uses) + 1)
        return float(np.interp(share, REPLACEABLE, (0, 1)))

    def _sense_gain(self, sense: Sense) -> float:
        """How much easier than the headword the plainer of its first two substitutes is."""
        substitutes = sense.substitutes[:2]
        own, *theirs = self._words.of([sense.headword, *substitutes])
        gain = min(own - min([own, *theirs]), FULL_GAIN)
        related = self._wordnet.related(sense.headword, sense.pos)
        alike = Relation.SYNONYM | Relation.SIMILAR
        exact = any(related.get(word, 0) & alike for word in substitutes)
        return gain if exact else LOOSE_GAIN * gain


def load_identifier(files: ModelFiles) -> DifficultyModel:
    marks = Estimator(files.path(IDENTIFIER_FILE))
    return assemble_identifier(files, load_word_difficulty(files), marks)


def assemble_identifier(
    files: ModelFiles, words: WordDifficulty, marks: Estimator
) -> DifficultyModel:
    wordnet, precedents = load_wordnet(files), load_precedents(files)
    return DifficultyModel(words, marks, load_lexicon(), wordnet, precedents)
