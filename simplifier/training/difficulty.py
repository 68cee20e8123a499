"""Train the default identifier, and the table of word traits that it reads."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import compress
from pathlib import Path
from zlib import crc32

import numpy as np
from sklearn.ensemble import ExtraTreesRegressor, HistGradientBoostingClassifier
from sklearn.linear_model import LinearRegression

from simplifier.checks.words.identify.difficulty import (
    IDENTIFIER_FILE,
    NOTICED,
    assemble_identifier,
)
from simplifier.checks.words.identify.features import Features
from simplifier.datasets.cwi2018 import Marked, macro_f1, read_cwi2018
from simplifier.models.difficulty import DIFFICULTY_FILE, PREDICTED, WordDifficulty
from simplifier.models.estimator import Estimator, export_estimator
from simplifier.models.manifest import ModelFiles, record_part
from simplifier.models.parser.loading import load_parser
from simplifier.text.dialect import american
from simplifier.text.tokens import Target
from simplifier.training.word_traits import Vocabulary, describe_vocabulary, guess

DATA = ("cwi2018", "complex", "word_complexity_lexicon", "cefrj", "norms", "tubelex")
FOLDS = 10
RARE_WORDS = 30_000
"""The end of the vocabulary, from which the fallback for unlisted words is learned."""


def train_difficulty(data: Path, model: Path) -> dict[str, float]:
    """Score a model of CWI 2018's Train on its Dev, then save one that learned from both."""
    files = ModelFiles(model)
    train, dev = read_cwi2018(data, "Train"), read_cwi2018(data, "Dev")
    vocabulary = describe_vocabulary(data, files)
    targets = load_parser(files).targets([each.span for each in train + dev])

    words, trees = fit_identifier(vocabulary, train, targets[: len(train)])
    trial = assemble_identifier(files, words, Estimator(trees))
    flags = np.array(trial.difficulties(targets[len(train) :])) >= NOTICED
    scores = {f"dev_macro_f1_{genre.lower()}": f1 for genre, f1 in macro_f1(dev, flags).items()}

    words, trees = fit_identifier(vocabulary, train + dev, targets)
    words.save(model / DIFFICULTY_FILE)
    (model / IDENTIFIER_FILE).write_bytes(trees)
    record_part(model, "difficulty", [DIFFICULTY_FILE, IDENTIFIER_FILE], DATA, scores)
    return scores


def fit_identifier(
    vocabulary: Vocabulary, marked: Sequence[Marked], targets: Sequence[Target]
) -> tuple[WordDifficulty, bytes]:
    """Return the table of words, and the trees that rate them in context, as ONNX.

    The trees see each sentence through a table made without it, as they will see a user's.
    """
    folds = np.array([crc32(each.text.encode()) % FOLDS for each in marked])
    rows, labels = [], []
    for fold in np.unique(folds):
        table = _fit_table(vocabulary, list(compress(marked, folds != fold)))
        held = np.flatnonzero(folds == fold).tolist()
        rows.append(Features(table).matrix([targets[at] for at in held]))
        labels += [marked[at].complex for at in held]
    trees = HistGradientBoostingClassifier(
        learning_rate=0.05,
        max_iter=160,
        max_features=0.3,
        min_samples_leaf=30,
        early_stopping=False,
        random_state=0,
    ).fit(np.vstack(rows), np.array(labels, int))
    return _fit_table(vocabulary, marked), export_estimator(trees, rows[0].shape[1])


def _fit_table(vocabulary: Vocabulary, marked: Sequence[Marked]) -> WordDifficulty:
    traits = vocabulary.traits | _predict_marks(vocabulary, marked)
    predictions = np.column_stack([traits[name] for name in PREDICTED]).clip(0, 1)
    line = LinearRegression().fit(vocabulary.surface[-RARE_WORDS:], predictions[-RARE_WORDS:])
    return WordDifficulty(
        vocabulary.words,
        np.rint(predictions * 255).astype(np.uint8),
        np.vstack([line.intercept_, line.coef_.T]),
    )


def _predict_marks(vocabulary: Vocabulary, marked: Sequence[Marked]) -> dict[str, np.ndarray]:
    """How readers would mark each word, whatever its sentence."""
    index = {word: row for row, word in enumerate(vocabulary.words)}
    seen = defaultdict(list)
    for each in marked:
        word = each.text[each.start : each.end].lower()
        if (row := index.get(american(word))) is not None:
            seen[row].append((each.complex, each.share))
    rows = list(seen)
    means = np.full((len(index), 2), np.nan)
    means[rows] = [np.mean(found, axis=0) for found in seen.values()]
    evidence = np.column_stack(
        [
            np.nan_to_num(vocabulary.evidence, nan=-1),
            *vocabulary.traits.values(),
            *(guess(vocabulary.embedded, column) for column in means.T),
        ]
    )
    forest = ExtraTreesRegressor(100, min_samples_leaf=2, max_features=0.3, random_state=0)
    forest.fit(evidence[rows], means[rows], [len(found) for found in seen.values()])
    return dict(zip(("marked", "share"), forest.predict(evidence).T, strict=True))
