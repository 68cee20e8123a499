"""Predict every word's CEFR level from CEFR-J and the C1/C2 list, which do not ship."""

from pathlib import Path
from zlib import crc32

import numpy as np
from sklearn.ensemble import ExtraTreesClassifier

from simplifier.audiences import LEVELS
from simplifier.datasets.word_lists import read_cefr
from simplifier.models.levels import LEVELS_FILE, save_levels
from simplifier.models.manifest import ModelFiles, record_part
from simplifier.text.dialect import american
from simplifier.training.word_traits import Evidence, gather_evidence, guess

DATA = ("cefrj", "complex", "word_complexity_lexicon", "norms", "tubelex")
BANDS = (0, 0, 1, 2, 3, 3)
"""Where each level from A1 to C2 stands in ``LEVELS``."""
READERS = ("a2", "b1", "b2")
HELD_OUT = 5
"""One listed lemma in so many."""


def train_levels(data: Path, model: Path) -> dict[str, float]:
    """Score a model on the words that it was not given, then save one that learned from all."""
    evidence = gather_evidence(data, ModelFiles(model))
    listed = {american(word): BANDS[level] for word, level in read_cefr(data).items()}
    bands = np.array([listed.get(word, np.nan) for word in evidence.words])
    known = ~np.isnan(bands)
    held = known & [crc32(lemma.encode()) % HELD_OUT == 0 for lemma in evidence.lemmas]
    scores = _agreement(
        "held_out", _grades(evidence, np.where(held, np.nan, bands))[held], bands[held]
    )
    grades = _grades(evidence, bands)
    scores |= _agreement("listed", grades[known], bands[known])
    save_levels(model / LEVELS_FILE, evidence.words, grades)
    record_part(model, "levels", [LEVELS_FILE], DATA, scores)
    return scores


def _grades(evidence: Evidence, bands: np.ndarray) -> np.ndarray:
    """The median of each word's predicted distribution, which a mean would pull to the middle."""
    others = [values for name, values in evidence.listed.items() if name != "level"]
    guesses = [guess(evidence.embedded, values) for values in (bands, *others)]
    rows = np.nan_to_num(np.column_stack([evidence.facts, *others, *guesses]), nan=-1)
    known = ~np.isnan(bands)
    forest = ExtraTreesClassifier(100, min_samples_leaf=2, max_features=0.5, random_state=0)
    chances = forest.fit(rows[known], bands[known]).predict_proba(rows)
    below = chances.cumsum(axis=1) - chances
    return ((0.5 - below) / np.maximum(chances, 1e-9)).clip(0, 1).sum(axis=1)


def _agreement(name: str, grades: np.ndarray, bands: np.ndarray) -> dict[str, float]:
    levels, top = grades.astype(int).clip(max=len(LEVELS) - 1), len(LEVELS) - 1
    shares = {
        "same_level": levels == bands,
        "within_one_level": abs(levels - bands) <= 1,
        "c1_c2_precision": bands[levels == top] == top,
        **{
            f"hard_for_{reader}": (levels > at) == (bands > at) for at, reader in enumerate(READERS)
        },
    }
    return {f"{name}_words": len(bands)} | {f"{name}_{k}": v.mean() for k, v in shares.items()}
