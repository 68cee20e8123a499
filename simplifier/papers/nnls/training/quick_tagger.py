"""A part-of-speech tagger that gets through a whole corpus in seconds.

It is a linear model over each word and its neighbours. Every feature belongs to one word, so
the weights fold into one table a position, and tagging is five look-ups a token.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from lemminflect import getAllLemmas
from scipy.sparse import csr_matrix, hstack
from sklearn.feature_extraction import FeatureHasher
from sklearn.svm import LinearSVC

from simplifier.datasets.running_text import BREAK, RunningText
from simplifier.errors import DataError
from simplifier.models.wordnet import PARTS_OF_SPEECH

TAGS = (*PARTS_OF_SPEECH, "PROPN", "OTHER")
OFFSETS = (-2, -1, 0, 1, 2)
_FEATURES = 2**17
_CHUNK = 1_000_000


@dataclass(frozen=True)
class QuickTagger:
    """``weights`` has the axes offset, feature and tag."""

    weights: np.ndarray

    @classmethod
    def fit(cls, text: RunningText, tags: np.ndarray) -> "QuickTagger":
        described = _describe(text.words)
        windows = hstack([described[np.roll(text.ids, -offset)] for offset in OFFSETS], "csr")
        model = LinearSVC(C=0.05, dual=True, tol=0.1, fit_intercept=False, random_state=0)
        weights = model.fit(windows, tags).coef_.T.astype(np.float32)
        return cls(weights.reshape(len(OFFSETS), _FEATURES, len(TAGS)))

    def tag(self, text: RunningText) -> np.ndarray:
        """For each token, an index into ``TAGS``."""
        described = _describe(text.words)
        tables = [described @ weights for weights in self.weights]
        padded = np.pad(text.ids, max(OFFSETS), constant_values=BREAK)
        tags = np.empty(len(text.ids), dtype=np.int8)
        for start in range(0, len(tags), _CHUNK):
            stop = min(start + _CHUNK, len(tags))
            scores = [table.take(padded[start + k : stop + k], 0) for k, table in enumerate(tables)]
            tags[start:stop] = np.sum(scores, axis=0).argmax(axis=1)
        return tags


def read_treebank(data: Path, split: str) -> tuple[RunningText, np.ndarray]:
    """The words of one part of the English Web Treebank, and their indexes into ``TAGS``."""
    path = data / "ud_ewt" / f"en_ewt-ud-{split}.conllu"
    if not path.is_file():
        raise DataError(f"{path} is missing. Check --data.")
    words, tags = ["\n"], ["OTHER"]
    for line in path.read_text(encoding="utf-8").splitlines():
        number, word, _, pos, *_ = (line or "0\t\n\t_\t_").split("\t") + ["_"] * 3
        if number.isdigit():
            words.append(word)
            tags.append(pos if pos in TAGS else "OTHER")
    text = RunningText(words, np.arange(len(words))).renamed(words)
    return text, np.array([TAGS.index(tag) for tag in tags])


def _describe(words: Sequence[str]) -> csr_matrix:
    hasher = FeatureHasher(_FEATURES, input_type="string", dtype=np.float32, alternate_sign=False)
    return hasher.transform(map(_features, words))


def _features(word: str) -> list[str]:
    lower = word.lower()
    shape = "Aa" if word[0].isupper() else "a" if word[0].isalpha() else "-"
    known = "+".join(sorted(getAllLemmas(lower)))
    endings = [f"-{lower[-length:]}" for length in (1, 2, 3)]
    return [f"={lower}", shape, f"{shape} {known}", f"{known} {lower[-2:]}", *endings]
