"""Embed each common lemma with a sentence encoder, so that none has to run for users."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from sklearn.decomposition import PCA
from transformers import AutoModel, AutoTokenizer

from simplifier.models.frequency import zipf
from simplifier.models.manifest import ModelFiles, record_part
from simplifier.models.meanings import MEANINGS_FILE
from simplifier.models.vectors import pack_words, quantize, unit
from simplifier.models.wordnet import load_wordnet

TEACHER = "sentence-transformers/all-MiniLM-L6-v2"
REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
MIN_ZIPF = 1.9
DIMENSIONS = 160
BATCH = 512


def train_meanings(data: Path, model: Path) -> dict[str, float]:
    lemmas = {lemma for lemma, _ in load_wordnet(ModelFiles(model)).entries()}
    words = sorted(word for word in lemmas if " " not in word and zipf(word) >= MIN_ZIPF)
    projection = PCA(DIMENSIONS, random_state=0)
    vectors = projection.fit_transform(_embed(words))
    np.savez_compressed(model / MEANINGS_FILE, words=pack_words(words), vectors=quantize(vectors))
    scores = {
        "lemmas": len(words),
        "variance_kept": float(sum(projection.explained_variance_ratio_)),
    }
    record_part(model, "meanings", [MEANINGS_FILE], [TEACHER], scores)
    return scores


def _embed(words: Sequence[str]) -> np.ndarray:
    tokenizer = AutoTokenizer.from_pretrained(TEACHER, revision=REVISION)
    encoder = AutoModel.from_pretrained(TEACHER, revision=REVISION)
    order = np.argsort([len(ids) for ids in tokenizer(list(words)).input_ids], kind="stable")
    vectors = np.zeros((len(words), encoder.config.hidden_size), np.float32)
    for rows in np.array_split(order, len(words) // BATCH + 1):
        batch = tokenizer([words[row] for row in rows], padding=True, return_tensors="pt")
        with torch.inference_mode():
            states = encoder(**batch).last_hidden_state
        vectors[rows] = (states * batch["attention_mask"][..., None]).sum(dim=1).numpy()
    return unit(vectors)
