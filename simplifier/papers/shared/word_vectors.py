"""Train the skip-gram word and context vectors that AddCos compares."""

import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from gensim.models import Word2Vec

from simplifier.datasets.corpus import passages
from simplifier.datasets.running_text import RunningText
from simplifier.errors import InputError
from simplifier.models.manifest import record_part
from simplifier.models.vectors import SKIPGRAM_FILE, save_skipgram

# Kriz et al.'s footnote 6, but for the size, the epochs and the least count.
SKIPGRAM = {"sg": 1, "vector_size": 150, "window": 3, "negative": 10, "sample": 1e-4, "epochs": 3}
LEAST_COUNT = 10
VOCABULARY = 50_000
CAPITALIZED_WEIGHT = 0.05


def train_skipgram(data: Path, model: Path) -> dict[str, int]:
    text = RunningText.from_passages(passages(data))
    scores = write_skipgram(text, word2vec(text.lower(), SKIPGRAM), model)
    record_part(model, "skipgram", [SKIPGRAM_FILE], ["corpus"], scores)
    return scores


def word2vec(text: RunningText, settings: dict[str, Any]) -> Word2Vec:
    """Train on one thread, the only way that gensim gives the same result twice."""
    if np.count_nonzero(text.counts()[1:] >= LEAST_COUNT) < 2:
        raise InputError(
            f"The corpus is too small: only words that occur {LEAST_COUNT} times get a vector."
        )
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch) / "sentences.txt"
        text.write(file)
        return Word2Vec(corpus_file=str(file), min_count=LEAST_COUNT, workers=1, **settings)


def write_skipgram(text: RunningText, trained: Word2Vec, model: Path) -> dict[str, int]:
    """Keep the most frequent words. Capitalized uses count for little, so names go first."""
    weights = np.zeros(len(trained.wv))
    for word, count in zip(text.words, text.counts().tolist(), strict=True):
        if (row := trained.wv.key_to_index.get(word.lower())) is not None:
            weights[row] += count * (1 if word == word.lower() else CAPITALIZED_WEIGHT)
    rows = np.argsort(-weights, kind="stable")[:VOCABULARY]
    words = [trained.wv.index_to_key[row] for row in rows]
    save_skipgram(model / SKIPGRAM_FILE, words, trained.wv.vectors[rows], trained.syn1neg[rows])
    return {"words": len(words), "tokens": trained.corpus_total_words}
