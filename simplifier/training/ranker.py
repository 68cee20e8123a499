"""Train the default pipeline's ranker, and calibrate its confidence."""

import json
import zlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

import numpy as np
from scipy.special import logit
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from simplifier.checks.words import recipe as default
from simplifier.checks.words.rank.features import Features
from simplifier.checks.words.rank.learned import (
    CALIBRATION_FILE,
    ESTIMATOR_FILES,
    SOURCES,
    LearnedRanker,
    Scorer,
    load_scorer,
    with_source,
)
from simplifier.lexicon.plain_language import Lexicon, load_lexicon
from simplifier.models.estimator import Estimator, export_estimator
from simplifier.models.manifest import ModelFiles, record_part
from simplifier.models.parser.loading import load_parser
from simplifier.models.precedents import ABSORBING
from simplifier.papers.nnls.training.neural_ranker import ranker_without
from simplifier.stages import Candidate, Stages
from simplifier.text.inflection import base_form
from simplifier.text.tokens import Target
from simplifier.training.examples import Example, all_examples

FOLDS = 3
SOURCE_WEIGHTS = {"benchls": 3, "swords": 1, "by_text": 1}
"""BenchLS is small, and each of its rows has dozens of people behind it."""


@dataclass(frozen=True)
class Case:
    """An example with the pipeline's own candidates."""

    source: str
    target: Target
    pool: Sequence[Candidate]
    grades: np.ndarray
    matrix: np.ndarray

    @property
    def fold(self) -> int:
        return zlib.crc32(self.target.lemma.encode()) % FOLDS


def train_ranker(data: Path, model: Path) -> dict[str, float]:
    cases = load_cases(data, ModelFiles(model).folder, load_lexicon())
    calibration, estimators = calibrate(cases, out_of_fold(cases)), fit(cases)
    (model / CALIBRATION_FILE).parent.mkdir(exist_ok=True)
    (model / CALIBRATION_FILE).write_text(json.dumps(calibration) + "\n", encoding="utf-8")
    for name, exported in zip(ESTIMATOR_FILES, estimators, strict=True):
        (model / name).write_bytes(exported)
    scores = {"targets": len(cases), "candidates": sum(len(case.pool) for case in cases)}
    sources = ["benchls", "swords", "corpus", "model-labelled judgments", "model-written lexicon"]
    record_part(model, "ranker", [*ESTIMATOR_FILES, CALIBRATION_FILE], sources, scores)
    return {**scores, **calibration}


def held_out_stages(data: Path, files: ModelFiles, lemmas: set[str]) -> Stages:
    """The default pipeline with both its rankers trained again without some target words.

    The two numbers of the calibration stay as they are shipped.
    """
    lexicon = load_lexicon()
    neural = ranker_without(data, files, lemmas)
    features = replace(default.load_features(files, lexicon), neural=neural)
    cases = [
        replace(case, matrix=features.matrix(case.target, case.pool))
        for case in load_cases(data, files.folder, lexicon)
        if case.target.lemma not in lemmas
    ]
    scorer = replace(load_scorer(files), estimators=[*map(Estimator, fit(cases))])
    return default.assemble(files, lexicon, LearnedRanker(features, scorer))


@lru_cache(maxsize=1)
def load_cases(data: Path, model: Path, lexicon: Lexicon) -> list[Case]:
    """Run the pipeline up to its ranker on every example. Those with no candidate are dropped."""
    files, examples = ModelFiles(model), all_examples(data)
    targets = load_parser(files).targets([example.request for example in examples])
    pools = default.load_generator(files, lexicon, training=True).generate(targets)
    pools = default.load_guards(files, lexicon).select(targets, pools)
    features = default.load_features(files, lexicon)
    return [
        _case(*each, features) for each in zip(examples, targets, pools, strict=True) if each[2]
    ]


def fit(cases: Sequence[Case], with_trees: bool = True) -> list[bytes]:
    """Return the perceptron and the trees as ONNX. Better substitutes weigh more."""
    rows = np.vstack([with_source(case.matrix, case.source) for case in cases])
    grades = np.concatenate([case.grades for case in cases])
    weights = np.concatenate([SOURCE_WEIGHTS[case.source] * (1 + case.grades) for case in cases])
    good = grades > 0
    network = MLPClassifier(
        (64,),
        alpha=0.05,
        batch_size=500,
        learning_rate_init=0.002,
        tol=0.002,
        n_iter_no_change=3,
        random_state=0,
    )
    perceptron = make_pipeline(StandardScaler(), network)
    estimators = [perceptron.fit(rows, good, mlpclassifier__sample_weight=weights)]
    if with_trees:
        trees = HistGradientBoostingClassifier(
            max_iter=200,
            learning_rate=0.08,
            max_features=0.3,
            min_samples_leaf=40,
            early_stopping=False,
            random_state=0,
        )
        estimators.append(trees.fit(rows, good, sample_weight=weights))
    return [export_estimator(estimator, rows.shape[1]) for estimator in estimators]


def out_of_fold(
    cases: Sequence[Case], sources: Collection[str] = SOURCES, with_trees: bool = True
) -> list[np.ndarray]:
    """Score each case's candidates, uncalibrated, by estimators that never saw its target word."""
    scores = {}
    for fold in range(FOLDS):
        others = [case for case in cases if case.fold != fold and case.source in sources]
        scorer = Scorer([*map(Estimator, fit(others, with_trees))])
        scores[fold] = iter(scorer.scores([case.matrix for case in cases if case.fold == fold]))
    return [next(scores[case.fold]) for case in cases]


def calibrate(cases: Sequence[Case], scores: Sequence[np.ndarray]) -> dict[str, float]:
    """Platt's scaling, on the judged candidates that were ranked first."""
    firsts = [
        (values.max(), case.grades[values.argmax()] > 0)
        for case, values in zip(cases, scores, strict=True)
        if case.source == "by_text"
    ]
    values, good = np.array(firsts).T
    line = LogisticRegression().fit(logit(values)[:, None], good)
    return {"slope": float(line.coef_[0, 0]), "intercept": float(line.intercept_[0])}


def _case(example: Example, target: Target, pool: Sequence[Candidate], features: Features) -> Case:
    grades = np.array([_grade(example, target, candidate) for candidate in pool])
    return Case(example.source, target, pool, grades, features.matrix(target, pool))


def _grade(example: Example, target: Target, candidate: Candidate) -> float:
    text = candidate.text
    if example.source == "swords":
        text = base_form(text, target.head.tag)
    if candidate.absorbs and text + ABSORBING in example.grades:
        text += ABSORBING
    return example.grades.get(text, 0)
