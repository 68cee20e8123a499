"""Put difficulty on the audiences' scale.

Below a general reader's threshold, a word's place is its CEFR level. It passes that threshold only
if an editor would want it pointed out, as a model of labelled flags in official text predicts.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from simplifier.audiences import THRESHOLDS
from simplifier.checks.words.identify.difficulty import NOTICED
from simplifier.checks.words.identify.phrases import is_name
from simplifier.checks.words.senses import headwords
from simplifier.checks.words.uses import EXPLAINED, NAMED, OFTEN, facts_of
from simplifier.checks.words.usual import usual_use
from simplifier.lexicon.plain_language import Lexicon
from simplifier.lexicon.usual import Worth
from simplifier.models.difficulty import WordDifficulty
from simplifier.models.estimator import Estimator
from simplifier.models.levels import Levels
from simplifier.models.rates import Rates
from simplifier.models.wordnet import PARTS_OF_SPEECH
from simplifier.stages import Identifier
from simplifier.text.dialect import american
from simplifier.text.tokens import Target

WORTH_FILE = "real_text/worth.onnx"
GENERAL = THRESHOLDS["general"]
CONSIDERED = 0.47
"""The difficulty from which a word may be worth a flag, even if the lexicon does not say so."""
WORTHWHILE = 0.3
"""The chance from which it is flagged. A missed word costs more than a needless flag."""
LEVEL_SCALE = (range(5), (0, THRESHOLDS["a2"], THRESHOLDS["b1"], THRESHOLDS["b2"], GENERAL - 0.005))
SPARED = NOTICED
"""The most for a name, or for a term that the text explains. No audience is flagged these."""


@dataclass(frozen=True)
class WorthFeatures:
    words: WordDifficulty
    levels: Levels
    lexicon: Lexicon

    def row(self, target: Target, difficulty: float) -> list[float]:
        use, facts, head = usual_use(target), facts_of(target), target.head
        senses = next(filter(None, map(self.lexicon.senses, headwords(target))), [])
        return [
            difficulty,
            self.levels.grade(target.lemma),
            *self.words.hardest(target.word),
            use.usage.worth if use else 0,
            bool(use and use.usage.sure),
            len(senses),
            any(sense.substitutes for sense in senses),
            any(sense.headword in self.lexicon.wordy for sense in senses),
            len(target.tokens),
            "-" in target.word,
            target.text[0].isupper(),
            head.relation == "compound",
            *(head.pos == pos for pos in PARTS_OF_SPEECH),
            OFTEN in facts,
            NAMED in facts,
        ]


@dataclass(frozen=True)
class WorthIdentifier:
    frozen: Identifier
    features: WorthFeatures
    rates: Rates
    estimator: Estimator

    def difficulties(self, targets: Sequence[Target]) -> list[float]:
        hardness = np.array(self.frozen.difficulties(targets))
        grades = [self.features.levels.grade(target.lemma) for target in targets]
        rated = np.interp(grades, *LEVEL_SCALE)
        rated = np.maximum(rated, np.minimum(hardness, NOTICED))
        asked = [at for at, target in enumerate(targets) if is_considered(target, hardness[at])]
        if asked:
            rows = [self.features.row(targets[at], hardness[at]) for at in asked]
            known = self.rates.features([worth_keys(targets[at]) for at in asked])
            worth = self.estimator.predict(np.hstack([rows, known]))
            flagged = np.maximum(hardness[asked], GENERAL)
            rated[asked] = np.where(worth >= WORTHWHILE, flagged, rated[asked])
        spared = [at for at, target in enumerate(targets) if _is_spared(target)]
        rated[spared] = hardness[spared].clip(max=SPARED)
        return rated.tolist()


def is_considered(target: Target, hardness: float) -> bool:
    if hardness >= CONSIDERED:
        return True
    use = usual_use(target)
    return bool(use and use.usage.worth is Worth.MOST)


def worth_keys(target: Target) -> tuple[str, ...]:
    lemma = american(target.lemma)
    return f"worth|{lemma}", f"worth|{lemma}|{target.head.pos}"


def _is_spared(target: Target) -> bool:
    explained = EXPLAINED in facts_of(target) and target.head.pos in ("NOUN", "ADJ")
    return explained or target.head.opaque or is_name(target)
