"""A classifier of complex words, on word and context features (Kriz et al., section 3.2)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from simplifier.models.frequency import zipf
from simplifier.models.logistic import expit
from simplifier.models.manifest import ModelFiles
from simplifier.models.wordnet import WordNet, load_wordnet
from simplifier.text.readability import syllables
from simplifier.text.tokens import Sentence, Target

SVM_FILE = "kriz_svm.npz"
WORD_FEATURES = ("length", "syllables", "frequency", "synsets", "synonyms")
CONTEXT_FEATURES = (*(f"mean {name}" for name in WORD_FEATURES), "sentence length")
_ROWS_AT_ONCE = 1000


@dataclass(frozen=True)
class Svm:
    """An SVM with a radial kernel, whose scaling and Platt's sigmoid are folded into its arrays."""

    mean: np.ndarray
    scale: np.ndarray
    support: np.ndarray
    weights: np.ndarray
    bias: np.ndarray

    def probabilities(self, features: np.ndarray) -> np.ndarray:
        rows = ((features - self.mean) / self.scale).astype(np.float32)
        lengths, sums = (self.support**2).sum(axis=1), np.empty(len(rows))
        for at in range(0, len(rows), _ROWS_AT_ONCE):
            part = rows[at : at + _ROWS_AT_ONCE]
            distances = (part**2).sum(axis=1, keepdims=True) - 2 * part @ self.support.T + lengths
            sums[at : at + len(part)] = np.exp(-distances) @ self.weights
        return expit(sums + self.bias)


@dataclass(frozen=True)
class KrizClassifier:
    wordnet: WordNet
    svm: Svm

    def difficulties(self, targets: Sequence[Target]) -> list[float]:
        return self.svm.probabilities(kriz_features(self.wordnet, targets)).tolist()


def load_classifier(files: ModelFiles) -> KrizClassifier:
    with np.load(files.path(SVM_FILE)) as arrays:
        return KrizClassifier(load_wordnet(files), Svm(**arrays))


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
