"""A classifier of complex words, on word and context features (Kriz et al., section 3.2)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from simplifier.resources.estimator import Estimator
from simplifier.resources.frequency import zipf
from simplifier.resources.wordnet import WordNet
from simplifier.text.readability import syllables
from simplifier.text.tokens import Sentence, Target

SVM_FILE = "kriz_svm.onnx"
WORD_FEATURES = ("length", "syllables", "frequency", "synsets", "synonyms")
CONTEXT_FEATURES = (*(f"mean {name}" for name in WORD_FEATURES), "sentence length")


@dataclass(frozen=True)
class KrizClassifier:
    wordnet: WordNet
    estimator: Estimator

    def difficulties(self, targets: Sequence[Target]) -> list[float]:
        return self.estimator.predict(kriz_features(self.wordnet, targets)).tolist()


def kriz_features(wordnet: WordNet, targets: Sequence[Target]) -> np.ndarray:
    """A row a target: ``WORD_FEATURES``, then ``CONTEXT_FEATURES``."""

    @cache
    def of_word(word: str, lemma: str) -> list[float]:
        senses, synonyms = wordnet.sense_count(lemma), len(wordnet.synonyms(lemma))
        return [len(word), syllables(word), zipf(word), senses, synonyms]

    def of_sentence(sentence: Sentence) -> list[float]:
        tokens = [token for token in sentence.tokens if token.text[0].isalnum()] or sentence.tokens
        means = np.mean([of_word(token.text.lower(), token.lemma) for token in tokens], axis=0)
        return [*means, len(tokens)]

    sentences = {id(target.sentence): target.sentence for target in targets}
    contexts = {key: of_sentence(sentence) for key, sentence in sentences.items()}
    rows = [of_word(t.word, t.lemma) + contexts[id(t.sentence)] for t in targets]
    return np.array(rows).reshape(len(targets), len(WORD_FEATURES + CONTEXT_FEATURES))
