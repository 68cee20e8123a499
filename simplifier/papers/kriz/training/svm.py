"""Train the classifiers of complex words (Kriz et al., section 3.2)."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from statistics import fmean

import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import cross_val_predict
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from simplifier.datasets.cwi2018 import Marked, read_cwi2018
from simplifier.models.manifest import ModelFiles, record_part
from simplifier.models.parser.stanza import load_parser
from simplifier.models.wordnet import load_wordnet
from simplifier.papers.kriz.identifier import SVM_FILE, Svm, kriz_features

LEAST_SHARE = 0.05


def svm() -> Pipeline:
    return make_pipeline(StandardScaler(), SVC(gamma="auto"))


def random_forest() -> RandomForestClassifier:
    return RandomForestClassifier(min_samples_leaf=5, random_state=0)


def train_kriz_svm(data: Path, model: Path) -> dict[str, float]:
    """Fit SVM-Context, and score it on the development files."""
    files = ModelFiles(model)
    fitted = fit_svm(*_unique_words(read_cwi2018(data, "Train"), files))
    np.savez_compressed(model / SVM_FILE, **asdict(fitted))
    features, labels = _unique_words(read_cwi2018(data, "Dev"), files)
    scores = {"f1": f1_score(labels, fitted.probabilities(features) >= 0.5)}
    record_part(model, "kriz-svm", [SVM_FILE], ["cwi2018"], scores)
    return scores


def fit_svm(features: np.ndarray, labels: np.ndarray) -> Svm:
    """Platt's sigmoid is fitted to decision values from cross-validation."""
    values = cross_val_predict(svm(), features, labels, cv=3, method="decision_function")
    sigmoid = LogisticRegression().fit(values[:, None], labels)
    scaler, machine = svm().fit(features, labels)
    width, slope = np.sqrt(features.shape[1]), sigmoid.coef_.item()
    return Svm(
        mean=scaler.mean_,
        scale=scaler.scale_ * width,
        support=(machine.support_vectors_ / width).astype(np.float32),
        weights=(machine.dual_coef_[0] * slope).astype(np.float32),
        bias=machine.intercept_ * slope + sigmoid.intercept_,
    )


def _unique_words(marked: Sequence[Marked], files: ModelFiles) -> tuple[np.ndarray, np.ndarray]:
    """Each content word once, in its first sentence, labelled by all its readers' marks."""
    uses = defaultdict(list)
    for each in marked:
        if (word := each.text[each.start : each.end].lower()).isalpha():
            uses[word].append(each)
    targets = load_parser(files).targets([found[0].span for found in uses.values()])
    shares = np.array([fmean(each.share for each in found) for found in uses.values()])
    content = np.array([target.head.is_content for target in targets])
    return kriz_features(load_wordnet(files), targets)[content], shares[content] > LEAST_SHARE
